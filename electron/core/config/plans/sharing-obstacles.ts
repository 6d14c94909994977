import { existsSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import type { ServerSettings } from '../../contract/keys.ts';
import { type Problem, problem, warning } from '../../contract/problem.ts';
import { readAllowlist } from '../allowlist.ts';
import { isDesktopEntry } from '../desktop-entries.ts';
import { type Layer, layerAt, type Stack } from '../layers.ts';
import type { Config } from '../load.ts';
import { isRelative, looksLikePath } from '../path-words.ts';
import { namesPassed, type Server } from '../server.ts';
import { readSource } from '../source.ts';
import { valueAt } from '../toml/values.ts';
import { hasLauncher } from '../wrappers/nesting.ts';
import { isLostInShell } from '../wrappers/wrapper.ts';

/** Whether making all servers instant is meant to include this one. It may still have an obstacle. */
export function mayBeInstant(server: Server): boolean {
  return server.layer.kind === 'user' && Boolean(server.settings.command) && !server.shared && !isDesktopEntry(server);
}

/** Why the launcher could not run a server with these settings as Codex would. */
export function obstacleInSettings(server: string, settings: ServerSettings): Problem | null {
  const { command, env = {}, environment_id: environment = 'local' } = settings;
  if (command === undefined || environment !== 'local') return problem('share-not-local', { server });
  const names = [...Object.keys(env), ...namesPassed({ settings })];
  const variable = names.find(isLostInShell);
  if (variable !== undefined) return problem('share-variable', { server, variable });
  return command.includes('=') ? problem('share-equals', { server }) : null;
}

/** Why the server cannot have the launcher. `stacks` are all the ways in which Codex reads this home. */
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
  // Codex itself offers to trust a project that is yet to be decided on.
  const setters = [config, ...stacks]
    .flatMap(({ layers, ignored }) => [...layers, ...ignored.filter(({ trust }) => trust?.level === 'undecided')])
    .filter(setsWords);
  if (!setters.some(({ kind }) => kind === 'user')) return problem('share-not-user', { server: name });
  const other = setters.find(({ kind }) => kind !== 'user');
  if (other) return problem('share-overridden', { server: name, file: other.file });
  const allowlist = config.sources.find(({ file, table }) => file.endsWith('requirements.toml') && table.mcp_servers);
  return allowlist ? problem('share-allowlist', { server: name, file: allowlist.file }) : null;
}

/** How a file that was changed after the server got the launcher keeps it from starting, in view or in `stacks`. */
export function brokenBySharing(config: Config, name: string, stacks = (): readonly Stack[] => []): Problem | null {
  if (!hasLauncher(config, name)) return null;
  for (const { layers } of [config, ...stacks()]) {
    const setters = ['command', 'args'].map((key) => layerAt(layers, ['mcp_servers', name, key]));
    // Where both are overridden, nothing of the launcher is left.
    const [other, second] = setters.filter(({ kind }) => kind !== 'user');
    if (other && !second) return warning('share-broken-by-override', { server: name, file: other.file });
  }
  const server = config.servers.find((one) => one.name === name);
  return server?.blockedBy && readAllowlist(config.view, readSource).allows(server)
    ? warning('share-broken-by-allowlist', { server: name, file: server.blockedBy })
    : null;
}

/** A word of the command line that would name another file if the server ran in another folder. */
export function relativePathIn({ command = '', args = [] }: ServerSettings, project?: string): string | undefined {
  if (command.includes('/') && !isAbsolute(command)) return command;
  const isInProject = (word: string): boolean =>
    project !== undefined && /[./]/.test(word) && existsSync(join(project, word));
  return args
    .map((arg) => arg.replace(/^[\w-]+=/, ''))
    .flatMap((arg) => (isAbsolute(arg) ? [] : arg.split(/\s+/)))
    .filter((word) => isRelative(word) && !/^[-@"']|:\/\//.test(word))
    .find((word) => /^\.\.?(?::|$)/.test(word) || looksLikePath(word) || isInProject(word));
}
