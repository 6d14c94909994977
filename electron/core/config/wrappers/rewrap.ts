import type { KeyPath } from '../../contract/problem.ts';
import { BUS_VARIABLE } from '../../system/keychain-tool.ts';
import type { Layer } from '../layers.ts';
import { sourceOf } from '../source.ts';
import { type Item, type List, printDocument, readDocument } from '../toml/document.ts';
import type { Edit } from '../toml/edit.ts';
import { insertItem, removeItem } from '../toml/lists.ts';
import { pairAt, placesOf } from '../toml/places.ts';
import { spellString } from '../toml/spelling.ts';
import { applyEdits } from '../toml/splice.ts';
import { isTable, type TomlValue, valueAt } from '../toml/values.ts';
import { inUse } from './keychain.ts';
import { type Kind, type Unwrapped, unwrap, type Wrappers, wordsBefore } from './nesting.ts';

function keyOf(server: string, key: string): KeyPath {
  return ['mcp_servers', server, key];
}

function withText(layer: Layer, text: string): Layer {
  return text === layer.text ? layer : { ...layer, ...sourceOf(layer.file, Buffer.from(text)) };
}

export function edited(layer: Layer, edits: readonly Edit[]): Layer {
  return withText(layer, applyEdits(layer.text, edits));
}

/** Only the user's own config has wrappers. Anywhere else the same words are a command like any other, and shown as such. */
function entryIn({ kind, table }: Layer, server: string, kinds?: readonly Kind[]): Unwrapped | undefined {
  return kind === 'user' ? unwrap(valueAt(table, ['mcp_servers', server]), kinds) : undefined;
}

export function wrappersIn(layer: Layer, server: string): Wrappers {
  return entryIn(layer, server)?.wrappers ?? {};
}

/** Lets `move` rearrange the spelled `command` and `args`, so that each word keeps the bytes that it was written in. */
function rearranged(layer: Layer, server: string, move: (command: Item, args: List) => void): Layer {
  const document = readDocument(layer.text);
  const [command, args] = [keyOf(server, 'command'), keyOf(server, 'args')].map(
    (path) => pairAt(placesOf(document, path), path)?.item,
  );
  if (command && typeof args?.value === 'object') move(command, args.value);
  return withText(layer, printDocument(document));
}

/** The layer with the server's own `command` and `args` back in their places. */
export function unwrapped(layer: Layer, server: string, kinds?: readonly Kind[]): Layer {
  const entry = entryIn(layer, server, kinds);
  if (!entry) return layer;
  const count = wordsBefore(entry.wrappers).length;
  const restored = rearranged(layer, server, (command, args) => {
    command.value = args.items[count - 1]?.value ?? command.value;
    for (let removed = 0; removed < count; removed++) removeItem(args, 0);
  });
  const hadArgs = entry.args.length > 0 || !entry.addedArgs;
  return hadArgs ? restored : edited(restored, [{ op: 'remove', path: keyOf(server, 'args') }]);
}

/** Puts wrappers around an entry that has none. An entry without a command stays as it is. */
export function wrapped(layer: Layer, server: string, wrappers: Wrappers): Layer {
  const path = keyOf(server, 'args');
  const lacksArgs = valueAt(layer.table, path) === undefined;
  const [program, ...words] = wordsBefore(wrappers, lacksArgs).map((word) =>
    spellString(word, word.includes('"') ? "'" : ''),
  );
  if (program === undefined || valueAt(layer.table, keyOf(server, 'command')) === undefined) return layer;
  return rearranged(lacksArgs ? edited(layer, [{ op: 'set', path, value: [] }]) : layer, server, (command, args) => {
    for (const value of [...words, command.value].reverse())
      insertItem(args, 0, { key: '', path: [], equals: '', value });
    command.value = program;
  });
}

/** Adds or changes the wrappers that `changes` has, takes off those that it gives as undefined, and keeps the others. */
export function rewrapped(layer: Layer, server: string, changes: Wrappers): Layer {
  const { sandbox, ...outer } = { ...wrappersIn(layer, server), ...changes };
  // A sandbox that stays is not written anew, since it may be in somebody's own spelling.
  if (!('sandbox' in changes)) return wrapped(unwrapped(layer, server, ['launcher', 'keychain']), server, outer);
  return wrapped(unwrapped(layer, server), server, { ...outer, sandbox });
}

/** The entries of an `env_vars` but for one variable's. */
export function withoutVariable(list: unknown, variable: string): TomlValue[] {
  const entries: TomlValue[] = Array.isArray(list) ? list : [];
  return entries.filter((entry) => (isTable(entry) ? entry.name : entry) !== variable);
}

/** Takes off the keychain lookup, and all that was added to the entry for it. */
export function withoutLookup(layer: Layer, server: string): Layer {
  const path = keyOf(server, 'env_vars');
  const list = valueAt(layer.table, path);
  const { added } = wrappersIn(layer, server).keychain ?? {};
  const plain = rewrapped(layer, server, { keychain: undefined });
  if (!added || list === undefined) return plain;
  const value = withoutVariable(list, BUS_VARIABLE);
  return edited(plain, [
    value.length === 0 && added === 'env_vars' ? { op: 'remove', path } : { op: 'set', path, value },
  ]);
}

/** Drops from the keychain lookup the keys whose marker is gone, and the lookup itself with its last key. */
export function withoutIdleKeys(layer: Layer, server: string): Layer {
  const entry = entryIn(layer, server);
  if (!entry?.wrappers.keychain) return layer;
  const keychain = inUse(entry.wrappers.keychain, entry);
  if (keychain.keys.length === entry.wrappers.keychain.keys.length) return layer;
  return keychain.keys.length > 0 ? rewrapped(layer, server, { keychain }) : withoutLookup(layer, server);
}
