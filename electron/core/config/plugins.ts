import { describeProblem } from '../contract/describe.ts';
import { pluginKeys } from '../contract/keys.ts';
import { type Problem, warning } from '../contract/problem.ts';
import { mergeTables } from './layers.ts';
import { type Declared, readPlugin } from './plugin-files.ts';
import { isTable, type TomlTable, valueAt } from './toml/values.ts';

export type PluginServer = {
  readonly name: string;
  readonly plugin: string;
  readonly file: string;
  /** As the plugin declares it. */
  readonly declared: TomlTable;
  /** With the user's controls on top. */
  readonly table: TomlTable;
};

export type PluginReader = (id: string) => Declared | undefined;

/** Reads each plugin once. An edit loads the config several times, and changes no plugin's files. */
export function pluginReader(codexHome: string): PluginReader {
  const known = new Map<string, Declared | undefined>();
  return (id) => (known.has(id) ? known : known.set(id, readPlugin(codexHome, id))).get(id);
}

/** Of a table under `plugins`, the keys that Codex heeds. It ignores the others there. */
export function controlsOf(table: TomlTable): TomlTable {
  return Object.fromEntries(Object.entries(table).filter(([key]) => Object.hasOwn(pluginKeys, key)));
}

export function enabledPlugins(merged: TomlTable): string[] {
  if (valueAt(merged, ['features', 'plugins']) === false || !isTable(merged.plugins)) return [];
  const ids = Object.keys(merged.plugins).sort();
  return ids.filter((id) => valueAt(merged, ['plugins', id, 'enabled']) !== false);
}

/** Warns of the enabled plugins that have no servers because a file of theirs cannot be read. */
export function unreadPlugins(merged: TomlTable, read: PluginReader): Problem[] {
  return enabledPlugins(merged).flatMap((plugin) => {
    const cause = read(plugin)?.problem;
    return cause ? { ...warning('plugin-unread', { plugin, reason: describeProblem(cause) }), place: cause.place } : [];
  });
}

/** The servers of the enabled plugins, in the order in which they get to claim a name. */
export function pluginServers(merged: TomlTable, read: PluginReader): PluginServer[] {
  return enabledPlugins(merged).flatMap((plugin) => {
    const { file = '', servers = [] } = read(plugin) ?? {};
    return servers.map(([name, declared]) => {
      const controls = valueAt(merged, ['plugins', plugin, 'mcp_servers', name]);
      return {
        name,
        plugin,
        file,
        declared,
        table: isTable(controls) ? mergeTables(declared, controlsOf(controls)) : declared,
      };
    });
  });
}
