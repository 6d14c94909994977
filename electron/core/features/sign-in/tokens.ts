import * as z from 'zod/mini';
import { refuse } from '../../contract/problem.ts';
import { SINCE, supports } from '../../contract/releases.ts';
import type { Account } from './account.ts';

/** Codex refreshes a token this long before it expires. */
const EXPIRY_MARGIN_MS = 30_000;

const client = { issuer: z.nullish(z.string()), client_id: z.string(), expires_at: z.nullish(z.int()) };
const pair = { access_token: z.string(), refresh_token: z.nullish(z.string()) };
const entrySchema = z.object({ ...client, ...pair, scopes: z._default(z.array(z.string()), []) });
const itemSchema = z.object({
  ...client,
  token_response: z.object({ ...pair, token_type: z.string(), scope: z.nullish(z.string()) }),
});

/** One sign-in, in the shape of the plain file. */
export type Tokens = z.infer<typeof entrySchema>;

export function expiresSoon({ expires_at }: Tokens): boolean {
  return (expires_at ?? Infinity) - EXPIRY_MARGIN_MS <= Date.now();
}

export function hasExpired({ expires_at }: Tokens): boolean {
  return (expires_at ?? Infinity) <= Date.now();
}

/** Codex sends a refresh token only to the issuer that is stored with it. Older releases store none. */
export function canRefresh({ codexVersion }: Account, { refresh_token, issuer }: Tokens): boolean {
  return Boolean(refresh_token && (issuer || !supports(codexVersion, SINCE.storedIssuer)));
}

export function secretsIn({ access_token, refresh_token }: Tokens): string[] {
  return [access_token, refresh_token ?? ''].filter(Boolean);
}

/** Codex sets these prefixes aside, and escapes a name that has one. */
function storedName({ server: { name } }: Account): string {
  return /^(?:local|executor):/.test(name) ? `local:${name}` : name;
}

export function fromEntry(entry: unknown): Tokens {
  return z.safeParse(entrySchema, entry).data ?? refuse('sign-in-damaged');
}

export function toEntry(account: Account, tokens: Tokens): object {
  return { server_name: storedName(account), server_url: account.url, ...tokens };
}

/** Reads the text of a keychain item, which the encrypted file holds as well. */
export function fromItem(text: string): Tokens {
  try {
    const { token_response, ...rest } = z.parse(itemSchema, JSON.parse(text));
    return fromEntry({ ...rest, ...token_response, scopes: token_response.scope?.split(' ').filter(Boolean) });
  } catch {
    // The parser's message would quote the tokens.
    return refuse('sign-in-damaged');
  }
}

export function toItem(account: Account, { access_token, refresh_token, scopes, ...rest }: Tokens): string {
  const token_response = { access_token, token_type: 'bearer', refresh_token, scope: scopes.join(' ') || undefined };
  return JSON.stringify({ server_name: storedName(account), url: account.url, ...rest, token_response });
}
