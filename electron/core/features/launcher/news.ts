import { join } from 'node:path';
import { knownProjects, knownStacks } from '../../config/known-views.ts';
import type { Stack } from '../../config/layers.ts';
import { brokenBySharing } from '../../config/plans/sharing-obstacles.ts';
import { idOf } from '../../config/server.ts';
import { readSource } from '../../config/source.ts';
import { hasLauncher } from '../../config/wrappers/nesting.ts';
import type { Trouble } from '../../contract/launcher.ts';
import type { Events } from '../../runtime/events.ts';
import type { Memory } from '../../runtime/memory/memory.ts';
import type { PreferenceStore } from '../../runtime/preferences.ts';
import type { Workspace } from '../../runtime/workspace/workspace.ts';
import { watchFiles } from '../../system/watch.ts';
import { newsFile } from './status.ts';

export type NewsOptions = {
  readonly workspace: Workspace;
  readonly preferences: PreferenceStore;
  readonly memory: Memory;
  readonly events: Events;
  readonly dataFolder: string;
  /** Gets what a server has newly said to Codex: the result of its handshake, or a page of its tool list. */
  onOffer(server: string, result: unknown): void;
};

export type News = { troubles(): Trouble[]; close(): void };

/** Follows what the hub learns, which is another process, and the projects' files that could break a launcher. */
export function followNews({ workspace, preferences, memory, events, dataFolder, onOffer }: NewsOptions): News {
  const offered = new Map<string, string>();
  const hubWatcher = watchFiles(() => {
    passOffersOn();
    events.emit({ type: 'launcher' });
  });
  const projectWatcher = watchFiles(() => events.emit({ type: 'launcher' }));
  let isClosed = false;

  function passOffersOn(): void {
    for (const server of workspace.config().servers.filter(({ wrappers }) => wrappers?.launcher)) {
      const replies = Object.values(memory(idOf(server)).read('launches')?.lists[0]?.replies ?? {});
      if (offered.get(server.name) === replies.join()) continue;
      offered.set(server.name, replies.join());
      for (const reply of replies) onOffer(server.name, JSON.parse(reply).result);
    }
  }

  /** A project without a config has no stack of its own, and may get one at any time. */
  function watchProjects(stacks: readonly Stack[], folders: readonly string[]): void {
    const files = stacks.flatMap(({ layers, ignored }) => [...layers, ...ignored].map(({ file }) => file));
    const expected = folders.map((folder) => join(folder, '.codex', 'config.toml'));
    if (!isClosed) projectWatcher.follow([...new Set([...files, ...expected])]);
  }

  hubWatcher.follow([newsFile(dataFolder)]);
  return {
    troubles() {
      const config = workspace.config();
      const remembered = preferences.get().knownFolders ?? [];
      const stacks = knownStacks(config, remembered, readSource);
      watchProjects(stacks, knownProjects(config, remembered));
      const wrapped = config.servers.filter(({ name }) => hasLauncher(config, name));
      return wrapped.flatMap((server): Trouble | [] => {
        const broken = brokenBySharing(config, server.name, () => stacks);
        const problem = broken ?? memory(idOf(server)).read('launches')?.failure;
        return problem ? { server: server.name, kind: broken ? 'broken' : 'failed', problem } : [];
      });
    },
    close() {
      isClosed = true;
      hubWatcher.close();
      projectWatcher.close();
    },
  };
}
