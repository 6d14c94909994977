import { existsSync, readdirSync } from 'node:fs';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { type Problem, problem } from '../contract/problem.ts';
import { type Fields, isFields } from '../contract/test-calls.ts';
import { readProblem, readText, refuseFile } from '../system/bounded-file.ts';
import { faultInAgentManifest, faultInCodexManifest } from './plugin-manifest.ts';
import { isTable, type TomlTable, type TomlValue } from './toml/values.ts';

const MAX_MEGABYTES = 1;
const MANIFESTS = ['.codex-plugin', '.claude-plugin'];
const AGENT_SERVER_KEYS = ['type', 'command', 'args', 'env', 'cwd', 'url', 'headers'];
const SEMVER = /^(\d+\.\d+\.\d+)(?:-([\w.-]+))?(?:\+[\w.-]+)?$/;
const OAUTH_KEYS: Readonly<Record<string, string>> = { clientId: 'client_id', callbackPort: 'callback_port' };

/** The servers that an installed plugin declares, under the key names of `config.toml`. */
export type Declared = {
  readonly file: string;
  readonly servers: readonly [name: string, table: TomlTable][];
  /** Why there are none. Codex goes on without a plugin that it cannot read. */
  readonly problem?: Problem;
};

/** For plain names. `join` would go through the whole path again, which is a quarter of reading a plugin. */
function within(...parts: string[]): string {
  return parts.join(sep);
}

function textOf(file: string): string {
  return readText(file, MAX_MEGABYTES) ?? 'null';
}

function readJson(file: string, text = textOf(file)): Fields | undefined {
  try {
    const value = JSON.parse(text);
    return isFields(value) ? value : undefined;
  } catch {
    // The parser's own message quotes the text, which may hold a secret.
    return refuseFile(problem('not-json'), file);
  }
}

/** The values that TOML would give, so that one set of rules can check a server from either. */
function asToml(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(asToml);
  if (!isFields(value)) return Number.isInteger(value) ? BigInt(value as number) : (value ?? undefined);
  return Object.fromEntries(
    Object.entries(value)
      .filter(([, item]) => item !== null)
      .map(([key, item]) => [key, asToml(item)]),
  );
}

function tableOf(fields: Fields | undefined): TomlTable | undefined {
  return asToml(fields) as TomlTable | undefined;
}

function refuseKey(key: string | undefined, file: string): void {
  if (key !== undefined) refuseFile(problem('plugin-bad-key', { key }), file);
}

function unknownKeyIn(table: TomlTable, known: readonly string[]): string | undefined {
  return Object.keys(table).find((key) => !known.includes(key));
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
  const folder = plugin && market && within(codexHome, 'plugins', 'cache', market, plugin);
  if (!folder || !existsSync(`${folder}/`)) return undefined;
  const versions = readdirSync(folder, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? entry.name : [],
  );
  const version = versions.includes('local') ? 'local' : versions.sort(compareVersions).at(-1);
  return version && within(folder, version);
}

function entriesOf(servers: TomlValue | undefined): [string, TomlTable][] {
  return Object.entries(isTable(servers) ? servers : {}).filter((entry): entry is [string, TomlTable] =>
    isTable(entry[1]),
  );
}

function inCodexFormat(root: string, manifestFile: string): Declared | undefined {
  const text = textOf(manifestFile);
  const manifest = readJson(manifestFile, text);
  if (!manifest) return undefined;
  refuseKey(faultInCodexManifest(manifest, text), manifestFile);
  const named = manifest.mcpServers;
  const pointed = typeof named === 'string' && named.startsWith('./') ? join(root, named) : undefined;
  const isInside = pointed && !relative(root, pointed).startsWith('..');
  const file = isFields(named) ? manifestFile : isInside ? pointed : within(root, '.mcp.json');
  const content = tableOf(isFields(named) ? named : readJson(file));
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
function inAgentFormat(root: string, codexHome: string, id: string, manifest: Fields): Declared {
  refuseKey(faultInAgentManifest(manifest), join(root, 'plugin.json'));
  const file = join(root, 'mcp.json');
  const content = tableOf(readJson(file));
  if (content) refuseKey(content.$schema ? unknownKeyIn(content, ['$schema', 'mcpServers']) : '$schema', file);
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

  const servers = entriesOf(content?.mcpServers).filter(([, table]) => !unknownKeyIn(table, AGENT_SERVER_KEYS));
  return { file, servers: servers.map(([server, table]) => [server, translate(table)]) };
}

function manifestIn(root: string): string | undefined {
  return MANIFESTS.map((folder) => within(root, folder, 'plugin.json')).find(existsSync);
}

function agentManifestOf(root: string): Fields | undefined {
  try {
    const manifest = readJson(within(root, 'plugin.json'));
    return String(manifest?.$schema).includes('agent-plugins.org') ? manifest : undefined;
  } catch (error) {
    if (manifestIn(root)) return undefined;
    throw error;
  }
}

export function readPlugin(codexHome: string, id: string): Declared | undefined {
  try {
    const root = pluginRoot(codexHome, id);
    if (!root) return undefined;
    const agentManifest = agentManifestOf(root);
    if (agentManifest) return inAgentFormat(root, codexHome, id, agentManifest);
    const manifestFile = manifestIn(root);
    return manifestFile ? inCodexFormat(root, manifestFile) : undefined;
  } catch (error) {
    const file = join(codexHome, 'plugins');
    return { file, servers: [], problem: readProblem(file, error) };
  }
}
