import { existsSync, utimesSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { findCodex } from '../../../electron/core/codex/find.ts';
import { cliProgram, patchbay } from '../../support/app.ts';
import { codexBinary, run } from '../../support/codex.ts';
import { project } from '../../support/layers.ts';
import { scratch } from '../../support/scratch.ts';
import { fixtureToml, serversToml, stdioFixture } from '../../support/servers.ts';
import { verdictsOn } from '../system/verdicts.ts';

test('a check runs none of the programs in an untrusted folder', async () => {
  const user = scratch(serversToml({ a: { command: 'node', args: [stdioFixture] }, b: { command: 'only-here' } }));
  const { folder } = project(user, 'cloned');
  for (const name of ['codex', 'node', 'only-here']) user.write(join(folder, `${name}.cmd`), '@echo %0 > ran.txt\r\n');
  // As npm installs it: a batch file that calls a bare `node`.
  const start = `require('child_process').spawn(${JSON.stringify(codexBinary)}, process.argv.slice(2), { stdio: 'inherit' });`;
  const shim = user.write(
    'npm/codex.cmd',
    `@node "${user.write('npm/node_modules/@openai/codex/bin/codex.js', start)}" %*\r\n`,
  );
  const env = { PATCHBAY_CODEX: '', PATH: [dirname(shim), user.env.PATH].join(delimiter) };
  const { json } = await patchbay(user, ['check', '--json'], { cwd: folder, env });
  expect(existsSync(join(folder, 'ran.txt'))).toBe(false);
  expect(json.servers).toMatchObject([{ status: 'ready' }, { problems: [{ code: 'command-not-found' }] }]);
});

test('batch files and names without an extension start as in Codex', async () => {
  const user = scratch();
  const shim = user.write('my bin/shim.cmd', `@"${process.execPath}" "${stdioFixture}" %*\r\n`);
  user.write('my bin/shim', '#!/bin/sh\n');
  const env = { PATH: dirname(shim) };
  const servers = {
    'by-name': { command: 'shim', env },
    'by-path': { command: shim.slice(0, -4) },
    relative: { command: '.\\shim.cmd', cwd: dirname(shim) },
    'through-cmd': { command: 'cmd', args: ['/c', 'shim'], env },
    'working-folder': { command: 'shim', cwd: dirname(shim) },
  };
  expect(await verdictsOn(user, servers)).toEqual({
    'by-name': 'ready',
    'by-path': 'ready',
    relative: 'ready',
    'through-cmd': 'ready',
    'working-folder': 'command-not-found',
  });
});

test('the newest copy of the desktop app’s Codex is found', () => {
  const user = scratch();
  const [old, current] = ['ffff', '0a1b'].map((hash) =>
    user.write(`AppData/Local/OpenAI/Codex/bin/${hash}/codex.exe`, ''),
  );
  user.write('AppData/Local/OpenAI/Codex/bin/eeee/rg.exe', '');
  utimesSync(old, 1e9, 1e9);
  expect(findCodex(undefined, { ...user.env, PATH: '' }).toLowerCase()).toBe(current.toLowerCase());
});

test('the packaged command, which may not see who is there, runs a tool that asks only with --yes', async () => {
  const user = scratch(fixtureToml('a', [], { default_tools_approval_mode: 'prompt' }));
  const asElectron = ['--require', user.write('electron.cjs', "process.versions.electron = '45.0.0';")];
  const call = (...more) => run(user, process.execPath, [...asElectron, cliProgram, 'call', 'a', 'echo', ...more]);
  expect(await call()).toMatchObject({ code: 1, stderr: expect.stringContaining('Add --yes') });
  expect(await call('--yes')).toMatchObject({ code: 0 });
});
