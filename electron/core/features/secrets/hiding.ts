import type { Layer, Stack } from '../../config/layers.ts';
import { isWritable } from '../../config/layers.ts';
import type { Edit } from '../../config/toml/edit.ts';
import { isTable, type TomlTable, valueAt } from '../../config/toml/values.ts';
import type { Rewrite } from '../../config/writing/plan.ts';

const POLICY = 'shell_environment_policy';

/** A layer's rules, if it has any. Codex takes either `filters` or the two older lists, and never both. */
function rulesOf({ table }: Layer): TomlTable | undefined {
  const policy = table[POLICY];
  return isTable(policy) && ['filters', 'exclude', 'include_only'].some((key) => key in policy) ? policy : undefined;
}

function editsFor(layer: Layer, below: readonly Layer[], names: readonly string[]): Edit[] {
  const inherited = below.map(rulesOf).findLast(Boolean);
  const rules = rulesOf(layer) ?? inherited;
  if (!rules || 'filters' in rules) {
    // Codex compares filters without regard to case, and rejects two that differ only in it.
    const spelled = Object.keys(valueAt(layer.table, [POLICY, 'filters']) ?? {});
    const keyFor = (name: string): string => spelled.find((key) => key.toLowerCase() === name.toLowerCase()) ?? name;
    return names.map((name) => ({ op: 'set', path: [POLICY, 'filters', keyFor(name)], value: 'exclude' }));
  }
  const excluded = rules.exclude ?? inherited?.exclude;
  return [
    {
      op: 'set',
      path: [POLICY, 'exclude'],
      value: [...new Set([...(Array.isArray(excluded) ? excluded : []), ...names])],
    },
  ];
}

/**
 * Hides variables from the model's commands, in the form that the config already uses.
 * A profile's or a project's own rules can replace the user's, so each layer that has some gets the names too.
 */
export function hidingRewrites(stacks: readonly Stack[], names: readonly string[]): Rewrite[] {
  const rewrites = new Map<string, Rewrite>();
  for (const { layers } of stacks) {
    for (const [index, layer] of layers.entries()) {
      if (rewrites.has(layer.file) || !isWritable(layer) || (layer.kind !== 'user' && !rulesOf(layer))) continue;
      rewrites.set(layer.file, { file: layer.file, edits: editsFor(layer, layers.slice(0, index), names) });
    }
  }
  return [...rewrites.values()];
}
