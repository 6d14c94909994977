import { mkdirSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { scratch } from '../../support/scratch.ts';
import { attach, hubFor, makeLaunchersWait, PATIENCE, serve, server, sharingUser } from './clients.ts';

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

  test('a hub that is silent, killed or deleted leaves the launch to run directly', async () => {
    const user = await sharingUser({ one: server() });
    const hub = await serve(user);
    const restoreLauncher = makeLaunchersWait(user);
    const attached = await attach(user, { way, shell });
    expect(await isDirect(attached)).toBe(false);

    restoreLauncher();
    hub.child.kill('SIGSTOP');
    const impatient = await attach(user, { way, shell });
    expect(await isDirect(impatient)).toBe(true);
    hub.child.kill('SIGCONT');
    // The hub now reads the knock that it missed, and must leave that launch alone.
    expect(await isDirect(attached)).toBe(false);
    expect((await impatient.about()).heard[0]).toBe('server/discover');

    await hub.end('SIGKILL');
    await attached.ended;
    expect(await isDirect(await attach(user, { way, shell }))).toBe(true);
    expect(readdirSync(join(user.env.PATCHBAY_HOME, 'sharing')).filter((name) => /^\d/.test(name))).toEqual([]);
    rmSync(user.env.PATCHBAY_HOME, { recursive: true });
    expect(await isDirect(await attach(user, { way, shell }))).toBe(true);
  });

  test('the hub starts nothing but the command that the config shares', async () => {
    const user = await sharingUser({ one: server() });
    const hub = await hubFor(user);
    expect(await isDirect(await attach(user, { way, shell, more: ['extra'] }))).toBe(true);
    expect(hub.clients()).toBe(0);
  });
});

test('only the owner can reach the hub', async () => {
  const user = await sharingUser({ one: server() });
  const folder = join(user.env.PATCHBAY_HOME, 'sharing');
  mkdirSync(folder, { mode: 0o755 });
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
