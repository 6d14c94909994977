import { readShape } from '../config/shapes.ts';
import type { Edit } from '../config/toml/edit.ts';
import { isTable, type TomlValue, valueAt } from '../config/toml/values.ts';
import type { Draft } from '../config/writing/draft.ts';
import type { Rewrite } from '../config/writing/plan.ts';
import { type ServerSettings, serverShape } from '../contract/keys.ts';
import { secretsOf } from '../secrets.ts';

/** A literal secret that an edit would bring into a project's file. */
export type Exposure = { readonly file: string; readonly server: string; readonly key: string; readonly name?: string };

function entriesIn(servers: TomlValue | undefined): [string, ServerSettings][] {
  return Object.entries(isTable(servers) ? servers : {}).map(([name, entry]) => [
    name,
    readShape(entry, serverShape, [], []) ?? {},
  ]);
}

/** The settings in the smallest parts that can hold a secret, so that each can be named. */
function partsOf({
  env = {},
  http_headers = {},
  args,
  url,
  oauth,
}: ServerSettings): [string, string | undefined, ServerSettings][] {
  const each = (key: 'env' | 'http_headers', table: Readonly<Record<string, string>>): ReturnType<typeof partsOf> =>
    Object.entries(table).map(([name, value]) => [key, name, { [key]: { [name]: value } }]);
  return [
    ...each('env', env),
    ...each('http_headers', http_headers),
    ['args', undefined, { args }],
    ['url', undefined, { url }],
    ['oauth', 'client_secret', { oauth }],
  ];
}

export function exposuresOf({ base, result, revisions }: Draft): Exposure[] {
  const revised = result.layers.filter(
    ({ kind, file }) => kind === 'project' && revisions.some((one) => one.file === file),
  );
  return revised.flatMap(({ file, table }) => {
    const before = entriesIn(base.layers.find((layer) => layer.file === file)?.table.mcp_servers);
    const held = new Set(before.flatMap(([, settings]) => secretsOf(settings)));
    return entriesIn(table.mcp_servers).flatMap(([server, settings]) =>
      partsOf(settings)
        .filter(([, , part]) => secretsOf(part).some((secret) => !held.has(secret)))
        .map(([key, name]) => ({ file, server, key, name })),
    );
  });
}

/** Takes the secrets among `env` out of the draft's files, and names them in `env_vars` instead. */
export function passingByName({ result }: Draft, exposures: readonly Exposure[]): Rewrite[] {
  const inEnv = exposures.filter(({ key }) => key === 'env');
  return inEnv.map(({ file, server, name = '' }) => {
    const path = ['mcp_servers', server];
    const names = inEnv.flatMap((other) => (other.server === server && other.name) || []);
    const listed = valueAt(result.merged, [...path, 'env_vars']);
    const own = valueAt(result.layers.find((layer) => layer.file === file)?.table, [...path, 'env']);
    const edits: Edit[] = [
      {
        op: 'set',
        path: [...path, 'env_vars'],
        value: [...new Set([...(Array.isArray(listed) ? listed : []), ...names])],
      },
      { op: 'remove', path: [...path, 'env', ...(Object.keys(own ?? {}).length > names.length ? [name] : [])] },
    ];
    return { file, edits };
  });
}
