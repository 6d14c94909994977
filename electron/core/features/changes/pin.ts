import { resolve } from 'node:path';
import type { Config } from '../../config/load.ts';
import { serverNamed } from '../../config/lookup.ts';
import { destinationOf, namesAt, planAssignments } from '../../config/plans/destination.ts';
import { namesPassed, type Server } from '../../config/server.ts';
import { isVersion, type Unpinned, unpinnedOf } from '../../config/unpinned.ts';
import { childVariables, codexVariables } from '../../config/variables.ts';
import type { Plan } from '../../config/writing/plan.ts';
import type { PinOffer } from '../../contract/commands/changes.ts';
import type { Scope } from '../../contract/commands/inputs.ts';
import { phrase } from '../../contract/messages/index.ts';
import { refuse } from '../../contract/problem.ts';
import type { Workspace } from '../../runtime/workspace/workspace.ts';
import { installedVersions } from './installed.ts';

function packageOf(server: Server): Unpinned {
  return unpinnedOf(server) ?? refuse('nothing-to-pin', { server: server.name });
}

export async function pinOffer(workspace: Workspace, name: string): Promise<PinOffer> {
  const config = await workspace.loadableConfig();
  const server = serverNamed(config, name);
  const unpinned = packageOf(server);
  const { command = '', cwd = '.', env } = server.settings;
  const variables = await codexVariables((await workspace.environment()).variables, config.view.codexHome);
  const passed = namesPassed(server);
  const launch = { command, cwd: resolve(workspace.where().folder, cwd), env: childVariables(variables, passed, env) };
  return { package: unpinned.name, installed: await installedVersions(unpinned, launch) };
}

export async function onlyVersion(workspace: Workspace, server: string): Promise<string> {
  const { package: name, installed } = await pinOffer(workspace, server);
  if (installed.length > 1) refuse('version-ambiguous', { name, versions: installed.join(', ') });
  return installed[0] ?? refuse('version-unknown', { name });
}

/** A list is replaced whole, so the pin goes where the arguments in effect are written. */
export function planPin(config: Config, server: Server, version: string, scope: Scope = 'effective'): Plan {
  const unpinned = packageOf(server);
  const { name, argument, lead } = unpinned;
  if (!isVersion(unpinned, version)) refuse('bad-version', { version: version.slice(0, 40) });
  const destination = destinationOf(config, server, scope, [['args']]);
  const args = namesAt(destination.seen, 'args') ?? [];
  if (!args.includes(argument)) refuse('not-in-scope', { server: server.name, scope });
  return planAssignments(destination, phrase('change.pinned', { server: server.name, name, version }), [
    [['args'], args.with(args.indexOf(argument), lead + version)],
  ]);
}
