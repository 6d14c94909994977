import { askDaemon, reloadDaemon } from '../codex/daemon.ts';
import { loadable, serverNamed } from '../config/lookup.ts';
import type { Server } from '../config/server.ts';
import { ProblemError, refuse } from '../contract/problem.ts';
import type { SignInChange } from '../contract/sign-in.ts';
import type { Core } from '../core.ts';
import { type Account, accountOf } from '../features/sign-in/account.ts';
import { type Attempt, beginAttempt, callbackOf } from '../features/sign-in/attempt.ts';
import { isKnown, noteSignIn } from '../features/sign-in/known.ts';
import { moveToKeychain, signOut } from '../features/sign-in/moving.ts';
import { lastRemoved } from '../features/sign-in/removed.ts';
import { statusOf } from '../features/sign-in/status.ts';
import type { Handlers } from './handler.ts';

type Pending = { readonly cancel: AbortController; readonly begun: Promise<Attempt & { account: Account }> };

/** The latest attempt for each server. One that has ended stays, so that asking late for its end is no error. */
const attempts = new WeakMap<Core, Map<string, Pending>>();

const invitations = new WeakMap<Core, string>();

async function inConfig({ workspace }: Core, server: string): Promise<Server> {
  return serverNamed(loadable(await workspace.settledConfig()), server);
}

async function accountNamed(core: Core, server: string, removed = false): Promise<Account> {
  const gone = removed ? lastRemoved.get(core) : undefined;
  const account = await accountOf(core, gone?.name === server ? gone : await inConfig(core, server));
  return account.kind === 'oauth' ? account : refuse('sign-in-not-used', { server });
}

function attemptFor(core: Core, server: string): Pending['begun'] {
  return attempts.get(core)?.get(server)?.begun ?? refuse('sign-in-not-started', { server });
}

/** Resolves when the attempt's callback port is free again. */
async function cancelAttempt(pending: Pending | undefined): Promise<void> {
  pending?.cancel.abort();
  await pending?.begun.then(({ ended }) => ended).catch(() => {});
}

/** What the server asked for at its last check. Codex looks only at the answer to a GET, and never asks for more. */
async function demandedScopes(core: Core, { server }: Account): Promise<string[] | undefined> {
  const [cause] = (await core.supervisor()).status(server.name).result?.problems ?? [];
  const counts = cause?.code === 'sign-in-scope' || server.settings.scopes === undefined;
  return counts ? cause?.params.scopes?.toString().split(' ') : undefined;
}

/** A check joins a start that is under way, and that one may have read the store too early. */
async function checkAgain(core: Core, server: string): Promise<void> {
  const supervisor = await core.supervisor();
  if (supervisor.status(server).state === 'starting') await supervisor.check(server);
  await supervisor.check(server);
}

/** A running Codex keeps its token until it is reloaded, and so does Patchbay's own connection. */
async function announce(core: Core, account: Account): Promise<SignInChange> {
  if (core.host.desktop && account.server.enabled) checkAgain(core, account.server.name).catch(() => {});
  const [status, delivery] = await Promise.all([
    statusOf(account, { mayDecrypt: false }),
    askDaemon(account.codexHome, reloadDaemon).then(
      (answer) => (answer === null ? 'no-daemon' : 'reloaded'),
      () => 'reload-failed' as const,
    ),
  ]);
  return { status, delivery };
}

export const handlers: Handlers = {
  async 'sign-in.status'(core, { server, thorough = false }) {
    const account = await accountOf(core, await inConfig(core, server));
    if (account.kind !== 'oauth') return account;
    const { result } = (await core.supervisor()).status(server);
    const mayAsk = thorough || result?.status === 'needs-auth' || (await isKnown(account));
    return mayAsk ? statusOf(account, { mayDecrypt: thorough }) : { kind: 'unasked' };
  },

  async 'sign-in.callback'(core, { server, always }) {
    const account = await accountNamed(core, server);
    if (!always && account.server.settings.oauth?.client_id === undefined) return null;
    await cancelAttempt(attempts.get(core)?.get(server));
    return callbackOf(account);
  },

  async 'sign-in.begin'(core, { server, ...wishes }) {
    const pending = attempts.get(core) ?? new Map<string, Pending>();
    const cancel = new AbortController();
    const begun = cancelAttempt(pending.get(server)).then(async () => {
      const account = await accountNamed(core, server);
      const scopes = wishes.scopes ?? (await demandedScopes(core, account));
      return { account, ...(await beginAttempt(account, { ...wishes, scopes }, cancel.signal)) };
    });
    attempts.set(core, pending.set(server, { cancel, begun }));
    return { link: (await begun).link };
  },

  async 'sign-in.openBrowser'(core, { server }) {
    const [{ link }, { default: open }] = await Promise.all([attemptFor(core, server), import('open')]);
    await open(link).catch(() => refuse('browser-failed'));
  },

  'sign-in.paste': async (core, { server, address }) => (await attemptFor(core, server)).paste(address),

  async 'sign-in.wait'(core, { server }) {
    const { account, ended } = await attemptFor(core, server);
    const failure = await ended;
    if (failure) throw new ProblemError(failure);
    noteSignIn(account);
    return announce(core, account);
  },

  'sign-in.cancel': (core, { server }) => cancelAttempt(attempts.get(core)?.get(server)),

  async 'sign-in.signOut'(core, { server, removed }) {
    const account = await accountNamed(core, server, removed);
    await signOut(account);
    return announce(core, account);
  },

  async 'sign-in.moveToKeychain'(core, { server }) {
    const account = await accountNamed(core, server);
    await moveToKeychain(account);
    return announce(core, account);
  },

  'sign-in.invite': (core, { server }) => void invitations.set(core, server),

  'sign-in.takeInvitation': (core, { server }) => invitations.get(core) === server && invitations.delete(core),
};
