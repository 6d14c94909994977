import { askDaemon, reloadDaemon, runtimeStatuses } from '../../codex/daemon.ts';
import type { CodexRpc } from '../../codex/rpc.ts';
import { isInsideSandbox } from '../../codex/sandbox.ts';
import type { Feature, Handlers } from '../../contract/commands/index.ts';
import { ProblemError, refuse } from '../../contract/problem.ts';
import type { Workspace } from '../../runtime/workspace/workspace.ts';
import type { Variables } from '../../system/environment.ts';

type Options = {
  readonly workspace: Workspace;
  readonly env: Variables;
};

export function createDaemon({ workspace, env }: Options): Feature<'daemon'> {
  /** Null if no daemon runs. The connection lasts for one question. */
  async function ask<T>(question: (daemon: CodexRpc, codexHome: string) => Promise<T>): Promise<T | null> {
    // The sandbox hides the daemon's socket, or forbids connecting to it.
    const isConfined = isInsideSandbox(env);
    const answer = await askDaemon(workspace.daemon(), question).catch((error: Error) => {
      if (error instanceof ProblemError) throw error;
      return isConfined ? null : refuse('daemon-failed', { reason: error.message });
    });
    return answer === null && isConfined ? refuse('in-codex-sandbox') : answer;
  }

  const handlers: Handlers<'daemon'> = {
    'daemon.status': ({ server }) => ask(async (daemon) => (await runtimeStatuses(daemon, [server])).get(server) ?? []),

    async 'daemon.reload'() {
      if ((await ask(reloadDaemon)) === null) refuse('no-daemon');
    },
  };
  return { handlers };
}
