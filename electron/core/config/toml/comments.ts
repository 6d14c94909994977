import type { KeyPath } from '../../contract/problem.ts';
import { type Document, printSection, printValue, readDocument } from './document.ts';
import { placesOf } from './places.ts';

/** The doctor asks about many keys of the same text, so the parsed text is kept. */
let latest: { readonly text: string; readonly document: Document } | undefined;

/** Whether removing the key or table could take a comment with it. */
export function holdsComment(text: string, path: KeyPath): boolean {
  if (!text.includes('#')) return false;
  if (latest?.text !== text) latest = { text, document: readDocument(text) };
  const { sections, pairs } = placesOf(latest.document, path);
  const trailed = pairs.map(({ list, item }) => {
    const [restOfLine] = list.gaps[list.items.indexOf(item) + 1]?.split('\n') ?? [];
    return printValue(item.value) + restOfLine;
  });
  return [...sections.map(printSection), ...trailed].some((part) => part.includes('#'));
}
