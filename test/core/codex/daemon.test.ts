import { once } from 'node:events';
import { appendFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { connectDaemon, controlSocket, reloadDaemon, runtimeStatuses } from '../../../electron/core/codex/daemon.ts';
import type { CodexRpc } from '../../../electron/core/codex/rpc.ts';
import { startDaemon } from '../../support/daemon.ts';
import { directCall } from '../../support/mock-model.ts';
import { scratch } from '../../support/scratch.ts';
import { fixtureToml } from '../../support/servers.ts';

/** Patchbay connects before the terminal does. */
async function connected(user, waitMs?: number) {
  let rpc: CodexRpc;
  const daemon = await startDaemon(user, {
    async beforeTerminal() {
      rpc = await connectDaemon(user, waitMs);
    },
  });
  onTestFinished(daemon.stop);
  return { daemon, rpc };
}

async function statuses(rpc, ...servers: string[]) {
  const found = await runtimeStatuses(rpc, servers);
  return Object.fromEntries([...found].map(([name, threads]) => [name, threads.map(({ status }) => status)]));
}

test('finds a daemon under a long path with a colon, and none before it starts or after it is killed', async () => {
  const base = scratch();
  const codexHome = join(base.root, `a:b ${'long'.repeat(30)}`);
  mkdirSync(codexHome);
  expect(await connectDaemon({ codexHome })).toBeNull();

  const { daemon, rpc } = await connected({ ...base, codexHome, env: { ...base.env, CODEX_HOME: codexHome } });
  expect(rpc.version).toBe('0.177.4');
  await expect(rpc.request('thread/read', {})).rejects.toMatchObject({
    kind: 'refused',
    message: expect.stringContaining('threadId'),
  });

  await daemon.kill('SIGKILL');
  await rpc.closed;
  await expect(reloadDaemon(rpc, codexHome)).rejects.toMatchObject({ kind: 'gone' });
  expect(existsSync(controlSocket(codexHome))).toBe(true);
  expect(await connectDaemon({ codexHome })).toBeNull();
});

test('gives up on a daemon that does not answer, and hangs up', async () => {
  const { codexHome } = scratch();
  mkdirSync(dirname(controlSocket(codexHome)));
  const server = createServer().listen(controlSocket(codexHome));
  onTestFinished(() => void server.close());
  const hungUp = once(server, 'connection').then(([socket]) => once(socket.resume(), 'close'));
  await expect(connectDaemon({ codexHome }, 50)).rejects.toMatchObject({ kind: 'silent' });
  await hungUp;
});

test('a reload reaches an open thread, whose name and approvals stay the terminal’s', async () => {
  const user = scratch(`model = "unknown"\n${fixtureToml('a')}`);
  const { daemon, rpc } = await connected(user);
  const thread = await daemon.openThread();
  const toolsOf = ({ requests }) =>
    requests[0].tools.find(({ name }) => name === 'mcp__a').tools.map(({ name }) => name);

  const before = await thread.turn([directCall('a', 'fail')], async () => {
    await statuses(rpc, 'a');
    return 'accept';
  });
  expect(before.approvals).toHaveLength(1);
  expect(JSON.stringify(before.outputs)).toContain('It did not work');
  expect(before.headers.originator).toBe('terminal');
  expect(toolsOf(before)).toContain('echo');

  appendFileSync(user.configFile, 'disabled_tools = ["echo"]\n');
  await reloadDaemon(rpc, user.codexHome);
  expect(toolsOf(await thread.turn())).toEqual(['bytes', 'crash', 'fail', 'wait']);

  appendFileSync(user.configFile, 'broken');
  await expect(reloadDaemon(rpc, user.codexHome)).rejects.toThrow('key with no value');
});

test('statuses launch no second copy and retry no failed server, and a reload revives a crashed one', async () => {
  const user = scratch();
  const env = { FIXTURE_RECORD: user.write('record', '') };
  const launches = () => user.read('record').match(/^\{"launch"/gm).length;
  const servers = [fixtureToml('a', [], { env }), fixtureToml('bad', ['exit'], { env })];
  writeFileSync(user.configFile, [...servers, fixtureToml('off', [], { env, enabled: false })].join(''));
  const { daemon, rpc } = await connected(user);
  expect(await statuses(rpc, 'a')).toEqual({ a: [] });

  const thread = await daemon.openThread();
  await thread.turn();
  const launched = launches();
  expect((await runtimeStatuses(rpc, ['a'])).get('a')).toEqual([
    { thread: thread.id, folder: user.home, status: 'connected' },
  ]);
  await expect(thread.call('a', 'crash')).rejects.toThrow();
  await expect
    .poll(() => statuses(rpc, 'a', 'bad', 'off', 'unknown'))
    .toEqual({
      a: ['failed'],
      bad: ['failed'],
      off: ['disabled'],
      unknown: [],
    });
  expect(launches()).toBe(launched);

  await reloadDaemon(rpc, user.codexHome);
  await expect.poll(() => statuses(rpc, 'a')).toEqual({ a: ['connected'] });
});

test('statuses wake, once, the copy that a second thread has put off starting', async () => {
  const user = scratch();
  writeFileSync(user.configFile, fixtureToml('a', [], { env: { FIXTURE_RECORD: user.write('record', '') } }));
  const launches = () => user.read('record').match(/^\{"launch"/gm).length;
  const { daemon, rpc } = await connected(user);
  await (await daemon.openThread()).turn();
  await (await daemon.openThread()).turn();
  expect(launches()).toBe(1);
  await statuses(rpc, 'a');
  expect(await statuses(rpc, 'a')).toEqual({ a: ['connected', 'connected'] });
  expect(launches()).toBe(2);
});

test('hears threads open, work and close without keeping them loaded, but nothing of their servers', async () => {
  const { daemon, rpc } = await connected(scratch(`thread_unload_delay_secs = 0\n${fixtureToml('a')}`));
  const heard = new Set();
  rpc.onNotification((method) => heard.add(method));
  const thread = await daemon.openThread();
  await thread.turn();
  await expect(thread.call('a', 'crash')).rejects.toThrow();
  await statuses(rpc, 'a');
  await daemon.request('thread/unsubscribe', { threadId: thread.id });
  await expect.poll(() => heard.has('thread/closed')).toBe(true);
  expect([...heard].filter((method) => /^(thread|mcp)/.test(method))).toEqual([
    'thread/started',
    'thread/status/changed',
    'thread/closed',
  ]);
  expect(await statuses(rpc, 'a')).toEqual({ a: [] });
});
