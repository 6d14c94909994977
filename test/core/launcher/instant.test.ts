import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openApp } from '../../support/app.ts';
import { project, trusting } from '../../support/layers.ts';
import { scratch } from '../../support/scratch.ts';
import { attach, hubFor, instantUser, launch, PATIENCE, server, serversOf } from './clients.ts';

const toolsOf = async (client) => (await client.request('tools/list')).result.tools.map(({ name }) => name);
const methods = (client) => client.heard.map(({ method }) => method);
const noServer = (user) => expect.poll(() => serversOf(user), PATIENCE).toEqual([]);

function folderOf(user, name: string) {
  mkdirSync(join(user.home, name), { recursive: true });
  return join(user.home, name);
}

/** A user whose server has been started once, and so has a list. */
async function learned(settings = server(), timings = {}, home = scratch()) {
  const user = await instantUser({ one: settings }, home);
  const hub = await hubFor(user, timings);
  const first = await attach(user);
  await first.about();
  // The hub fetches the list beside the call, and a long one takes longer.
  const stored = () => readdirSync(join(user.env.PATCHBAY_HOME, 'servers')).join();
  await expect.poll(stored, PATIENCE).toContain('.launches.json');
  first.close();
  await noServer(user);
  return { user, hub };
}

test('each client gets a process of its own at its first call, which restarts and ends with it', async () => {
  const { user } = await learned();
  const own = { cwd: folderOf(user, 'new'), env: { TOKEN: 'other' }, umask: 0o027 };
  const [a, b] = await Promise.all([attach(user, own), attach(user, { ...own, way: 'relay' })]);
  expect((await a.request('ping')).result).toEqual({});
  expect(await toolsOf(a)).toContain('echo');
  expect(serversOf(user)).toEqual([]);

  const [ofA, ofB] = [await a.about(), await b.about()];
  expect(ofA).toMatchObject({ ...own, heard: ['initialize', 'notifications/initialized', 'tools/list'] });
  expect(ofB.pid).not.toBe(ofA.pid);
  expect((await a.call('crash')).error.message).toContain('not repeated');
  expect((await a.about()).pid).not.toBe(ofA.pid);
  a.close();
  await expect.poll(() => serversOf(user).map(({ pid }) => pid), PATIENCE).toEqual([ofB.pid]);
  expect([...a.heard, ...b.heard]).toEqual([]);
});

test('a question goes to the one client, whatever the others are doing', async () => {
  const { user } = await learned();
  const [a, b] = await Promise.all([attach(user), attach(user)]);
  b.call('hang');
  const asked = a.call('ask');
  await expect.poll(() => methods(a), PATIENCE).toEqual(['elicitation/create']);
  a.send({ id: a.heard[0].id, result: { action: 'accept' } });
  expect((await asked).result.structuredContent).toEqual({ action: 'accept' });
});

test('a list that differs by folder is kept per launch, and a changed server replaces its lists', async () => {
  const { user } = await learned();
  const marker = user.write('special/extra-tool', '');
  const special = await attach(user, { cwd: folderOf(user, 'special') });
  expect(await toolsOf(special)).not.toContain('extra');
  await special.about();
  expect(methods(special)).toEqual(['notifications/tools/list_changed']);
  expect(await toolsOf(special)).toContain('extra');
  special.close();
  await noServer(user);

  const again = await attach(user, { cwd: folderOf(user, 'special') });
  expect(await toolsOf(again)).toContain('extra');
  expect(await toolsOf(await attach(user))).not.toContain('extra');
  expect(serversOf(user)).toEqual([]);
  const stranger = await attach(user, { cwd: folderOf(user, 'unknown') });
  expect(serversOf(user)).toHaveLength(1);

  rmSync(marker);
  await again.about();
  for (const client of [again, stranger]) client.close();
  await noServer(user);
  await attach(user, { cwd: folderOf(user, 'newer') });
  expect(serversOf(user)).toEqual([]);
});

test('an old list is refreshed in the background, by a process that then ends', async () => {
  const { user } = await learned(server(), { listAgeMs: 0, refreshMs: 300, unusedMs: 300 });
  user.write('extra-tool', '');
  const client = await attach(user);
  await expect.poll(() => methods(client), PATIENCE).toEqual(['notifications/tools/list_changed']);
  await noServer(user);
  expect(await toolsOf(client)).toContain('extra');
  expect((await client.call('extra', { text: 'new' })).result.content[0].text).toBe('new');
});

test('a refresh whose client leaves is made for the next client', async () => {
  const { user } = await learned(server(), { listAgeMs: 0, refreshMs: 300, unusedMs: 300 });
  const hang = user.write('hang', '');
  const leaving = await attach(user);
  await expect.poll(() => serversOf(user), PATIENCE).toHaveLength(1);
  leaving.close();
  await noServer(user);
  rmSync(hang);
  user.write('extra-tool', '');
  const next = await attach(user);
  await expect.poll(() => methods(next), PATIENCE).toEqual(['notifications/tools/list_changed']);
});

test('every page of a list outlasts the hub, but not a change of the command', async () => {
  const { user, hub } = await learned(server('paged'));
  await hub.close();
  await hubFor(user);
  const client = await attach(user);
  expect((await client.request('tools/list', { cursor: '8' })).result.tools.at(-1).name).toBe('crash');
  expect(serversOf(user)).toEqual([]);
  await user.app.ok('settings.change', { server: 'one', changes: [{ path: ['args'], value: server().args }] });
  expect(await toolsOf(await attach(user))).toContain('crash');
});

test('a server that exits on discovery is spared it', async () => {
  const user = await instantUser({ one: server('fragile') });
  await hubFor(user);
  expect(await launch(user).request('server/discover')).toEqual({ ended: true });
  await launch(user).initialize();
  expect((await (await attach(user)).about()).heard).not.toContain('server/discover');
});

test('a start that fails gives the call its cause, is reported, and is not hidden from the next thread', async () => {
  const home = scratch();
  const marker = join(home.home, 'refuse');
  const { user } = await learned({ ...server(), env: { REFUSE_IF: marker } }, {}, home);
  const client = await attach(user);
  user.write(marker, '');
  expect((await client.call('about')).error.message).toMatch(/did not start.*code 3.*The database is gone/s);
  expect((await user.report()).failure).toMatchObject({ code: 'exited' });
  expect(await launch(user).request('server/discover')).toEqual({ ended: true });
  rmSync(marker);
  await client.about();
  expect((await user.report()).failure).toBeNull();
});

test('a thread keeps its server after instant start is switched off', async () => {
  const { user } = await learned();
  const client = await attach(user);
  await user.app.ok('launcher.allOff');
  expect((await client.call('echo', { text: 'still' })).result).toBeDefined();
});

test('the app notices when a known project comes to override a wrapped entry', async () => {
  const user = await instantUser({ one: server() });
  const { folder, file } = project(user, 'shop');
  user.write(user.configFile, user.read() + trusting(folder));
  const app = openApp(user, { desktop: true });
  let troubles: object[];
  app.subscribe(async ({ type }) => {
    if (type === 'launcher') troubles = await app.ok('launcher.troubles');
  });
  await expect.poll(() => troubles, PATIENCE).toEqual([]);
  user.write(file, '[mcp_servers.one]\nargs = ["other.js"]\n');
  await expect
    .poll(() => troubles, PATIENCE)
    .toMatchObject([{ server: 'one', kind: 'broken', problem: { params: { file } } }]);
  await app.ok('launcher.allOff', { server: 'one' });
  expect(readFileSync(user.configFile, 'utf8')).not.toContain('launcher.sh');
});

test.for([
  ['as it is', (key) => key],
  ['encoded', encodeURIComponent],
])('a list that quotes a key %s is not stored', async ([, spell]) => {
  const key = 'p"a/ss+word-hunter2';
  const { user } = await learned({ ...server(), env: { API_KEY: key, QUOTED: `as ${spell(key)}` } });
  expect((await toolsOf(await attach(user, { env: { API_KEY: key, QUOTED: `as ${spell(key)}` } }))).join()).toContain(
    'hunter2',
  );
  const folder = join(user.env.PATCHBAY_HOME, 'servers');
  const stored = readdirSync(folder).map((name) => user.read(join(folder, name)));
  expect(stored.join()).toContain('"lists":[]');
  expect(stored.join()).not.toContain('hunter2');
});

test('a refused command installs no launcher', async () => {
  const user = scratch('');
  expect((await openApp(user).refused('launcher.instant', { server: 'none', enabled: true })).code).toBe(
    'unknown-server',
  );
  expect(existsSync(join(user.env.PATCHBAY_HOME, 'sharing'))).toBe(false);
});
