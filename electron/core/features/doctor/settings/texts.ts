import type { Layer } from '../../../config/layers.ts';
import { isTable, valueAt } from '../../../config/toml/values.ts';
import { unwrap } from '../../../config/wrappers/nesting.ts';
import type { KeyPath } from '../../../contract/problem.ts';
import { isTooLong } from '../../../system/mask-words.ts';
import type { KeyEdit } from '../finding.ts';

/** One string in a server's entry. */
export type Text = {
  /** The key that holds it, alone or in a list. */
  readonly path: KeyPath;
  /** The same with its index in the list, since each item may have a line of its own. */
  readonly place: KeyPath;
  /** Its variable or header, or the word before it in a list. */
  readonly name: string;
  readonly text: string;
  replaceWith(text: string): KeyEdit;
};

/** Patterns overflow the stack on a text of megabytes, which no program can be given anyway. */
function isText(value: unknown): value is string {
  return typeof value === 'string' && !isTooLong(value);
}

/** The strings that one file has under these keys of a server. The words of Patchbay's wrappers are left out. */
export function textsOf({ kind, table }: Layer, server: KeyPath, keys: readonly string[]): Text[] {
  const wrapped = kind === 'user' && unwrap(valueAt(table, server));
  const paths = keys.flatMap((key) => {
    const value = valueAt(table, [...server, key]);
    return isTable(value) ? Object.keys(value).map((name) => [...server, key, name]) : [[...server, key]];
  });
  return paths.flatMap((path): Text | Text[] => {
    const value = valueAt(table, path);
    if (isText(value)) {
      const replaceWith = (text: string): KeyEdit => ({ op: 'set', path, value: text });
      return { path, place: path, name: path[3] ?? '', text: value, replaceWith };
    }
    if (!Array.isArray(value)) return [];
    const first = wrapped && path[2] === 'args' ? value.length - wrapped.args.length - 1 : 0;
    return value.flatMap((text, index): Text | [] => {
      if (!isText(text) || index < first) return [];
      const replaceWith = (other: string): KeyEdit => ({ op: 'set', path, value: value.with(index, other) });
      const before = value[index - 1];
      return {
        path,
        place: [...path, String(index)],
        name: typeof before === 'string' ? before : '',
        text,
        replaceWith,
      };
    });
  });
}
