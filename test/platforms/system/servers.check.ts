import { join } from 'node:path';
import { expect, test } from 'vitest';
import { patchbay } from '../../support/app.ts';
import { scratch } from '../../support/scratch.ts';
import { fixture, fixtureToml, realServers, serversToml, stdioFixture } from '../../support/servers.ts';
import { verdictsOn } from './verdicts.ts';

function isAlive(pid: number) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

test('servers start or fail as in Codex, and a failure names its cause', async () => {
  const user = scratch();
  const servers = {
    bare: { command: 'node', args: [stdioFixture] },
    folder: { ...fixture(), cwd: join(user.home, 'none') },
    joined: { command: `node "${stdioFixture}"` },
    memory: realServers(user.home).memory,
    missing: { command: 'no-such-program' },
    runner: { command: 'uvx', args: ['server'], env: { PATH: user.home } },
    script: { command: 'node', args: [join(user.home, 'none.js')] },
    text: { command: user.write('server.js', '') },
  };
  expect(await verdictsOn(user, servers)).toEqual({
    bare: 'ready',
    folder: 'cwd-not-found',
    joined: 'arguments-in-command',
    memory: 'ready',
    missing: 'command-not-found',
    runner: expect.stringMatching(/^(?:runner-missing|path-replaced)$/),
    script: 'script-not-found',
    text: 'not-executable',
  });
});

test('a server gets the words, the folder and the variables that Codex gives it', async () => {
  const user = scratch();
  const env = { FIXTURE_RECORD: join(user.home, 'record'), CODEX_MCP_PROTOCOL_VERSION: 'old', TEXT: 'é "%PATH%"' };
  const a = { ...fixture('healthy', 'a "b" & c\\', '', '日本'), env, cwd: user.home, env_vars: ['PASSED'] };
  await verdictsOn(user, { a }, { env: { PASSED: '1', WITHHELD: '1' } });
  const launches = user
    .read('record')
    .match(/^\{"launch".*/gm)
    .map((line) => JSON.parse(line).launch);
  const [theirs, ours] = [launches[0], launches.at(-1)];
  expect([ours.args, ours.cwd]).toEqual([theirs.args, theirs.cwd]);
  // Codex puts the folders of its own helper programs first.
  expect(ours.env).toMatchObject({ ...theirs.env, PASSED: '1', PATH: theirs.env.PATH.slice(-user.env.PATH.length) });
  expect(ours.env).not.toHaveProperty('WITHHELD');
});

test('a tool is called', async () => {
  const user = scratch(fixtureToml('a'));
  const called = await patchbay(user, ['call', 'a', 'echo', '--args', '{"message":"é 日本"}']);
  expect(called).toMatchObject({ code: 0, stdout: 'é 日本\n' });
});

test('a check ends a stubborn server behind a wrapper', async () => {
  const user = scratch();
  const wrapper = user.write(
    'wrapper.cjs',
    `require('child_process').spawn(process.execPath, ${JSON.stringify([stdioFixture, 'stubborn'])}, { stdio: 'inherit' });`,
  );
  const env = { FIXTURE_RECORD: join(user.home, 'record') };
  user.write(user.configFile, serversToml({ a: { command: 'node', args: [wrapper], env } }));
  expect((await patchbay(user, ['check', '--json'])).json.servers).toMatchObject([{ status: 'ready' }]);
  const { pid } = JSON.parse(user.read('record').split('\n')[0]).launch;
  await expect.poll(() => isAlive(pid)).toBe(false);
});
