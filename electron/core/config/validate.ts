import type { GlobalSettings } from '../contract/keys.ts';
import { type Problem, problem } from '../contract/problem.ts';
import { SINCE, supports } from '../contract/releases.ts';
import { underLayerRules } from './layer-rules.ts';
import { type Layer, layerAt, mergeLayers, type Stack } from './layers.ts';
import { tooNewValues } from './older-codex.ts';
import type { Server } from './server.ts';
import { readServer } from './server-rules.ts';
import { type Fault, readShape, rootShape } from './shapes.ts';
import { onLine } from './source.ts';
import { lineOf } from './toml/locate.ts';
import { isTable, type TomlTable, valueAt } from './toml/values.ts';

export const MAX_PROBLEMS = 100;

export type Validated = {
  readonly merged: TomlTable;
  readonly globals: GlobalSettings;
  /** The valid entries of `mcp_servers`. */
  readonly entries: ReadonlyMap<string, Server['settings']>;
  /** Every reason for Codex to reject the MCP settings. Codex itself stops at the first. */
  readonly problems: readonly Problem[];
  /** The problems of keys, all of them, before they are given a place. */
  readonly faults: readonly Fault[];
};

function place(layers: readonly Layer[], { path, problem: cause }: Fault): Problem {
  const layer = layerAt(layers, path);
  return onLine({ ...cause, place: { file: layer.file, path } }, layer, lineOf(layer.text, path));
}

function* profileFaults({ view: { profile, olderCodex }, layers }: Stack, merged: TomlTable): Generator<Fault> {
  // Until then, profiles were tables and a top-level key chose one.
  if (!supports(olderCodex, SINCE.profileFiles)) return;
  if ('profile' in merged) yield { path: ['profile'], problem: problem('retired-profile') };
  if (profile === undefined) return;
  const path = ['profiles', profile];
  if (layers.some(({ kind, table }) => kind === 'user' && valueAt(table, path))) {
    yield { path, problem: problem('legacy-profile-table', { profile }) };
  }
}

/** Checks the merge of the layers, as Codex does: no single file has to be valid by itself. */
export function validate(stack: Stack): Validated {
  const merged = mergeLayers(stack.layers);
  const entries = new Map<string, Server['settings']>();
  // Codex lets an untrusted project's TOML be broken, but it still has to read the file as text.
  const unread = [
    ...[...stack.layers, ...stack.hookSources].flatMap((source) => source.problem ?? []),
    ...stack.ignored.flatMap((layer) => (layer.problem?.code === 'toml-syntax' ? [] : (layer.problem ?? []))),
  ];
  if (unread.length > 0) return { merged, globals: {}, entries, problems: unread, faults: [] };

  const faults = [...profileFaults(stack, merged), ...tooNewValues(stack, merged)];
  const globals = readShape(merged, rootShape, [], faults) ?? {};
  for (const [name, value] of Object.entries(isTable(merged.mcp_servers) ? merged.mcp_servers : {})) {
    const settings = readServer(name, value, faults);
    if (settings) entries.set(name, underLayerRules(settings, name, stack, merged, faults));
  }
  return {
    merged,
    globals,
    entries,
    faults,
    problems: faults.slice(0, MAX_PROBLEMS).map((fault) => place(stack.layers, fault)),
  };
}
