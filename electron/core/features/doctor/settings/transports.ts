import { hasTransport, pathOf } from '../../../config/entries.ts';
import { layerAt, type Stack } from '../../../config/layers.ts';
import type { Config } from '../../../config/load.ts';
import type { Fault } from '../../../config/shapes.ts';
import { isTable, leavesOf, sameValue, type TomlTable, type TomlValue, valueAt } from '../../../config/toml/values.ts';
import { spellPath } from '../../../contract/key-path.ts';
import { type ServerKey, serverKeys, type TransportType } from '../../../contract/keys.ts';
import { type KeyPath, problem } from '../../../contract/problem.ts';
import { nearestName } from '../../../system/nearest.ts';
import type { Explanation } from '../finding.ts';
import { choice, commentOut, type KeyEdit, type KeyRemedy, safe } from '../finding.ts';
import { meantKey } from './near-keys.ts';

const SERVER_TABLES = Object.entries<ServerKey>(serverKeys).flatMap(([key, { kind }]) =>
  kind === 'map' || kind === 'table' ? key : [],
);

/** The paths below an entry at which a whole server stands. */
export function nestedServers(entry: TomlValue | undefined, depth = 0): KeyPath[] {
  return Object.entries(isTable(entry) && depth < 4 ? entry : {}).flatMap(([key, member]) => {
    if (depth === 0 && Object.hasOwn(serverKeys, key)) return [];
    return hasTransport(member) ? [[key]] : nestedServers(member, depth + 1).map((rest) => [key, ...rest]);
  });
}

export function dottedName({ merged }: Config, path: KeyPath, nested: readonly KeyPath[]): Explanation {
  const moves = nested.map((rest) => ({
    op: 'move' as const,
    path: [...path, ...rest],
    to: path.with(1, [path[1], ...rest].join('.')),
  }));
  const isFree = moves.every(({ to }) => valueAt(merged, to) === undefined);
  return {
    problem: problem('dotted-name', { name: moves[0]?.to[1] ?? '' }),
    remedies: isFree ? [safe(choice(moves, 'remedy.quote-key'))] : moves.slice(0, 1).map((one) => commentOut(one.path)),
  };
}

/** Gives an entry's values to another entry that lacks them, and keeps the old lines as comments. */
export function handOver(table: TomlValue, path: KeyPath, to: KeyPath): KeyEdit[] {
  if (valueAt(table, to) === undefined) return [{ op: 'move', path, to }];
  const leaves = leavesOf(valueAt(table, path) ?? {}, to).filter((leaf) => valueAt(table, leaf.path) === undefined);
  return [...commentOut(path).work, ...leaves.map((leaf) => ({ op: 'set' as const, ...leaf }))];
}

/** A table of another server, whose whole path is in quotes or lacks that server's name: `"db.env"`, or just `env`. */
function strayTable({ merged }: Config, table: TomlTable, path: KeyPath): Explanation | undefined {
  const [root = '', name = ''] = path;
  const parts = name.split('.');
  const isServer = (server: string): boolean => hasTransport(valueAt(merged, [root, server]));
  const cut = parts.findIndex(
    (key, at) => SERVER_TABLES.includes(key) && (at === 0 || isServer(parts.slice(0, at).join('.'))),
  );
  const names = Object.keys(valueAt(table, [root]) ?? {});
  const server = cut > 0 ? parts.slice(0, cut).join('.') : names.slice(0, names.indexOf(name)).findLast(isServer);
  if (cut < 0 || server === undefined) return undefined;
  const [key = '', ...rest] = parts.slice(cut);
  // The name of a tool may hold dots too.
  const to = [root, server, key, ...(rest.length > 0 ? [rest.join('.')] : [])];
  const agrees = leavesOf(valueAt(table, path) ?? {}, to).every((leaf) =>
    sameValue(valueAt(table, leaf.path) ?? leaf.value, leaf.value),
  );
  const respelled = choice(handOver(table, path, to), 'remedy.respell-header', { header: spellPath(to) });
  return {
    problem: problem('stray-table', { name, server }),
    remedies: cut > 0 && agrees ? [safe(respelled)] : [respelled, commentOut(path)],
  };
}

export function explainNoTransport(config: Config, { path, problem: cause }: Fault, known: () => Stack[]): Explanation {
  const { table } = layerAt(config.layers, path);
  const entry = valueAt(table, path);
  const [, server = ''] = path;
  const nested = nestedServers(entry);
  if (nested.length > 0) return dottedName(config, path, nested);
  const stray = strayTable(config, table, path);
  if (stray) return stray;

  const { plugin } = config.pluginServers.find(({ name }) => name === server) ?? {};
  if (plugin !== undefined) {
    const to = pathOf({ name: server, plugin });
    const remedy = safe(choice(handOver(table, path, to), 'remedy.move-to-plugin'));
    return { problem: problem('plugin-entry', { server, plugin }), remedies: [remedy] };
  }

  const keys = Object.keys(isTable(entry) ? entry : {});
  const unknown = keys.filter((key) => !Object.hasOwn(serverKeys, key));
  const renames = unknown.flatMap((key): KeyRemedy | [] => {
    const name = meantKey(key, ['command', 'url'])?.key;
    return name ? choice([{ op: 'rename', path: [...path, key], to: name }], 'remedy.rename-key', { key, name }) : [];
  });
  const whole = Object.entries(config.merged.mcp_servers ?? {}).filter(([, other]) => hasTransport(other));
  const nearest = nearestName(server, [...whole.map(([name]) => name), ...config.servers.map(({ name }) => name)]);
  const gift = nearest && pathOf(config.servers.find(({ name }) => name === nearest) ?? { name: nearest });
  const readings = [
    ...renames,
    ...(gift ? [choice(handOver(table, path, gift), 'remedy.give-to', { name: nearest })] : []),
  ];
  // Where a project defines the server, this entry may be what keeps it off there.
  const isLeftover =
    readings.length === 0 &&
    unknown.length === 0 &&
    !keys.includes('args') &&
    !known().some(({ layers, ignored }) =>
      [...layers, ...ignored].some((one) => hasTransport(valueAt(one.table, path))),
    );
  return { problem: cause, remedies: [...readings, safe(commentOut(path), isLeftover)] };
}

export function explainBothTransports({ layers }: Config, { path, problem: cause }: Fault): Explanation {
  const entry = path.slice(0, 2);
  function without(transport: TransportType, key: string, label: 'remedy.keep-url' | 'remedy.keep-command'): KeyRemedy {
    const { file, table } = layerAt(layers, [...entry, key]);
    const paths = Object.entries<ServerKey>(serverKeys).flatMap(([name, { only }]) =>
      only === transport && valueAt(table, [...entry, name]) !== undefined ? [[...entry, name]] : [],
    );
    return {
      ...choice(
        paths.flatMap((one) => commentOut(one).work),
        label,
      ),
      file,
    };
  }
  return {
    problem: cause,
    remedies: [
      without('streamable_http', 'url', 'remedy.keep-command'),
      without('stdio', 'command', 'remedy.keep-url'),
    ],
  };
}

/** Codex looks for `bearer_token_env_var` in its own environment, so a token in `env` only works as a header. */
function tokenAsHeader(table: TomlValue, env: KeyPath): KeyRemedy[] {
  const [named, headers] = [env.with(2, 'bearer_token_env_var'), env.with(2, 'http_headers')];
  const variable = valueAt(table, named);
  if (typeof variable !== 'string') return [];
  const token = valueAt(table, [...env, variable]);
  const hasHeader = Object.keys(valueAt(table, headers) ?? {}).some((name) => /^authorization$/i.test(name));
  if (typeof token !== 'string' || hasHeader) return [];
  const isAlone = Object.keys(valueAt(table, env) ?? {}).length === 1;
  const edits: KeyEdit[] = [
    { op: 'set', path: [...headers, 'Authorization'], value: `Bearer ${token}` },
    { op: 'remove', path: named },
    { op: 'remove', path: isAlone ? env : [...env, variable] },
  ];
  return [choice(edits, 'remedy.bearer-header')];
}

/** Whether an HTTP server's `env` sets a variable that its token, its headers or their helper are to come from. */
function feedsRequests(merged: TomlValue, env: KeyPath): boolean {
  const read = ['bearer_token_env_var', 'env_http_headers', 'http_headers_helper_env_vars'].flatMap((key) => {
    const names = valueAt(merged, env.with(2, key));
    return isTable(names) ? Object.values(names) : names;
  });
  return Object.keys(valueAt(merged, env) ?? {}).some((name) => read.includes(name));
}

/** In another file than the transport, the key may serve another server of that name. */
export function explainOtherTransportKey({ layers, merged }: Config, { path, problem: cause }: Fault): Explanation {
  const { table } = layerAt(layers, path);
  if (path[2] === 'env' && feedsRequests(merged, path)) {
    return { problem: cause, remedies: [...tokenAsHeader(table, path), commentOut(path)] };
  }
  return { problem: cause, remedies: [safe(commentOut(path), hasTransport(valueAt(table, path.slice(0, 2))))] };
}
