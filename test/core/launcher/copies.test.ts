import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { patchbay } from '../../support/app.ts';
import { scratch } from '../../support/scratch.ts';
import { attach, hubFor, launch, makeLaunchersWait, PATIENCE, server, serversOf, sharingUser } from './clients.ts';

test('clients share a process only in the same folder and with the same variables, unless it is pinned', async () => {
  const user = await sharingUser({ one: server() });
  await hubFor(user);
  const cwd = join(user.home, 'project');
  mkdirSync(cwd);
  const pidOf = async (options) => (await (await attach(user, options)).about()).pid;
  const ofAnotherCodex = { TERM: 'xterm', PATH: `/a/tmp/arg0/codex-arg0Xy:/b/codex-path:${user.env.PATH}` };
  const launches = [{}, { env: ofAnotherCodex, way: 'relay' }, { cwd }, { env: { TOKEN: 'other' } }];
  const [first, same, ...others] = await Promise.all(launches.map(pidOf));
  expect(same).toBe(first);
  expect(new Set([first, ...others]).size).toBe(3);
  await user.app.ok('launcher.switch', { server: 'one', enabled: true, pinned: true });
  makeLaunchersWait(user);
  expect(await pidOf({ cwd })).toBe(first);
});

test('a crash fails the calls in flight, repeats none, and a server that stays down fails new launches', async () => {
  const scratchUser = scratch();
  const marker = join(scratchUser.home, 'refuse');
  const user = await sharingUser({ one: { ...server(), env: { REFUSE_IF: marker } } }, scratchUser);
  await hubFor(user, { restartMs: [0] });
  const [a, b] = await Promise.all([attach(user), attach(user)]);
  const hanging = a.call('hang');
  await a.about();
  await b.call('crash');
  expect((await hanging).error.message).toMatch(/code 2.*not repeated/);
  expect((await a.about()).heard).toEqual(['initialize', 'notifications/initialized', 'tools/list']);
  await expect
    .poll(async () => (await user.report()).copies, PATIENCE)
    .toMatchObject([{ state: 'ready', clients: 2, restarts: 1, failure: { evidence: { stderr: ['Lost the plot'] } } }]);

  user.write(marker, '');
  await a.call('crash');
  expect((await launch(user).request('initialize')).error.message).toMatch(/could not restart.*code 3/);
  rmSync(marker);
  expect((await a.call('echo', { text: 'back' })).result.content[0].text).toBe('back');

  const { pid } = await a.about();
  await user.app.ok('launcher.restart', { server: 'one' });
  await expect.poll(async () => (await a.about()).pid, PATIENCE).not.toBe(pid);
});

test('a first start that fails ends the launch, and Codex’s second try spares later clients the same', async () => {
  const user = await sharingUser({ one: server('fragile') });
  await hubFor(user);
  expect(await launch(user).request('server/discover')).toEqual({ ended: true });
  await launch(user).initialize();
  expect((await (await attach(user)).about()).heard).not.toContain('server/discover');
});

test('a recent copy is warmed without its secrets being stored, and stops when idle', async () => {
  const user = await sharingUser({ one: { ...server(), env: { KEY: 'literal-secret' }, env_vars: ['TOKEN'] } });
  user.env.TOKEN = 'passed-secret';
  const env = { TOKEN: user.env.TOKEN };
  const first = await hubFor(user);
  const client = await attach(user, { env });
  await client.call('echo', { text: 'argument-secret' });
  client.close();
  await client.ended;
  await expect.poll(first.clients, PATIENCE).toBe(0);
  await first.close();
  expect(serversOf(user)).toEqual([]);
  const folder = user.env.PATCHBAY_HOME;
  const files = ['sharing', 'servers'].flatMap((part) =>
    readdirSync(join(folder, part)).map((name) => join(part, name)),
  );
  const stored = files.flatMap((name) => (name.endsWith('.json') ? readFileSync(join(folder, name), 'utf8') : []));
  expect(stored.join()).toContain('echo');
  expect(stored.join()).not.toContain('-secret');

  const second = await hubFor(user);
  await expect.poll(async () => (await user.report()).copies, PATIENCE).toMatchObject([{ state: 'ready', clients: 0 }]);
  const [{ pid }] = serversOf(user);
  const next = await attach(user, { env });
  expect((await next.about()).pid).toBe(pid);
  next.close();
  await expect.poll(second.clients, PATIENCE).toBe(0);
  await second.close();

  await hubFor(user, { idleMs: 50 });
  (await attach(user, { env })).close();
  await expect.poll(() => serversOf(user), PATIENCE).toEqual([]);
});

test('a server that is no longer shared serves its clients until they leave', async () => {
  const user = await sharingUser({ one: server() });
  await hubFor(user);
  const client = await attach(user);
  await user.app.ok('launcher.allOff');
  await attach(user).then(({ close }) => close());
  expect((await client.call('echo', { text: 'still' })).result).toBeDefined();
  client.close();
  await expect.poll(() => serversOf(user), PATIENCE).toEqual([]);
});

test('usage shows the threads, memory and restarts of a process', async () => {
  const user = await sharingUser({ one: server() });
  await Promise.all([hubFor(user), patchbay(user, ['check'])]);
  const client = await attach(user);
  await client.call('crash');
  await client.call('echo', { text: 'back' });
  await expect
    .poll(async () => (await patchbay(user, ['usage'])).stdout, PATIENCE)
    .toMatch(/Ready · 1 thread · \d+ MB · 1 restart/);
});

test('two entries with one command get a process each, and so do two umasks', async () => {
  const user = await sharingUser({ one: server(), two: server() });
  await hubFor(user);
  const launches = [{ name: 'one' }, { name: 'two' }, { name: 'one', umask: 0o077 }];
  const seen = await Promise.all(launches.map(async (options) => (await attach(user, options)).about()));
  expect(new Set(seen.map(({ pid }) => pid)).size).toBe(3);
  expect(seen.map(({ umask }) => umask)).toEqual([0o022, 0o022, 0o077]);
});

test('an entry of the first release is still shared', async () => {
  const user = await sharingUser({ one: server() });
  user.write(user.configFile, user.read().replace('patchbay_entry=shared-1; ', ''));
  await hubFor(user);
  const [a, b] = await Promise.all([attach(user), attach(user)]);
  expect((await a.about()).pid).toBe((await b.about()).pid);
});
