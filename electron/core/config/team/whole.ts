import { spellPath } from '../../contract/key-path.ts';
import { type KeyPath, type Problem, refuse, warning } from '../../contract/problem.ts';
import type { Reader, View } from '../layers.ts';
import { type LiteralSecret, literalSecrets, possibleSecrets } from '../literal-secrets.ts';
import { type Config, loadConfig } from '../load.ts';
import { loadable, serverNamed } from '../lookup.ts';
import { folderOf } from '../project.ts';
import { namesPassed, type Server } from '../server.ts';
import { targetOf } from '../target.ts';
import type { Edit } from '../toml/edit.ts';
import { leavesOf, sameValue, type TomlTable, type TomlValue, valueAt } from '../toml/values.ts';
import { insideLauncher, withOwnWords } from '../wrappers/nesting.ts';

/** What makes a partial entry load by itself, and what it then runs or contacts. */
export type Whole = {
  readonly file: string;
  readonly server: string;
  readonly target: string;
  readonly edits: readonly Edit[];
  readonly notes: readonly Problem[];
};

const TO_LOAD = ['command', 'args', 'url'] as const;
const TO_START = ['cwd', 'env', 'env_vars', 'bearer_token_env_var', 'http_headers', 'env_http_headers'] as const;

/** The config where a project's file holds, once it is trusted. */
export function configAt(file: string, view: View, read: Reader): Config {
  return loadConfig({ ...view, project: folderOf(file), asIfTrusted: true }, read);
}

/** A project's `command` replaces what is wrapped around the user's, and its `url` gets none of a helper's variables. */
function wouldLoseSetUp({ settings, wrappers }: Server): boolean {
  return Object.keys(insideLauncher(wrappers)).length > 0 || Boolean(settings.http_headers_helper_env_vars?.length);
}

function wholeOf(file: string, config: Config, name: string, read: Reader): Whole {
  const server = serverNamed(config, name);
  const { settings, wrappers: { launcher } = {} } = server;
  const base = ['mcp_servers', name];
  const entry = withOwnWords(valueAt(config.merged, base) as TomlTable);
  if (wouldLoseSetUp(server)) refuse('whole-loses-set-up', { server: name, file });

  // A word in the command that only could be a password is asked about, since the server cannot do without it.
  const isNeeded = ({ path }: LiteralSecret): boolean => TO_LOAD.some((key) => key === path[0]);
  const secrets = [
    ...literalSecrets(settings).filter(isNeeded),
    ...possibleSecrets(settings).filter((secret) => !isNeeded(secret)),
  ].map(({ path }) => path);
  const isSecret = (path: KeyPath): boolean => secrets.some((secret) => secret.every((key, at) => key === path[at]));
  // A server that is off needs only enough to load, unless the launcher's arguments would show through.
  const isOff = valueAt(read(file).table, [...base, 'enabled']) === false;
  const needed = TO_LOAD.find((key) => isSecret([key]) && !(isOff && !launcher && key === 'args'));
  if (needed) refuse('whole-holds-secret', { server: name, key: needed, file });

  const values: Record<string, TomlValue | undefined> = { ...entry };
  const byName = secrets.flatMap(([key, variable]) => (key === 'env' && variable ? variable : []));
  const unnamed = byName.filter((variable) => !namesPassed(server).includes(variable));
  if (unnamed.length > 0) values.env_vars = [...((entry.env_vars as TomlValue[] | undefined) ?? []), ...unnamed];
  // The launcher's folder is this computer's.
  if (launcher) Object.assign(values, { args: entry.args ?? [], cwd: undefined });

  const leaves = [...TO_LOAD, ...(isOff ? [] : TO_START)].flatMap((key) =>
    values[key] === undefined ? [] : leavesOf(values[key], [key]),
  );
  const left = leaves.filter(({ path }) => isSecret(path)).map(({ path }) => spellPath(path));
  return {
    file,
    server: name,
    target: targetOf(isSecret(['args']) ? { command: settings.command } : settings),
    edits: leaves
      .filter(({ path, value }) => !isSecret(path) && !sameValue(valueAt(read(file).table, [...base, ...path]), value))
      .map(({ path, value }) => ({ op: 'set', path: [...base, ...path], value })),
    notes: [
      ...(left.length > 0 ? [warning('whole-without-secrets', { server: name, keys: left.join(', ') })] : []),
      ...(launcher ? [warning('whole-unshared', { server: name })] : []),
    ],
  };
}

/** Copies into a project's file how each of these servers starts. Secrets stay out, and variables go by name. */
export function makeWhole(file: string, servers: readonly string[], view: View, read: Reader): Whole[] {
  if (servers.length === 0) return [];
  const config = loadable(configAt(file, view, read));
  return servers.map((name) => wholeOf(file, config, name, read));
}

export function askToMakeWhole(wholes: readonly Whole[]): Problem {
  const list = (part: (whole: Whole) => string): string => [...new Set(wholes.map(part))].join(', ');
  return warning('confirm-whole', {
    files: list(({ file }) => file),
    servers: list(({ server }) => server),
    targets: list(({ target }) => target),
  });
}
