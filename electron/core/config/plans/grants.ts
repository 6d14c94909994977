import { type Problem, warning } from '../../contract/problem.ts';
import { someNames } from '../../contract/some-names.ts';
import { pathOf } from '../entries.ts';
import { type Layer, mergeLayers, profilesOf, readStack, type Stack } from '../layers.ts';
import type { Config } from '../load.ts';
import { isToolEnabled, type Server } from '../server.ts';
import { readSource } from '../source.ts';
import { isTable, valueAt } from '../toml/values.ts';
import { namesAt } from './destination.ts';

export type ToolLists = { readonly enabled_tools?: readonly string[]; readonly disabled_tools: readonly string[] };

export function listsIn(layers: readonly Layer[], server: Server): ToolLists {
  const entries = layers.map(({ table }) => valueAt(table, pathOf(server))).filter(isTable);
  const merged = mergeLayers(entries.map((table) => ({ table })));
  return { enabled_tools: namesAt(merged, 'enabled_tools'), disabled_tools: namesAt(merged, 'disabled_tools') ?? [] };
}

/** The same folder with each other profile, or with none. */
export function withOtherProfiles({ view, sources }: Config): Stack[] {
  const read: typeof readSource = (file) => sources.find((source) => source.file === file) ?? readSource(file);
  const others = [undefined, ...profilesOf(view.codexHome)].filter((profile) => profile !== view.profile);
  return others.map((profile) => readStack({ ...view, profile }, read));
}

/**
 * Codex does not merge tool lists: the highest file's wins. So a list that is made or dropped in view can turn on, in
 * one of the `stacks`, a tool that is not `wanted` on. This asks before it does.
 */
export function grantQuestions(
  server: Server,
  wanted: ReadonlyMap<string, boolean>,
  stacks: readonly Stack[],
  result: Config,
): Problem[] {
  const inView = new Map(result.layers.map((layer) => [layer.file, layer]));
  for (const { layers } of stacks) {
    const before = listsIn(layers, server);
    const after = listsIn(
      layers.map((layer) => inView.get(layer.file) ?? layer),
      server,
    );
    const named = new Set([...wanted.keys(), ...before.disabled_tools, ...(after.enabled_tools ?? [])]);
    const granted = [...named].filter(
      (tool) => !wanted.get(tool) && !isToolEnabled(before, tool) && isToolEnabled(after, tool),
    );
    if (granted.length === 0) continue;
    const speaking = layers.filter(({ table }) => valueAt(table, pathOf(server)));
    const { file = '' } = speaking.findLast((layer) => !inView.has(layer.file)) ?? speaking[0] ?? {};
    return [warning('confirm-grants', { server: server.name, tools: someNames(granted), file })];
  }
  return [];
}
