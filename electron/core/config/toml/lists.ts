import { eolOf, type Item, type List } from './document.ts';

// Each removal undoes the matching insertion byte for byte.

/** The rest of an item's line, if it holds no more than a comma and a comment. */
const LINE_REST = /^[ \t]*,?[ \t]*(?:#[^\n]*)?\r?\n/;
/** A gap holds at most one comma outside its comments. */
const UP_TO_COMMA = /^([^\n#,]*|[\s\S]*?\n[ \t]*),/;
const INDENT = /(?<=\n)[ \t]*$/;
const FIRST_BLANK_LINE = /^[ \t]*\r?\n/;
const FIRST_PARAGRAPH = /^(?:\s*#[\s\S]*?\n(?![ \t]*#))?(?:\s*\n)?/;
const LAST_BLANK_LINE = /\n[ \t]*\r?\n$/;

function gapsAround({ gaps }: List, index: number): [before: string, after: string] {
  return [gaps[index] ?? '', gaps[index + 1] ?? ''];
}

function dropIndent(gap: string): string {
  return gap.slice(0, gap.lastIndexOf('\n') + 1);
}

function dropComma(gap: string): string {
  return gap.replace(UP_TO_COMMA, '$1');
}

export function indentOf(list: List, index: number): string {
  const [before] = gapsAround(list, index);
  return before.slice(dropIndent(before).length);
}

/** Whether the item has its lines, and so its trailing comment, to itself. */
export function ownsItsLine(list: List, index: number): boolean {
  const [before, after] = gapsAround(list, index);
  return INDENT.test(before) && LINE_REST.test(after) && !UP_TO_COMMA.test(after.replace(LINE_REST, ''));
}

/** Cuts a gap after its first line, to make room for a line of its own. */
function aroundNewLine(gap: string, indent: string, comma = ''): [string, string] {
  const cut = gap.indexOf('\n') + 1;
  return [gap.slice(0, cut) + indent, comma + eolOf(gap) + gap.slice(cut)];
}

function aroundOnlyItem({ kind }: List, gap: string): [string, string] {
  if (!gap.includes('\n')) return kind === 'inline' ? [' ', ` ${gap}`] : [gap, gap];
  const lines = dropIndent(gap);
  const closerIndent = gap.slice(lines.length);
  const indent = /\n([ \t]*)#/.exec(gap)?.[1] ?? `${closerIndent}  `;
  return [lines + indent, `,${eolOf(gap)}${closerIndent}`];
}

/** The two gaps that the gap at `index` of an array or an inline table becomes. */
function aroundNewItem(list: List, index: number): [string, string] {
  const [previous, gap] = gapsAround(list, index - 1);
  if (list.items.length === 0) return aroundOnlyItem(list, gap);
  const comma = list.gaps.slice(1, -1).find((between) => /^[ \t]*,[ \t]*$/.test(between)) ?? ', ';
  if (index === 0) return INDENT.test(gap) ? aroundNewLine(gap, indentOf(list, 0), ',') : [gap, comma];
  const indent = indentOf(list, index - 1);
  if (ownsItsLine(list, index - 1)) {
    return UP_TO_COMMA.test(gap) ? aroundNewLine(gap, indent, ',') : aroundNewLine(`,${gap}`, indent);
  }
  const closesOwnLine = index === list.items.length && INDENT.test(previous) && !gap.includes('\n');
  return [closesOwnLine ? `,${eolOf(previous)}${indent}` : comma, gap];
}

/** `indent` is for a line of a section. Brackets show by themselves how to lay out what goes between them. */
export function insertItem(list: List, index: number, item: Item, indent = ''): void {
  const gaps = list.kind === 'lines' ? aroundNewLine(list.gaps[index] ?? '', indent) : aroundNewItem(list, index);
  list.gaps.splice(index, 1, ...gaps);
  list.items.splice(index, 0, item);
}

/** Puts the first top-level key below the comment that heads the file, as a paragraph of its own. */
export function insertFirstKey(root: List, item: Item, eol: string, hasTables: boolean): void {
  const [gap] = gapsAround(root, 0);
  const head = FIRST_PARAGRAPH.exec(gap)?.[0] ?? '';
  const rest = gap.slice(head.length);
  const isParagraph = LAST_BLANK_LINE.test(`\n\n${head}`) && (hasTables || rest !== '');
  root.gaps.splice(0, 1, head, eol + (isParagraph ? eol : '') + rest);
  root.items.push(item);
}

function withoutLine(list: List, index: number, startsFile: boolean): string {
  const [before, after] = gapsAround(list, index);
  const above = dropIndent(before);
  const below = after.replace(LINE_REST, '');
  const wasParagraph = LAST_BLANK_LINE.test(startsFile ? `\n\n${above}` : above);
  return above + (wasParagraph ? below.replace(FIRST_BLANK_LINE, '') : below);
}

/** The one gap that is left of the two around an item of an array or an inline table. */
function withoutItem(list: List, index: number): string {
  const [before, after] = gapsAround(list, index);
  if (ownsItsLine(list, index)) {
    const gap = dropIndent(before) + after.replace(LINE_REST, '');
    return UP_TO_COMMA.test(after) ? gap : dropComma(gap);
  }
  if (list.items.length === 1 && !(before + after).includes('\n')) {
    return list.kind === 'inline' ? dropComma(after).slice(1) : before;
  }
  const leadsLine = INDENT.test(before) && index < list.items.length - 1;
  if (index > 0 && !leadsLine && !before.includes('#')) return after;
  return before + dropComma(after).replace(/^[ \t]+(?!\s*#)/, '');
}

/** Takes the item's trailing comment along, but no comment above it, which may be a commented-out setting. */
export function removeItem(list: List, index: number, isRoot = false): void {
  const gap = list.kind === 'lines' ? withoutLine(list, index, isRoot && index === 0) : withoutItem(list, index);
  list.gaps.splice(index, 2, gap);
  list.items.splice(index, 1);
}
