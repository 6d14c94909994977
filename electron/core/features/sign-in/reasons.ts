import { maskText } from '../../contract/mask.ts';
import { type Problem, problem } from '../../contract/problem.ts';
import { secretsOf } from '../../system/masking.ts';
import type { Account } from './account.ts';

/** The reasons that have words of their own in each language. Those in snake case are OAuth's error codes. */
const KNOWN: readonly (readonly [RegExp, string])[] = [
  [/invalid_scope/, 'permissions'],
  [/invalid_client|unauthorized_client/, 'client'],
  [/invalid_redirect_uri|redirect_uri_mismatch/, 'callback'],
  [/invalid_target/, 'resource'],
  [/invalid_request|unsupported_(?:response|grant)_type/, 'request'],
  [/server_error|temporarily_unavailable|empty error response|HTTP 5\d\d/, 'down'],
  [/error sending request|Request failed/, 'unreachable'],
  [/keyring/, 'keychain'],
];

/** Codex wraps a cause in Rust's type names, and repeats it. A server may have put a token into it. */
export function reasonIn(message: string, { server }: Account, tokens: readonly string[] = []): string {
  const cause = /\] error: (.*?), when send/s.exec(message)?.[1] ?? message;
  const plain = cause.replace(/^(?:Error: |MCP startup failed: |failed to login to MCP server '.*?': )/, '');
  return maskText(plain, [...tokens, ...secretsOf(server.settings)])
    .replace(/\s+/g, ' ')
    .trim();
}

/** A known reason is said in the user's language, and of Codex's text only the provider's own description is quoted. */
export function failure(
  code: 'sign-in-failed' | 'sign-in-no-provider' | 'sign-out-failed' | 'refresh-failed',
  reason: string,
): Problem {
  // Codex leaves the description as the callback's query spells it.
  const text = reason.replace(/(?<=^OAuth provider returned `\w+`: )\S+$/, (query) => query.replaceAll('+', ' '));
  const [, known] = KNOWN.find(([pattern]) => pattern.test(text)) ?? [];
  if (!known) return problem(code, { reason: text.replace(/^(?:\w+ error: |OAuth token refresh failed: )+/, '') });
  const [, excerpt] = /^OAuth provider returned `\w+`: (.+)/.exec(text) ?? [];
  return { ...problem(code, { reason: known }), ...(excerpt && { evidence: { excerpt } }) };
}
