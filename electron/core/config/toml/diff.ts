import { MASK } from '../../contract/mask.ts';
import { type Hunk, hunksBetween } from './hunks.ts';
import { maskToml } from './mask.ts';

const CONTEXT = 3;

function linesIn(text: string): string[] {
  const lines = text.replace(/^\uFEFF|\r/g, '').split('\n');
  return lines.at(-1) === '' ? lines.slice(0, -1) : lines;
}

/** Puts together the hunks whose context would touch. */
function groupsOf(hunks: readonly Hunk<string>[]): Hunk<string>[][] {
  const groups: Hunk<string>[][] = [];
  for (const [index, hunk] of hunks.entries()) {
    if (hunk.start - (hunks[index - 1]?.end ?? -Infinity) > 2 * CONTEXT) groups.push([]);
    groups.at(-1)?.push(hunk);
  }
  return groups;
}

function range(start: number, end: number): string {
  return `${end > start ? start + 1 : start},${end - start}`;
}

/** A unified diff without file headers. Lines are compared before they are masked, so a changed secret shows. */
export function diffLines(before: string, after: string, options: { showSecrets: boolean }): string[] {
  const hunks = hunksBetween(linesIn(before), linesIn(after));
  const [old = [], fresh = []] = [before, after].map((text) => linesIn(options.showSecrets ? text : maskToml(text)));
  let shift = 0;
  return groupsOf(hunks).flatMap((group) => {
    const first = Math.max((group[0]?.start ?? 0) - CONTEXT, 0);
    const firstFresh = first + shift;
    // An edit can move a line into a secret table or out of one, so context is shown as the more guarded side has it.
    const context = (start: number, end: number): string[] =>
      old.slice(start, end).map((line, index) => ` ${moreMasked(line, fresh[start + shift + index] ?? line)}`);
    let position = first;
    const lines = group.flatMap(({ start, end, added }) => {
      const part = [
        ...context(position, start),
        ...old.slice(start, end).map((line) => `-${line}`),
        ...fresh.slice(start + shift, start + shift + added.length).map((line) => `+${line}`),
      ];
      shift += added.length - (end - start);
      position = end;
      return part;
    });
    const last = Math.min(position + CONTEXT, old.length);
    return [`@@ -${range(first, last)} +${range(firstFresh, last + shift)} @@`, ...lines, ...context(position, last)];
  });
}

function moreMasked(a: string, b: string): string {
  return b.split(MASK).length > a.split(MASK).length ? b : a;
}
