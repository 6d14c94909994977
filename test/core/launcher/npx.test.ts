import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { processesOf } from '../../support/processes.ts';
import { scratch } from '../../support/scratch.ts';
import { attach, hubFor, launch, PATIENCE, serverFile, sharingUser } from './clients.ts';

const QUIET = ['--offline', '--no-update-notifier', '-y'];
const WORDS = ['two words', `'"$HOME" \`id\``, '', 'é'];
const env = { TRICKY: `a\n'b' "c" $d # patchbay-npx \\` };

/** A user who shares a package that npx has yet to install, and whose install script leaves a file. */
async function userWithPackage(...flags: string[]) {
  const user = scratch();
  const scripts = { postinstall: `echo noise && touch "${user.home}/installed"` };
  user.write('kit/package.json', JSON.stringify({ name: 'kit', version: '1.0.0', bin: 'kit.mjs', scripts }));
  user.write('kit/kit.mjs', `#!/usr/bin/env node\nimport ${JSON.stringify(serverFile)};\n`, 0o755);
  execFileSync('tar', ['-czf', 'kit.tgz', 'kit'], { cwd: user.home });
  const args = [...QUIET, ...flags, `--package=${user.home}/kit.tgz`, 'kit', ...WORDS];
  return sharingUser({ one: { command: 'npx', args, env } }, user);
}

const npmOf = (user) => processesOf(user).filter(({ command }) => command.startsWith('npm exec'));

test('a shared npx server has no npm above it, and is otherwise started as npx starts it', async () => {
  const user = await userWithPackage();
  const hub = await hubFor(user, { restartMs: [0] });
  // In a workspace, npm moves to that package's folder.
  user.write('site/package.json', JSON.stringify({ workspaces: ['parts/*'] }));
  user.write('site/parts/a/package.json', JSON.stringify({ name: 'a' }));
  const cwd = dirname(user.write('site/parts/a/src/file', ''));
  const client = await attach(user, { cwd });
  const shared = await client.about();
  expect([shared.args, existsSync(join(user.home, 'installed')), npmOf(user)]).toEqual([WORDS, true, []]);

  const hanging = client.call('hang');
  await client.call('crash');
  expect((await hanging).error.message).toMatch(/code 2/);
  expect((await client.about()).pid).not.toBe(shared.pid);

  await hub.close();
  const direct = await (await attach(user, { cwd })).about();
  expect(npmOf(user)).toHaveLength(1);
  const comparable = ({ cwd, args, env: { PATCHBAY_RUN, SHLVL, _, ...env } }) => ({ cwd, args, env });
  expect(comparable(shared)).toEqual(comparable(direct));
});

test('npm stays where the user has chosen its shell', async () => {
  const user = await userWithPackage('--script-shell=/bin/bash');
  await hubFor(user);
  expect((await (await attach(user)).about()).args).toEqual(WORDS);
  expect(npmOf(user)).toHaveLength(1);
});

test('a package that npx cannot find fails the launch', async () => {
  const user = await sharingUser({ one: { command: 'npx', args: [...QUIET, 'no-such-package'] } });
  const hub = await hubFor(user);
  const reply = await launch(user).request('initialize');
  expect(reply.result).toBeUndefined();
  await expect.poll(hub.clients, PATIENCE).toBe(0);
});
