import { hasTransport } from '../../../config/entries.ts';
import type { Layer } from '../../../config/layers.ts';
import type { Config } from '../../../config/load.ts';
import { canStartAs, RESERVED_NAME } from '../../../config/server.ts';
import { isTable, type TomlTable, type TomlValue, valueAt } from '../../../config/toml/values.ts';
import type { CodexVariables } from '../../../config/variables.ts';
import { spellPath } from '../../../contract/key-path.ts';
import { type KeyPath, warning } from '../../../contract/problem.ts';
import { nearestName } from '../../../system/nearest.ts';
import { choice, commentOut, type KeyEdit, type Mistake } from '../finding.ts';
import { findIdleKeys } from './idle-keys.ts';
import { meantKey } from './near-keys.ts';
import { findPlaceholders } from './placeholders.ts';
import { findSamples, findValuesForNames } from './stray-values.ts';
import { handOver } from './transports.ts';
import { findSwallowedKeys } from './wrong-table.ts';

/** The tools that a server offered when it was last checked. */
export type OfferedTools = (server: string) => readonly string[] | null;

function keysOf(value: TomlValue | undefined): string[] {
  return isTable(value) ? Object.keys(value) : [];
}

/** Nothing in these tables runs today, so no remedy is safe. */
function idleTables({ merged }: Config, { file, table }: Layer): Mistake[] {
  const lookalikes = Object.keys(table).filter((key) => key !== 'mcp_servers' && meantKey(key, ['mcp_servers']));
  const inProfiles = keysOf(table.profiles).map((name) => ['profiles', name, 'mcp_servers']);
  const paths = [...lookalikes.map((key) => [key]), ['mcp', 'servers'], ['mcp'], ['servers'], ...inProfiles];
  return paths.flatMap((path): Mistake | [] => {
    const names = keysOf(valueAt(table, path)).filter((name) => hasTransport(valueAt(table, [...path, name])));
    if (names.length === 0) return [];
    const free = names.filter((name) => valueAt(merged, ['mcp_servers', name]) === undefined);
    const moves = free.map((name): KeyEdit => ({ op: 'move', path: [...path, name], to: ['mcp_servers', name] }));
    const off = free.map((name): KeyEdit => ({ op: 'set', path: ['mcp_servers', name, 'enabled'], value: false }));
    const count = free.length;
    return {
      file,
      path,
      problem: warning('ignored-table', { table: spellPath(path), count: names.length }),
      remedies:
        count > 0
          ? [choice(moves, 'remedy.move-servers', { count }), choice([...moves, ...off], 'remedy.move-servers-off')]
          : [commentOut(path)],
    };
  });
}

/** `["mcp_servers.db"]` is one table with a dot in its name. */
function quotedHeaders({ merged }: Config, { file, table }: Layer): Mistake[] {
  return Object.keys(table).flatMap((name): Mistake | [] => {
    const to = name.split('.');
    if (to.length < 2 || to[0] !== 'mcp_servers' || !isTable(table[name])) return [];
    const hasServer = hasTransport(to.length === 2 ? table[name] : valueAt(merged, to.slice(0, 2)));
    const moves = hasServer
      ? [choice(handOver(table, [name], to), 'remedy.respell-header', { header: spellPath(to) })]
      : [];
    return {
      file,
      path: [name],
      problem: warning('quoted-header', { name }),
      remedies: [...moves, commentOut([name])],
    };
  });
}

function unstartableName({ layers, merged }: Config, { file, table }: Layer, path: KeyPath): Mistake[] {
  const [, server = ''] = path;
  if (canStartAs(server) || !hasTransport(valueAt(table, path))) return [];
  const plain =
    server
      .normalize('NFKD')
      .replace(/\p{M}/gu, '')
      .match(/[\w:@/.-]+/g)
      ?.join('-') ?? 'server';
  let name = plain;
  for (let copy = 2; name === RESERVED_NAME || valueAt(merged, path.with(1, name)); copy++) name = `${plain}-${copy}`;
  // Removing it would leave the other layers' keys for this server without a transport.
  const isAlone = layers.filter((layer) => valueAt(layer.table, path)).length === 1;
  const remedies = isAlone
    ? [choice<KeyEdit[], 'remedy.rename'>([{ op: 'rename', path, to: name }], 'remedy.rename', { name })]
    : [];
  return [{ file, path, problem: warning('unstartable-name', { server }), remedies }];
}

/** A name that is like none of the server's tools may be one that it offers only at times. */
function misspeltTools({ file, table }: Layer, entry: KeyPath, offered: readonly string[]): Mistake[] {
  const [, server = ''] = entry;
  return ['enabled_tools', 'disabled_tools', 'tools'].flatMap((key) => {
    const held = valueAt(table, [...entry, key]);
    const names = Array.isArray(held) ? held : keysOf(held);
    return names.flatMap((tool): Mistake | [] => {
      if (typeof tool !== 'string' || offered.includes(tool)) return [];
      const nearest = nearestName(tool, offered);
      if (!nearest || names.includes(nearest)) return [];
      const path = Array.isArray(held) ? [...entry, key] : [...entry, key, tool];
      const edit: KeyEdit = Array.isArray(held)
        ? { op: 'set', path, value: held.map((one) => (one === tool ? nearest : one)) }
        : { op: 'rename', path, to: nearest };
      const remedies = [choice([edit], 'remedy.rename', { name: nearest })];
      return { file, path, problem: warning('unknown-tool-near', { server, tool, nearest }), remedies };
    });
  });
}

/** Finds settings that Codex loads without complaint, but that have no effect. */
export function findMisleading(config: Config, offeredBy: OfferedTools, variables: CodexVariables): Mistake[] {
  const inEntry = (layer: Layer, path: KeyPath, entry: TomlTable): Mistake[] => [
    ...unstartableName(config, layer, path),
    ...findIdleKeys(config, layer, path),
    ...findSwallowedKeys(layer, path),
    ...findPlaceholders(layer, path, entry, variables),
    ...findValuesForNames(layer, path),
    ...findSamples(layer, path),
    ...misspeltTools(layer, path, offeredBy(path[1] ?? '') ?? []),
  ];
  return config.layers.flatMap((layer) => [
    ...idleTables(config, layer),
    ...quotedHeaders(config, layer),
    ...keysOf(layer.table.mcp_servers).flatMap((name) => {
      const entry = valueAt(config.merged, ['mcp_servers', name]);
      return isTable(entry) && hasTransport(entry) ? inEntry(layer, ['mcp_servers', name], entry) : [];
    }),
  ]);
}
