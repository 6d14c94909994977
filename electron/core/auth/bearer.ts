import type { Server } from '../config/server.ts';
import { ProblemError, refuse } from '../contract/problem.ts';
import { type Account, accountOf, type Context } from './account.ts';
import { isKnown, noteRefusal, noteSignIn } from './known.ts';
import { readSignIn, type Stored } from './stores.ts';
import { canRefresh, expiresSoon, hasExpired, secretsIn } from './tokens.ts';

/** The access token of one connection. */
export type Bearer = {
  /** The token for the next request. There is none until the server is known to use OAuth. */
  current(): Promise<string | undefined>;
  /** Another token, after a 401 for `rejected`. Rejects with the reason why there is none. */
  replace(rejected: string | undefined): Promise<string>;
};

/** Only Codex refreshes, under its own lock: a second refresher would burn a rotating token. */
async function refresh(account: Account, { store, tokens }: Stored): Promise<Stored> {
  if (!canRefresh(tokens)) refuse(hasExpired(tokens) ? 'sign-in-expired' : 'sign-in-rejected');
  const { connectThroughCodex, reasonIn } = await import('./delegate.ts');
  const { authStatus, toolsError } = await connectThroughCodex(account, store).catch((error) => {
    if (error instanceof ProblemError) throw error;
    return { authStatus: undefined, toolsError: String(error.message) };
  });
  const after = (await readSignIn(account)) ?? refuse('sign-in-needed');
  const { access_token, expires_at } = after.tokens;
  if (access_token !== tokens.access_token || expires_at !== tokens.expires_at) return after;
  if (authStatus === 'notLoggedIn') {
    noteRefusal(account, tokens);
    refuse('sign-in-refused');
  }
  if (!toolsError) refuse('sign-in-rejected');
  return refuse('refresh-failed', { reason: reasonIn(toolsError, account, secretsIn(tokens)) });
}

async function usable(account: Account, stored: Stored, rejected?: string): Promise<Stored> {
  noteSignIn(account);
  const { tokens } = stored;
  if (tokens.access_token === rejected || hasExpired(tokens)) return refresh(account, stored);
  return expiresSoon(tokens) ? refresh(account, stored).catch(() => stored) : stored;
}

/** Null for a server that Codex would send no stored token to. `hide` learns each token before it is used. */
export async function openBearer(
  context: Context,
  server: Server,
  hide: (secrets: string[]) => void,
): Promise<Bearer | null> {
  const account = await accountOf(context, server);
  if (account.kind !== 'oauth') return null;
  let mayHaveSignIn = await isKnown(account);
  let held: Stored | undefined;

  const hold = async (stored: Stored, rejected?: string): Promise<string> => {
    held = await usable(account, stored, rejected);
    hide(secretsIn(held.tokens));
    return held.tokens.access_token;
  };
  // The store is read again, since any Codex may have refreshed the sign-in meanwhile.
  const replace = async (rejected?: string): Promise<string> =>
    hold((await readSignIn(account)) ?? refuse('sign-in-needed'), rejected);

  return {
    async current() {
      if (held) return expiresSoon(held.tokens) ? replace() : held.tokens.access_token;
      if (!mayHaveSignIn) return undefined;
      mayHaveSignIn = false;
      // Like Codex, go on without a token if none can be read: the server may not insist.
      const stored = await readSignIn(account).catch(() => null);
      return stored ? hold(stored) : undefined;
    },
    replace,
  };
}
