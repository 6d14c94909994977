import type { ServerSettings } from '../contract/keys.ts';
import type { KeyPath } from '../contract/problem.ts';
import { hiddenParts, maskWord, secretsOf } from '../system/masking.ts';

export type LiteralSecret = { readonly path: KeyPath; readonly secrets: readonly string[] };

/**
 * A placeholder is no secret, and neither is a switch or a path under a name such as `USE_AUTH` or `KEY_FILE`.
 * Base64 can start with a slash too, so an absolute path counts only with a dot in it or a usual first folder.
 */
const HARMLESS = [
  /^(?:Bearer )?\$\{?\w+\}?$/,
  /^(?:true|false|none)$/i,
  /^(?:(?:~|\.\.?)\/|[A-Za-z]:\\|\/(?:home|Users|root|etc|var|run|opt|srv|tmp|usr)\/|\/.*\.)/,
];

/** The last word of a name says what its value is: `AUTH_MODE` holds a mode, and `PROJECT_ID` an id. */
const SETTING_WORDS = `sock socket mode type method scheme provider scopes? header file path dir enabled required
  limit timeout ttl expiry name user username host port region domain project bucket model version
  (?<!(?:secret|session|token)[_-])(?:id|url|uri|endpoint)`.split(/\s+/);
const SETTING = new RegExp(`(?:^|[_-])(?:${SETTING_WORDS.join('|')})$`, 'i');
const AMOUNT = /(?:^|[_-])(?:max|min|num|tokens|budget|count|length|size|ms|secs?|seconds)(?:[_-]|$)/i;

/** Masking errs on the side of hiding. Here a setting is a secret only if its value gives it away. */
function secretsUnder(key: string, name: string, value: string): string[] {
  const isSetting = SETTING.test(name) || (AMOUNT.test(name) && /^\d+$/.test(value));
  return isSetting ? hiddenParts(value, maskWord(value)) : secretsOf({ [key]: { [name]: value } });
}

/** Where a server's settings spell out a secret. */
export function literalSecrets(settings: ServerSettings): LiteralSecret[] {
  const { env = {}, http_headers = {}, command, http_headers_helper, args, url, oauth } = settings;
  const each = (key: string, table: Readonly<Record<string, string>>): LiteralSecret[] =>
    Object.entries(table).map(([name, value]) => ({ path: [key, name], secrets: secretsUnder(key, name, value) }));
  const parts: [KeyPath, ServerSettings][] = [
    [['command'], { command }],
    [['http_headers_helper'], { http_headers_helper }],
    [['args'], { args }],
    [['url'], { url }],
    [['oauth', 'client_secret'], { oauth }],
  ];
  return [
    ...each('env', env),
    ...each('http_headers', http_headers),
    ...parts.map(([path, part]) => ({ path, secrets: secretsOf(part) })),
  ]
    .map(({ path, secrets }) => ({
      path,
      secrets: secrets.filter((secret) => !HARMLESS.some((form) => form.test(secret))),
    }))
    .filter(({ secrets }) => secrets.length > 0);
}
