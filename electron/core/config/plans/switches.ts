import type { Scope } from '../../contract/commands/inputs.ts';
import { phrase } from '../../contract/messages/index.ts';
import type { Change } from '../../contract/outcome.ts';
import { refuse, warning } from '../../contract/problem.ts';
import type { Stack } from '../layers.ts';
import type { Config } from '../load.ts';
import { isToolEnabled, type Server } from '../server.ts';
import type { Plan } from '../writing/plan.ts';
import {
  type Assignment,
  type Destination,
  destinationOf,
  listValue,
  namesAt,
  planAssignments,
} from './destination.ts';
import type { ToolLists } from './grants.ts';
import { grantQuestions, listsIn, withOtherProfiles } from './grants.ts';

const LISTS = [['enabled_tools'], ['disabled_tools']];

export function planServerSwitch(config: Config, server: Server, enabled: boolean, scope?: Scope): Plan {
  const destination = destinationOf(config, server, scope, [['enabled']]);
  const isSo = [destination.seen.enabled, server.settings.enabled].every((value) => (value ?? true) === enabled);
  const change = phrase(enabled ? 'change.server-on' : 'change.server-off', { server: server.name });
  const plan = planAssignments(destination, change, isSo ? [] : [[['enabled'], enabled]]);
  if (!enabled) return plan;
  if (server.blockedBy) return { ...plan, obstacle: () => warning('blocked', { file: server.blockedBy ?? '' }) };
  return server.settings.auth === 'ema_auth' ? { ...plan, obstacle: () => warning('needs-enterprise') } : plan;
}

function listsAt({ seen }: Destination): ToolLists {
  return { enabled_tools: namesAt(seen, 'enabled_tools'), disabled_tools: namesAt(seen, 'disabled_tools') ?? [] };
}

function planLists(
  destination: Destination,
  change: Change,
  next: ToolLists,
  wanted: ReadonlyMap<string, boolean>,
): Plan {
  const now = listsAt(destination);
  const isOverridden = (key: string): boolean => destination.above.some(({ table }) => key in table);
  const assignments: Assignment[] = [];
  if (JSON.stringify(next.enabled_tools) !== JSON.stringify(now.enabled_tools) || isOverridden('enabled_tools')) {
    assignments.push([['enabled_tools'], next.enabled_tools && [...next.enabled_tools]]);
  }
  if (JSON.stringify(next.disabled_tools) !== JSON.stringify(now.disabled_tools) || isOverridden('disabled_tools')) {
    assignments.push([['disabled_tools'], listValue(destination, 'disabled_tools', next.disabled_tools)]);
  }
  return planAssignments(destination, change, assignments, ({ settings }) =>
    [...wanted].every(([tool, enabled]) => isToolEnabled(settings, tool) === enabled),
  );
}

/** Sets the switches of some tools, in both lists, and leaves every other tool as that layer sees it. */
export function planToolSwitches(
  config: Config,
  server: Server,
  { wanted, change }: { wanted: ReadonlyMap<string, boolean>; change: Change },
  scope?: Scope,
): Plan {
  const destination = destinationOf(config, server, scope, LISTS);
  const now = listsAt(destination);
  const flipped = new Map([...wanted].filter(([tool, enabled]) => isToolEnabled(now, tool) !== enabled));
  const listing = (names: readonly string[], member: boolean): string[] => [
    ...names.filter((tool) => flipped.get(tool) !== !member),
    ...[...flipped.keys()].filter((tool) => flipped.get(tool) === member && !names.includes(tool)),
  ];
  const next = {
    enabled_tools: now.enabled_tools && listing(now.enabled_tools, true),
    disabled_tools: listing(now.disabled_tools, false),
  };
  const plan = planLists(destination, change, next, wanted);
  // Only a project's list can hide another file's that is out of view: a profile's.
  if (destination.layer.kind !== 'project') return plan;
  return { ...plan, questions: (result) => grantQuestions(server, wanted, withOtherProfiles(config), result) };
}

/** Changes which list says what is on, and so what happens to new tools. No switch changes. */
export function planListMode(
  config: Config,
  server: Server,
  { mode, tools, stacks }: { mode: 'allow' | 'deny'; tools: readonly string[]; stacks: readonly Stack[] },
  scope?: Scope,
): Plan {
  const destination = destinationOf(config, server, scope, LISTS);
  if (mode === 'deny' && 'enabled_tools' in destination.below) refuse('allow-list-inherited', { server: server.name });
  const now = listsAt(destination);
  const wanted = new Map(tools.map((tool) => [tool, isToolEnabled(now, tool)]));
  const those = (enabled: boolean): string[] => tools.filter((tool) => wanted.get(tool) === enabled);
  // Where another file has an allow-list of its own, the deny-list is all that keeps a tool on it off.
  const allowedElsewhere = new Set(
    stacks.flatMap(
      ({ layers }) =>
        listsIn(
          layers.filter(({ file }) => file !== destination.layer.file),
          server,
        ).enabled_tools ?? [],
    ),
  );
  const stillDenied = now.disabled_tools.filter((tool) => allowedElsewhere.has(tool));
  const next =
    mode === 'allow' ? { enabled_tools: those(true), disabled_tools: stillDenied } : { disabled_tools: those(false) };
  const isSo = (now.enabled_tools !== undefined) === (mode === 'allow');
  const plan = planLists(
    destination,
    phrase(`change.${mode}-list`, { server: server.name }),
    isSo ? now : next,
    wanted,
  );
  return {
    ...plan,
    questions: (result) => grantQuestions(server, new Map(tools.map((tool) => [tool, false])), stacks, result),
  };
}
