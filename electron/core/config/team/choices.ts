import { serverShape } from '../../contract/keys.ts';
import type { KeyPath } from '../../contract/problem.ts';
import { hasTransport, pathOf } from '../entries.ts';
import { literalSecrets } from '../literal-secrets.ts';
import type { Config } from '../load.ts';
import { readShape } from '../shapes.ts';
import type { Source } from '../source.ts';
import { holdsComment } from '../toml/comments.ts';
import type { Edit } from '../toml/edit.ts';
import { isTable, leavesOf, type TomlTable, type TomlValue, valueAt, withValue } from '../toml/values.ts';

/** A value that a project's file sets for a server which it does not define. */
export type Choice = { readonly path: KeyPath; readonly value: TomlValue };

/** Choices are copied to worktrees and into Patchbay's folder, so a secret is never one. */
export function choicesIn({ mcp_servers: servers, plugins = {} }: TomlTable): Choice[] {
  const own = Object.entries(isTable(servers) ? servers : {}).flatMap(([name, entry]) => {
    if (hasTransport(entry)) return [];
    const secrets = literalSecrets(readShape(entry, serverShape, [], []) ?? {});
    return leavesOf(entry, ['mcp_servers', name]).filter(({ path }) =>
      secrets.every((secret) => secret.path.some((key, at) => key !== path[at + 2])),
    );
  });
  return [...own, ...leavesOf(plugins, ['plugins']).filter(({ path }) => path[2] === 'mcp_servers')];
}

/** The name of the server that a key is for, if the config has that server. */
export function serverAt(path: KeyPath, { servers }: Config): string | undefined {
  return servers.find((server) => pathOf(server).every((key, at) => key === path[at]))?.name;
}

/** Sets or removes each value. A table that is left empty goes too, since an empty entry is a partial one. */
export function editsOf(source: Source, values: readonly { path: KeyPath; value: TomlValue | undefined }[]): Edit[] {
  let { table } = source;
  const isOnlyKey = (path: KeyPath): boolean => Object.keys(valueAt(table, path.slice(0, -1)) ?? {}).length === 1;
  return values.map(({ path: key, value }): Edit => {
    let path = key;
    const empties = (): boolean => path.length > 1 && isOnlyKey(path) && !holdsComment(source.text, path.slice(0, -1));
    while (value === undefined && empties()) path = path.slice(0, -1);
    table = withValue(table, path, value);
    return value === undefined ? { op: 'remove', path } : { op: 'set', path, value };
  });
}
