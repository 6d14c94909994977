import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { NO_MODEL } from '../core/launcher/no-model.ts';
import { run, startAppServer } from '../support/codex.ts';
import type { Scratch } from '../support/scratch.ts';
import { byNpx, realServers, serversToml } from '../support/servers.ts';
import { interleave, type Row } from './measure.ts';
import { peer, peerPath, recentNode } from './peers.ts';
import { benchUser, cli, timeNode } from './users.ts';

const mapValues = (table: object, change) =>
  Object.fromEntries(Object.entries(table).map(([name, value]) => [name, change(value, name)]));

export const names = Object.keys(realServers(''));

type Setup = { required?: boolean; model?: string };

/** A user whose Codex has these servers. `model` is the top of the config. */
export function userWith(serversIn: (home: string) => object, { required = false, model = NO_MODEL }: Setup = {}) {
  const user = benchUser('');
  symlinkSync(join(import.meta.dirname, '../../node_modules'), join(user.home, 'node_modules'));
  user.write(user.configFile, model + serversToml(mapValues(serversIn(user.home), (one) => ({ ...one, required }))));
  return user;
}

export async function sharingUser(serversIn: (home: string) => object, ...flags: string[]) {
  const user = userWith(serversIn, { required: true });
  for (const name of Object.keys(serversIn(user.home))) await timeNode(user, cli, 'share', name, 'on', ...flags);
  return user;
}

export async function instantUser(serversIn: (home: string) => object, setup: Setup = {}) {
  const user = userWith(serversIn, setup);
  await timeNode(user, cli, 'instant', '--all');
  return user;
}

/** Starts a program that stays, waits for its first words, and gives the way to end it. */
async function staying(user: Scratch, program: string, args: string[], env = {}) {
  const child = spawn(program, args, { env: { ...user.env, ...env }, cwd: user.home });
  const exited = once(child, 'exit');
  const stop = () => child.kill() && exited;
  process.once('exit', stop);
  await Promise.race([once(child.stdout, 'data'), once(child.stderr, 'data')]);
  child.stdout.resume();
  child.stderr.resume();
  return stop;
}

export const serve = (user: Scratch) => staying(user, recentNode, [cli, 'serve']);

async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

/** mcporter's daemon with the six servers kept alive, and a user for each way to reach it. */
export async function mcporterUsers(setup: Setup = {}) {
  const owner = userWith(() => ({}));
  const mcpServers = mapValues(byNpx(owner.home), (server) => ({ ...server, lifecycle: 'keep-alive' }));
  const config = owner.write('mcporter.json', JSON.stringify({ mcpServers, imports: [] }));
  const { script, version } = peer('mcporter');
  const words = (...args: string[]) => [script, '--config', config, ...args];
  const env = { PATH: peerPath, HOME: owner.home };
  const port = await freePort();
  const daemon = run(owner, recentNode, words('daemon', 'start', '--foreground'), { env });
  while (!(await run(owner, recentNode, words('daemon', 'status'), { env })).stdout.includes('pid'));
  const stopBridge = await staying(owner, recentNode, words('serve', '--http', String(port)), env);
  const url = `http://127.0.0.1:${port}/mcp`;
  return {
    version,
    owner,
    merged: userWith(() => ({ all: { url } }), setup),
    perServer: userWith(() => Object.fromEntries(names.map((name) => [name, { url: `${url}/${name}` }])), setup),
    async stop() {
      await stopBridge();
      await run(owner, recentNode, words('daemon', 'stop'), { env });
      await daemon;
    },
  };
}

/** A new Codex process with one thread, and how long `thread/start` took. */
export async function openThread(user: Scratch, folder = 'project') {
  const cwd = join(user.home, folder);
  mkdirSync(cwd, { recursive: true });
  const codex = await startAppServer(user);
  // What Codex does after its own start would otherwise run into the timed part.
  await sleep(200);
  const startedAt = performance.now();
  const { result, error } = await codex.request('thread/start', { cwd, ephemeral: true });
  const ms = performance.now() - startedAt;
  if (error) throw new Error(error.message);
  return { ...codex, ms, threadId: result.thread.id };
}

/** Codex ends its servers at once, and then sleeps for two seconds before it exits. */
export const leave = ({ close }) => Promise.race([close(), sleep(200)]);

export async function timeThread(user: Scratch) {
  const thread = await openThread(user);
  await leave(thread);
  return thread.ms;
}

export const echoing = (home: string) => ({ everything: byNpx(home).everything });

export async function timeEcho({ request, threadId }) {
  const params = { threadId, server: 'everything', tool: 'echo', arguments: { message: 'hello' } };
  const startedAt = performance.now();
  const { error } = await request('mcpServer/tool/call', params);
  if (error) throw new Error(error.message);
  return performance.now() - startedAt;
}

/** What the launcher adds to a call of a server that is running. */
export async function addedToCall(name: string, user: Scratch): Promise<Row> {
  const threads = await Promise.all([user, userWith(echoing)].map((one) => openThread(one)));
  const [launched, direct] = threads.map((thread) => () => timeEcho(thread));
  const medians = await interleave({ rounds: 501, warmUps: 20 }, { launched, direct });
  await Promise.all(threads.map(leave));
  return { name, unit: 'ms', value: medians.launched - medians.direct, floor: 1, floorName: 'budget', target: 1 };
}
