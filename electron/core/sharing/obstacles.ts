import type { Layer, Stack } from '../config/layers.ts';
import type { Config } from '../config/load.ts';
import type { Server } from '../config/server.ts';
import { valueAt } from '../config/toml/values.ts';
import type { ServerSettings } from '../contract/keys.ts';
import { type Problem, problem } from '../contract/problem.ts';
import { SHELL_VARIABLES } from './entry.ts';

/** A shell drops or overwrites these on the way to a server that it runs directly. */
function isLostInShell(name: string): boolean {
  return !/^[A-Za-z_]\w*$/.test(name) || [...SHELL_VARIABLES, 'OLDPWD', 'IFS', 'OPTIND', 'PPID'].includes(name);
}

/** Why the launcher could not run a server with these settings as Codex would. */
export function obstacleInSettings(server: string, settings: ServerSettings): Problem | null {
  const { command, env = {}, env_vars = [], environment_id: environment = 'local' } = settings;
  if (command === undefined || environment !== 'local') return problem('share-not-local', { server });
  const names = [...Object.keys(env), ...env_vars.map((entry) => (typeof entry === 'string' ? entry : entry.name))];
  const variable = names.find(isLostInShell);
  if (variable !== undefined) return problem('share-variable', { server, variable });
  return command.includes('=') ? problem('share-equals', { server }) : null;
}

/** Why the server cannot be shared. `stacks` are all the ways in which Codex reads this home. */
export function obstacleToSharing(
  config: Config,
  { name, settings }: Server,
  stacks: readonly Stack[],
): Problem | null {
  if (process.platform === 'win32') return problem('share-windows');
  const own = obstacleInSettings(name, settings);
  if (own) return own;
  const setsWords = ({ table }: Layer): boolean =>
    ['command', 'args'].some((key) => valueAt(table, ['mcp_servers', name, key]) !== undefined);
  const setters = [config, ...stacks].flatMap(({ layers }) => layers.filter(setsWords));
  if (!setters.some(({ kind }) => kind === 'user')) return problem('share-not-user', { server: name });
  const other = setters.find(({ kind }) => kind !== 'user');
  if (other) return problem('share-overridden', { server: name, file: other.file });
  const allowlist = config.sources.find(({ file, table }) => file.endsWith('requirements.toml') && table.mcp_servers);
  return allowlist ? problem('share-allowlist', { server: name, file: allowlist.file }) : null;
}
