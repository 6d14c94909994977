import { diffArrays } from 'diff';

/** Replaces the elements from `start` up to `end` with `added`. */
export type Hunk<T> = { readonly start: number; end: number; added: T[] };

/** The cost grows with the square of the difference. Beyond this, the two count as having nothing in common. */
const LARGEST_DIFFERENCE = 2000;

/** The fewest replacements that turn `from` into `to`, in order. */
export function hunksBetween<T>(from: T[], to: T[], comparator: (a: T, b: T) => boolean = Object.is): Hunk<T>[] {
  const same = (a: T | undefined, b: T | undefined): boolean => a !== undefined && b !== undefined && comparator(a, b);
  let head = 0;
  while (same(from[head], to[head])) head++;
  let tail = 0;
  while (head + tail < Math.min(from.length, to.length) && same(from.at(-1 - tail), to.at(-1 - tail))) tail++;
  const [removed, added] = [from.slice(head, from.length - tail), to.slice(head, to.length - tail)];
  const changes = diffArrays(removed, added, { comparator, maxEditLength: LARGEST_DIFFERENCE });
  if (!changes) return [{ start: head, end: from.length - tail, added }];

  const hunks: Hunk<T>[] = [];
  let position = head;
  for (const change of changes) {
    if (change.added || change.removed) {
      const last = hunks.at(-1);
      const hunk = last?.end === position ? last : { start: position, end: position, added: [] };
      if (hunk !== last) hunks.push(hunk);
      if (change.added) hunk.added = change.value;
      else hunk.end += change.count;
    }
    if (!change.added) position += change.count;
  }
  return hunks;
}

/** Each line keeps its end. */
export function splitLines(text: string): string[] {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}
