import { knownStacks } from '../../config/known-views.ts';
import { serverNamed } from '../../config/lookup.ts';
import { mayBeInstant, obstacleToSharing } from '../../config/plans/sharing-obstacles.ts';
import { idOf, type Server } from '../../config/server.ts';
import { readSource } from '../../config/source.ts';
import type { Feature, Handlers } from '../../contract/commands/index.ts';
import { launchOf } from '../../runtime/memory/fingerprints.ts';
import type { Memory } from '../../runtime/memory/memory.ts';
import { type PreferenceStore, withItems } from '../../runtime/preferences.ts';
import type { Supervisor } from '../../runtime/supervision/supervisor.ts';
import type { Workspace } from '../../runtime/workspace/workspace.ts';
import { residentBytes } from '../../system/resident-memory.ts';

type Options = {
  readonly workspace: Workspace;
  readonly preferences: PreferenceStore;
  readonly memory: Memory;
  supervisor(): Promise<Supervisor>;
};

type Dismissals = { readonly dismissed?: readonly string[] };

export function createOverview({ workspace, preferences, memory, supervisor }: Options): Feature<'overview'> {
  /** A check's processes end after a while, so what they held is remembered. */
  async function memoryOf(servers: readonly Server[]): Promise<number | null> {
    const { pid } = await supervisor();
    const resident = await residentBytes(servers.flatMap(({ name }) => pid(name) ?? []));
    const sizes = servers.flatMap((server) => {
      const [own, launch] = [memory(idOf(server)), launchOf(server, workspace.where())];
      const bytes = resident.get(pid(server.name) ?? null);
      if (bytes) own.write('footprint', { launch, bytes });
      const last = own.read('footprint');
      return last?.launch === launch ? last.bytes : [];
    });
    return sizes.length === servers.length ? sizes.reduce((sum, bytes) => sum + bytes, 0) : null;
  }

  const handlers: Handlers<'overview'> = {
    async 'overview.startCost'() {
      const [config, { status }] = await Promise.all([workspace.loadableConfig(), supervisor()]);
      const stacks = knownStacks(config, preferences.get().knownFolders ?? [], readSource);
      const usual = config.servers.filter(
        (one) => one.enabled && !one.instant && mayBeInstant(one) && !obstacleToSharing(config, one, stacks),
      );
      // A thread waits until a required server has really started, instant or not.
      const gaining = usual.filter(
        ({ name, settings }) => !settings.required && status(name).result?.status === 'ready',
      );
      if (gaining.length === 0) return null;
      const waitMs = Math.max(...gaining.map(({ name }) => status(name).result?.startupMs ?? 0));
      return { servers: gaining.map(({ name }) => name), waitMs, memoryBytes: await memoryOf(gaining) };
    },

    'overview.dismissed': () => [
      ...(preferences.get().dismissed ?? []).map((advice) => ({ advice })),
      ...workspace.config().servers.flatMap((server) => {
        const { dismissed = [] } = memory(idOf(server)).preferences();
        return dismissed.map((advice) => ({ advice, server: server.name }));
      }),
    ],

    'overview.dismiss'({ advice, server, dismissed }) {
      function change(stored: Dismissals): Dismissals {
        const next = withItems(stored.dismissed, advice).filter((one) => dismissed || one !== advice);
        return { dismissed: next.length > 0 ? next : undefined };
      }
      if (server === undefined) return preferences.update(change);
      return memory(idOf(serverNamed(workspace.config(), server))).prefer(change);
    },
  };
  return { handlers };
}
