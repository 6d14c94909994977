import type { KeyPath } from '../../contract/problem.ts';
import { type Document, type Item, type List, linesOf, readSpelled, type Section } from './document.ts';
import { indentOf, insertFirstKey, insertItem } from './lists.ts';
import { type Form, formOf, isWithin, pairAt, placesOf } from './places.ts';
import { insertSectionBefore, insertSections, lastRelative } from './sections.ts';
import { spellKey, spellValue } from './spelling.ts';
import {
  type ChooseForm,
  customaryForm,
  type Draft,
  formForNewServers,
  type Style,
  styleAt,
  valueStyleOf,
} from './style.ts';
import { isTable, type TomlValue, withValue } from './values.ts';

/** A new array that is longer than this gets a line for each element. */
const LONGEST_ARRAY = 100;

export type Entry = { readonly path: KeyPath; readonly value: TomlValue };
type Parent = { readonly path: KeyPath; readonly form: Form };
type NewTable = { readonly path: KeyPath; readonly entries: readonly Entry[] };

/** The keys that a value adds to the table that holds it, and the tables that it heads itself. */
type Plan = { readonly entries: readonly Entry[]; readonly tables: readonly NewTable[] };

/** Where the next key of a table goes. A key there leaves out the first `depth` segments of its path. */
type Slot = { readonly section: Section; readonly list: List; readonly index: number; readonly depth: number };

function plan(customOf: ChooseForm, entry: Entry, parentForm: Form, inBraces: boolean): Plan {
  const { path, value } = entry;
  const onOneLine = { entries: [entry], tables: [] };
  if (!isTable(value)) return onOneLine;
  const chooseForm = parentForm === 'implicit' ? 'header' : customOf(path, value, parentForm);
  const form = chooseForm === 'dotted' || chooseForm === 'inline' ? chooseForm : inBraces ? parentForm : 'header';
  const members = Object.entries(value);
  if (form === 'inline' || (form === 'dotted' && members.length === 0)) return onOneLine;
  const plans = members.map(([key, member]) => plan(customOf, { path: [...path, key], value: member }, form, inBraces));
  const entries = plans.flatMap((part) => part.entries);
  const tables = plans.flatMap((part) => part.tables);
  if (form === 'dotted') return { entries, tables };
  return { entries: [], tables: entries.length > 0 || tables.length === 0 ? [{ path, entries }, ...tables] : tables };
}

function spellOnLine(value: TomlValue, style: Style): string {
  const spelled = spellValue(value, style);
  if (!Array.isArray(value) || value.length < 2 || spelled.length <= LONGEST_ARRAY) return spelled;
  const lineStart = style.eol + style.indent;
  return `[${value.map((element) => `${lineStart}  ${spellValue(element, style)},`).join('')}${lineStart}]`;
}

/** A table that ends in a blank line, written like `model`. */
export function newSection(document: Document, kind: Section['kind'], table: NewTable, model: Section): Section {
  const { path, entries } = table;
  const style = styleAt(document, model);
  const { indent, equals, eol } = style;
  const lines = entries.map(
    (entry) => indent + spellKey(entry.path.slice(path.length)) + equals + spellOnLine(entry.value, style) + eol,
  );
  const key = spellKey(path, model.key);
  return { kind, comment: '', indent: model.indent, key, path, body: eol + lines.join('') + eol };
}

/** Undefined for an implicit table. */
function slotIn(document: Document, table: KeyPath): Slot | undefined {
  const places = placesOf(document, table);
  const pair = places.pairs.at(-1);
  const depth = table.length;
  if (pair) {
    const { section, list, item } = pair;
    return pairAt(places, table) && typeof item.value !== 'string'
      ? { section, list: item.value, index: item.value.items.length, depth }
      : { section, list, index: list.items.indexOf(item) + 1, depth: pair.depth };
  }
  const section = places.sections.find(({ path }) => path.length === depth);
  return section && { section, list: linesOf(section), index: linesOf(section).items.length, depth };
}

export function addKey(document: Document, { section, list, index, depth }: Slot, entry: Entry): void {
  const previous = list.items[index - 1];
  const around = styleAt(document, section);
  const isFirstKey = !previous && section.kind === 'root' && list.kind === 'lines';
  const indent = previous ? indentOf(list, index - 1) : isFirstKey ? '' : around.indent;
  const style = { ...around, ...(previous && valueStyleOf(list)), indent };
  const spelled = list.kind === 'lines' ? spellOnLine(entry.value, style) : spellValue(entry.value, style);
  const path = entry.path.slice(depth);
  const item: Item = { key: spellKey(path, previous?.key), path, equals: style.equals, value: readSpelled(spelled) };
  if (isFirstKey) insertFirstKey(list, item, style.eol, document.sections.length > 1);
  else insertItem(list, index, item, indent);
}

function addTables(document: Document, path: KeyPath, tables: readonly NewTable[]): void {
  const anchor = lastRelative(document, path);
  const neighbour = anchor ?? document.sections.at(-1);
  if (!neighbour) return;
  // Some files indent a table by its depth.
  const peerOf = (table: NewTable): Section | undefined =>
    document.sections.findLast(
      (other) => other.path.length === table.path.length && isWithin(other.path, path.slice(0, -1)),
    );
  const added = tables.map((table) => newSection(document, 'table', table, peerOf(table) ?? neighbour));
  insertSections(document, added, anchor);
}

/** The deepest table above `path` that the document has. */
function nearestTable(document: Document, path: KeyPath): Parent {
  const parent = path.slice(0, -1);
  const form = formOf(document, parent);
  return form ? { path: parent, form } : nearestTable(document, parent);
}

/** Nothing can be added from outside to what braces enclose. */
export function takesHeader(document: Document, path: KeyPath): boolean {
  return slotIn(document, nearestTable(document, path).path)?.list.kind !== 'inline';
}

function insertEntries(document: Document, parent: Parent, added: readonly Entry[], customOf: ChooseForm): void {
  const slot = slotIn(document, parent.path);
  const inBraces = slot?.list.kind === 'inline';
  const plans = added.map((entry) => ({ path: entry.path, ...plan(customOf, entry, parent.form, inBraces) }));
  const entries = plans.flatMap((part) => part.entries);
  if (slot) {
    for (const [offset, entry] of entries.entries()) addKey(document, { ...slot, index: slot.index + offset }, entry);
  } else if (entries.length > 0) {
    const [child] = placesOf(document, parent.path).sections;
    if (child) insertSectionBefore(document, newSection(document, 'table', { ...parent, entries }, child), child);
  }
  for (const { path, tables } of plans) if (tables.length > 0) addTables(document, path, tables);
}

/** Writes a value at a path that the document lacks, in the way that the file writes its like. */
export function insertValue(draft: Draft, path: KeyPath, value: TomlValue): void {
  const parent = nearestTable(draft.document, path);
  const depth = parent.path.length + 1;
  const entry = {
    path: path.slice(0, depth),
    value: depth < path.length ? withValue({}, path.slice(depth), value) : value,
  };
  insertEntries(draft.document, parent, [entry], (...asked) => customaryForm(draft, ...asked));
}

/** The same for many new members of one top-level table that the document has, which is looked through only once. */
export function insertMembers(draft: Draft, members: readonly Entry[]): void {
  const [first] = members;
  if (first) insertEntries(draft.document, nearestTable(draft.document, first.path), members, formForNewServers(draft));
}
