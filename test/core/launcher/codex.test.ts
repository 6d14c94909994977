import { expect, onTestFinished, test } from 'vitest';
import { startAppServer } from '../../support/codex.ts';
import { startDaemon } from '../../support/daemon.ts';
import { scratch } from '../../support/scratch.ts';
import { realServers } from '../../support/servers.ts';
import { hubFor, makeLaunchersWait, PATIENCE, serve, server, sharingUser } from './clients.ts';

/** Codex takes two seconds to exit, so all of a test's exit together. */
const running = [];

async function openThread(user) {
  const codex = await startAppServer(user);
  running.push(codex);
  onTestFinished(async () => void (await Promise.all(running.splice(0).map(({ close }) => close()))));
  const { result, error } = await codex.request('thread/start', { cwd: user.home });
  const threadId = result?.thread.id;
  return {
    error,
    close: codex.close,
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

test('the daemon’s threads get their server back when Patchbay quits, and when it starts after a crash', async () => {
  const user = await sharingUser({ one: { ...server(), required: true } });
  const first = await serve(user);
  makeLaunchersWait(user);
  const daemon = await startDaemon(user);
  onTestFinished(daemon.stop);
  const isShared = async (thread) => 'PATCHBAY_RUN' in (await thread.call('one', 'about')).structuredContent.env;
  const thread = await daemon.openThread();
  expect(await isShared(thread)).toBe(true);

  await first.end('SIGKILL');
  await expect(isShared(thread)).rejects.toThrow();
  const second = await serve(user);
  makeLaunchersWait(user);
  await expect.poll(() => isShared(thread), PATIENCE).toBe(true);

  expect(await second.end()).toEqual([0, null]);
  await expect.poll(() => isShared(thread), PATIENCE).toBe(false);
});
