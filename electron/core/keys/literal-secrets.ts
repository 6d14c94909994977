import type { ServerSettings } from '../contract/keys.ts';
import type { KeyPath } from '../contract/problem.ts';
import { secretsOf } from '../secrets.ts';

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

/** Where a server's settings spell out a secret. */
export function literalSecrets(settings: ServerSettings): LiteralSecret[] {
  const { env = {}, http_headers = {}, command, http_headers_helper, args, url, oauth } = settings;
  const each = (key: string, table: Readonly<Record<string, string>>): [KeyPath, ServerSettings][] =>
    Object.entries(table).map(([name, value]) => [[key, name], { [key]: { [name]: value } }]);
  const parts: [KeyPath, ServerSettings][] = [
    ...each('env', env),
    ...each('http_headers', http_headers),
    [['command'], { command }],
    [['http_headers_helper'], { http_headers_helper }],
    [['args'], { args }],
    [['url'], { url }],
    [['oauth', 'client_secret'], { oauth }],
  ];
  return parts
    .map(([path, part]) => ({
      path,
      secrets: secretsOf(part).filter((secret) => !HARMLESS.some((form) => form.test(secret))),
    }))
    .filter(({ secrets }) => secrets.length > 0);
}
