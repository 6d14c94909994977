import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openApp } from '../../support/app.ts';
import { project, trusting } from '../../support/layers.ts';
import { scratch } from '../../support/scratch.ts';
import { serversToml } from '../../support/servers.ts';
import { offering, tool } from '../context-servers.ts';
import { attach, hubFor, makeLaunchersWait, PATIENCE, server, sharingUser } from './clients.ts';

test('a busy copy keeps its state when a client is killed in the middle of a call', async () => {
  const user = await sharingUser({ one: server() });
  await hubFor(user, { probeMs: 50 });
  const [a, b] = await Promise.all([attach(user), attach(user)]);
  const { pid } = await b.about();
  a.call('block', { ms: 600 });
  a.child.stdin.end();
  await a.ended;
  expect((await b.about()).pid).toBe(pid);
});

test('a copy that is silent for longer than a call may take is restarted, and those who wait are told', async () => {
  const user = await sharingUser({ one: { ...server(), tool_timeout_sec: 0.3 } });
  await hubFor(user, { probeMs: 200 });
  const client = await attach(user);
  const { pid } = await client.about();
  client.cancel(client.call('block').id);
  expect((await client.call('about')).error.message).toContain('Answered nothing');
  expect((await client.about()).pid).not.toBe(pid);
});

test('a frozen copy is not called ready, neither in the report nor to a Codex that requires it', async () => {
  const user = await sharingUser({ one: { ...server(), required: true } });
  await hubFor(user, { probeMs: 50 });
  const { pid } = await (await attach(user)).about();
  process.kill(pid, 'SIGSTOP');
  const states = async () => (await user.report()).copies.map(({ state, clients }) => [state, clients]);
  await expect.poll(states, PATIENCE).toEqual([['silent', 1]]);
  let isGreeted = false;
  const greeted = attach(user).then(() => (isGreeted = true));
  await expect.poll(states, PATIENCE).toEqual([['silent', 2]]);
  expect(isGreeted).toBe(false);
  process.kill(pid, 'SIGCONT');
  await greeted;
  await expect.poll(states, PATIENCE).toEqual([['ready', 2]]);
});

const wrapped = (script: string) => ({ command: 'sh', args: ['-c', script, ...Object.values(server()).flat()] });

test('a copy outlives a wrapper that fails after handing over', async () => {
  const user = await sharingUser({ one: wrapped('exec 3<&0; "$0" "$@" <&3 & exit 3') });
  await hubFor(user);
  const { pid } = await (await attach(user)).about();
  expect((await (await attach(user)).about()).pid).toBe(pid);
});

test('a copy that is killed while a child holds its stdout is replaced', async () => {
  const user = await sharingUser({ one: wrapped('sleep 600 & exec "$0" "$@"') });
  await hubFor(user);
  const client = await attach(user);
  const { pid } = await client.about();
  const blocked = client.call('block');
  process.kill(pid, 'SIGKILL');
  expect((await blocked).error).toBeDefined();
  expect((await client.about()).pid).not.toBe(pid);
  // A launcher that outlives the hub runs the server itself, and nothing would stop that `sleep`.
  client.child.stdin.end();
  await client.ended;
});

test('a folder that was deleted and made again gets a copy of its own', async () => {
  const user = await sharingUser({ one: server() });
  await hubFor(user);
  const cwd = join(user.home, 'project');
  mkdirSync(cwd);
  const { pid } = await (await attach(user, { cwd })).about();
  rmSync(cwd, { recursive: true });
  mkdirSync(cwd);
  expect((await (await attach(user, { cwd })).about()).pid).not.toBe(pid);
});

test('changed tools of a shared copy are flagged, and stay so under a new name', async () => {
  const home = scratch();
  const user = await sharingUser({ one: offering(home, 'one', [tool('a')]) }, home);
  await user.app.ok('servers.check');
  await user.app.ok('launcher.serve');
  makeLaunchersWait(user);
  offering(home, 'one', [tool('a'), tool('b')]);
  await attach(user);
  await expect.poll(() => user.app.ok('changes.pending'), PATIENCE).toEqual([['one', 1]]);
  await user.app.ok('definitions.rename', { server: 'one', name: 'two' });
  expect(await user.app.ok('changes.list')).toMatchObject([{ server: 'two', tools: [{ name: 'b' }] }]);
});

test('the doctor names an override that came after sharing, and unshares', async () => {
  const user = scratch();
  const { folder, file } = project(user, 'shop');
  const config = trusting(folder) + serversToml({ a: { command: 'node', args: ['/a.js'] } });
  user.write(user.configFile, config);
  await openApp(user).ok('launcher.switch', { server: 'a', enabled: true });
  user.write(file, '[mcp_servers.a]\nargs = ["./b.js"]\n');
  const app = openApp(user);
  const { problems } = await app.ok('doctor.examine');
  expect(problems).toMatchObject([{ code: 'share-broken-by-override' }]);
  await app.ok('doctor.fix', { fix: problems[0].fixes[0].id });
  expect(user.read()).toBe(config);
});

test('a relative path is not pinned, and a pin is neither duplicated nor exported', async () => {
  const relative = {
    a: { command: 'bin/a' },
    b: { command: 'b', args: ['.'] },
    c: { command: 'c', args: ['--x=./y'] },
  };
  const user = scratch(serversToml({ ...relative, d: { command: 'npx', args: ['@a/b', 'https://a.test/b.json'] } }));
  const app = openApp(user);
  const pin = { enabled: true, pinned: true };
  for (const server of Object.keys(relative)) {
    expect((await app.refused('launcher.switch', { server, ...pin })).code).toBe('share-relative');
  }
  await app.ok('launcher.switch', { server: 'd', ...pin });
  await app.ok('definitions.duplicate', { server: 'd', name: 'e' });
  expect(user.read().match(/^cwd/gm)).toHaveLength(1);
  expect((await app.ok('import.export', { format: 'codex' })).text).not.toContain('cwd');
});

test('the doctor takes a pin away with the launcher, by the home folder of its own user', async () => {
  const user = scratch();
  const { folder, file } = project(user, 'shop');
  const config = trusting(folder) + serversToml({ a: { command: 'node', args: ['/a.js'] } });
  user.write(user.configFile, config);
  const app = openApp(user);
  await app.ok('launcher.switch', { server: 'a', enabled: true, pinned: true });
  user.write(file, '[mcp_servers.a]\nargs = ["./b.js"]\n');
  const { problems } = await app.ok('doctor.examine');
  await app.ok('doctor.fix', { fix: problems[0].fixes[0].id });
  expect(user.read()).toBe(config);
});
