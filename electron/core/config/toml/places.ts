import type { KeyPath } from '../../contract/problem.ts';
import { type Document, type Item, type List, linesOf, type Section } from './document.ts';

/** A key of `list`, which spells the table `depth` segments deep. */
export type Pair = { readonly section: Section; readonly list: List; readonly item: Item; readonly depth: number };

/** The headers and keys that name a path or something below it, in the order of the file. */
export type Places = { readonly sections: Section[]; readonly pairs: Pair[] };

/** How a table is written. An implicit one occurs only in the headers of its sub-tables. */
export type Form = 'header' | 'implicit' | 'dotted' | 'inline';

/** Whether `path`, from `offset` on, and `other` agree for as long as both last. */
function overlaps(path: KeyPath, offset: number, other: KeyPath): boolean {
  for (let index = Math.min(path.length - offset, other.length) - 1; index >= 0; index--) {
    if (path[offset + index] !== other[index]) return false;
  }
  return true;
}

export function isWithin(path: KeyPath, ancestor: KeyPath): boolean {
  return path.length >= ancestor.length && overlaps(path, 0, ancestor);
}

function pairsIn(section: Section, list: List, depth: number, path: KeyPath): Pair[] {
  return list.items
    .filter((item) => overlaps(path, depth, item.path))
    .flatMap((item) => {
      const end = depth + item.path.length;
      if (end >= path.length) return [{ section, list, item, depth }];
      const { value } = item;
      return typeof value !== 'string' && value.kind === 'inline' ? pairsIn(section, value, end, path) : [];
    });
}

/** A document's sections by the second segment of their path, which is a server's name. Each group is in file order. */
const groups = new WeakMap<Document, Map<string | undefined, Section[]>>();

/** To be called once sections with these paths have come, gone or been renamed. */
export function regroup(
  document: Document,
  changed: readonly Pick<Section, 'path'>[],
): Map<string | undefined, Section[]> {
  const known = groups.get(document);
  const byName = known ?? new Map<string | undefined, Section[]>();
  const names = new Set((known ? changed : document.sections).map(({ path }) => path[1]));
  for (const name of names) byName.set(name, []);
  for (const section of document.sections) if (names.has(section.path[1])) byName.get(section.path[1])?.push(section);
  groups.set(document, byName);
  return byName;
}

/** A cheaper `regroup` for sections that were only added. */
export function groupAdded(document: Document, added: readonly Section[]): void {
  const byName = groups.get(document);
  const name = added[0]?.path[1];
  const isNewGroup = !byName?.get(name)?.length && added.every(({ path }) => path[1] === name);
  if (byName && isNewGroup) byName.set(name, [...added]);
  else regroup(document, added);
}

/** Looks sections up by server name, so that many edits do not each scan every server. */
function candidatesFor(document: Document, [, name]: KeyPath): Section[] {
  if (name === undefined) return document.sections;
  const byName = groups.get(document) ?? regroup(document, []);
  return [...(byName.get(undefined) ?? []), ...(byName.get(name) ?? [])];
}

export function placesOf(document: Document, path: KeyPath): Places {
  const related = candidatesFor(document, path).filter((section) => overlaps(path, 0, section.path));
  return {
    sections: related.filter((section) => section.path.length >= path.length),
    pairs: related
      .filter((section) => section.path.length < path.length)
      .flatMap((section) => pairsIn(section, linesOf(section), section.path.length, path)),
  };
}

/** The key whose value is all that `path` holds. */
export function pairAt({ pairs: [pair] }: Places, path: KeyPath): Pair | undefined {
  return pair && pair.depth + pair.item.path.length === path.length ? pair : undefined;
}

/** Undefined where the document has nothing at `path`. */
export function formOf(document: Document, path: KeyPath): Form | undefined {
  const places = placesOf(document, path);
  if (places.pairs.length > 0) return pairAt(places, path) ? 'inline' : 'dotted';
  if (places.sections.length === 0) return undefined;
  return places.sections.some((section) => section.path.length === path.length) ? 'header' : 'implicit';
}
