import { askDaemon, reloadDaemon } from '../../codex/daemon.ts';
import { serverNamed } from '../../config/lookup.ts';
import type { Server } from '../../config/server.ts';
import type { Feature, Handlers } from '../../contract/commands/index.ts';
import type { Outcome } from '../../contract/outcome.ts';
import { ProblemError, refuse } from '../../contract/problem.ts';
import type { SignInChange, SignInEvent } from '../../contract/sign-in.ts';
import type { Events } from '../../runtime/events.ts';
import type { Supervisor } from '../../runtime/supervision/supervisor.ts';
import type { Workspace } from '../../runtime/workspace/workspace.ts';
import { type Account, accountOf } from './account.ts';
import { type Attempt, beginAttempt, callbackOf } from './attempt.ts';
import { isKnown, noteSignIn } from './known.ts';
import { moveToKeychain, signOut } from './moving.ts';
import type { Rename } from './renaming.ts';
import { renameWithSignIn } from './renaming.ts';
import { statusOf } from './status.ts';

type Options = {
  readonly workspace: Workspace;
  readonly dataFolder: string;
  readonly events: Events;
  supervisor(): Promise<Supervisor>;
  /** Patchbay's own connections outlive a command, and so need the new token too. */
  readonly keepsConnections: boolean;
};

export type SignIn = Feature<'sign-in'> & {
  /** Makes a rename, or its undo, together with the server's sign-in. */
  rename(from: string, to: string, rename: Rename): Promise<Outcome>;
  /** Codex leaves the sign-in of a removed server behind, and deleting that takes its URL. */
  noteRemoved(server: Server): void;
};

type Pending = { readonly cancel: AbortController; readonly begun: Promise<Attempt & { account: Account }> };

/** Resolves when the attempt's callback port is free again. */
async function cancelAttempt(pending: Pending | undefined): Promise<void> {
  pending?.cancel.abort();
  await pending?.begun.then(({ ended }) => ended).catch(() => {});
}

export function createSignIn(options: Options): SignIn {
  const { workspace, events, supervisor, keepsConnections } = options;
  /** The latest attempt for each server. One that has ended stays, so that asking late for its end is no error. */
  const attempts = new Map<string, Pending>();
  let invited: string | undefined;
  let lastRemoved: Server | undefined;

  async function inConfig(server: string): Promise<Server> {
    return serverNamed(await workspace.loadableConfig(), server);
  }

  async function accountNamed(server: string, removed = false): Promise<Account> {
    const gone = removed ? lastRemoved : undefined;
    const account = await accountOf(options, gone?.name === server ? gone : await inConfig(server));
    return account.kind === 'oauth' ? account : refuse('sign-in-not-used', { server });
  }

  function attemptFor(server: string): Pending['begun'] {
    return attempts.get(server)?.begun ?? refuse('sign-in-not-started', { server });
  }

  /** What the server asked for at its last check. Codex looks only at the answer to a GET, and never asks for more. */
  async function demandedScopes({ server }: Account): Promise<string[] | undefined> {
    const [cause] = (await supervisor()).status(server.name).result?.problems ?? [];
    const counts = cause?.code === 'sign-in-scope' || server.settings.scopes === undefined;
    return counts ? cause?.params.scopes?.toString().split(' ') : undefined;
  }

  /** A check joins a start that is under way, and that one may have read the store too early. */
  async function checkAgain(server: string): Promise<void> {
    const { status, check } = await supervisor();
    if (status(server).state === 'starting') await check(server);
    await check(server);
  }

  /** A running Codex keeps its token until it is reloaded, and so does Patchbay's own connection. Listeners hear what was `done`. */
  async function announce(account: Account, done?: SignInEvent['done']): Promise<SignInChange> {
    if (keepsConnections && account.server.enabled) checkAgain(account.server.name).catch(() => {});
    const [status, delivery] = await Promise.all([
      statusOf(account, { mayDecrypt: false }),
      askDaemon(workspace.daemon(), reloadDaemon).then(
        (answer) => (answer === null ? 'no-daemon' : 'reloaded'),
        () => 'reload-failed' as const,
      ),
    ]);
    if (done) events.emit({ type: 'sign-in', server: account.server.name, done, delivery });
    return { status, delivery };
  }

  const handlers: Handlers<'sign-in'> = {
    async 'sign-in.status'({ server, thorough = false }) {
      const account = await accountOf(options, await inConfig(server));
      if (account.kind !== 'oauth') return account;
      const { result } = (await supervisor()).status(server);
      const mayAsk = thorough || result?.status === 'needs-auth' || (await isKnown(account));
      return mayAsk ? statusOf(account, { mayDecrypt: thorough }) : { kind: 'unasked' };
    },

    async 'sign-in.callback'({ server, always }) {
      const account = await accountNamed(server);
      if (!always && account.server.settings.oauth?.client_id === undefined) return null;
      await cancelAttempt(attempts.get(server));
      return callbackOf(account);
    },

    async 'sign-in.begin'({ server, ...asked }) {
      const cancel = new AbortController();
      const begun = cancelAttempt(attempts.get(server)).then(async () => {
        const account = await accountNamed(server);
        const scopes = asked.scopes ?? (await demandedScopes(account));
        return { account, ...(await beginAttempt(account, { ...asked, scopes }, cancel.signal)) };
      });
      attempts.set(server, { cancel, begun });
      return { link: (await begun).link };
    },

    async 'sign-in.openBrowser'({ server }) {
      const [{ link }, { default: open }] = await Promise.all([attemptFor(server), import('open')]);
      await open(link).catch(() => refuse('browser-failed'));
    },

    'sign-in.paste': async ({ server, address }) => (await attemptFor(server)).paste(address),

    async 'sign-in.wait'({ server }) {
      const { account, ended } = await attemptFor(server);
      const failure = await ended;
      if (failure) throw new ProblemError(failure);
      noteSignIn(account);
      return announce(account, 'sign-in');
    },

    'sign-in.cancel': ({ server }) => cancelAttempt(attempts.get(server)),

    async 'sign-in.signOut'({ server, removed }) {
      const account = await accountNamed(server, removed);
      await signOut(account);
      // The outcome of a removal has to stay in view, with its Undo.
      return announce(account, removed ? undefined : 'sign-out');
    },

    async 'sign-in.moveToKeychain'({ server }) {
      const account = await accountNamed(server);
      await moveToKeychain(account);
      return announce(account, 'move');
    },

    'sign-in.invite'({ server }) {
      invited = server;
    },

    'sign-in.takeInvitation'({ server }) {
      if (invited !== server) return false;
      invited = undefined;
      return true;
    },
  };

  return {
    handlers,
    rename(from, to, rename) {
      const server = workspace.config().servers.find(({ name }) => name === from);
      return server ? renameWithSignIn(options, server, to, rename) : rename([]);
    },
    noteRemoved(server) {
      lastRemoved = server;
    },
  };
}
