import { knownStacks } from '../../config/known-views.ts';
import type { Server } from '../../config/server.ts';
import { readSource } from '../../config/source.ts';
import { definedIn } from '../../config/writing/succession.ts';
import type { Feature, Handlers } from '../../contract/commands/index.ts';
import type { SetSummary } from '../../contract/commands/sets.ts';
import { phrase } from '../../contract/messages/index.ts';
import { refuse } from '../../contract/problem.ts';
import { isProfileName } from '../../contract/scopes.ts';
import type { Edit } from '../../runtime/editing/editor.ts';
import type { PreferenceStore } from '../../runtime/preferences.ts';
import type { Supervisor } from '../../runtime/supervision/supervisor.ts';
import type { Watcher } from '../../system/watch.ts';
import { planProfile, planSet } from './plans.ts';
import { createSteps, type Steps, type StepsOptions } from './steps.ts';
import {
  appliedFile,
  freeName,
  readApplied,
  readSets,
  renameInSets,
  type SavedSet,
  setNamed,
  setsFile,
  writeApplied,
} from './store.ts';
import { differencesOf, mismatchNotes, movesOf, type Offered, pairsOf, switchesOf } from './switches.ts';

type Options = StepsOptions & {
  readonly preferences: PreferenceStore;
  readonly edit: Edit;
  supervisor(): Promise<Supervisor>;
  watch?(onChange: () => void): Watcher;
};

export type Sets = Feature<'sets'> &
  Pick<Steps, 'undo' | 'diffOf'> & { followRename(from: string, to: string): Promise<void> };

function profileNameOf({ name }: SavedSet): string {
  const words = name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().match(/\w+/g);
  return words?.join('-') ?? 'set';
}

function summaryOf(set: SavedSet, servers: readonly Server[] | null, offered: Offered): SetSummary {
  return {
    name: set.name,
    on: set.servers.filter(({ enabled }) => enabled).length,
    total: set.servers.length,
    drift: servers && differencesOf(movesOf(set, servers, offered)).length,
    profile: profileNameOf(set),
  };
}

export function createSets(options: Options): Sets {
  const { workspace, preferences, events, dataFolder, edit, supervisor, watch } = options;
  const { take, undo, diffOf } = createSteps(options);
  // The CLI saves sets too.
  const watcher = watch?.(events.publishSoon);
  watcher?.follow([setsFile(dataFolder), appliedFile(dataFolder)]);

  const offeredIn = async (): Promise<Offered> => (await supervisor()).currentTools;
  const serversIn = async (): Promise<readonly Server[]> => (await workspace.loadableConfig()).servers;

  function isDefinedAnywhere(name: string): boolean {
    const stacks = knownStacks(workspace.config(), preferences.get().knownFolders ?? [], readSource);
    return stacks.some(({ layers }) => layers.some((layer) => definedIn(layer).includes(name)));
  }

  const handlers: Handlers<'sets'> = {
    async 'sets.list'() {
      const saved = readSets(dataFolder);
      if (saved.length === 0) return { sets: [], current: null };
      // The sets are still there while Codex cannot load its config.
      const [servers, offered] = await Promise.all([serversIn().catch(() => null), offeredIn()]);
      const sets = saved.map((set) => summaryOf(set, servers, offered));
      const name = readApplied(dataFolder);
      const applied = sets.find((set) => set.name === name);
      const exact = saved.find(
        (set, index) => servers && sets[index]?.drift === 0 && pairsOf(set, servers).length === servers.length,
      );
      return { sets, current: (applied?.drift === 0 ? applied : (exact ?? applied))?.name ?? null };
    },

    async 'sets.drift'({ name }) {
      const set = setNamed(readSets(dataFolder), name);
      const [servers, offered] = await Promise.all([serversIn(), offeredIn()]);
      return {
        differences: differencesOf(movesOf(set, servers, offered)),
        notes: mismatchNotes(set, servers, offered),
      };
    },

    async 'sets.save'({ name, replace }) {
      workspace.reload();
      const [servers, offered] = await Promise.all([serversIn(), offeredIn()]);
      const set = { name: name.trim(), servers: servers.map((server) => switchesOf(server, offered)) };
      await take(phrase('change.set-saved', { set: set.name }), (all) => {
        const before = (replace && all.find((other) => other.name === set.name)) || null;
        const others = all.filter((other) => other !== before);
        return { before, after: set, current: freeName(name, others) };
      });
      return summaryOf(set, servers, offered);
    },

    async 'sets.apply'({ name, ...writing }) {
      const set = setNamed(readSets(dataFolder), name);
      const offered = await offeredIn();
      const outcome = await edit(writing, (config) => planSet(config, set, offered, writing.scope));
      if (!writing.dryRun) writeApplied(dataFolder, name);
      if (outcome.kind !== 'unchanged') return outcome;
      const noted = { ...outcome, notes: mismatchNotes(set, workspace.config().servers, offered) };
      if (!writing.dryRun) events.emit({ type: 'outcome', outcome: noted });
      return noted;
    },

    'sets.rename': ({ name, to }) =>
      take(phrase('change.set-renamed', { set: name, name: to.trim() }), (all, current) => {
        const before = setNamed(all, name);
        const others = all.filter((other) => other !== before);
        const after = { ...before, name: freeName(to, others) };
        return { before, after, current: current === name ? after.name : current };
      }),

    'sets.remove': ({ name }) =>
      take(phrase('change.set-removed', { set: name }), (all, current) => ({
        before: setNamed(all, name),
        after: null,
        current,
      })),

    async 'sets.profile'({ name, profile: given, confirmed = [], ...writing }) {
      const set = setNamed(readSets(dataFolder), name);
      const profile = given ?? profileNameOf(set);
      if (!isProfileName(profile)) refuse('bad-profile', { profile });
      const offered = await offeredIn();
      // The profile may be out of view, but it is the very file that was asked for.
      return edit({ ...writing, confirmed: [...confirmed, 'other-files'] }, (config) =>
        planProfile(config, set, profile, offered),
      );
    },
  };

  return {
    handlers,
    undo,
    diffOf,
    followRename: (from, to) => renameInSets(dataFolder, from, to, () => isDefinedAnywhere(from)),
    dispose: () => watcher?.close(),
  };
}
