import { existsSync } from 'node:fs';
import { pathOf } from '../../config/entries.ts';
import { type Layer, profilesOf, type Reader, refOf } from '../../config/layers.ts';
import { type Config, loadConfig } from '../../config/load.ts';
import { inEachCheckout, projectFile } from '../../config/project.ts';
import type { Server } from '../../config/server.ts';
import { readSource, type Source } from '../../config/source.ts';
import { editsOf } from '../../config/team/choices.ts';
import { isExcluded, standingOf } from '../../config/team/standing.ts';
import { valueAt } from '../../config/toml/values.ts';
import type { Plan } from '../../config/writing/plan.ts';
import type { GridRow } from '../../contract/commands/projects.ts';
import { phrase } from '../../contract/messages/index.ts';
import type { Variables } from '../../system/environment.ts';

function switchIn(layers: readonly Layer[], server: Server): Layer | undefined {
  return layers.findLast(({ table }) => valueAt(table, [...pathOf(server), 'enabled']) !== undefined);
}

async function rowOf({ view, trust, layers, servers, problems }: Config, env: Variables): Promise<GridRow> {
  const { project = null, profile = null } = view;
  const [main = null] = project === null ? [] : inEachCheckout(project);
  const file = project && projectFile(project);
  const isPrivate = file && existsSync(file) && isExcluded(file) && (await standingOf(file, env)) === 'ignored';
  return {
    project,
    profile,
    trust: trust?.level ?? null,
    worktreeOf: main === project ? null : main,
    privateFile: isPrivate ? file : null,
    problem: problems[0] ?? null,
    cells: (problems.length > 0 ? [] : servers).map((server) => ({
      server: server.name,
      enabled: server.enabled,
      blocked: server.blockedBy !== undefined,
      origin: refOf(switchIn(layers, server) ?? server.layer),
      isOwn: server.layer.kind === 'project' || server.layer.kind === 'profile',
    })),
  };
}

export function gridOf(config: Config, folders: readonly string[], env: Variables): Promise<GridRow[]> {
  const { codexHome, systemFolder, olderCodex } = config.view;
  const sources = new Map<string, Source>();
  const read: Reader = (file) => sources.get(file) ?? (sources.set(file, readSource(file)).get(file) as Source);
  const places = [
    {},
    ...profilesOf(codexHome).map((profile) => ({ profile })),
    ...folders.map((project) => ({ project })),
  ];
  return Promise.all(
    places.map((place) => rowOf(loadConfig({ codexHome, systemFolder, olderCodex, ...place }, read, config), env)),
  );
}

/** Takes a server's switch out of the project's or the profile's file, so that it follows the user's again. */
export function planFollow({ layers }: Config, server: Server, kind: Layer['kind']): Plan {
  const layer = switchIn(
    layers.filter((one) => one.kind === kind),
    server,
  );
  const path = [...pathOf(server), 'enabled'];
  return {
    change: phrase('change.switch-removed', { server: server.name }),
    rewrites: layer ? [{ file: layer.file, edits: editsOf(layer, [{ path, value: undefined }]) }] : [],
  };
}
