import { dotenvValues } from '../../../config/dotenv-file.ts';
import { helperLookup, storedItems } from '../../../config/keychain-folder.ts';
import type { Layer, Stack } from '../../../config/layers.ts';
import type { Config } from '../../../config/load.ts';
import { variablesRead } from '../../../config/server.ts';
import { valueAt } from '../../../config/toml/values.ts';
import { dotenvText } from '../../../config/variables.ts';
import { inUse } from '../../../config/wrappers/keychain.ts';
import { unwrap } from '../../../config/wrappers/nesting.ts';
import { writtenSettings } from '../../../config/written-settings.ts';
import type { StoredKey } from '../../../contract/api-keys.ts';
import { isReserved } from '../moves.ts';
import { idOf, slotName, type Use, usesIn } from './uses.ts';

/** The ids of the stored keys that a file's entries name, each with the entry's name. */
function referencesIn({ table }: Layer, codexHome: string): { server: string; id: string }[] {
  return writtenSettings(table).flatMap(([server, settings]) => {
    const entry = unwrap(valueAt(table, ['mcp_servers', server]));
    const lookup = entry?.wrappers.keychain
      ? inUse(entry.wrappers.keychain, entry)
      : helperLookup(codexHome, settings.http_headers_helper);
    const variables = variablesRead(settings);
    const ids = [
      ...(lookup?.keys ?? []).map(({ item }) => `keychain:${item}`),
      ...variables.map((name) => `dotenv:${name}`),
    ];
    return ids.map((id) => ({ server, id }));
  });
}

/** The ids of the keys that something gets besides `uses`: a server out of view, a plugin's, or Codex itself. */
function usedElsewhere(config: Config, stacks: readonly Stack[], uses: readonly Use[]): (id: string) => boolean {
  const all = [config, ...stacks].flatMap(({ layers, ignored }) => [...layers, ...ignored]);
  const named = [...new Map(all.map((layer) => [layer.file, layer])).values()].flatMap((layer) =>
    referencesIn(layer, config.view.codexHome),
  );
  const ids = new Set([
    ...named
      .filter(({ server, id }) => !uses.some((use) => use.server.name === server && idOf(use) === id))
      .map(({ id }) => id),
    ...config.servers
      .flatMap(({ plugin, settings }) => (plugin ? variablesRead(settings) : []))
      .map((name) => `dotenv:${name}`),
  ]);
  return (id) => ids.has(id) || (id.startsWith('dotenv:') && isReserved(config, nameIn(id)));
}

/** The variable or the item that an id stands for. */
export function nameIn(id: string): string {
  return id.slice(id.indexOf(':') + 1);
}

/** `.env` may hold variables for other ends. A server's key is known by being hidden from the model's commands. */
export function keysInDotenv({ merged, view }: Config): string[] {
  const { filters, exclude } = Object(merged.shell_environment_policy);
  const filtered = Object.keys(filters ?? {}).filter((name) => filters[name] === 'exclude');
  const hidden = [...filtered, ...(Array.isArray(exclude) ? exclude : [])].map((name) => String(name).toLowerCase());
  return [...dotenvValues(dotenvText(view.codexHome)).keys()].filter((name) => hidden.includes(name.toLowerCase()));
}

/** A key that is known only by its id. An item is called `SERVER.NAME.RANDOM`. */
function keyWithId(id: string): Pick<StoredKey, 'name' | 'store'> {
  if (!id.startsWith('keychain:')) return { name: nameIn(id), store: 'dotenv' };
  return { name: nameIn(id).split('.').slice(0, -1).join(' '), store: 'keychain' };
}

/** Every key with who gets it, and last those that nothing uses. `asked` are ids to include in any case. */
export function inventoryOf(config: Config, stacks: readonly Stack[], asked: readonly string[] = []): StoredKey[] {
  const uses = usesIn(config);
  const isUsedElsewhere = usedElsewhere(config, stacks, uses);
  const stored = [
    ...storedItems(config.view.codexHome).map((item) => `keychain:${item}`),
    ...keysInDotenv(config).map((name) => `dotenv:${name}`),
    ...asked.filter((id) => id.startsWith('dotenv:')),
  ];
  return [...new Set([...uses.map(idOf), ...stored])].map((id) => {
    const own = uses.filter((use) => idOf(use) === id);
    const [first] = own;
    return {
      id,
      ...(first ? { name: 'variable' in first ? first.variable : slotName(first), store: first.store } : keyWithId(id)),
      ...(first?.store === 'config' && { file: first.file }),
      users: own.map((use) => ({ server: use.server.name, name: slotName(use), path: use.path })),
      usedElsewhere: isUsedElsewhere(id),
    };
  });
}
