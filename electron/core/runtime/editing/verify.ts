import { readCodexLayers } from '../../codex/app-server.ts';
import type { CodexRpc } from '../../codex/rpc.ts';
import { toJson } from '../../config/json.ts';
import { loadConfig } from '../../config/load.ts';
import { readSource } from '../../config/source.ts';
import { isTable, sameValue, type TomlValue, valueAt } from '../../config/toml/values.ts';
import type { Draft } from '../../config/writing/draft.ts';
import { spellPath } from '../../contract/key-path.ts';
import { type KeyPath, type Problem, warning } from '../../contract/problem.ts';

/** The paths of the values, tables aside, that differ. */
function changedPaths(before: TomlValue | undefined, after: TomlValue | undefined, path: KeyPath = []): KeyPath[] {
  if (sameValue(before, after)) return [];
  if (!isTable(before) && !isTable(after)) return [path];
  const keys = new Set([before, after].flatMap((value) => (isTable(value) ? Object.keys(value) : [])));
  return [...keys].flatMap((key) => changedPaths(valueAt(before, [key]), valueAt(after, [key]), [...path, key]));
}

/**
 * Has Codex read its layers, and compares the values that the edit changed with Patchbay's.
 * The layers hold values as written, where Codex's merged config respells some and drops defaults.
 */
export async function findDisagreement(rpc: CodexRpc, draft: Draft, folder: string): Promise<Problem | undefined> {
  const { base, result } = draft;
  // An app-server takes no profile. Reading before and after Codex keeps a later edit from passing for a disagreement.
  const view = { ...result.view, profile: undefined };
  const ours = loadConfig(view, readSource, result);
  const highestFirst = await readCodexLayers(rpc, folder);
  if (loadConfig(view, readSource, ours) !== ours) return findDisagreement(rpc, draft, folder);
  for (const path of changedPaths(base.merged, result.merged)) {
    const theirs = highestFirst.find(({ config }) => valueAt(config, path) !== undefined);
    const expected = valueAt(ours.merged, path);
    if (sameValue(valueAt(theirs?.config, path), expected === undefined ? undefined : (toJson(expected) as TomlValue)))
      continue;
    return warning('codex-reads-otherwise', { key: spellPath(path), layer: theirs?.name.type ?? 'default' });
  }
  return undefined;
}
