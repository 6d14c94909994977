import type { KeyPath } from '../../contract/problem.ts';
import { type Document, eolOf, type List, linesOf, printSection, type Section } from './document.ts';
import { groupAdded, isWithin, placesOf, regroup } from './places.ts';
import { PATTERNS, pathOf, segmentsOf, spellKey } from './spelling.ts';

const COMMENTED_KEY = `[ \\t]*#[ \\t#]*${PATTERNS.key}[ \\t]*=`;

const COMMENT_OR_KEY_BELOW = new RegExp(`(?:[ \\t]*#|\\s*\\n${COMMENTED_KEY})[^\\n]*\\n`, 'y');
/** A commented-out table must survive the removal of the table next to it. */
const COMMENTED_HEADER = new RegExp(`^[ \\t]*#[ \\t#]*\\[+${PATTERNS.key}\\]+[ \\t\\r]*$`, 'm');
const LEADING_BLANKS = /^(?:\s*\n)?/;

function withoutTrailingBlanks(text: string): string {
  const end = text.indexOf('\n', text.trimEnd().length);
  return end < 0 || !text.endsWith('\n') ? text : text.slice(0, end + 1);
}

/** All that follows the section's last key. */
function tailOf(section: Section): string {
  return linesOf(section).gaps.at(-1) ?? '';
}

function setTail(section: Section, tail: string): void {
  linesOf(section).gaps.splice(-1, 1, tail);
}

/** What still belongs to a table after its last key: the comments right below, and commented-out keys further down. */
function ownTail(section: Section): string {
  const tail = tailOf(section);
  let end = tail.indexOf('\n') + 1;
  COMMENT_OR_KEY_BELOW.lastIndex = end;
  while (COMMENT_OR_KEY_BELOW.test(tail)) end = COMMENT_OR_KEY_BELOW.lastIndex;
  return tail.slice(0, end);
}

function isBlank(section: Section): boolean {
  return section.kind === 'root' && printSection(section).trim() === '';
}

/** The line end in use at a section, which matters in a file that mixes them. */
export function eolAt(document: Document, section: Section | undefined): string {
  return (section && eolOf(tailOf(section))) ?? document.eol;
}

/** The last table of the server (or plugin, or project) that `path` is in, else the last of its kind. */
export function lastRelative(document: Document, path: KeyPath): Section | undefined {
  const own = placesOf(document, path.slice(0, 2)).sections.at(-1);
  return own ?? document.sections.findLast((section) => isWithin(section.path, path.slice(0, 1)));
}

/** Adds sections after `anchor`, else at the end, set apart as the anchor is from what follows it. */
export function insertSections(document: Document, added: readonly Section[], anchor?: Section): void {
  const { sections } = document;
  const previous = anchor ?? sections.at(-1);
  const last = added.at(-1);
  if (!previous || !last) return;
  const tail = tailOf(previous);
  const own = isBlank(previous) ? '' : anchor ? ownTail(anchor) : withoutTrailingBlanks(tail);
  const rest = tail.slice(own.length);
  const isFollowed = previous !== sections.at(-1) || rest.trim() !== '';
  const blanks = isFollowed ? LEADING_BLANKS.exec(rest)?.[0] : eolAt(document, previous);
  setTail(previous, own && own + blanks);
  setTail(last, ownTail(last) + rest);
  sections.splice(sections.lastIndexOf(previous) + 1, 0, ...added);
  groupAdded(document, added);
}

export function insertSectionBefore(document: Document, added: Section, next: Section): void {
  document.sections.splice(document.sections.indexOf(next), 0, added);
  regroup(document, [added]);
}

/** Removes neighbouring sections with what lies between them, and closes the hole. */
function removeRun({ sections }: Document, start: number, count: number): void {
  const run = sections.splice(start, count);
  const [previous, first, last] = [sections[start - 1], run[0], run.at(-1)];
  if (!previous || !first || !last) return;
  const headsFile = start === 1 && !/^(?!#:)./m.test(printSection(previous).trimStart());
  if (headsFile || COMMENTED_HEADER.test(first.comment)) setTail(previous, tailOf(previous) + first.comment);
  const own = ownTail(last);
  const above = tailOf(previous);
  const below = tailOf(last).slice(COMMENTED_HEADER.test(own) ? own.indexOf('\n') + 1 : own.length);
  const text = below.replace(LEADING_BLANKS, '');
  const isFollowed = start < sections.length || text !== '';
  if (isBlank(previous)) setTail(previous, above + (isFollowed ? text : below));
  else setTail(previous, (isFollowed && text === below ? above : withoutTrailingBlanks(above)) + below);
}

export function removeSections(document: Document, removed: readonly Section[]): void {
  const { sections } = document;
  const doomed = new Set(removed);
  while (doomed.size > 0) {
    const start = sections.findIndex((section) => doomed.has(section));
    let end = start;
    for (let next = sections[end]; next && doomed.delete(next); next = sections[end]) end++;
    removeRun(document, start, end - start);
  }
  if (removed.length > 0) regroup(document, removed);
}

/** Line ends inside strings are part of the value, so only the gaps change. */
function withEol(list: List, eol: string): List {
  return {
    kind: list.kind,
    items: list.items.map((item) => ({
      ...item,
      value: typeof item.value === 'string' ? item.value : withEol(item.value, eol),
    })),
    gaps: list.gaps.map((gap) => gap.replace(/\r?\n/g, eol)),
  };
}

/** Copies of the sections within `from`, headed as tables within `to`. */
export function copySections({ sections }: Document, from: KeyPath, to: KeyPath, eol: string): Section[] {
  return sections.flatMap((section, index) => {
    if (!isWithin(section.path, from)) return [];
    const key = [spellKey(to, section.key), ...segmentsOf(section.key).slice(from.length)].join('.');
    const comment = section.comment.replace(/\r?\n/g, eol);
    const copy = { ...section, comment, key, path: pathOf(key), body: withEol(linesOf(section), eol) };
    if (!isWithin(sections[index + 1]?.path ?? [], from)) setTail(copy, ownTail(copy) + eol);
    return [copy];
  });
}
