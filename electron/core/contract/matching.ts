/** How well a query fits, the best first. */
export const FIT = { whole: 0, wordStarts: 1, inside: 2, described: 3 } as const;
export type Fit = (typeof FIT)[keyof typeof FIT];

/** A name and what is said about it, prepared once for any number of queries. */
export type Findable = { readonly name: string; readonly joined: string; readonly about: string };

/** Words in lower case and without accents, each after one blank. So `get_sum`, `get-sum` and `Get sum` are equal. */
function plain(text: string): string {
  const bare = text.normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();
  return ` ${bare}`.replace(/[^\p{L}\p{N}]+/gu, ' ').trimEnd();
}

export function findable(name: string, about = ''): Findable {
  const words = plain(name);
  return { name: words, joined: words.replaceAll(' ', ''), about: plain(about) };
}

/**
 * Every word of the query has to occur, in any order: anywhere in the name, or at the start of a word about it, since
 * `read` is not what `thread` means.
 */
export function matcherFor(query: string): (item: Findable) => Fit | undefined {
  const wanted = findable(query).joined;
  if (wanted === '') return () => (query.trim() === '' ? FIT.whole : undefined);
  const words = [...new Set(plain(query).trim().split(' '))].map((word) => ({ word, start: ` ${word}` }));
  return ({ name, joined, about }) => {
    if (joined === wanted) return FIT.whole;
    let fit: Fit = FIT.wordStarts;
    for (const { word, start } of words) {
      if (name.includes(start)) continue;
      if (joined.includes(word)) fit = Math.max(fit, FIT.inside) as Fit;
      else if (about.includes(start)) fit = FIT.described;
      else return undefined;
    }
    return fit;
  };
}

/** The items that fit the query, the best first, and otherwise in their order. */
export function matching<T>(items: readonly T[], query: string, of: (item: T) => Findable): { item: T; fit: Fit }[] {
  const fitOf = matcherFor(query);
  const found: { item: T; fit: Fit }[] = [];
  for (const item of items) {
    const fit = fitOf(of(item));
    if (fit !== undefined) found.push({ item, fit });
  }
  return found.sort((a, b) => a.fit - b.fit);
}
