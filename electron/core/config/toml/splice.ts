import type { KeyPath } from '../../contract/problem.ts';
import { type Document, printDocument, readDocument } from './document.ts';
import type { Edit } from './edit.ts';
import { type Entry, insertMembers, insertValue, takesHeader } from './insert.ts';
import { removeItem } from './lists.ts';
import { formOf, pairAt, placesOf, regroup } from './places.ts';
import { replaceValue, spliceTables } from './replace.ts';
import { copySections, eolAt, insertSections, lastRelative, removeSections } from './sections.ts';
import { renameSegment, spellKey } from './spelling.ts';
import type { Draft } from './style.ts';
import { isTable, parseToml, sameValue, type TomlTable, type TomlValue, valueAt, withValue } from './values.ts';

function erase(document: Document, path: KeyPath): void {
  const { sections, pairs } = placesOf(document, path);
  for (const { section, list, item } of pairs) removeItem(list, list.items.indexOf(item), section.kind === 'root');
  removeSections(document, sections);
}

function isTableArray(value: TomlValue): value is TomlTable[] {
  return Array.isArray(value) && value.length > 0 && value.every(isTable);
}

function write(draft: Draft, path: KeyPath, value: TomlValue): void {
  const { document } = draft;
  const old = valueAt(draft.values, path);
  if (sameValue(old, value)) return;
  if (old === undefined) insertValue(draft, path, value);
  else if (isTable(old) && isTable(value)) {
    for (const [key, member] of Object.entries(value)) write(draft, [...path, key], member);
    for (const key of Object.keys(old)) if (!Object.hasOwn(value, key)) erase(document, [...path, key]);
    if (!formOf(document, path)) insertValue(draft, path, value);
  } else {
    const pair = pairAt(placesOf(document, path), path);
    if (pair) replaceValue({ document, section: pair.section }, pair.item, old, value);
    else if (isTableArray(old) && isTableArray(value)) spliceTables(document, path, old, value);
    else {
      erase(document, path);
      insertValue(draft, path, value);
    }
  }
}

/** A draft within a run of edits, with the tables that those have copied so far. */
type Run = Draft & { readonly copies: Set<TomlTable> };

/** A write at `path` must not overwrite anything on its way there. */
function checkWay(values: TomlTable, path: KeyPath): void {
  for (let depth = 1; depth < path.length; depth++) {
    const parent = path.slice(0, depth);
    if (!isTable(valueAt(values, parent) ?? {})) throw new Error(`${spellKey(parent)} is not a table`);
  }
}

function set(draft: Run, path: KeyPath, value: TomlValue): TomlTable {
  checkWay(draft.values, path);
  write(draft, path, value);
  return withValue(draft.values, path, value, draft.copies);
}

function remove({ document, values, copies }: Run, path: KeyPath): TomlTable {
  if (valueAt(values, path) === undefined) return values;
  if (path.length === 0) throw new Error('The document itself cannot be removed');
  erase(document, path);
  // A table that only its members spelled goes with the last of them.
  const isImplied = (table: KeyPath): boolean =>
    Object.keys(valueAt(values, table) ?? {}).length === 1 && !formOf(document, table);
  let gone = path;
  while (isImplied(gone.slice(0, -1))) gone = gone.slice(0, -1);
  return withValue(values, gone, undefined, copies);
}

function rename({ document, values, copies }: Run, path: KeyPath, name: string): TomlTable {
  const value = valueAt(values, path);
  if (value === undefined || name === path.at(-1)) return values;
  const target = path.with(-1, name);
  if (valueAt(values, target) !== undefined) throw new Error(`${spellKey(target)} already exists`);
  const { sections, pairs } = placesOf(document, path);
  const before = sections.map((section) => ({ path: section.path }));
  for (const { item, depth } of [...sections.map((section) => ({ item: section, depth: 0 })), ...pairs]) {
    const index = path.length - 1 - depth;
    item.key = renameSegment(item.key, index, name);
    item.path = item.path.with(index, name);
  }
  if (sections.length > 0) regroup(document, [...before, ...sections]);
  return withValue(withValue(values, path, undefined, copies), target, value, copies);
}

function copy(draft: Run, path: KeyPath, from: { readonly text: string; readonly path: KeyPath }): TomlTable {
  const { document } = draft;
  const value = valueAt(parseToml(from.text), from.path);
  if (value === undefined) throw new Error(`${spellKey(from.path)} does not exist`);
  checkWay(draft.values, path);
  const source = readDocument(from.text);
  const isHeaded = from.path.length > 0 && placesOf(source, from.path).pairs.length === 0;
  if (isHeaded && valueAt(draft.values, path) === undefined && takesHeader(document, path)) {
    const anchor = lastRelative(document, path);
    insertSections(document, copySections(source, from.path, path, eolAt(document, anchor)), anchor);
  } else write(draft, path, value);
  return withValue(draft.values, path, value, draft.copies);
}

/** Changes the document, and returns the values that it should have now. */
function apply(draft: Run, edit: Edit): TomlTable {
  switch (edit.op) {
    case 'set':
      return set(draft, edit.path, edit.value);
    case 'remove':
      return remove(draft, edit.path);
    case 'rename':
      return rename(draft, edit.path, edit.to);
    case 'copy':
      return copy(draft, edit.path, edit.from);
  }
}

/** The edits from `start` on that each add another table to the same top-level one, as an import does. */
function newTablesAt(edits: readonly Edit[], start: number, values: TomlTable): Entry[] {
  const [kind = ''] = edits[start]?.path ?? [];
  const members = valueAt(values, [kind]);
  const added = new Map<string, Entry>();
  for (let edit = edits[start]; edit?.op === 'set' && isTable(members); edit = edits[start + added.size]) {
    const [key, name = ''] = edit.path;
    const isNew = key === kind && edit.path.length === 2 && !Object.hasOwn(members, name) && !added.has(name);
    if (!isNew || !isTable(edit.value)) break;
    added.set(name, edit);
  }
  return [...added.values()];
}

/** Changes the document, and returns the values that it should have after all the edits. */
function applyAll(document: Document, before: TomlTable, edits: readonly Edit[]): TomlTable {
  const copies = new Set<TomlTable>();
  let values = before;
  let next = 0;
  for (const [index, edit] of edits.entries()) {
    if (index < next) continue;
    const draft = { document, values, copies };
    const newTables = newTablesAt(edits, index, values);
    next = index + newTables.length;
    if (newTables.length === 0) values = apply(draft, edit);
    else insertMembers(draft, newTables);
    for (const { path, value } of newTables) values = withValue(values, path, value, copies);
  }
  return values;
}

/**
 * Makes the edits in order and changes no byte that is not theirs. Throws if `text` is not TOML, if an edit would
 * overwrite something that it does not name, or if the result does not read back as exactly the intended values.
 */
export function applyEdits(text: string, edits: readonly Edit[]): string {
  const before = parseToml(text);
  const document = readDocument(text);
  const intended = applyAll(document, before, edits);
  const result = printDocument(document);
  if (!sameValue(parseToml(result), intended)) throw new Error('The edited text does not hold the intended values');
  return result;
}
