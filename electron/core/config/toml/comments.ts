import type { KeyPath } from '../../contract/problem.ts';
import { printSection, printValue, readDocument } from './document.ts';
import { placesOf } from './places.ts';

/** Whether removing the key or table could take a comment with it. */
export function holdsComment(text: string, path: KeyPath): boolean {
  if (!text.includes('#')) return false;
  const { sections, pairs } = placesOf(readDocument(text), path);
  const trailed = pairs.map(({ list, item }) => {
    const [restOfLine] = list.gaps[list.items.indexOf(item) + 1]?.split('\n') ?? [];
    return printValue(item.value) + restOfLine;
  });
  return [...sections.map(printSection), ...trailed].some((part) => part.includes('#'));
}
