import { join } from 'node:path';
import { type Problem, warning } from '../../contract/problem.ts';
import { someNames } from '../../contract/some-names.ts';
import { readBytes } from '../../system/bounded-file.ts';
import { pathOf } from '../entries.ts';
import { knownProjects } from '../known-views.ts';
import { type Layer, mergeLayers } from '../layers.ts';
import type { Config } from '../load.ts';
import { findProject } from '../project.ts';
import { isToolEnabled, type Server } from '../server.ts';
import { isTable, type TomlTable, tryParseToml, valueAt } from '../toml/values.ts';
import type { Plan } from '../writing/plan.ts';
import { namesAt } from './destination.ts';

type Switches = { readonly server: Server; readonly wanted: ReadonlyMap<string, boolean> };

/** Parsing every project's file would make a switch slow, and few of them hold a tool list. */
function tableWithLists(file: string): TomlTable | undefined {
  try {
    const bytes = readBytes(file);
    return bytes?.includes('abled_tools') ? tryParseToml(bytes.toString()) : undefined;
  } catch {
    // That project's config is broken, which has nothing to do with this switch.
    return undefined;
  }
}

function unreached(config: Config, { server, wanted }: Switches, remembered: readonly string[]): Problem[] {
  const entryIn = (table: TomlTable | undefined): { table: TomlTable }[] => {
    const entry = valueAt(table, pathOf(server));
    return isTable(entry) ? [{ table: entry }] : [];
  };
  const outer = config.layers.filter(({ kind }) => kind !== 'project');
  const entriesIn = (layers: readonly Layer[]): { table: TomlTable }[] => layers.flatMap(({ table }) => entryIn(table));
  const below = entriesIn(outer.filter(({ kind }) => kind !== 'managed'));
  const above = entriesIn(outer.filter(({ kind }) => kind === 'managed'));
  const listsWith = (own: { table: TomlTable }[]): Server['settings'] => {
    const merged = mergeLayers([...below, ...own, ...above]);
    const [enabled_tools, disabled_tools] = ['enabled_tools', 'disabled_tools'].map((key) => namesAt(merged, key));
    return { ...server.settings, enabled_tools, disabled_tools };
  };
  const atHome = listsWith([]);
  const reached = [...wanted].filter(([tool, enabled]) => isToolEnabled(atHome, tool) === enabled);
  const trusts = mergeLayers(outer);

  const folders = knownProjects(config, remembered).filter((folder) => {
    const file = join(folder, '.codex', 'config.toml');
    const own = config.layers.some((layer) => layer.file === file) ? [] : entryIn(tableWithLists(file));
    if (own.length === 0) return false;
    const there = listsWith(own);
    if (reached.every(([tool, enabled]) => isToolEnabled(there, tool) === enabled)) return false;
    const listed = valueAt(trusts, ['projects', folder, 'trust_level']);
    return (listed ?? findProject(folder, trusts).trustOf(folder).level) === 'trusted';
  });
  const params = { server: server.name, count: folders.length, projects: someNames(folders) };
  return folders.length > 0 ? [warning('projects-unreached', params)] : [];
}

/** Adds a note on the trusted projects out of view whose own tool lists undo the plan's switches. */
export function withReach(plan: Plan, switches: Switches, remembered: readonly string[] = []): Plan {
  const isInProject = ({ layers }: Config): boolean =>
    layers.some(({ kind, file }) => kind === 'project' && file === plan.rewrites[0]?.file);
  return {
    ...plan,
    notes: (result) => [
      ...(plan.notes?.(result) ?? []),
      ...(isInProject(result) ? [] : unreached(result, switches, remembered)),
    ],
  };
}
