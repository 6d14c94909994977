import { splitLines } from '../../../config/toml/hunks.ts';
import type { Splice } from '../finding.ts';

export function asComment(text: string): string {
  // TOML allows no control character, not even in a comment.
  const printable = text.replace(/(?![\t\r\n\x80-\x9f])\p{Cc}/gu, '\uFFFD');
  return splitLines(printable)
    .map((line) => (/^[ \t]*(?:#|\r?\n|$)/.test(line) ? line : `# ${line}`))
    .join('');
}

export function commentLines(lines: readonly string[], start: number, end: number): Splice {
  return { start, end, text: asComment(lines.slice(start, end).join('')) };
}

/** As many of the items as can be applied together: one is left out if it touches the lines of an earlier one. */
export function compatible<T>(items: readonly T[], splicesOf: (item: T) => readonly Splice[]): T[] {
  const taken = new Set<number>();
  return items.filter((item) => {
    const touched = splicesOf(item).flatMap(({ start, end }) =>
      Array.from({ length: end - start }, (_, index) => start + index),
    );
    if (touched.some((line) => taken.has(line))) return false;
    for (const line of touched) taken.add(line);
    return true;
  });
}

/** The new lines, each with the old line that it stands for. */
export function spliceLines(lines: readonly string[], splices: readonly Splice[]): { text: string; from: number }[] {
  const result: { text: string; from: number }[] = [];
  let position = 0;
  function keepUntil(end: number): void {
    for (; position < end; position++) result.push({ text: lines[position] ?? '', from: position });
  }
  for (const { start, end, text, origin } of splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    keepUntil(start);
    for (const [index, line] of splitLines(text).entries()) {
      result.push({ text: line, from: origin ?? Math.min(start + index, end - 1) });
    }
    position = end;
  }
  keepUntil(lines.length);
  return result;
}

export function splicedText(lines: readonly string[], splices: readonly Splice[]): string {
  return spliceLines(lines, splices)
    .map(({ text }) => text)
    .join('');
}
