import { statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createApp } from '../../electron/core/app.ts';
import { openApp, patchbay } from '../support/app.ts';
import { processesOf } from '../support/processes.ts';
import { scratch } from '../support/scratch.ts';
import { fixtureToml } from '../support/servers.ts';

const logOf = (user) => join(user.env.PATCHBAY_HOME, 'patchbay.log');

test('a fault is logged with its stack and without secrets, and a refusal is not', async () => {
  const user = scratch(fixtureToml('a', [], { env: { API_KEY: 'literal-hunter2' } }));
  user.write('.codex/.env', 'OTHER_TOKEN=dotenv-hunter3');
  const openFile = () =>
    Promise.reject(new Error('No editor for literal-hunter2, dotenv-hunter3 or https://me:hunter4@host/'));
  const app = createApp({ env: user.env, desktop: { openFile, chooseFolder: async () => null } });
  onTestFinished(app.dispose);
  await app.call('servers.restart', { server: 'missing' });
  expect((await app.call('settings.open', {})).problem.code).toBe('internal-error');

  const log = user.read(logOf(user));
  expect(log).toMatch(/^\S+ \S+ Error: No editor for .*\n +at .*support\.test\.ts/);
  expect(log).not.toMatch(/hunter|missing/);
  expect(statSync(logOf(user)).mode & 0o077).toBe(0);
});

test('the log is bounded, and the diagnostics end with it', async () => {
  const user = scratch(fixtureToml('a'));
  const app = openApp(user);
  for (let index = 0; index < 150; index++)
    await app.ok('support.logFault', { detail: `fault ${index} ${'so long '.repeat(1500)}` });
  for (const file of [logOf(user), `${logOf(user)}.1`]) expect(statSync(file).size).toBeLessThan(270 * 1024);
  await app.ok('support.logFault', { detail: `last, in ${user.home}` });

  const text = await app.ok('support.diagnostics');
  expect(text).toMatch(/^Patchbay \d.*\nSystem: .*\nCodex: 0\.177\.4.*\nConfig: .* in ~\/\.codex.*\nServers: 1, 1 on/);
  expect(text).toMatch(/fault 149 .*\n.* last, in ~$/);
});

test('a rejection that nobody handles ends a command with an error, a trace in the log and no server', async () => {
  const user = scratch(fixtureToml('a', ['hang'], { env: { FIXTURE_RECORD: 'launched' } }));
  const fault = user.write(
    'fault.cjs',
    `const timer = setInterval(() => {
      if (!require('fs').existsSync('launched')) return;
      clearInterval(timer);
      Promise.reject(new Error('Planted'));
    }, 20).unref();`,
  );
  const { code, stderr } = await patchbay(user, ['check'], {
    env: { NODE_OPTIONS: `-r ${fault}`, PATCHBAY_CODEX: 'none' },
  });
  expect([code, stderr]).toEqual([1, expect.stringContaining('Planted')]);
  expect(user.read(logOf(user))).toMatch(/Error: Planted\n +at .*fault\.cjs/);
  expect(processesOf(user)).toEqual([]);
});
