import type { KeyPath } from '../../contract/problem.ts';
import { revertComments } from './comments.ts';
import type { Edit } from './edit.ts';
import { hunksBetween, splitLines } from './hunks.ts';
import { applyEdits } from './splice.ts';
import { isTable, parseToml, sameValue, type TomlValue, tryParseToml, valueAt } from './values.ts';

type Change = { readonly before: string; readonly after: string };
type Conflict = { readonly conflict: KeyPath };
type Value = TomlValue | undefined;

/** Lists in which order means nothing, and absence means the same as emptiness. */
const NAME_LISTS = new Set(['disabled_tools', 'env_vars', 'http_headers_helper_env_vars', 'omit_tools_from', 'scopes']);

function isNameList(path: KeyPath, versions: readonly Value[]): boolean {
  // Without `enabled_tools` every tool is on, so making or dropping that list is not a change of its items.
  if (path.at(-1) === 'enabled_tools') return versions.every(Array.isArray);
  return NAME_LISTS.has(path.at(-1) ?? '') && versions.every((value) => Array.isArray(value ?? []));
}

function revertNames(versions: readonly Value[]): TomlValue[] {
  const [before = [], after = [], current = []] = versions.map((value) => (Array.isArray(value) ? value : []));
  const indexIn = (list: TomlValue[], name: Value): number => list.findIndex((other) => sameValue(other, name));
  const names = current.filter((name) => indexIn(before, name) >= 0 || indexIn(after, name) < 0);
  for (const [index, name] of before.entries()) {
    if (indexIn(after, name) >= 0 || indexIn(names, name) >= 0) continue;
    names.splice(indexIn(names, before[index - 1]) + 1, 0, name);
  }
  return names;
}

/** Half a server stops Codex from loading, so an added or removed server is undone whole or not at all. */
function isWholeServer(value: Value): boolean {
  return isTable(value) && ('command' in value || 'url' in value);
}

/** The edits that take back the step from the first of `versions` to the second, in the third. */
function undo(source: string, path: KeyPath, versions: readonly Value[]): (Edit | Conflict)[] {
  const [before, after, current] = versions;
  if (sameValue(before, after) || sameValue(before, current)) return [];
  const remove: Edit = { op: 'remove', path };
  if (sameValue(after, current) && !(isTable(before) && isTable(after))) {
    if (before === undefined) return [remove];
    return [isTable(before) ? { op: 'copy', path, from: { text: source, path } } : { op: 'set', path, value: before }];
  }
  if (isNameList(path, versions)) {
    const value = revertNames(versions);
    return [value.length === 0 && !(before && current) ? remove : { op: 'set', path, value }];
  }
  const cameOrWent = !(before && after) && isWholeServer(before ?? after);
  if (cameOrWent || !versions.every((value) => isTable(value ?? {}))) return [{ conflict: path }];

  const keys = new Set([before, after].flatMap((table) => Object.keys(table ?? {})));
  const steps = [...keys].flatMap((key) =>
    undo(
      source,
      [...path, key],
      versions.map((table) => valueAt(table, [key])),
    ),
  );
  if (current === undefined && steps.length > 0 && isWholeServer(after)) return [{ conflict: path }];
  const removed = steps.filter((step) => 'op' in step && step.op === 'remove' && step.path.length === path.length + 1);
  return before === undefined && removed.length === Object.keys(current ?? {}).length ? [remove] : steps;
}

/** Puts back the lines that the change replaced, unless the later edits touched any of the same. */
export function revertLines({ before, after }: Change, current: string): string | undefined {
  const base = splitLines(after);
  const hunks = [before, current].flatMap((text) => hunksBetween(base, splitLines(text)));
  let text = '';
  let position = 0;
  for (const { start, end, added } of hunks.sort((a, b) => a.start - b.start || a.end - b.end)) {
    if (start < position) return undefined;
    text += base.slice(position, start).join('') + added.join('');
    position = end;
  }
  return text + base.slice(position).join('');
}

/** Takes back one change and keeps what others have done since, or names the key that both changed. */
export function revertText(change: Change, current: string): { text: string } | { conflict: KeyPath } {
  if (current === change.after) return { text: change.before };
  const versions = [change.before, change.after, current].map(tryParseToml);
  const patched = revertLines(change, current);
  if (!versions[0] && patched !== undefined) return { text: patched };
  if (versions.includes(undefined)) return { conflict: [] };

  const steps = undo(change.before, [], versions);
  const conflict = steps.find((step) => 'conflict' in step);
  if (conflict) return conflict;
  const merged = applyEdits(
    current,
    steps.filter((step) => 'op' in step),
  );
  // What has been taken back by hand stays as it was typed.
  if (merged === current && !sameValue(versions[0], versions[1])) return { text: current };
  const text = patched !== undefined && sameValue(tryParseToml(patched), parseToml(merged)) ? patched : merged;
  return { text: revertComments(text, change.before, change.after, current) };
}
