import type { KeyPath } from '../contract/problem.ts';
import type { LayerRef } from '../contract/snapshot.ts';
import { refOf } from './layers.ts';
import type { Config } from './load.ts';
import { controlsOf } from './plugins.ts';
import type { Server } from './server.ts';
import { isTable, type TomlTable, valueAt } from './toml/values.ts';
import { withOwnWords } from './wrappers/nesting.ts';

/** What one layer says about a server, or at the top level. */
export type Entry = { readonly layer: LayerRef; readonly table: TomlTable };

/** Where a config file speaks of the server. For a plugin's, an entry under `mcp_servers` would be fatal. */
export function pathOf({ name, plugin }: Pick<Server, 'name' | 'plugin'>): KeyPath {
  return plugin === undefined ? ['mcp_servers', name] : ['plugins', plugin, 'mcp_servers', name];
}

/** Lowest first. Without a server, the layers' top-level tables. */
export function entriesOf({ layers, pluginServers }: Config, server?: Server): Entry[] {
  const entries = layers.flatMap((layer) => {
    const table = valueAt(layer.table, server ? pathOf(server) : []);
    if (!isTable(table)) return [];
    if (server?.plugin) return { layer: refOf(layer), table: controlsOf(table) };
    return { layer: refOf(layer), table: server && layer.kind === 'user' ? withOwnWords(table) : table };
  });
  const own = pluginServers.find(({ name, plugin }) => name === server?.name && plugin === server.plugin);
  return own && server ? [{ layer: server.layer, table: own.declared }, ...entries] : entries;
}

export function hasTransport(table: unknown): boolean {
  return isTable(table) && ('command' in table || 'url' in table);
}
