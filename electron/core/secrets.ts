import type { ServerSettings } from './contract/keys.ts';

export const MASK = '••••••';

const SECRET_NAME =
  /token|secret|passw|pwd|credential|auth(?!or\b)|cookie|signature|(?:key|pass|pat|sig|dsn)(?![a-z])/i;
/** Below this length a value is too common to replace wherever it occurs. */
const SHORTEST_SECRET = 4;

/** Each captures what leads up to the secret, and then matches the secret. */
const SECRET_PATTERNS: readonly RegExp[] = [
  /(:\/\/[^\s/:@]*:)[^\s/]+(?=@)/g,
  /(\b(?:Bearer|Basic) +)(?=[\w.~+/=-]*[\d_.=-])[\w.~+/=-]{8,}/g,
  /()\b(?:sk-|sk_|rk_|gh[pousr]_|github_pat_|glpat-|xox[a-z]-|ctx7sk-|figd_|ntn_|sbp_|hf_|npm_|AKIA|AIza|eyJ)(?=[\w.-]*\d)[\w.-]{14,}/g,
];
const ASSIGNMENT = /(?<![\w-])([\w-]{1,64})("?=|": ?")([^\s&"']+)/g;
const RANDOM_WORD = /(?<![\w-])[\w-]{24,}/g;

export function isSecretName(name: string): boolean {
  return SECRET_NAME.test(name);
}

/** Long, and switching between letters and digits more often than names and versions do. */
function looksRandom(word: string): boolean {
  return word.length >= 24 && (word.match(/\d[a-z]|[a-z]\d/gi)?.length ?? 0) >= 6;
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

/** Masks the secret-looking parts of a URL or an argument. Some services put the key in the path. */
export function maskWord(word: string): string {
  const masked = maskText(word).replace(/^([\w-]+: *)(?!\/\/).+/, (whole, header: string) =>
    isSecretName(header) ? header + MASK : whole,
  );
  const isPath = /^(?:[~.]*[\\/]|[a-z]:\\)/i.test(word);
  return isPath ? masked : masked.replace(RANDOM_WORD, (part) => (looksRandom(part) ? MASK : part));
}

export function maskArgs(args: readonly string[]): string[] {
  return args.map((arg, index) => {
    const flag = /^--?([\w-]+)$/.exec(args[index - 1] ?? '')?.[1];
    return flag && isSecretName(flag) && !arg.startsWith('-') ? MASK : maskWord(arg);
  });
}

/** The parts of `plain` that `masked` hides. */
function hiddenParts(plain: string, masked: string): string[] {
  const shown = masked.split(MASK).map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return shown.length > 1 ? (new RegExp(`^${shown.join('(.+?)')}$`, 's').exec(plain)?.slice(1) ?? []) : [];
}

/**
 * The values that a server could echo and that must not be shown, longest first.
 * `passed` holds the variables and headers that it gets from outside its settings.
 */
export function secretsOf(settings: ServerSettings, passed: Readonly<Record<string, string>> = {}): string[] {
  const { args = [], url = '', env, http_headers, oauth } = settings;
  const named = Object.entries({ ...passed, ...env, ...http_headers, client_secret: oauth?.client_secret ?? '' });
  const secrets = [
    ...named.flatMap(([name, value]) =>
      isSecretName(name)
        ? [value, value.replace(/^(?:Bearer|Basic|Token) +/i, '')]
        : hiddenParts(value, maskWord(value)),
    ),
    ...maskArgs(args).flatMap((masked, index) => hiddenParts(args[index] ?? '', masked)),
    ...hiddenParts(url, maskWord(url)),
  ].flatMap((secret) => secret.split(/\r?\n/));
  return [...new Set(secrets)].filter(({ length }) => length >= SHORTEST_SECRET).sort((a, b) => b.length - a.length);
}

function maskValues(table: Readonly<Record<string, string>>): Record<string, string> {
  return Object.fromEntries(Object.keys(table).map((name) => [name, MASK]));
}

export function maskSettings<S extends ServerSettings>(settings: S): S {
  const { command, args, url, env, http_headers, http_headers_helper, oauth } = settings;
  return {
    ...settings,
    ...(command && { command: maskArgs(command.split(' ')).join(' ') }),
    ...(args && { args: maskArgs(args) }),
    ...(url && { url: maskWord(url) }),
    ...(env && { env: maskValues(env) }),
    ...(http_headers && { http_headers: maskValues(http_headers) }),
    ...(http_headers_helper && { http_headers_helper: maskArgs(http_headers_helper.split(' ')).join(' ') }),
    ...(oauth?.client_secret && { oauth: { ...oauth, client_secret: MASK } }),
  };
}
