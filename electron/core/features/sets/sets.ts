import { knownStacks } from '../../config/known-views.ts';
import type { Server } from '../../config/server.ts';
import { readSource } from '../../config/source.ts';
import { definedIn } from '../../config/writing/succession.ts';
import type { Feature, Handlers } from '../../contract/commands/index.ts';
import type { SetSummary } from '../../contract/commands/sets.ts';
import { refuse } from '../../contract/problem.ts';
import { isProfileName } from '../../contract/scopes.ts';
import type { Edit } from '../../runtime/editing/editor.ts';
import type { Events } from '../../runtime/events.ts';
import type { PreferenceStore } from '../../runtime/preferences.ts';
import type { Supervisor } from '../../runtime/supervision/supervisor.ts';
import type { Workspace } from '../../runtime/workspace/workspace.ts';
import type { Watcher } from '../../system/watch.ts';
import { planProfile, planSet } from './plans.ts';
import {
  appliedFile,
  freeName,
  readApplied,
  readSets,
  renameInSets,
  type SavedSet,
  setNamed,
  setsFile,
  updateSets,
  writeApplied,
} from './store.ts';
import { differencesOf, mismatchNotes, movesOf, type Offered, pairsOf, switchesOf } from './switches.ts';

type Options = {
  readonly workspace: Workspace;
  readonly preferences: PreferenceStore;
  readonly events: Events;
  readonly dataFolder: string;
  readonly edit: Edit;
  supervisor(): Promise<Supervisor>;
  watch?(onChange: () => void): Watcher;
};

export type Sets = Feature<'sets'> & { followRename(from: string, to: string): Promise<void> };

function profileNameOf({ name }: SavedSet): string {
  const words = name.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase().match(/\w+/g);
  return words?.join('-') ?? 'set';
}

function summaryOf(set: SavedSet, servers: readonly Server[], offered: Offered): SetSummary {
  return {
    name: set.name,
    on: set.servers.filter(({ enabled }) => enabled).length,
    total: set.servers.length,
    drift: differencesOf(movesOf(set, servers, offered)).length,
    profile: profileNameOf(set),
  };
}

export function createSets({ workspace, preferences, events, dataFolder, edit, supervisor, watch }: Options): Sets {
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
      const [servers, offered] = await Promise.all([serversIn(), offeredIn()]);
      const sets = saved.map((set) => summaryOf(set, servers, offered));
      const name = readApplied(dataFolder);
      const applied = sets.find((set) => set.name === name);
      const exact = saved.find(
        (set, index) => sets[index]?.drift === 0 && pairsOf(set, servers).length === servers.length,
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
      const others = readSets(dataFolder).filter((set) => !replace || set.name !== name.trim());
      const set = { name: freeName(name, others), servers: servers.map((server) => switchesOf(server, offered)) };
      await updateSets(dataFolder, (all) => [...all.filter((other) => other.name !== set.name), set]);
      writeApplied(dataFolder, set.name);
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

    async 'sets.rename'({ name, to }) {
      const all = readSets(dataFolder);
      const set = setNamed(all, name);
      const others = all.filter((other) => other !== set);
      const renamed = { ...set, name: freeName(to, others) };
      await updateSets(dataFolder, (now) => now.map((other) => (other.name === name ? renamed : other)));
      if (readApplied(dataFolder) === name) writeApplied(dataFolder, renamed.name);
    },

    async 'sets.remove'({ name }) {
      await updateSets(dataFolder, (all) => all.toSpliced(all.indexOf(setNamed(all, name)), 1));
    },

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
    followRename: (from, to) => renameInSets(dataFolder, from, to, () => isDefinedAnywhere(from)),
    dispose: () => watcher?.close(),
  };
}
