import type { ServerSettings } from '../contract/keys.ts';
import { isSecretName, MASK, maskText } from '../contract/mask.ts';

/** As curl takes it after `-u`. Docker takes two ids there. */
const USER_AND_PASSWORD = /^(?!\d+:\d+$)([^\s:/]*:)(?!\/\/).+/s;
/** Below this length a value is too common to replace wherever it occurs. */
const SHORTEST_SECRET = 4;
const SHORTEST_ENCODING = 7;

const RANDOM_WORD = /(?<![\w-])[\w-]{24,}/g;

/** Long, and switching between letters and digits more often than names and versions do. */
function looksRandom(word: string): boolean {
  return word.length >= 24 && (word.match(/\d[a-z]|[a-z]\d/gi)?.length ?? 0) >= 6;
}

/** Masks the secret-looking parts of a URL or an argument. Some services put the key in the path. */
export function maskWord(word: string): string {
  // After `--flag=`, `NAME=` or `Header:`, all the rest is the value, whatever blanks and signs it holds.
  const [, lead = '', value = ''] = /^([\w-]{1,64}(?:=|: *(?!\/\/)))(.+)/s.exec(word) ?? [];
  if (isSecretName(lead)) return lead + MASK;
  if (lead === '--user=' && USER_AND_PASSWORD.test(value)) return lead + value.replace(USER_AND_PASSWORD, `$1${MASK}`);
  if (lead.startsWith('-') && !value.startsWith('-')) return lead + maskWord(value);
  const masked = maskText(word);
  const isPath = /^(?:[~.]*[\\/]|[a-z]:\\)/i.test(word);
  return isPath ? masked : masked.replace(RANDOM_WORD, (part) => (looksRandom(part) ? MASK : part));
}

function maskEach(words: readonly string[], mask: (word: string) => string): string[] {
  return words.map((word, index) => {
    const flag = /^--?([\w-]+)$/.exec(words[index - 1] ?? '')?.[1];
    if ((flag === 'u' || flag === 'user') && USER_AND_PASSWORD.test(word))
      return word.replace(USER_AND_PASSWORD, `$1${MASK}`);
    return flag && isSecretName(flag) && !word.startsWith('-') ? MASK : mask(word);
  });
}

export function maskCommandLine(line: string): string {
  return maskEach(maskText(line).split(' '), maskWord).join(' ');
}

/** An argument may be a command line of its own, as after `sh -c`. */
export function maskArgs(args: readonly string[]): string[] {
  return maskEach(args, (arg) => (arg.includes(' ') ? maskCommandLine(maskWord(arg)) : maskWord(arg)));
}

/** A word that means nothing to a reader, or a connection string with a password in it. */
function isOpaque(value: string): boolean {
  return /^(?=.*\d)(?=.*[a-z])\w[\w+/=]{9,}$/i.test(value) || (value.includes(';') && maskText(value) !== value);
}

/** The parts of `plain` that `masked` hides. */
export function hiddenParts(plain: string, masked: string): string[] {
  const shown = masked.split(MASK).map((part) => part.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&'));
  return shown.length > 1 ? (new RegExp(`^${shown.join('(.+?)')}$`, 's').exec(plain)?.slice(1) ?? []) : [];
}

/**
 * The values that a server could echo and that must not be shown, longest first.
 * `passed` holds the variables and headers that it gets from outside its settings.
 */
export function secretsOf(settings: ServerSettings, passed: Readonly<Record<string, string>> = {}): string[] {
  const { args = [], url = '', bearer_token_env_var: variable = '', env, http_headers, oauth } = settings;
  const { command = '', http_headers_helper: helper = '' } = settings;
  const named = Object.entries({ ...passed, ...env, ...http_headers, client_secret: oauth?.client_secret ?? '' });
  const secrets = [
    ...named.flatMap(([name, value]) =>
      isSecretName(name) || isOpaque(value)
        ? [value, value.replace(/^(?:Bearer|Basic|Token) +/i, '')]
        : hiddenParts(value, maskWord(value)),
    ),
    ...maskArgs(args).flatMap((masked, index) => hiddenParts(args[index] ?? '', masked)),
    ...[command, helper].flatMap((line) => hiddenParts(line, maskCommandLine(line))),
    ...[url, variable].flatMap((word) => hiddenParts(word, maskWord(word))),
  ].flatMap((secret) => secret.split(/\r?\n/));
  return [...new Set(secrets)].filter(({ length }) => length >= SHORTEST_SECRET).sort((a, b) => b.length - a.length);
}

/** Base64 spells a text in three ways, by its place in a longer one. These are the letters that depend on it alone. */
function inBase64(secret: string): string[] {
  const bytes = Buffer.from(secret);
  const within = [0, 1, 2].map((lead) =>
    Buffer.concat([Buffer.alloc(lead), bytes])
      .toString('base64')
      .slice(Math.ceil((lead * 4) / 3), Math.floor(((lead + bytes.length) * 4) / 3)),
  );
  const spellings = [bytes.toString('base64'), ...within].filter(({ length }) => length >= SHORTEST_ENCODING);
  return spellings.flatMap((text) => [text, text.replaceAll('+', '-').replaceAll('/', '_')]);
}

/** The secrets, and the ways in which a server may spell them when it quotes a URL, a header or JSON. Longest first. */
export function echoesOf(secrets: readonly string[]): string[] {
  const echoes = secrets.flatMap((secret) => {
    const inForm = new URLSearchParams({ '': secret }).toString().slice(1);
    const inUrl = encodeURIComponent(Buffer.from(secret).toString());
    const inLowerCase = inUrl.replace(/%../g, (escaped) => escaped.toLowerCase());
    const inJson = JSON.stringify(secret).slice(1, -1);
    return [secret, inForm, inUrl, inLowerCase, inUrl.replaceAll('%2F', '/'), inJson, ...inBase64(secret)];
  });
  return [...new Set(echoes)].sort((a, b) => b.length - a.length);
}

function maskValues(
  table: Readonly<Record<string, string>>,
  mask = (_value: string): string => MASK,
): Record<string, string> {
  return Object.fromEntries(Object.entries(table).map(([name, value]) => [name, mask(value)]));
}

export function maskSettings<S extends ServerSettings>(settings: S): S {
  const { command, args, url, env, http_headers, http_headers_helper, bearer_token_env_var, oauth } = settings;
  return {
    ...settings,
    ...(command && { command: maskCommandLine(command) }),
    ...(args && { args: maskArgs(args) }),
    ...(url && { url: maskWord(url) }),
    // People paste the token where its variable's name belongs.
    ...(bearer_token_env_var && { bearer_token_env_var: maskWord(bearer_token_env_var) }),
    ...(settings.env_http_headers && { env_http_headers: maskValues(settings.env_http_headers, maskWord) }),
    ...(env && { env: maskValues(env) }),
    ...(http_headers && { http_headers: maskValues(http_headers) }),
    ...(http_headers_helper && { http_headers_helper: maskCommandLine(http_headers_helper) }),
    ...(oauth?.client_secret && { oauth: { ...oauth, client_secret: MASK } }),
  };
}
