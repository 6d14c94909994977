import type { Server } from '../../config/server.ts';
import { describeProblem } from '../../contract/describe.ts';
import type { Outcome } from '../../contract/outcome.ts';
import { type Problem, problemOf, warning } from '../../contract/problem.ts';
import type { Supervisor } from '../../runtime/supervision/supervisor.ts';
import type { Context } from './account.ts';
import { type Account, accountOf } from './account.ts';
import { isKnown, noteSignIn } from './known.ts';
import { withSignInLock } from './lock.ts';
import { needsDecrypting, readSignIn, readStore, writeStore } from './stores.ts';

/** Makes the edit, and adds these notes to its outcome. */
export type Rename = (notes: Problem[]) => Promise<Outcome>;

/**
 * The new name may start as soon as the edit is saved, so the copy comes first. The old one must go, since two
 * holders of one rotating refresh token end the sign-in.
 */
async function moveAround(from: Account, to: Account, store: 'keychain' | 'file', rename: Rename): Promise<Outcome> {
  const displaced = await readStore(to, store).catch(() => null);
  await writeStore(to, store, await readStore(from, store));
  noteSignIn(to);
  const outcome = await rename([]).catch(async (error) => {
    await writeStore(to, store, displaced);
    throw error;
  });
  await writeStore(from, store, null);
  return outcome;
}

/** Renames a server together with its sign-in, which Codex files under the name. */
export async function renameWithSignIn(
  context: Context & { supervisor(): Promise<Supervisor> },
  server: Server,
  name: string,
  rename: Rename,
): Promise<Outcome> {
  const [from, to] = await Promise.all([accountOf(context, server), accountOf(context, { ...server, name })]);
  const isTaken = context.workspace.config().servers.some((other) => other.name === name);
  if (from.kind !== 'oauth' || to.kind !== 'oauth' || isTaken) return rename([]);
  const known = await isKnown(from);
  if (!known && (await context.supervisor()).status(server.name).result?.status === 'ready') return rename([]);

  const encrypted = warning('sign-in-encrypted', { server: name });
  if (await needsDecrypting(from)) return rename(known ? [encrypted] : []);
  const found = await readSignIn(from).catch(problemOf);
  if (!found) return rename([]);
  if ('code' in found)
    return rename([warning('sign-in-not-carried', { reason: describeProblem(found), server: name })]);
  const { store } = found;
  if (store === 'encrypted') return rename([encrypted]);
  return withSignInLock(from, () => withSignInLock(to, () => moveAround(from, to, store, rename)));
}
