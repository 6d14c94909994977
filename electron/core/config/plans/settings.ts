import type { Scope, SettingChange } from '../../contract/commands/inputs.ts';
import { spellPath } from '../../contract/key-path.ts';
import { type ApprovalMode, globalShape, type ServerKey, serverKeys, serverShape } from '../../contract/keys.ts';
import { phrase } from '../../contract/messages/index.ts';
import type { Change } from '../../contract/outcome.ts';
import { warning } from '../../contract/problem.ts';
import type { Config } from '../load.ts';
import type { Server } from '../server.ts';
import type { Plan } from '../writing/plan.ts';
import { type Assignment, destinationOf, planAssignments } from './destination.ts';
import { askedValue } from './typed-values.ts';

/** Giving a server the other transport takes away the keys of the old one, since any of them would be fatal. */
function leftoverKeys({ settings }: Server, assignments: readonly Assignment[]): Assignment[] {
  const [old, other] = settings.url === undefined ? ['stdio', 'url'] : ['streamable_http', 'command'];
  if (!assignments.some(([[key], value]) => key === other && value !== undefined)) return [];
  const leftovers = Object.entries<ServerKey>(serverKeys).filter(([key, { only }]) => only === old && key in settings);
  return leftovers.map(([key]) => [[key], undefined]);
}

function describe(server: Server | undefined, assignments: readonly Assignment[]): Change {
  const keys = assignments.map(([path]) => spellPath(path)).join(', ');
  const verb = assignments.every(([, value]) => value === undefined) ? 'unset' : 'set';
  return server ? phrase(`change.${verb}`, { server: server.name, keys }) : phrase(`change.global-${verb}`, { keys });
}

/** Changes keys of a server, or without one the top-level keys. */
export function planSettings(
  config: Config,
  server: Server | undefined,
  changes: readonly SettingChange[],
  scope?: Scope,
): Plan {
  const asked = changes.map(
    (change): Assignment => [change.path, askedValue(server ? serverShape : globalShape, change)],
  );
  const destination = destinationOf(
    config,
    server,
    scope,
    asked.map(([path]) => path),
  );
  const plan = planAssignments(destination, describe(server, asked), [
    ...asked,
    ...(server ? leftoverKeys(server, asked) : []),
  ]);
  if (!asked.some(([[key], value]) => key === 'startup_timeout_ms' && value !== undefined)) return plan;
  const hasSeconds = ({ servers }: Config): boolean =>
    servers.some(({ name, settings }) => name === server?.name && settings.startup_timeout_sec !== undefined);
  return { ...plan, obstacle: (result) => (hasSeconds(result) ? warning('seconds-win') : plan.obstacle?.(result)) };
}

/** Without a tool, the server's default. A null mode is removed. */
export function planApproval(
  config: Config,
  server: Server,
  { tool, mode }: { tool?: string; mode: ApprovalMode | null },
  scope?: Scope,
): Plan {
  const path = tool === undefined ? ['default_tools_approval_mode'] : ['tools', tool, 'approval_mode'];
  const params = { server: server.name, mode: mode ?? 'default' };
  const change =
    tool === undefined ? phrase('change.approval', params) : phrase('change.tool-approval', { ...params, tool });
  return planAssignments(destinationOf(config, server, scope, [path]), change, [[path, mode ?? undefined]]);
}
