import { join } from 'node:path';
import { spellPath } from '../contract/key-path.ts';
import { type KeyPath, type Problem, problem } from '../contract/problem.ts';
import type { Reader, View } from './layers.ts';
import type { Server } from './server.ts';
import { onLine, type Source } from './source.ts';
import { lineOf } from './toml/locate.ts';
import { isTable, type TomlTable, type TomlValue, valueAt } from './toml/values.ts';

/** The administrator's `requirements.toml`, as far as it concerns servers. */
export type Allowlist = {
  readonly source: Source;
  readonly problems: readonly Problem[];
  allows(server: Pick<Server, 'name' | 'settings' | 'plugin'>): boolean;
};

function matchesWhole(expression: string, value: string): boolean {
  // Rust's flags come inline, and JavaScript takes them apart from the pattern.
  const [, flags = '', pattern] = /^(?:\(\?([ims]+)\))?(.*)$/s.exec(expression) ?? [];
  try {
    return new RegExp(`^(?:${pattern})$`, flags).test(value);
  } catch {
    return false;
  }
}

function matches(matcher: TomlValue | undefined, value: string | undefined): boolean {
  if (!isTable(matcher) || value === undefined) return matcher !== undefined && matcher === value;
  if (matcher.match === 'regex') return matchesWhole(String(matcher.expression), value);
  return matcher.match === 'prefix' ? value.startsWith(String(matcher.value)) : matcher.value === value;
}

function hasIdentity(identity: TomlValue | undefined, { command, args = [], url }: Server['settings']): boolean {
  if (!isTable(identity)) return false;
  if (identity.command === undefined) return matches(identity.url, url);
  if (!isTable(identity.command)) return identity.command === command;
  const { executable, args: matchers } = identity.command;
  return (
    executable === command &&
    Array.isArray(matchers) &&
    matchers.length === args.length &&
    matchers.every((matcher, index) => matches(matcher, args[index]))
  );
}

function keysAt(table: TomlTable, path: KeyPath): string[] {
  const value = valueAt(table, path);
  return isTable(value) ? Object.keys(value) : [];
}

export function readAllowlist({ systemFolder }: View, read: Reader): Allowlist {
  const source = read(join(systemFolder, 'requirements.toml'));
  const { table, text } = source;
  const entriesAt = (path: KeyPath): KeyPath[] => keysAt(table, path).map((name) => [...path, name]);
  const own = entriesAt(['mcp_servers']);
  const ofPlugins = entriesAt(['plugins']).flatMap((plugin) => entriesAt([...plugin, 'mcp_servers']));
  // Empty lists for plugins count as well, unless the file holds nothing else.
  const hasLists = entriesAt(['plugins']).some((plugin) => valueAt(table, [...plugin, 'mcp_servers']));
  const listsPlugins = ofPlugins.length > 0 || (hasLists && Object.keys(table).length > 1);
  const incomplete = [...own, ...ofPlugins]
    .filter((path) => ['command', 'url'].every((key) => valueAt(table, [...path, 'identity', key]) === undefined))
    .map((path) =>
      onLine(problem('key-missing', { table: spellPath(path), key: 'identity' }), source, lineOf(text, path)),
    );

  return {
    source,
    problems: source.problem ? [source.problem] : incomplete,
    allows({ name, settings, plugin }) {
      const isListed = (...path: string[]): boolean =>
        hasIdentity(valueAt(table, [...path, name, 'identity']), settings);
      if (plugin === undefined) return table.mcp_servers === undefined || isListed('mcp_servers');
      // A bare `[mcp_servers]` allows nothing at all; one with entries leaves plugins to their own list.
      if (table.mcp_servers !== undefined && own.length === 0) return false;
      return !listsPlugins || isListed('plugins', plugin, 'mcp_servers');
    },
  };
}
