import type { Server } from '../../config/server.ts';
import { ProblemError, problemOf, refuse } from '../../contract/problem.ts';
import type { Bearer } from '../../mcp/http-sign-in.ts';
import { type Account, accountOf, type Context } from './account.ts';
import { isKnown, noteRefusal, noteSignIn } from './known.ts';
import { failure, reasonIn } from './reasons.ts';
import { readSignIn, type Stored } from './stores.ts';
import { canRefresh, expiresSoon, hasExpired, secretsIn } from './tokens.ts';

/** Only Codex refreshes, under its own lock: a second refresher would burn a rotating token. */
async function refresh(account: Account, { store, tokens }: Stored): Promise<Stored> {
  if (!canRefresh(account, tokens)) refuse(hasExpired(tokens) ? 'sign-in-expired' : 'sign-in-rejected');
  const { connectThroughCodex } = await import('./delegate.ts');
  const { authStatus, toolsError } = await connectThroughCodex(account, store).catch((error) => {
    // That Patchbay cannot ask Codex says nothing about the server.
    if (error instanceof ProblemError) throw new ProblemError({ ...error.problem, severity: 'warning' });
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
  throw new ProblemError(failure('refresh-failed', reasonIn(toolsError, account, secretsIn(tokens))));
}

async function usable(account: Account, stored: Stored, rejected?: string): Promise<Stored> {
  noteSignIn(account);
  const { tokens } = stored;
  if (tokens.access_token === rejected || hasExpired(tokens)) return refresh(account, stored);
  return expiresSoon(tokens) ? refresh(account, stored).catch(() => stored) : stored;
}

export async function openBearer(
  context: Context,
  server: Server,
  hide: (secrets: string[]) => void,
): Promise<Bearer | undefined> {
  const account = await accountOf(context, server);
  if (account.kind !== 'oauth') return undefined;
  // A prompt or a decryption is Patchbay's own wait, so it comes before the start is timed.
  const first = (await isKnown(account)) ? await readSignIn(account).catch(problemOf) : null;
  let held: Stored | undefined;

  const hold = async (stored: Stored, rejected?: string): Promise<string> => {
    held = await usable(account, stored, rejected);
    hide(secretsIn(held.tokens));
    return held.tokens.access_token;
  };

  const replace = async (rejected?: string): Promise<string> => {
    // Asking again would put the same prompt before the user twice.
    if (first && 'code' in first) throw new ProblemError(first);
    // Any Codex may have refreshed the sign-in since it was read.
    return hold((await readSignIn(account)) ?? refuse('sign-in-needed'), rejected);
  };

  return {
    url: account.url,
    scopes: () => held?.tokens.scopes,
    async current() {
      if (held) return expiresSoon(held.tokens) ? replace() : held.tokens.access_token;
      // Like Codex, go on without a token if none can be read: the server may not insist.
      return first && 'tokens' in first ? hold(first) : undefined;
    },
    replace,
  };
}
