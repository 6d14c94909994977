import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { askDaemon, reloadDaemon, runtimeStatuses } from '../codex/daemon.ts';
import { findCodex } from '../codex/find.ts';
import type { CodexRpc } from '../codex/rpc.ts';
import { refuse } from '../contract/problem.ts';
import type { Core } from '../core.ts';
import type { Handlers } from './handler.ts';

/** Null if no daemon runs. The connection lasts for one question. */
function ask<T>({ workspace }: Core, question: (daemon: CodexRpc) => Promise<T>): Promise<T | null> {
  return askDaemon(workspace.config().view.codexHome, question).catch(({ message }: Error) =>
    refuse('daemon-failed', { reason: message }),
  );
}

export const handlers: Handlers = {
  'daemon.status': (core, { server }) =>
    ask(core, async (daemon) => (await runtimeStatuses(daemon, [server])).get(server) ?? []),

  async 'daemon.reload'(core) {
    if ((await ask(core, reloadDaemon)) === null) refuse('no-daemon');
  },

  async 'preferences.paths'({ workspace, preferences, host }) {
    const { codexHome = null, codexProgram = null } = preferences.get();
    const ifSet = (variable: string): string | null => (host.env[variable] ? variable : null);
    const program = (await workspace.codex())?.program ?? null;
    return {
      codexHome: { inUse: workspace.config().view.codexHome, chosen: codexHome, variable: ifSet('CODEX_HOME') },
      codexProgram: { inUse: program, chosen: codexProgram, variable: ifSet('PATCHBAY_CODEX') },
    };
  },

  async 'preferences.setPaths'({ workspace, preferences, publish }, { codexHome: folder, codexProgram: program }) {
    if (folder && !existsSync(`${folder}/`)) refuse('no-such-folder', { folder });
    const found =
      program &&
      (findCodex(program, (await workspace.environment()).variables) ?? refuse('no-such-program', { program }));
    preferences.update(({ view }) => ({
      // Another home has other servers, which nobody has agreed to start yet.
      ...(folder !== undefined && { codexHome: folder ? resolve(folder) : undefined, view: { ...view, held: true } }),
      ...(program !== undefined && { codexProgram: found ? resolve(found) : undefined }),
    }));
    workspace.reload();
    await workspace.judge();
    await publish();
  },
};
