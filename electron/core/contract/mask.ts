/** Stands in for a secret wherever one is not shown. */
export const MASK = '••••••';

const SECRET_NAME =
  /token|secret|passw|pwd|credential|auth(?!or\b)|cookie|signature|(?:key|pass|pat|sig|dsn)(?![a-z])/i;
/** These mean a secret only as whole words of a name. */
const SECRET_WORD = /(?<![a-z])(?:pw|mnemonic|seed|webhook|licen[cs]e)(?![a-z])/i;

/** Each captures what leads up to the secret, and then matches the secret. */
const SECRET_PATTERNS: readonly RegExp[] = [
  /(:\/\/[^\s/:@]*:)(?!\d+\/)[^\s"']{1,512}(?=@)/g,
  /(\b(?:Bearer|Basic) +)(?=[\w.~+/=-]*[\d_.=-])[\w.~+/=-]{8,}/g,
  /()\b(?:sk-|sk_|rk_|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|ctx7sk-|figd_|ntn_|sbp_|hf_|npm_|AKIA|AIza|eyJ)(?=[\w.-]{0,256}\d)[\w.-]{14,}/g,
];
const ASSIGNMENT = /(?<![\w-])([\w-]{1,64})("?=|["']?: ?["'])([^\s&;"']+)/g;

export function isSecretName(name: string): boolean {
  return SECRET_NAME.test(name) || SECRET_WORD.test(name.replace(/(?<=[a-z])(?=[A-Z])/g, '_'));
}

/** Masks the known secrets, and whatever announces itself as one, in text such as stderr. */
export function maskText(text: string, secrets: readonly string[] = []): string {
  let masked = text;
  for (const secret of secrets) masked = masked.replaceAll(secret, MASK);
  for (const pattern of SECRET_PATTERNS) masked = masked.replace(pattern, `$1${MASK}`);
  return masked.replace(ASSIGNMENT, (whole, name: string, sign: string) =>
    isSecretName(name) ? name + sign + MASK : whole,
  );
}
