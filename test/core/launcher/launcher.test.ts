import {
  chmodSync,
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  statSync,
} from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { Journal } from '../../../electron/core/features/launcher/journal.ts';
import { run } from '../../support/codex.ts';
import { scratch } from '../../support/scratch.ts';
import {
  attach,
  backgroundOf,
  hubFor,
  instantUser,
  makeLaunchersWait,
  PATIENCE,
  removeStarter,
  serve,
  server,
  serversOf,
  sharingUser,
} from './clients.ts';

const AWKWARD = `it's "é 日本" $HOME \`x\``;
const WORDS = [AWKWARD, '', 'two\nlines', '*', '-c'];

/** A server that the launcher has become has the launcher's pid. */
const isDirect = async (client) => (await client.about()).pid === client.child.pid;

// Debian's `sh` is dash. That of macOS and Fedora is bash.
describe.each([
  ['pipes', '/bin/sh'],
  ['relay', '/bin/sh'],
  ['pipes', 'bash'],
  ['relay', 'bash'],
])('by %s, in %s', (way, shell) => {
  test('a server gets the same words, folder and variables shared and direct', async () => {
    const user = scratch();
    user.env.PATCHBAY_HOME = join(user.root, AWKWARD);
    const env = { TOKEN: `${AWKWARD}\n=`, EMPTY: '' };
    await sharingUser({ one: { ...server(...WORDS), env } }, user);
    const cwd = join(user.home, AWKWARD);
    mkdirSync(cwd);
    const expected = { args: WORDS, cwd, env: { ...env, HOME: user.home, PATH: user.env.PATH } };

    removeStarter(user);
    const direct = await attach(user, { way, shell, cwd });
    expect(await isDirect(direct)).toBe(true);
    const { args, cwd: folder, env: variables } = await direct.about();
    expect({ args, cwd: folder, env: variables }).toEqual(expected);

    await hubFor(user);
    const shared = await attach(user, { way, shell, cwd });
    expect(await isDirect(shared)).toBe(false);
    const seen = await shared.about();
    expect(seen).toMatchObject(expected);
    expect(seen.env).toEqual({ ...expected.env, PATCHBAY_RUN: expect.any(String) });
    const text = 'é'.repeat(500_000);
    expect((await shared.call('echo', { text })).result.content[0].text).toBe(text);
  });

  test('a client outlives its hub: with the next one, and at last with no Patchbay at all', async () => {
    const user = await sharingUser({ one: server() });
    const hub = await serve(user);
    makeLaunchersWait(user);
    const client = await attach(user, { way, shell });
    const hanging = client.call('hang');
    expect(await isDirect(client)).toBe(false);

    await hub.end('SIGKILL');
    expect((await hanging).error.message).toContain('background process ended during this request');
    expect((await client.about()).heard).toEqual(['initialize', 'notifications/initialized', 'tools/list']);
    expect(await isDirect(client)).toBe(false);

    removeStarter(user);
    process.kill((await user.report()).hubPid, 'SIGTERM');
    await expect.poll(() => serversOf(user).map(({ pid }) => pid), PATIENCE).toEqual([client.child.pid]);
    expect((await client.about()).heard).toEqual(['initialize', 'notifications/initialized', 'tools/list']);
    expect(readdirSync(join(user.env.PATCHBAY_HOME, 'sharing')).filter((name) => /^\d/.test(name))).toEqual([]);
    rmSync(user.env.PATCHBAY_HOME, { recursive: true });
    expect(await isDirect(await attach(user, { way, shell }))).toBe(true);
  });

  test('launches that come together all run directly if the hub is silent', async () => {
    const user = await sharingUser({ one: server() });
    const hub = await serve(user);
    const launcher = join(user.env.PATCHBAY_HOME, 'sharing/launcher.sh');
    user.write(launcher, user.read(launcher).replace(/patchbay_rounds=\d+/, 'patchbay_rounds=1'));
    hub.child.kill('SIGSTOP');
    const clients = await Promise.all([1, 2, 3].map(() => attach(user, { way, shell })));
    expect(await Promise.all(clients.map(isDirect))).toEqual([true, true, true]);
  });

  test('the hub starts nothing but the command that the config shares', async () => {
    const user = await sharingUser({ one: server() });
    const hub = await hubFor(user);
    expect(await isDirect(await attach(user, { way, shell, more: ['extra'] }))).toBe(true);
    expect(hub.clients()).toBe(0);
  });
});

describe.each(['/bin/sh', 'bash'])('the shared sleep, in %s', (shell) => {
  test('does not hold up a launch that has been refused already', async () => {
    const user = await sharingUser({ one: server() });
    await hubFor(user);
    const launcher = join(user.env.PATCHBAY_HOME, 'sharing/launcher.sh');
    const late = 'until [ -n "$patchbay_woken" ]; do :; done && patchbay_join_sleep';
    user.write(launcher, user.read(launcher).replace('&& patchbay_join_sleep', `&& ${late}`));
    const sleeping = openSync(join(user.env.PATCHBAY_HOME, 'sharing/clock'), 'r+');
    onTestFinished(() => closeSync(sleeping));
    expect(await isDirect(await attach(user, { shell, more: ['other'] }))).toBe(true);
  });

  test('puts no plain file in the place of a missing clock', async () => {
    const user = await sharingUser({ one: server() });
    const hub = await serve(user);
    const [launcher, clock] = ['launcher.sh', 'clock'].map((name) => join(user.env.PATCHBAY_HOME, 'sharing', name));
    user.write(launcher, user.read(launcher).replace(/patchbay_rounds=\d+/, 'patchbay_rounds=1'));
    hub.child.kill('SIGSTOP');
    rmSync(clock);
    expect(await isDirect(await attach(user, { shell }))).toBe(true);
    expect(existsSync(clock)).toBe(false);
  });
});

test('a journal that cannot open both of its files keeps neither open', () => {
  const ticket = join(scratch().root, '1');
  mkdirSync(`${ticket}.unanswered`);
  const before = readdirSync('/dev/fd');
  expect(() => new Journal(ticket, false)).toThrow('EISDIR');
  expect(readdirSync('/dev/fd')).toEqual(before);
});

test.each(['pipes', 'relay'])('by %s, a hub that is silent leaves a new launch to run directly', async (way) => {
  const user = await sharingUser({ one: server() });
  const hub = await serve(user);
  const launcher = join(user.env.PATCHBAY_HOME, 'sharing/launcher.sh');
  makeLaunchersWait(user);
  const attached = await attach(user, { way });
  user.write(launcher, user.read(launcher).replace(/patchbay_rounds=\d+/, 'patchbay_rounds=1'));
  hub.child.kill('SIGSTOP');
  const impatient = await attach(user, { way });
  expect(await isDirect(impatient)).toBe(true);
  hub.child.kill('SIGCONT');
  // The hub now reads the knock that it missed, and must leave that launch alone.
  expect(await isDirect(attached)).toBe(false);
  expect((await impatient.about()).heard[0]).toBe('server/discover');
});

test('launches start one background process, which has nothing of theirs and gives way to a newer one', async () => {
  const user = await sharingUser({ one: { ...server(), env: { TOKEN: 'first-secret' } } });
  const clients = await Promise.all([attach(user), attach(user), attach(user)]);
  const { hubPid } = await user.report();
  await expect.poll(() => backgroundOf(user).map(({ pid }) => pid), PATIENCE).toEqual([hubPid]);
  expect(readFileSync(`/proc/${hubPid}/environ`, 'utf8')).not.toContain('first-secret');
  const links = ['cwd', 'fd/0', 'fd/1', 'fd/2'].map((name) => readlinkSync(`/proc/${hubPid}/${name}`));
  expect(links).toEqual(['/', '/dev/null', '/dev/null', '/dev/null']);
  expect(Number((await run(user, 'ps', ['-o', 'sid=', String(hubPid)])).stdout)).toBe(hubPid);

  const status = join(user.env.PATCHBAY_HOME, 'sharing/status.json');
  async function installOverOlder() {
    user.write(status, user.read(status).replace(/"version":"[^"]+"/, '"version":"0.0.0"'));
    await user.app.ok('launcher.switch', { server: 'one', enabled: true });
    return (await user.report()).hubPid ?? hubPid;
  }
  await expect.poll(installOverOlder, { ...PATIENCE, interval: 2000 }).not.toBe(hubPid);
  for (const client of clients)
    await expect.poll(async () => (await client.call('about')).result, PATIENCE).toBeDefined();
});

test('the background process is needed while it has a client, and for a while after', async () => {
  const user = await instantUser({ one: server() });
  const hub = await hubFor(user, { lingerMs: 0 });
  const client = await attach(user);
  let isNeeded = true;
  const unneeded = hub.unneeded().then(() => (isNeeded = false));
  await client.about();
  expect(isNeeded).toBe(true);
  client.close();
  await unneeded;
});

test('a hub of the first release keeps its own launcher for as long as it runs', async () => {
  const user = await sharingUser({ one: server() });
  await hubFor(user);
  const [status, launcher] = ['status.json', 'launcher.sh'].map((name) =>
    join(user.env.PATCHBAY_HOME, 'sharing', name),
  );
  user.write(status, JSON.stringify({ version: 1, data: { pid: process.pid, copies: [] } }));
  user.write(launcher, '# released');
  await user.app.ok('launcher.instant', { server: 'one', enabled: true });
  expect(user.read(launcher)).toBe('# released');
});

test('only the owner can reach the hub', async () => {
  const user = await sharingUser({ one: server() });
  const folder = join(user.env.PATCHBAY_HOME, 'sharing');
  chmodSync(folder, 0o755);
  await serve(user);
  const files = [folder, ...readdirSync(folder).map((name) => join(folder, name))];
  expect(files.length).toBeGreaterThan(3);
  expect(files.filter((file) => statSync(file).mode & 0o077)).toEqual([]);
});

test('of two that serve at once, one stands by and takes over', async () => {
  const user = await sharingUser({ one: server() });
  const both = await Promise.all([serve(user), serve(user)]);
  const [first, second] = both.sort((a, b) => a.standingBy - b.standingBy);
  expect([first.standingBy, second.standingBy]).toEqual([false, true]);
  expect((await user.report()).hubPid).toBe(first.child.pid);
  await first.end();
  await expect.poll(async () => (await user.report()).hubPid, PATIENCE).toBe(second.child.pid);
  makeLaunchersWait(user);
  expect(await isDirect(await attach(user))).toBe(false);
});
