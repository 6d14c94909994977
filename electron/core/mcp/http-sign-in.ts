import type { Dispatcher } from 'undici';
import { type Problem, problem, problemOf } from '../contract/problem.ts';

/** The access token of one connection. */
export type Bearer = {
  /** The only address that its tokens are for. */
  readonly url: string;
  /** Those of the token in use, if there is one. */
  scopes(): readonly string[] | undefined;
  /** The token for the next request. There is none until the server is known to use OAuth. */
  current(): Promise<string | undefined>;
  /** Another token, after a 401 for `rejected`. Rejects with the reason why there is none. */
  replace(rejected: string | undefined): Promise<string>;
};

type Response = Dispatcher.ResponseData;

/** The scopes that a challenge names. A new sign-in replaces the old one, so it has to ask for that one's as well. */
function scopesFor({ headers }: Response, bearer: Bearer): { scopes: string } | undefined {
  const [, wanted] = /\bscope="([^"]+)"/.exec(String(headers['www-authenticate'])) ?? [];
  return wanted ? { scopes: [...new Set([...(bearer.scopes() ?? []), ...wanted.split(' ')])].join(' ') } : undefined;
}

function faultIn(response: Response, bearer: Bearer): Problem | undefined {
  const { statusCode, headers } = response;
  if (statusCode === 401) return problem('sign-in-rejected');
  const scopes = headers['www-authenticate']?.includes('insufficient_scope') && scopesFor(response, bearer);
  return statusCode === 403 && scopes ? problem('sign-in-scope', scopes) : undefined;
}

/**
 * Sends a request with the stored token. A server has not acted on a request that it answers with 401, so as in
 * Codex that one is sent again, once, with another token. `fault` is what stands in the way of that.
 */
export async function sendSignedIn(
  bearer: Bearer,
  send: (token?: string) => Promise<Response>,
): Promise<{ response: Response; fault?: Problem }> {
  const token = await bearer.current();
  let response = await send(token);
  if (response.statusCode === 401) {
    const replacement = await bearer.replace(token).catch(problemOf);
    if (typeof replacement !== 'string')
      return { response, fault: { ...replacement, params: { ...replacement.params, ...scopesFor(response, bearer) } } };
    await response.body.dump();
    response = await send(replacement);
  }
  return { response, fault: faultIn(response, bearer) };
}
