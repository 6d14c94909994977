import { loadable } from '../config/lookup.ts';
import type { Server } from '../config/server.ts';
import type { SetSummary } from '../contract/commands/sets.ts';
import { refuse } from '../contract/problem.ts';
import { isProfileName } from '../contract/scopes.ts';
import type { Core } from '../core.ts';
import { planProfile, planSet } from '../features/sets/plans.ts';
import {
  freeName,
  readApplied,
  readSets,
  type SavedSet,
  setNamed,
  updateSets,
  writeApplied,
} from '../features/sets/store.ts';
import { differencesOf, mismatchNotes, movesOf, type Offered, pairsOf, switchesOf } from '../features/sets/switches.ts';
import { edit } from '../runtime/editing/edit.ts';
import type { Handlers } from './handler.ts';

async function offeredIn(core: Core): Promise<Offered> {
  const supervisor = await core.supervisor();
  return (server) => supervisor.status(server).toolNames;
}

async function serversIn({ workspace }: Core): Promise<readonly Server[]> {
  return loadable(await workspace.settledConfig()).servers;
}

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

export const handlers: Handlers = {
  async 'sets.list'(core) {
    const saved = readSets(core.dataFolder);
    if (saved.length === 0) return { sets: [], current: null };
    const [servers, offered] = await Promise.all([serversIn(core), offeredIn(core)]);
    const sets = saved.map((set) => summaryOf(set, servers, offered));
    const name = readApplied(core.dataFolder);
    const applied = sets.find((set) => set.name === name);
    const exact = saved.find(
      (set, index) => sets[index]?.drift === 0 && pairsOf(set, servers).length === servers.length,
    );
    return { sets, current: (applied?.drift === 0 ? applied : (exact ?? applied))?.name ?? null };
  },

  async 'sets.drift'(core, { name }) {
    const set = setNamed(readSets(core.dataFolder), name);
    const [servers, offered] = await Promise.all([serversIn(core), offeredIn(core)]);
    return { differences: differencesOf(movesOf(set, servers, offered)), notes: mismatchNotes(set, servers, offered) };
  },

  async 'sets.save'(core, { name, replace }) {
    core.workspace.reload();
    const [servers, offered] = await Promise.all([serversIn(core), offeredIn(core)]);
    const others = readSets(core.dataFolder).filter((set) => !replace || set.name !== name.trim());
    const set = { name: freeName(name, others), servers: servers.map((server) => switchesOf(server, offered)) };
    updateSets(core.dataFolder, (all) => [...all.filter((other) => other.name !== set.name), set]);
    writeApplied(core.dataFolder, set.name);
    return summaryOf(set, servers, offered);
  },

  async 'sets.apply'(core, { name, ...writing }) {
    const set = setNamed(readSets(core.dataFolder), name);
    const offered = await offeredIn(core);
    const outcome = await edit(core, writing, (config) => planSet(config, set, offered, writing.scope));
    if (!writing.dryRun) writeApplied(core.dataFolder, name);
    if (outcome.kind !== 'unchanged') return outcome;
    const noted = { ...outcome, notes: mismatchNotes(set, core.workspace.config().servers, offered) };
    if (!writing.dryRun) core.emit({ type: 'outcome', outcome: noted });
    return noted;
  },

  'sets.rename'({ dataFolder }, { name, to }) {
    const all = readSets(dataFolder);
    const set = setNamed(all, name);
    const others = all.filter((other) => other !== set);
    const renamed = { ...set, name: freeName(to, others) };
    updateSets(dataFolder, (now) => now.map((other) => (other.name === name ? renamed : other)));
    if (readApplied(dataFolder) === name) writeApplied(dataFolder, renamed.name);
  },

  'sets.remove'({ dataFolder }, { name }) {
    updateSets(dataFolder, (all) => all.toSpliced(all.indexOf(setNamed(all, name)), 1));
  },

  async 'sets.profile'(core, { name, profile: given, dryRun, confirmed = [] }) {
    const set = setNamed(readSets(core.dataFolder), name);
    const profile = given ?? profileNameOf(set);
    if (!isProfileName(profile)) refuse('bad-profile', { profile });
    const offered = await offeredIn(core);
    // The profile may be out of view, but it is the very file that was asked for.
    return edit(core, { dryRun, confirmed: [...confirmed, 'other-files'] }, (config) =>
      planProfile(config, set, profile, offered),
    );
  },
};
