import { closest, distance } from 'fastest-levenshtein';

/** The name that a typo was most likely meant to be, unless none is close. */
export function nearestName(typed: string, names: readonly string[]): string | undefined {
  const wanted = typed.toLowerCase();
  const lowered = names.map((name) => name.toLowerCase());
  const best = lowered.length > 0 ? closest(wanted, lowered) : '';
  const isClose = distance(wanted, best) <= Math.max(2, wanted.length / 3);
  return names[isClose ? lowered.indexOf(best) : lowered.findIndex((name) => name.includes(wanted))];
}
