import { askDaemon, reloadDaemon, runtimeStatuses } from '../../codex/daemon.ts';
import type { CodexRpc } from '../../codex/rpc.ts';
import type { Feature, Handlers } from '../../contract/commands/index.ts';
import { ProblemError, refuse } from '../../contract/problem.ts';
import type { Workspace } from '../../runtime/workspace/workspace.ts';

type Options = {
  readonly workspace: Workspace;
};

export function createDaemon({ workspace }: Options): Feature<'daemon'> {
  /** Null if no daemon runs. The connection lasts for one question. */
  function ask<T>(question: (daemon: CodexRpc, codexHome: string) => Promise<T>): Promise<T | null> {
    return askDaemon(workspace.daemon(), question).catch((error: Error) => {
      if (error instanceof ProblemError) throw error;
      return refuse('daemon-failed', { reason: error.message });
    });
  }

  const handlers: Handlers<'daemon'> = {
    'daemon.status': ({ server }) => ask(async (daemon) => (await runtimeStatuses(daemon, [server])).get(server) ?? []),

    async 'daemon.reload'() {
      if ((await ask(reloadDaemon)) === null) refuse('no-daemon');
    },
  };
  return { handlers };
}
