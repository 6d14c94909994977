import type { KeyPath } from '../../contract/problem.ts';
import { launcherArgs, readEntry, SHELL, withOwnWords } from '../launcher-entry.ts';
import type { Layer } from '../layers.ts';
import { sourceOf } from '../source.ts';
import { type Item, type List, printDocument, readDocument } from '../toml/document.ts';
import type { Edit } from '../toml/edit.ts';
import { insertItem, removeItem } from '../toml/lists.ts';
import { pairAt, placesOf } from '../toml/places.ts';
import { spellString } from '../toml/spelling.ts';
import { applyEdits } from '../toml/splice.ts';
import { valueAt } from '../toml/values.ts';

function keyOf(server: string, key: string): KeyPath {
  return ['mcp_servers', server, key];
}

function withText(layer: Layer, text: string): Layer {
  return text === layer.text ? layer : { ...layer, ...sourceOf(layer.file, Buffer.from(text)) };
}

export function edited(layer: Layer, edits: readonly Edit[]): Layer {
  return withText(layer, applyEdits(layer.text, edits));
}

/** Only the user's own config shares. Anywhere else the same words are a command like any other, and shown as such. */
export function entryIn({ kind, table }: Layer, server: string): ReturnType<typeof readEntry> {
  return kind === 'user' ? readEntry(valueAt(table, ['mcp_servers', server])) : undefined;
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
export function withoutLauncher(layer: Layer, server: string): Layer {
  const entry = entryIn(layer, server);
  if (!entry) return layer;
  const restored = rearranged(layer, server, (command, args) => {
    const commandAt = launcherArgs(entry.launcher).length;
    command.value = args.items[commandAt]?.value ?? command.value;
    for (let count = 0; count <= commandAt; count++) removeItem(args, 0);
  });
  const hadArgs = 'args' in withOwnWords(Object(valueAt(layer.table, ['mcp_servers', server])));
  return hadArgs ? restored : edited(restored, [{ op: 'remove', path: keyOf(server, 'args') }]);
}

/** With `addedCwd`, the entry notes that its `cwd` is not the user's. */
export function withLauncher(layer: Layer, server: string, file: string, addedCwd: boolean): Layer {
  const path = keyOf(server, 'args');
  const lacksArgs = valueAt(layer.table, path) === undefined;
  const added = (['args', 'cwd'] as const).filter((key) => (key === 'args' ? lacksArgs : addedCwd));
  const words = launcherArgs({ file, added }).map((word) => spellString(word, word.includes('"') ? "'" : ''));
  return rearranged(lacksArgs ? edited(layer, [{ op: 'set', path, value: [] }]) : layer, server, (command, args) => {
    for (const value of [...words, command.value].reverse())
      insertItem(args, 0, { key: '', path: [], equals: '', value });
    command.value = spellString(SHELL);
  });
}

export function cwdIn({ table }: Layer, server: string): unknown {
  return valueAt(table, ['mcp_servers', server, 'cwd']);
}

/** A `cwd` that has since been given another value is the user's own. */
export function isPinned(layer: Layer, server: string, home: string): boolean {
  return cwdIn(layer, server) === home && (entryIn(layer, server)?.launcher.added.includes('cwd') ?? false);
}

/** The layer without the launcher, and without the `cwd` of a pin. */
export function unshared(layer: Layer, server: string, home: string): Layer {
  const plain = withoutLauncher(layer, server);
  return isPinned(layer, server, home)
    ? edited(plain, [{ op: 'remove', path: ['mcp_servers', server, 'cwd'] }])
    : plain;
}

/** A server's merged settings without the `cwd` of a pin, which means nothing outside its shared entry. */
export function withoutPin<T extends { readonly cwd?: unknown }>(
  settings: T,
  layers: readonly Layer[],
  server: string,
  home: string,
): T {
  const { cwd, ...rest } = settings;
  return cwd === home && layers.some((layer) => isPinned(layer, server, home)) ? (rest as T) : settings;
}
