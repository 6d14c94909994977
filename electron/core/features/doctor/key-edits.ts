import { holdsComment } from '../../config/toml/comments.ts';
import { eolOf, printDocument, readDocument, type Section } from '../../config/toml/document.ts';
import type { Edit } from '../../config/toml/edit.ts';
import { splitLines } from '../../config/toml/hunks.ts';
import { isWithin, placesOf } from '../../config/toml/places.ts';
import { segmentsOf, spellKey, spellValue } from '../../config/toml/spelling.ts';
import { applyEdits } from '../../config/toml/splice.ts';
import { parseToml, sameValue, type TomlValue, tryParseToml, valueAt } from '../../config/toml/values.ts';
import type { KeyPath } from '../../contract/problem.ts';
import type { KeyEdit, Splice } from './finding.ts';
import { asComment, splicedText } from './syntax/lines.ts';
import { type Definition, definitionsOf } from './syntax/statements.ts';

/** A key inside braces has no line of its own, so its comment goes above the line that it was in. */
function takeOutOfBraces(definition: Definition & { kind: 'key' }, paths: readonly KeyPath[], eol: string): string {
  const inside = paths.flatMap((path) => {
    if (!isWithin(path, definition.path)) return [];
    const value = valueAt(definition.value, path.slice(definition.path.length));
    return value === undefined ? [] : { path: path.slice(definition.table.length), value };
  });
  if (inside.length === 0) return definition.text;
  const comments = inside.map(({ path, value }) =>
    asComment(`${spellKey(path)} = ${spellValue(value, { equals: ' = ', quote: '"' })}${eol}`),
  );
  const removals = inside.map(({ path }): Edit => ({ op: 'remove', path }));
  const losesComment = inside.some(({ path }) => holdsComment(definition.text, path));
  return (
    (losesComment ? asComment(definition.text.replace(/(?<!\n)$/, eol)) : comments.join('')) +
    applyEdits(definition.text, removals)
  );
}

function commentOutAll(text: string, paths: readonly KeyPath[]): string {
  if (paths.length === 0) return text;
  const eol = eolOf(text) ?? '\n';
  const splices = definitionsOf(text).map((definition): Splice => {
    if (paths.some((path) => isWithin(definition.path, path)))
      return { ...definition, text: asComment(definition.text) };
    return definition.kind === 'key' ? { ...definition, text: takeOutOfBraces(definition, paths, eol) } : definition;
  });
  return splicedText(splitLines(text), splices);
}

/** Gives the tables within `path` other headers and touches nothing else. Only tables with headers can take that. */
function reheaded(text: string, path: KeyPath, newPath: (section: Section) => KeyPath): string | undefined {
  const document = readDocument(text);
  const { sections, pairs } = placesOf(document, path);
  if (pairs.length > 0) return undefined;
  for (const section of sections) {
    const key = [spellKey(newPath(section), section.key), ...segmentsOf(section.key).slice(path.length)].join('.');
    const kind = section.path.length === path.length ? 'table' : section.kind;
    document.sections[document.sections.indexOf(section)] = { ...section, kind, key };
  }
  return printDocument(document);
}

function holds(text: string | undefined, path: KeyPath, value: TomlValue | undefined): text is string {
  return text !== undefined && sameValue(valueAt(tryParseToml(text), path), value);
}

function move(text: string, path: KeyPath, to: KeyPath): string {
  const inPlace = reheaded(text, path, () => to);
  if (holds(inPlace, to, valueAt(parseToml(text), path))) return inPlace;
  return applyKeyEdits(text, [
    { op: 'copy', path: to, from: { text, path } },
    { op: 'remove', path },
  ]);
}

function unlist(text: string, path: KeyPath, names: readonly string[] | undefined): string {
  const tables = [valueAt(parseToml(text), path) ?? []].flat();
  const value = names ? Object.fromEntries(tables.map((table, index) => [names[index], table])) : (tables[0] ?? {});
  let element = -1;
  const inPlace = reheaded(text, path, (section) => {
    if (section.path.length === path.length) element++;
    return [...path, ...(names?.slice(element, element + 1) ?? [])];
  });
  if (holds(inPlace, path, value)) return inPlace;
  return applyEdits(holdsComment(text, path) ? commentOutAll(text, [path]) : text, [{ op: 'set', path, value }]);
}

/** Comments out first, so that a key can be put aside and written anew in one go. No removal takes a comment along. */
export function applyKeyEdits(text: string, edits: readonly KeyEdit[]): string {
  const aside = edits.filter(({ op, path }) => op === 'comment-out' || (op === 'remove' && holdsComment(text, path)));
  const plain: Edit[] = [];
  let result = commentOutAll(
    text,
    aside.map(({ path }) => path),
  );
  for (const edit of edits) {
    if (edit.op === 'move') result = move(result, edit.path, edit.to);
    else if (edit.op === 'unlist') result = unlist(result, edit.path, edit.names);
    else if (edit.op !== 'comment-out') plain.push(edit);
  }
  return applyEdits(result, plain);
}
