import type { Config } from '../../config/load.ts';
import { serverNamed } from '../../config/lookup.ts';
import { type Assignment, destinationOf, namesAt, planAssignments } from '../../config/plans/destination.ts';
import type { Server } from '../../config/server.ts';
import { isVersion, type Package, unpinnedOf } from '../../config/unpinned.ts';
import type { Plan } from '../../config/writing/plan.ts';
import type { PinOffer } from '../../contract/commands/changes.ts';
import type { Scope } from '../../contract/commands/inputs.ts';
import { phrase } from '../../contract/messages/index.ts';
import type { Change } from '../../contract/outcome.ts';
import { refuse } from '../../contract/problem.ts';
import type { Workspace } from '../../runtime/workspace/workspace.ts';
import { installedVersions } from './installed.ts';
import { launchOf } from './package-manager.ts';

function requireUnpinned(server: Server): Package {
  return unpinnedOf(server) ?? refuse('nothing-to-pin', { server: server.name });
}

export async function pinOffer(workspace: Workspace, name: string): Promise<PinOffer> {
  const server = serverNamed(await workspace.loadableConfig(), name);
  const unpinned = requireUnpinned(server);
  return { package: unpinned.name, installed: await installedVersions(unpinned, await launchOf(workspace, server)) };
}

export async function onlyVersion(workspace: Workspace, server: string): Promise<string> {
  const { package: name, installed } = await pinOffer(workspace, server);
  if (installed.length > 1) refuse('version-ambiguous', { name, versions: installed.join(', ') });
  return installed[0] ?? refuse('version-unknown', { name });
}

/** The arguments with the package at that version. */
export function pinnedArgs(args: readonly string[], found: Package, version: string): string[] {
  if (!isVersion(found, version)) refuse('bad-version', { version: version.slice(0, 40) });
  return args.with(args.indexOf(found.argument), found.lead + version);
}

type Pin = {
  readonly found: Package;
  readonly version: string;
  readonly change: Change;
  /** What else the same edit sets. */
  readonly along?: readonly Assignment[];
};

/** A list is replaced whole, so the version goes where the arguments in effect are written. */
export function planVersion(config: Config, server: Server, pin: Pin, scope: Scope = 'effective'): Plan {
  const { found, version, change, along = [] } = pin;
  const destination = destinationOf(config, server, scope, [['args']]);
  const args = namesAt(destination.seen, 'args') ?? [];
  if (!args.includes(found.argument)) refuse('not-in-scope', { server: server.name, scope });
  return planAssignments(destination, change, [[['args'], pinnedArgs(args, found, version)], ...along]);
}

export function planPin(config: Config, server: Server, version: string, scope?: Scope): Plan {
  const found = requireUnpinned(server);
  const change = phrase('change.pinned', { server: server.name, name: found.name, version });
  return planVersion(config, server, { found, version, change }, scope);
}
