import { eolOf, type List, printValue } from './document.ts';
import { indentOf, ownsItsLine } from './lists.ts';
import { PATTERNS, unquote } from './spelling.ts';

// A tool's name that leaves its list is commented out if its line has a comment, and gets that comment back on its return.

const COMMENTED_NAME = new RegExp(`^[ \\t]*# (${PATTERNS.lineString}),([ \\t]*#[^\\r\\n]*)(?:\\r?\\n)?`, 'm');
const TRAILING_COMMENT = /^[ \t]*,?([ \t]*#[^\r\n]*)/;

export function isToolList(key: string | undefined): boolean {
  return key === 'enabled_tools' || key === 'disabled_tools';
}

/** A comment as its author wrote it. */
export function withoutName(comment: string): string {
  return (COMMENTED_NAME.exec(comment)?.[2] ?? comment).trim();
}

/** The comment on a line that holds only this name. */
export function commentOn(list: List, index: number): string | undefined {
  const isName = typeof list.items[index]?.value === 'string' && ownsItsLine(list, index);
  return isName ? TRAILING_COMMENT.exec(list.gaps[index + 1] ?? '')?.[1] : undefined;
}

/** To be called before the name is removed. */
export function commentOut(list: List, index: number): void {
  const [item, comment] = [list.items[index], commentOn(list, index)];
  if (!item || !comment) return;
  const eol = eolOf(list.gaps[index + 1] ?? '');
  list.gaps[index] += `# ${printValue(item.value)},${comment}${eol}${indentOf(list, index)}`;
}

/** Moves the comment of each commented-out name to that name's line, if it is in the list again. */
export function uncomment(list: List, names: readonly unknown[], returned: ReadonlySet<unknown>): void {
  for (const [place, gap] of list.gaps.entries()) {
    for (const [line, name = '', comment] of gap.matchAll(new RegExp(COMMENTED_NAME, 'gm'))) {
      const index = returned.has(unquote(name)) ? names.indexOf(unquote(name)) : -1;
      if (index < 0 || !ownsItsLine(list, index) || commentOn(list, index)) continue;
      list.gaps[place] = list.gaps[place]?.replace(`\n${line}`, '\n') ?? '';
      list.gaps[index + 1] = list.gaps[index + 1]?.replace(/[ \t]*(?=\r?\n)/, () => comment ?? '') ?? '';
    }
  }
}
