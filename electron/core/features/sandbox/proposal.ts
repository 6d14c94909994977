import { existsSync } from 'node:fs';
import { dirname, isAbsolute, normalize, resolve } from 'node:path';
import { isScript } from '../../config/path-words.ts';
import { namesPassed, type Server } from '../../config/server.ts';
import { nameOf } from '../../config/wrappers/keychain.ts';
import { type Problem, refuse, warning } from '../../contract/problem.ts';
import type { Access, Network, Proposal } from '../../contract/sandbox.ts';
import { expandHome } from '../../system/folders.ts';
import { beyondSystem, codeIn, type Subject } from './needs.ts';
import { isClosed, isFolder, isToolsOwn, isWithin, real, runsLater } from './places.ts';
import { programFolders } from './programs.ts';

/** Servers by a word of their command line. A browser goes wherever it is sent. */
const KNOWN: readonly (readonly [RegExp, Network])[] = [
  [/server-(?:filesystem|memory|sequential-?thinking|everything|time|git|sqlite)\b/, 'off'],
  [/playwright|puppeteer|chrome-devtools|server-fetch|server-postgres/, 'on'],
  [/context7/, ['context7.com', '*.context7.com']],
  [/server-github|github-mcp-server/, ['api.github.com']],
  [/server-slack|slack-mcp-server/, ['slack.com', '*.slack.com']],
  [/brave-search/, ['api.search.brave.com']],
  [/notion-mcp-server/, ['api.notion.com']],
  [/figma-developer-mcp/, ['api.figma.com']],
  [/tavily-mcp/, ['api.tavily.com']],
];

const ADDRESS = /\b([a-z][a-z\d+]*):\/\/(?:[^\s/]*@)?([\w.-]+)/gi;
const KEY_NAME = /KEY|TOKEN|SECRET|PASSWORD|CREDENTIALS/i;
const REGISTRY = /registry|index|proxy/i;
const NAMES_PATH = /^(?:\/|(?:~|\.\.?)(?:\/|$))/;
const STORE = /\.(?:jsonl|db|sqlite3?|duckdb|log)$/i;
const HOST = /^(?:\*{1,2}\.)?[a-z\d_](?:[\w-]*[a-z\d])?(?:\.[a-z\d_](?:[\w-]*[a-z\d])?)*$/;

/** The values in its settings, apart from those that tell a runner where to fetch it. */
function valuesOf({ settings: { args = [], env = {} } }: Server): string[] {
  const named = args.map((word, index) => {
    const [, option, value] = /^(-[\w-]+)=(.*)/s.exec(word) ?? [];
    return [option ?? args[index - 1]?.match(/^-.*/)?.[0] ?? '', value ?? word] as const;
  });
  return [...named, ...Object.entries(env)].flatMap(([name, value]) => (REGISTRY.test(name) ? [] : value));
}

function proposeNetwork(server: Server): [Network, Proposal['reason']] {
  const { command = '', args = [], env = {} } = server.settings;
  const addresses = valuesOf(server).flatMap((value) => [...value.matchAll(ADDRESS)]);
  const hosts = addresses.map(([, , host = '']) => host.toLowerCase()).filter((host) => HOST.test(host));
  const name = [command, ...args].filter((word, index) => index === 0 || isScript(word) || !NAMES_PATH.test(word));
  const [, known] = KNOWN.find(([pattern]) => name.some((word) => pattern.test(word))) ?? [];
  if (known) return [typeof known === 'string' ? known : [...new Set([...known, ...hosts])], 'known'];
  // Only the web's protocols pass through Codex's proxy.
  if (addresses.some(([, scheme = '']) => !/^(?:http|ws)s?$/i.test(scheme))) return ['on', 'looks-remote'];
  if (hosts.length > 0) return [[...new Set(hosts)], 'looks-remote'];
  const fetched = server.wrappers?.keychain?.keys.map(({ target }) => nameOf(target)) ?? [];
  const names = [...Object.keys(env), ...namesPassed(server), ...args.filter((word) => word.startsWith('--'))];
  return fetched.length > 0 || names.some((one) => KEY_NAME.test(one))
    ? ['on', 'looks-remote']
    : ['off', 'looks-local'];
}

export function mayWrite(folder: string, subject: Subject): boolean {
  return !runsLater(folder, subject.places, programFolders(subject)) && !isClosed(folder, subject.places);
}

/** A path as a sandbox keeps it. It stays relative only where it means "in whichever project". */
function placed(path: string, { server, launch, places }: Subject): string {
  const expanded = expandHome(path, places.home);
  const isOfProject =
    !isAbsolute(expanded) && server.settings.cwd === undefined && !normalize(expanded).startsWith('..');
  return isOfProject ? normalize(expanded).replace(/\/$/, '') : resolve(launch.cwd, expanded);
}

function proposeFolders(subject: Subject): Pick<Access, 'read' | 'write'> {
  const { server, launch, places } = subject;
  const [read, write] = [new Set<string>(), new Set<string>()];
  const code = codeIn(launch);
  const runsFromProject = [launch.command, ...launch.args.filter(isScript)].some(
    (word) => !isAbsolute(word) && (word.includes('/') || isScript(word)) && !word.startsWith('@'),
  );
  if (runsFromProject && server.settings.cwd === undefined) read.add('.');
  for (const word of valuesOf(server).filter((value) => NAMES_PATH.test(value))) {
    const path = placed(word, subject);
    if (code.includes(word) || isScript(word) || (isAbsolute(path) && isClosed(path, places))) continue;
    // Codex can open only a folder for writing, and a database keeps a journal beside its file anyway.
    const isStore = !isFolder(resolve(launch.cwd, path)) && (STORE.test(path) || !existsSync(path));
    const folder = isStore && isAbsolute(path) ? dirname(path) : path;
    if (!isAbsolute(path)) (isToolsOwn(path) ? read : write).add(/\.\w+$/.test(path) ? dirname(path) : path);
    else if (isFolder(folder) && mayWrite(folder, subject)) write.add(folder);
    else if (existsSync(path) && beyondSystem([path], places).length > 0) read.add(path);
  }
  return { read: [...read].filter((path) => !write.has(path)), write: [...write] };
}

/** What the user has to know of a server that stores its data inside its own package. */
export function storageNotes({ name, settings: { args = [], env = {} } }: Server): Problem[] {
  const isInPackage = args.some((word) => word.includes('server-memory')) && !env.MEMORY_FILE_PATH;
  return isInPackage ? [warning('sandbox-memory-apart', { server: name })] : [];
}

export function proposeAccess(subject: Subject): Omit<Proposal, 'needs'> {
  const [network, reason] = proposeNetwork(subject.server);
  return { access: { ...proposeFolders(subject), network }, reason };
}

function checkedPath(typed: string, writes: boolean, subject: Subject): string {
  const path = placed(typed, subject);
  if (/[*?[\]]/.test(path)) refuse('sandbox-path-pattern', { path });
  if (!isAbsolute(path)) return writes && isToolsOwn(path) ? refuse('sandbox-path-runs', { path }) : path;
  if (isClosed(path, subject.places)) refuse('sandbox-path-closed', { path });
  if (writes && !mayWrite(path, subject)) refuse('sandbox-path-runs', { path });
  if (!existsSync(path)) refuse('sandbox-path-missing', { path });
  if (writes && !isFolder(path)) refuse('sandbox-path-file', { path });
  if (['/proc', '/dev', '/run'].some((folder) => isWithin(real(path), folder) && !isWithin(real(path), '/run/media')))
    refuse('sandbox-path-system', { path });
  return path;
}

function checkedNetwork(network: Network): Network {
  if (typeof network === 'string') return network;
  const hosts = [...new Set(network.map((host) => host.toLowerCase()))];
  for (const host of hosts) if (!HOST.test(host)) refuse('sandbox-bad-host', { host: host.slice(0, 80) });
  return hosts.length > 0 ? hosts : refuse('sandbox-no-hosts');
}

/** What the user chose, in the form that is saved. Refuses what a sandbox must not open. */
export function checkedAccess(access: Access, subject: Subject): Access {
  const write = new Set(access.write.map((path) => checkedPath(path, true, subject)));
  const read = new Set(access.read.map((path) => checkedPath(path, false, subject)));
  return {
    read: [...read].filter((path) => !write.has(path)),
    write: [...write],
    network: checkedNetwork(access.network),
  };
}
