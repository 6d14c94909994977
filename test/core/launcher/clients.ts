import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, constants, openSync, renameSync, rmSync } from 'node:fs';
import { Socket } from 'node:net';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { parse } from 'smol-toml';
import { expect, onTestFinished } from 'vitest';
import { launcherFile } from '../../../electron/core/config/wrappers/launcher.ts';
import { openHub } from '../../../electron/core/features/launcher/hub.ts';
import { signalProcess } from '../../../electron/core/system/process-tree.ts';
import { cliProgram, openApp } from '../../support/app.ts';
import { processesOf } from '../../support/processes.ts';
import { type Scratch, scratch } from '../../support/scratch.ts';
import { serversToml } from '../../support/servers.ts';
import { memoryIn } from '../../support/supervision.ts';
import { NO_MODEL } from './no-model.ts';

const serverFile = join(import.meta.dirname, '../../fixtures/launcher/server.js');
export const server = (...args: string[]) => ({ command: process.execPath, args: [serverFile, ...args] });
export const PATIENCE = { timeout: 20_000, interval: 20 };

/**
 * A new launcher gives the hub two seconds, which a loaded machine can miss, and then runs the server directly.
 * This has the launcher that is installed now go on knocking. Returns the way back.
 */
export function makeLaunchersWait(user: Scratch) {
  const file = launcherFile(user.env.PATCHBAY_HOME);
  const script = user.read(file);
  const put = (text: string) => renameSync(user.write(join(user.root, 'launcher.sh'), text, 0o600), file);
  expect(script).toMatch(/patchbay_rounds=\d+/);
  put(script.replace(/patchbay_rounds=\d+/, 'patchbay_rounds=200'));
  return () => put(script);
}

export const backgroundOf = (user: Scratch) =>
  processesOf(user).filter(({ command }) => command.endsWith('serve --background'));

export const serversOf = (user: Scratch) =>
  processesOf(user).filter(({ command }) => command.startsWith(`${process.execPath} ${serverFile}`));

/** As if Patchbay had been removed: launchers can no longer start it. */
export const removeStarter = (user: Scratch) =>
  rmSync(join(user.env.PATCHBAY_HOME, 'sharing/start.sh'), { force: true });

export async function endBackground(user: Scratch) {
  removeStarter(user);
  await expect.poll(() => backgroundOf(user).filter(({ pid }) => signalProcess(pid, 'SIGTERM')), PATIENCE).toEqual([]);
}

export async function expectNothingLeft(user: Scratch) {
  await endBackground(user);
  await expect.poll(() => processesOf(user), PATIENCE).toEqual([]);
}

async function wrappingUser(command: string, servers: Record<string, object>, user: Scratch) {
  onTestFinished(() => expectNothingLeft(user));
  user.write(user.configFile, NO_MODEL + serversToml(servers));
  const app = openApp(user);
  for (const name of Object.keys(servers)) await app.ok(command, { server: name, enabled: true });
  makeLaunchersWait(user);
  const report = async (name = Object.keys(servers)[0]) => (await app.ok('launcher.report', { server: name }))[0];
  return { ...user, app, report };
}

export const sharingUser = (servers, user = scratch()) => wrappingUser('launcher.switch', servers, user);
export const instantUser = (servers, user = scratch()) => wrappingUser('launcher.instant', servers, user);

/** The hub, in the test's own process. None takes over in the background. */
export async function hubFor(user: Scratch, timings = {}) {
  const hub = await openHub({
    dataFolder: user.env.PATCHBAY_HOME,
    memory: memoryIn(user.env.PATCHBAY_HOME),
    home: () => ({ codexHome: user.codexHome, systemFolder: join(user.root, 'etc') }),
    timings: { closeMs: 20, ...timings },
    environment: async () => ({ source: 'process', variables: user.env }),
    mayWarm: () => true,
  });
  removeStarter(user);
  makeLaunchersWait(user);
  let closed: Promise<void>;
  const close = () => (closed ??= hub.close());
  onTestFinished(close);
  return { ...hub, close };
}

/** `patchbay serve`, once it has said whether it stands by. */
export async function serve(user: Scratch) {
  const child = spawn(process.execPath, [cliProgram, 'serve', '--json'], { env: user.env, cwd: user.home });
  const exited = once(child, 'exit');
  const end = (signal: NodeJS.Signals = 'SIGTERM') => child.kill('SIGCONT') && child.kill(signal) && exited;
  onTestFinished(async () => void (await end()));
  const [said] = await once(child.stdout, 'data');
  return { child, end, ...JSON.parse(said) };
}

let pipes = 0;

/** Codex gives a server pipes, which the hub takes over on Linux. Node gives sockets, which get the relay. */
function spawnWithPipes(user: Scratch, command: string, args: string[], options: object) {
  const files = ['in', 'out'].map((end) => join(user.root, `${++pipes}.${end}`));
  execFileSync('mkfifo', files);
  const [[inRead, inWrite], [outRead, outWrite]] = files.map((file) =>
    [constants.O_RDONLY, constants.O_WRONLY].map((mode) => openSync(file, mode | constants.O_NONBLOCK)),
  );
  const child = spawn(command, args, { ...options, stdio: [inRead, outWrite, 'ignore'] });
  for (const fd of [inRead, outWrite]) closeSync(fd);
  return Object.assign(child, {
    stdin: new Socket({ fd: inWrite, readable: false }),
    stdout: new Socket({ fd: outRead, writable: false }),
  });
}

/** Launches a server's entry as Codex would, and speaks to it. Every client counts its ids from 0. */
export function launch(
  user: Scratch,
  { name = '', way = 'pipes', cwd = user.home, env = {}, more = [], shell = '', umask = 0o022 } = {},
) {
  const entries = parse(user.read()).mcp_servers;
  const entry = entries[name] ?? Object.values(entries)[0];
  const args = [...entry.args, ...more];
  const options = { cwd: entry.cwd ?? cwd, env: { HOME: user.home, PATH: user.env.PATH, ...entry.env, ...env } };
  const start = way === 'pipes' ? spawnWithPipes.bind(null, user) : spawn;
  const ownUmask = process.umask(umask);
  const child = start(shell || entry.command, args, { ...options, argv0: entry.command });
  process.umask(ownUmask);
  const close = () => void [child.stdin.on('error', () => {}).destroy(), child.stdout.destroy()];
  onTestFinished(close);
  const pending = new Map();
  /** Notifications, questions, and replies that nobody waits for. */
  const heard = [];
  let ids = 0;
  const lines = createInterface({ input: child.stdout }).on('line', (line) => {
    if (!line) return;
    const message = { ...JSON.parse(line), line };
    if (message.method || !pending.has(message.id)) return heard.push(message);
    pending.get(message.id)(message);
    pending.delete(message.id);
  });
  const ended = new Promise((done) => child.stdout.on('close', () => done({ ended: true })));
  child.stdin.on('error', () => {});
  const send = (message: object) => child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  function request(method: string, params = {}) {
    const id = ids++;
    send({ id, method, params });
    return Object.assign(Promise.race([new Promise((reply) => pending.set(id, reply)), ended]), { id });
  }
  const call = (tool: string, given = {}, _meta = {}) => request('tools/call', { name: tool, arguments: given, _meta });
  const client = {
    ...{ child, lines, heard, ended, send, request, call, close },
    cancel: (requestId: number) => send({ method: 'notifications/cancelled', params: { requestId } }),
    about: async () => (await call('about')).result.structuredContent,
    async initialize() {
      await request('initialize', { protocolVersion: '2025-06-18' });
      send({ method: 'notifications/initialized' });
      return request('tools/list');
    },
    async greet() {
      const { result } = await request('server/discover');
      await (result ? request('tools/list') : client.initialize());
      return client;
    },
  };
  return client;
}

export const attach = (user: Scratch, options = {}) => launch(user, options).greet();
