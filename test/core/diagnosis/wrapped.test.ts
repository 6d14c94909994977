// biome-ignore-all lint/suspicious/noTemplateCurlyInString: placeholders are the subject
import { renameSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { openApp } from '../../support/app.ts';
import { codexGet, run } from '../../support/codex.ts';
import { startKeychain } from '../../support/keychain.ts';
import { scratch } from '../../support/scratch.ts';
import { serversToml } from '../../support/servers.ts';
import { configure, reaching } from '../sandbox/confined.ts';
import { script } from './reported/stand-ins.ts';

test('a variable is filled in beside a key from the keychain, which the shell does not read as code', async () => {
  const key = 'sk-8fK2xQ9mZ4vB7nR1$(id)"`id`';
  const user = scratch(serversToml({ db: { command: 'printf', args: ['%s|', '${DB_PASSWORD}', '--token', key] } }));
  await startKeychain(user);
  const env = { DB_PASSWORD: 'hunter 2' };
  const app = openApp(user, { env });
  await app.ok('secrets.moveTo', { server: 'db', store: 'keychain' });
  expect(user.read()).toContain('{keychain:TOKEN}');
  await app.ok('doctor.fix', { fix: 'placeholder-as-text' });
  const { command, args, env_vars } = (await codexGet(user, 'db')).transport;
  expect(env_vars).toContain('DB_PASSWORD');
  expect((await run(user, command, args, { env })).stdout).toBe(`hunter 2|--token|${key}|`);
});

test.runIf(process.platform === 'linux')('fixes work inside a sandbox, which stays on', async () => {
  const user = scratch();
  const [file] = reaching(user).args;
  const tool = script(user, 'kit/v20.1.0/bin/tool', `exec node ${file}`);
  configure(user, { quoted: reaching(user), filled: reaching(user), moved: { command: tool, args: [file] } });
  const app = openApp(user, { env: { DB_PASSWORD: 'hunter2' }, project: dirname(user.write('app/README', '')) });
  for (const server of ['quoted', 'filled', 'moved']) await app.ok('sandbox.on', { server });
  const setArgs = (server, value) => app.ok('settings.change', { server, changes: [{ path: ['args'], value }] });
  const check = async (server) => (await app.ok('servers.check', { names: [server] })).servers[0];

  await setArgs('quoted', [`"${file}"`]);
  expect((await check('quoted')).problems[0].code).toBe('quotes-in-argument');
  await app.ok('diagnosis.fix', { server: 'quoted', fix: 'remove-quotes' });

  await setArgs('filled', [file, '--password=${DB_PASSWORD}']);
  await app.ok('doctor.fix', { fix: 'placeholder-as-text' });

  // The program's new folder is closed until the user opens it.
  renameSync(join(user.home, 'kit/v20.1.0'), join(user.home, 'kit/v22.1.0'));
  await check('moved');
  await app.ok('diagnosis.fix', { server: 'moved', fix: 'follow-move' });
  const [denied] = (await check('moved')).problems;
  expect(denied).toMatchObject({ code: 'sandbox-denied-read', params: { target: tool.replace('v20', 'v22') } });
  const access = { read: [denied.params.target], write: [], network: 'off' };
  await app.ok('sandbox.on', { server: 'moved', access });

  expect((await app.ok('servers.check')).servers.map(({ status }) => status)).toEqual(Array(3).fill('ready'));
  expect((await app.ok('snapshot')).servers.map(({ sandboxed }) => sandboxed)).toEqual(Array(3).fill(true));
});
