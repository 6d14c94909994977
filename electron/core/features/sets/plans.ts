import { type Config, loadConfig } from '../../config/load.ts';
import { combine, type Step } from '../../config/plans/combine.ts';
import { type Assignment, destinationOf, planAssignments } from '../../config/plans/destination.ts';
import { planServerSwitch, planToolSwitches } from '../../config/plans/switches.ts';
import type { Server } from '../../config/server.ts';
import type { Plan } from '../../config/writing/plan.ts';
import type { Scope } from '../../contract/commands/inputs.ts';
import { describeProblem } from '../../contract/describe.ts';
import { phrase } from '../../contract/messages/index.ts';
import { refuse } from '../../contract/problem.ts';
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

/** Writes only the switches that differ. Where a higher layer keeps some and not all of them, that is a note. */
export function planSet(config: Config, set: SavedSet, offered: Offered, scope?: Scope): Plan {
  const change = phrase('change.set-applied', { set: set.name });
  const moves = movesOf(set, config.servers, offered);
  const steps = moves.flatMap(({ server, enabled, tools: wanted }): Step[] => [
    ...(enabled === undefined
      ? []
      : [{ server, plan: (now: Config) => planServerSwitch(now, server, enabled, scope) }]),
    ...(wanted.size === 0
      ? []
      : [{ server, plan: (now: Config) => planToolSwitches(now, server, { wanted, change }, scope) }]),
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
  const config = loadConfig({ ...view, project: undefined, profile });
  const [cause] = config.problems;
  if (cause) refuse('profile-unloadable', { profile, reason: describeProblem(cause) });
  const change = phrase('change.set-profile', { set: set.name, profile });
  const steps = pairsOf(set, config.servers).map(
    ([server, saved]): Step => ({
      server,
      plan: (now) =>
        planAssignments(destinationOf(now, server, 'profile', []), change, spelledOut(server, saved, offered)),
    }),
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
