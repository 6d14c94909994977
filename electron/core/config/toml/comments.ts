import type { KeyPath } from '../../contract/problem.ts';
import { type Document, eolOf, printSection, printValue, readDocument } from './document.ts';
import { hunksBetween, splitLines } from './hunks.ts';
import { placesOf } from './places.ts';
import { PATTERNS } from './spelling.ts';
import { withoutName } from './tool-lists.ts';
import { parseToml, sameValue, tryParseToml } from './values.ts';

const COMMENT_OR_STRING = new RegExp(`#[^\\r\\n]*|${PATTERNS.multilineString}|${PATTERNS.lineString}`, 'g');

type Comment = { readonly text: string; readonly index: number };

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

function* commentsIn(text: string): Generator<Comment> {
  if (!text.includes('#')) return;
  for (const { 0: token, index } of text.matchAll(COMMENT_OR_STRING))
    if (token[0] === '#') yield { text: token, index };
}

/** How many more times each comment occurs in the first texts than in the second. */
function surplus(texts: readonly string[], others: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  function count(source: string, step: number): void {
    for (const { text } of commentsIn(source))
      counts.set(withoutName(text), (counts.get(withoutName(text)) ?? 0) + step);
  }
  for (const text of texts) count(text, 1);
  for (const text of others) count(text, -1);
  return counts;
}

/** Gives each `missing` comment of `source` a line in `text`, where the line that held it would be. */
function putBack(text: string, source: string, missing: Map<string, number>): string {
  if (![...missing.values()].some((count) => count > 0)) return text;
  const bom = text.startsWith('\uFEFF') ? '\uFEFF' : '';
  const eol = eolOf(text) ?? eolOf(source) ?? '\n';
  const [from = [], lines = []] = [source, text].map((whole) => splitLines(whole.replace(/^\uFEFF/, '')));
  const comments = [...commentsIn(from.join(''))];
  const above = new Map<number, string>();
  let [line, offset, next, shift] = [0, 0, 0, 0];
  for (const { start, end, added } of hunksBetween(from, lines)) {
    for (; line < end; line++) {
      const whole = from[line] ?? '';
      offset += whole.length;
      const comment = comments[next];
      if (!comment || comment.index >= offset) continue;
      next++;
      const count = missing.get(withoutName(comment.text)) ?? 0;
      if (line < start || count <= 0) continue;
      missing.set(withoutName(comment.text), count - 1);
      const indent = /^[ \t]*/.exec(whole)?.[0];
      above.set(start + shift, (above.get(start + shift) ?? '') + indent + comment.text + eol);
    }
    shift += added.length - (end - start);
  }
  const ended = (part: string): string => (part === '' || part.endsWith('\n') ? part : part + eol);
  const body = lines.map((one, index) => (above.get(index) ?? '') + one).join('');
  const inPlace = bom + (above.has(lines.length) ? ended(body) + above.get(lines.length) : body);
  // That place may be inside a multi-line string.
  const isHarmless = sameValue(tryParseToml(inPlace), parseToml(text));
  return isHarmless ? inPlace : ended(text) + [...above.values()].join('');
}

/** `text`, which was made from `source` by edits, with the comments that these dropped. Both must be valid TOML. */
export function keepComments(text: string, source: string): string {
  return putBack(text, source, surplus([source], [text]));
}

/** The same for the undoing of a change, which drops only the comments that it brought, and restores those it took. */
export function revertComments(text: string, before: string, after: string, current: string): string {
  const missing = surplus([current, before], [after, text]);
  return putBack(putBack(text, current, missing), before, missing);
}
