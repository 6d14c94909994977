import type { KeyPath } from '../../contract/problem.ts';
import { type Document, type Item, type List, linesOf, readSpelled, type Section } from './document.ts';
import { hunksBetween } from './hunks.ts';
import { addKey, newSection } from './insert.ts';
import { insertItem, removeItem } from './lists.ts';
import { placesOf } from './places.ts';
import { insertSectionBefore, insertSections, removeSections } from './sections.ts';
import { spellString, spellValue } from './spelling.ts';
import { valueStyleOf } from './style.ts';
import { commentOn, commentOut, isToolList, uncomment } from './tool-lists.ts';
import { isTable, sameValue, type TomlTable, type TomlValue, valueAt } from './values.ts';

type Host = { readonly document: Document; readonly section: Section };

type Elements<T> = {
  readonly replace: (index: number, old: T, value: T) => void;
  readonly insert: (index: number, value: T) => void;
  readonly remove: (index: number) => void;
};

/** Works from the end, so that the indexes of what is still to do hold. */
function spliceElements<T extends TomlValue>(old: T[], values: T[], elements: Elements<T>): void {
  for (const { start, end, added } of hunksBetween(old, values, sameValue).reverse()) {
    for (const [offset, value] of added.entries()) {
      const replaced = start + offset < end ? old[start + offset] : undefined;
      if (replaced === undefined) elements.insert(start + offset, value);
      else elements.replace(start + offset, replaced, value);
    }
    for (let index = end - 1; index >= start + added.length; index--) elements.remove(index);
  }
}

/** Changes a table in an array, which no key path reaches. A dotted key there is spelled anew if it changes. */
function replaceKeys(host: Host, list: List, old: TomlTable, table: TomlTable): void {
  for (const [key, value] of Object.entries(table)) {
    const item = list.items.find(({ path }) => path.length === 1 && path[0] === key);
    const was = valueAt(old, [key]);
    if (sameValue(was, value)) continue;
    if (item) replaceValue(host, item, was, value);
    else addKey(host.document, { ...host, list, index: list.items.length, depth: 0 }, { path: [key], value });
  }
  for (const item of [...list.items]) {
    const name = item.path.slice(0, 1);
    const value = valueAt(table, name);
    const isStale = item.path.length > 1 && !sameValue(valueAt(old, name), value);
    if (value === undefined || isStale) removeItem(list, list.items.indexOf(item));
  }
}

function elementsOf(host: Host, list: List): Elements<TomlValue> {
  const valueStyle = valueStyleOf(list);
  return {
    replace: (index, was, value) => {
      const item = list.items[index];
      if (item) replaceValue(host, item, was, value);
    },
    insert: (index, value) =>
      insertItem(list, index, { key: '', path: [], equals: '', value: readSpelled(spellValue(value, valueStyle)) }),
    remove: (index) => removeItem(list, index),
  };
}

/** In a list of tools, a comment is about its name and not about its place. */
function spliceNames(host: Host, list: List, old: TomlValue[], names: TomlValue[]): void {
  const elements = elementsOf(host, list);
  const added = new Set<TomlValue>();
  function insert(index: number, name: TomlValue): void {
    elements.insert(index, name);
    added.add(name);
  }
  function remove(index: number): void {
    commentOut(list, index);
    elements.remove(index);
  }
  function replace(index: number, was: TomlValue, name: TomlValue): void {
    added.add(name);
    if (commentOn(list, index)) {
      insert(index + 1, name);
      remove(index);
    } else elements.replace(index, was, name);
  }
  spliceElements(old, names, { insert, remove, replace });
  uncomment(list, names, added);
}

/** Changes the value of a key or an element in place, and as little of it as possible. */
export function replaceValue(host: Host, item: Item, old: TomlValue | undefined, value: TomlValue): void {
  const spelled = item.value;
  if (typeof spelled !== 'string' && Array.isArray(old) && Array.isArray(value)) {
    if (isToolList(item.path.at(-1))) spliceNames(host, spelled, old, value);
    else spliceElements(old, value, elementsOf(host, spelled));
  } else if (typeof spelled !== 'string' && isTable(old) && isTable(value)) replaceKeys(host, spelled, old, value);
  else if (typeof spelled === 'string' && typeof value === 'string') item.value = spellString(value, spelled);
  else item.value = readSpelled(spellValue(value, { equals: item.equals || ' = ', quote: '"' }));
}

/** Changes an array that is written as `[[headers]]`. */
export function spliceTables(document: Document, path: KeyPath, old: TomlTable[], tables: TomlTable[]): void {
  /** The element's own section, then those of its sub-tables. */
  const sectionsOf = (index: number): Section[] => {
    let element = -1;
    return placesOf(document, path).sections.filter((section) => {
      if (section.path.length === path.length) element++;
      return element === index;
    });
  };
  const insert = (index: number, table: TomlTable): void => {
    const neighbours = sectionsOf(Math.max(index - 1, 0));
    const [model] = neighbours;
    if (!model) return;
    const entries = Object.entries(table).map(([key, value]) => ({ path: [...path, key], value }));
    const added = newSection(document, 'array', { path, entries }, model);
    if (index === 0) insertSectionBefore(document, added, model);
    else insertSections(document, [added], neighbours.at(-1));
  };
  spliceElements(old, tables, {
    replace: (index, was, table) => {
      const sections = sectionsOf(index);
      const [section] = sections;
      if (section && sections.length === 1) return replaceKeys({ document, section }, linesOf(section), was, table);
      insert(index + 1, table);
      removeSections(document, sections);
    },
    insert,
    remove: (index) => removeSections(document, sectionsOf(index)),
  });
}
