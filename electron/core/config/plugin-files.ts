import { existsSync, readdirSync } from 'node:fs';
import { isAbsolute, join, relative, resolve } from 'node:path';
import { readBytes, readProblem } from '../bounded-file.ts';
import { type Problem, ProblemError, problem } from '../contract/problem.ts';
import { isTable, type TomlTable, type TomlValue } from './toml/values.ts';

const MAX_MEGABYTES = 1;
const MANIFESTS = ['.codex-plugin/plugin.json', '.claude-plugin/plugin.json'];
const SEMVER = /^(\d+\.\d+\.\d+)(?:-([\w.-]+))?(?:\+[\w.-]+)?$/;
const OAUTH_KEYS: Readonly<Record<string, string>> = { clientId: 'client_id', callbackPort: 'callback_port' };

/** The servers that an installed plugin declares, under the key names of `config.toml`. */
export type Declared = {
  readonly file: string;
  readonly servers: readonly [name: string, table: TomlTable][];
  /** Why there are none. Codex goes on without a plugin that it cannot read. */
  readonly problem?: Problem;
};

/** Reads JSON into the values that TOML would give, so that one set of rules can check both. */
function readJson(file: string): TomlTable | undefined {
  try {
    const text = readBytes(file, MAX_MEGABYTES)?.toString() ?? 'null';
    const value = JSON.parse(text, (_key, item) => (Number.isInteger(item) ? BigInt(item) : (item ?? undefined)));
    return isTable(value) ? value : undefined;
  } catch (error) {
    // The parser's own message quotes the text, which may hold a secret.
    throw new ProblemError(
      error instanceof SyntaxError ? { ...problem('not-json'), place: { file } } : readProblem(file, error),
    );
  }
}

function compareVersions(a: string, b: string): number {
  const [[, releaseA, preA] = [], [, releaseB, preB] = []] = [a, b].map((version) => SEMVER.exec(version) ?? undefined);
  if (!releaseA || !releaseB) return a < b ? -1 : 1;
  const numerically = (x = '', y = ''): number => x.localeCompare(y, 'en', { numeric: true });
  return numerically(releaseA, releaseB) || Number(!preA) - Number(!preB) || numerically(preA, preB);
}

/** The installed version that Codex uses. */
export function pluginRoot(codexHome: string, id: string): string | undefined {
  const [, plugin, market] = /^([\w.-]+)@([\w.-]+)$/.exec(id) ?? [];
  const folder = plugin && market && join(codexHome, 'plugins', 'cache', market, plugin);
  if (!folder || !existsSync(`${folder}/`)) return undefined;
  const versions = readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? entry.name : [],
  );
  const version = versions.includes('local') ? 'local' : versions.sort(compareVersions).at(-1);
  return version && join(folder, version);
}

function entriesOf(servers: TomlValue | undefined): [string, TomlTable][] {
  return Object.entries(isTable(servers) ? servers : {}).filter((entry): entry is [string, TomlTable] =>
    isTable(entry[1]),
  );
}

function inCodexFormat(root: string, manifestFile: string, { mcpServers: named }: TomlTable): Declared {
  const pointed = typeof named === 'string' && named.startsWith('./') ? join(root, named) : undefined;
  const isInside = pointed && !relative(root, pointed).startsWith('..');
  const file = isTable(named) ? manifestFile : isInside ? pointed : join(root, '.mcp.json');
  const content = isTable(named) ? named : readJson(file);
  const servers = entriesOf(isTable(content?.mcpServers) ? content.mcpServers : content);
  for (const [, table] of servers) {
    if (typeof table.cwd === 'string' && !isAbsolute(table.cwd)) table.cwd = join(root, table.cwd);
    if (!isTable(table.oauth)) continue;
    table.oauth = Object.fromEntries(
      Object.entries(table.oauth).map(([key, value]) => [OAUTH_KEYS[key] ?? key, value]),
    );
  }
  return { file, servers };
}

/** The format of agent-plugins.org, whose servers run in the plugin's folder and are told where it is. */
function inAgentFormat(root: string, codexHome: string, id: string): Declared {
  const file = join(root, 'mcp.json');
  const hash = process.getBuiltinModule('node:crypto').createHash('sha256');
  const data = hash.update(id.split('@').reverse().join('\0')).digest('hex');
  const folders = { PLUGIN_ROOT: root, PLUGIN_DATA: join(codexHome, 'plugins', 'data', 'agent-plugins', data) };

  function expand(value: TomlValue): TomlValue {
    if (Array.isArray(value)) return value.map(expand);
    if (isTable(value)) return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, expand(item)]));
    if (typeof value !== 'string') return value;
    return value.replace(/\$\{(PLUGIN_ROOT|PLUGIN_DATA)\}/g, (_, name: keyof typeof folders) => folders[name]);
  }

  function translate({ type, command, args = [], env = {}, cwd = '.', url = 0, headers }: TomlTable): TomlTable {
    if (type === 'streamable-http') return { url, ...(headers && { http_headers: headers }) };
    if (type !== 'stdio' || typeof command !== 'string' || !isTable(env)) return {};
    return {
      command: command.startsWith('./') ? join(root, command) : command,
      args: expand(args),
      env: expand({ ...env, ...folders }),
      cwd: resolve(root, String(expand(cwd))),
    };
  }

  return { file, servers: entriesOf(readJson(file)?.mcpServers).map(([name, table]) => [name, translate(table)]) };
}

function isAgentFormat(root: string): boolean {
  try {
    return String(readJson(join(root, 'plugin.json'))?.$schema).includes('agent-plugins.org');
  } catch (error) {
    if (MANIFESTS.some((name) => existsSync(join(root, name)))) return false;
    throw error;
  }
}

export function readPlugin(codexHome: string, id: string): Declared | undefined {
  try {
    const root = pluginRoot(codexHome, id);
    if (!root) return undefined;
    if (isAgentFormat(root)) return inAgentFormat(root, codexHome, id);
    const manifestFile = MANIFESTS.map((name) => join(root, name)).find(existsSync);
    const manifest = manifestFile && readJson(manifestFile);
    return manifest ? inCodexFormat(root, manifestFile, manifest) : undefined;
  } catch (error) {
    const file = join(codexHome, 'plugins');
    return { file, servers: [], problem: readProblem(file, error) };
  }
}
