import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openApp } from '../../support/app.ts';
import { startAppServer } from '../../support/codex.ts';
import { startDaemon } from '../../support/daemon.ts';
import { project, trusting } from '../../support/layers.ts';
import { scratch } from '../../support/scratch.ts';
import { realServers, serversToml } from '../../support/servers.ts';
import {
  expectNothingLeft,
  hubFor,
  instantUser,
  PATIENCE,
  removeStarter,
  server,
  serversOf,
  sharingUser,
} from './clients.ts';

/** Codex takes two seconds to exit, so all of a test's exit together. */
const running = [];

async function openThread(user, cwd = user.home) {
  const codex = await startAppServer(user);
  running.push(codex);
  onTestFinished(async () => void (await Promise.all(running.splice(0).map(({ close }) => close()))));
  const { result, error } = await codex.request('thread/start', { cwd });
  const threadId = result?.thread.id;
  return {
    error,
    close: codex.close,
    states: () => codex.notifications.map(({ params }) => params?.status),
    async call(name: string, tool: string, given = {}) {
      const { id: _, ...reply } = await codex.request('mcpServer/tool/call', {
        threadId,
        server: name,
        tool,
        arguments: given,
      });
      return reply;
    },
    async status(serverName: string) {
      return (await codex.request('mcpServerStatus/list', { threadId, serverName, detail: 'toolsAndAuthOnly' })).result;
    },
  };
}

test('Codex starts no thread on a required copy that is frozen', async () => {
  const user = await sharingUser({ one: { ...server(), required: true, startup_timeout_sec: 3 } });
  await hubFor(user);
  expect((await openThread(user)).error).toBeUndefined();
  const [{ pid }] = serversOf(user);
  process.kill(pid, 'SIGSTOP');
  const { error } = await openThread(user);
  process.kill(pid, 'SIGCONT');
  expect(error.message).toMatch(/required MCP servers failed.*one/s);
});

test('Codex gets the same tools and results shared and unshared', async () => {
  const user = scratch();
  const { everything } = realServers(user.home);
  const servers = {
    everything: { ...everything, disabled_tools: ['get-env'], required: true },
    modern: { ...server('modern'), required: true },
  };
  const { app } = await sharingUser(servers, user);
  const hub = await hubFor(user);
  async function observe() {
    const thread = await openThread(user);
    const seen = await Promise.all([
      thread.status('everything'),
      thread.status('modern'),
      thread.call('everything', 'get-sum', { a: 1, b: 2 }),
      thread.call('everything', 'get-tiny-image'),
      thread.call('everything', 'get-structured-content', { location: 'Chicago' }),
      thread.call('everything', 'get-env'),
      thread.call('modern', 'exact'),
      thread.call('modern', 'missing'),
    ]);
    return { seen, clients: hub.clients() };
  }
  const [first, second] = [await observe(), await observe()];
  await app.ok('launcher.allOff');
  const unshared = await observe();
  expect([first, second, unshared].map(({ clients }) => clients)).toEqual([2, 4, 4]);
  expect(JSON.stringify(unshared.seen)).toMatch(/get-tiny-image.*The sum of 1 and 2 is 3/);
  expect(first.seen).toEqual(unshared.seen);
  expect(second.seen).toEqual(unshared.seen);
});

test('two Codex processes use one server, and their threads survive its crash', async () => {
  const user = await sharingUser({ one: { ...server(), required: true } });
  const hub = await hubFor(user);
  const [a, b] = [await openThread(user), await openThread(user)];
  const pidOf = async (thread) => (await thread.call('one', 'about')).result.structuredContent.pid;
  const before = await pidOf(a);
  expect(await pidOf(b)).toBe(before);
  expect((await a.call('one', 'crash')).error.message).toContain('The request was not repeated');
  const after = await pidOf(a);
  expect(after).not.toBe(before);
  expect(await pidOf(b)).toBe(after);
  void b.close();
  await expect.poll(hub.clients, PATIENCE).toBe(1);
});

test('a required server that cannot start stops Codex, shared or not', async () => {
  const user = await sharingUser({ one: { ...server(), env: { REFUSE_IF: '/' }, required: true } });
  await hubFor(user);
  expect((await openThread(user)).error.message).toContain('required MCP servers failed to initialize');
});

test.each(['legacy', 'modern'])(
  'a thread has a %s server’s tools without a process, and outlives the hub',
  async (kind) => {
    const user = await instantUser({ one: server(kind) });
    const first = await openThread(user);
    const { data } = await first.status('one');
    expect((await first.call('one', 'about')).result).toBeDefined();
    void first.close();
    await expect.poll(() => serversOf(user), PATIENCE).toEqual([]);

    const cwd = join(user.home, 'new');
    mkdirSync(cwd);
    const thread = await openThread(user, cwd);
    await expect.poll(thread.states, PATIENCE).toContain('ready');
    expect((await thread.status('one')).data[0].tools).toEqual(data[0].tools);
    expect(serversOf(user)).toEqual([]);
    const about = async () => (await thread.call('one', 'about')).result.structuredContent;
    expect(await about()).toMatchObject({ cwd });

    const hanging = thread.call('one', 'hang');
    await about();
    process.kill((await user.report()).hubPid, 'SIGKILL');
    expect((await hanging).error.message).toContain('background process ended during this request');
    expect(await about()).toMatchObject({ cwd, env: { PATCHBAY_RUN: expect.any(String) } });

    removeStarter(user);
    const { pid } = await about();
    process.kill((await user.report()).hubPid, 'SIGKILL');
    await expect.poll(() => serversOf(user).some((one) => one.pid !== pid), PATIENCE).toBe(true);
    expect((await about()).env.PATCHBAY_RUN).toBeUndefined();
  },
);

test('a required instant server has really started, also where only a project requires it', async () => {
  const home = scratch();
  const marker = join(home.home, 'refuse');
  const user = await instantUser({ one: { ...server(), env: { REFUSE_IF: marker } } }, home);
  const { folder } = project(user, 'strict', '[mcp_servers.one]\nrequired = true\n');
  user.write(user.configFile, user.read() + trusting(folder));
  await hubFor(user);
  await (await openThread(user)).call('one', 'about');
  user.write(marker, '');
  expect((await openThread(user, folder)).error.message).toContain('required MCP servers failed to initialize');
  const { error } = await (await openThread(user)).call('one', 'about');
  expect(error.message).toMatch(/did not start.*code 3.*The database is gone/s);
});

test('the first share reaches the daemon’s open threads', async () => {
  const user = scratch(serversToml({ one: { ...server(), required: true } }));
  onTestFinished(() => expectNothingLeft(user));
  const daemon = await startDaemon(user);
  onTestFinished(daemon.stop);
  const thread = await daemon.openThread();
  const app = openApp(user);
  expect((await app.ok('launcher.switch', { server: 'one', enabled: true })).delivery).toBe('reloaded');
  // On a loaded machine the launcher may have given up on the hub, but it has still started it.
  await thread.call('one', 'about');
  await expect.poll(async () => (await app.ok('launcher.report'))[0].hubPid, PATIENCE).not.toBeNull();
});
