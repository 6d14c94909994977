import { type Config, loadConfig } from '../config/load.ts';
import { type Assignment, destinationOf, planAssignments } from '../config/plans/destination.ts';
import { planServerSwitch, planToolSwitches } from '../config/plans/switches.ts';
import type { Server } from '../config/server.ts';
import type { Edit } from '../config/toml/edit.ts';
import { withValue } from '../config/toml/values.ts';
import type { Plan } from '../config/writing/plan.ts';
import type { Scope } from '../contract/commands/inputs.ts';
import { describeProblem } from '../contract/describe.ts';
import { phrase } from '../contract/messages/index.ts';
import type { Change } from '../contract/outcome.ts';
import { type Problem, refuse } from '../contract/problem.ts';
import type { SavedServer, SavedSet } from './store.ts';
import {
  differencesOf,
  goneServers,
  mismatchNotes,
  moveOf,
  movesOf,
  noteOn,
  type Offered,
  pairsOf,
  unknownNotes,
} from './switches.ts';

type Step = (config: Config) => Plan;

/**
 * Makes one plan of many, with one rewrite per file. Each step sees the tables as the earlier ones left them:
 * a step that empties a table removes it, which must not take along what another has put there.
 */
function combine(base: Config, change: Change, steps: readonly Step[]): Plan {
  const edits = new Map<string, Edit[]>();
  const tables = new Map(base.layers.map(({ file, table }) => [file, table]));
  const plans = steps.map((step) => {
    const layers = base.layers.map((layer) => ({ ...layer, table: tables.get(layer.file) ?? layer.table }));
    const plan = step({ ...base, layers });
    for (const { file, ...rewrite } of plan.rewrites) {
      for (const edit of 'edits' in rewrite ? rewrite.edits : []) {
        tables.set(file, withValue(tables.get(file) ?? {}, edit.path, edit.op === 'set' ? edit.value : undefined));
        edits.get(file)?.push(edit) ?? edits.set(file, [edit]);
      }
    }
    return plan;
  });
  return {
    change,
    rewrites: [...edits].map(([file, own]) => ({ file, edits: own })),
    isContained: plans.every(({ isContained }) => isContained),
    obstacle: (result) =>
      plans.reduce<Problem | undefined>((found, plan) => found ?? plan.obstacle?.(result), undefined),
  };
}

/** Writes only the switches that differ. Where a higher layer keeps some and not all of them, that is a note. */
export function planSet(config: Config, set: SavedSet, offered: Offered, scope?: Scope): Plan {
  const change = phrase('change.set-applied', { set: set.name });
  const moves = movesOf(set, config.servers, offered);
  const steps = moves.flatMap(({ server, enabled, tools: wanted }): Step[] => [
    ...(enabled === undefined ? [] : [(now: Config) => planServerSwitch(now, server, enabled, scope)]),
    ...(wanted.size === 0 ? [] : [(now: Config) => planToolSwitches(now, server, { wanted, change }, scope)]),
  ]);
  const plan = combine(config, change, steps);
  const isInVain = ({ servers }: Config): boolean =>
    differencesOf(movesOf(set, servers, offered)).length >= differencesOf(moves).length;
  return {
    ...plan,
    obstacle: (result) => (isInVain(result) ? plan.obstacle?.(result) : undefined),
    notes(result) {
      const kept = movesOf(set, result.servers, offered).map(({ server }) => server.name);
      const hindered = isInVain(result) ? [] : [...noteOn('set-kept', kept), plan.obstacle?.(result) ?? []].flat();
      return [...hindered, ...mismatchNotes(set, config.servers, offered)];
    },
  };
}

/** Also the switches that agree with the user's config now, so that the profile holds when that changes. */
function spelledOut(server: Server, saved: SavedServer, offered: Offered): Assignment[] {
  if (!saved.enabled) return [[['enabled'], false]];
  const { enabled_tools: allowed, disabled_tools: denied = [] } = server.settings;
  const { tools: moved } = moveOf(server, saved, offered);
  const turned = (enabled: boolean): string[] => [...moved.keys()].filter((tool) => moved.get(tool) === enabled);
  const off = new Set([...denied.filter((tool) => !moved.get(tool)), ...turned(false), ...(allowed ? [] : saved.off)]);
  const on = allowed && new Set([...allowed.filter((tool) => !off.has(tool)), ...turned(true)]);
  return [
    [['enabled'], true],
    [['disabled_tools'], [...off]],
    ...(on ? [[['enabled_tools'], [...on]] as Assignment] : []),
  ];
}

/** A profile is read in every folder, and an entry for a server that is not defined there stops Codex. */
export function planProfile({ view }: Config, set: SavedSet, profile: string, offered: Offered): Plan {
  const config = loadConfig({ codexHome: view.codexHome, systemFolder: view.systemFolder, profile });
  const [cause] = config.problems;
  if (cause) refuse('profile-unloadable', { profile, reason: describeProblem(cause) });
  const change = phrase('change.set-profile', { set: set.name, profile });
  const steps = pairsOf(set, config.servers).map(
    ([server, saved]): Step =>
      (now) =>
        planAssignments(destinationOf(now, server, 'profile', []), change, spelledOut(server, saved, offered)),
  );
  return {
    change,
    rewrites: combine(config, change, steps).rewrites,
    notes: () => [
      ...noteOn('set-left-out', goneServers(set, config.servers)),
      ...unknownNotes(set, config.servers, offered),
    ],
  };
}
