import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openApp, patchbay } from '../../support/app.ts';
import { startDaemon } from '../../support/daemon.ts';
import { project, toml, trusting } from '../../support/layers.ts';
import { scratch } from '../../support/scratch.ts';
import { fixture } from '../../support/servers.ts';

const crm = (more) => toml({ mcp_servers: { crm: { command: 'crm', ...more } } });
const dotenv = (user) => user.read('.codex/.env');
const setting = (path, value) => ({ server: 'crm', changes: [{ path, value }], confirmed: ['dotenv'] });

test('a new value replaces the server’s old one in .env, in its place', async () => {
  const user = scratch(crm({ env_vars: ['KEY'] }));
  user.write('.codex/.env', 'export KEY=old-value # mine\r\nOTHER=1\r\n');
  const { code, stdout } = await patchbay(user, ['set', 'crm', 'env.KEY', 'new-value', '--dotenv']);
  expect([code, dotenv(user)]).toEqual([0, "export KEY='new-value' # mine\r\nOTHER=1\r\n"]);
  expect(stdout).toContain('restart Codex');
  expect(user.read() + stdout).not.toContain('new-value');
  const app = openApp(user);
  expect(await app.ok('settings.change', setting(['env', 'KEY'], 'third'))).toMatchObject({
    kind: 'applied',
    layers: [],
  });
  await app.ok('history.undo');
  await app.ok('history.undo');
  expect(dotenv(user)).toBe('export KEY=old-value # mine\r\nOTHER=1\r\n');
});

test('a new token replaces that of a remote server', async () => {
  const user = scratch(toml({ mcp_servers: { crm: { url: 'http://127.0.0.1:0/mcp', bearer_token_env_var: 'T' } } }));
  user.write('.codex/.env', 'T=old-value\n');
  await openApp(user).ok('settings.change', setting(['http_headers', 'Authorization'], 'Bearer new-value'));
  expect(dotenv(user)).toBe("T='new-value'\n");
  expect(user.read()).not.toContain('new-value');
});

test.for([
  [
    'another server reads it',
    `${crm({ env_vars: ['KEY'] })}[mcp_servers.b]\ncommand = "b"\nenv_vars = ["KEY"]\n`,
    ['env', 'KEY'],
    'new-value',
  ],
  ['it is not this server’s', crm({}), ['env', 'KEY'], 'new-value'],
  ['Codex reads the name', crm({}), ['env', 'OPENAI_API_KEY'], 'new-value'],
  ['it is an argument', crm({}), ['args'], ['--token', 'new-value']],
])('a key for .env never falls back to the config when %s', async ([, config, path, value]) => {
  const user = scratch(config);
  user.write('.codex/.env', 'KEY=old-value\n');
  expect((await openApp(user).refused('settings.change', setting(path, value))).code).toBe('key-not-saved');
  expect([user.read(), dotenv(user)]).toEqual([config, 'KEY=old-value\n']);
});

test.for([
  ['an argument', { command: 'x', args: ['--token', 'new-value'], env: { KEY: 'other-value' } }],
  ['a URL', { url: 'http://localhost/?token=new-value', http_headers: { 'X-Key': 'other-value' } }],
])('a key in %s does not stay in the config because another one can go to .env', async ([, settings]) => {
  const user = scratch('');
  const refusal = await openApp(user).refused('definitions.add', { name: 'crm', settings, confirmed: ['dotenv'] });
  expect([refusal.code, user.read(), existsSync(join(user.codexHome, '.env'))]).toEqual(['key-not-saved', '', false]);
  expect(refusal.message).toMatch(/from a variable\. To have it in the config/);
});

test('a move to .env names the key that stays behind, and the list says where that can go', async () => {
  const user = scratch(crm({ args: ['--token', 'in-args'], env: { KEY: 'in-env' } }));
  expect((await openApp(user).ok('secrets.move', { server: 'crm' })).notes).toContainEqual(
    expect.objectContaining({ code: 'key-stays', params: expect.objectContaining({ key: 'args' }) }),
  );
  expect((await patchbay(user, ['secrets'])).stdout).toMatch(/crm +args .* Keychain\n\n.*--keychain/);
});

test('a move to a project that passes the key by name keeps its value, or does not happen', async () => {
  const user = scratch();
  const { folder, file } = project(user, 'app');
  user.write(user.configFile, crm({ env: { KEY: 'only-copy' } }) + trusting(folder));
  user.write('.codex/.env', 'KEY=another\n');
  const app = openApp(user, { project: folder });
  const move = { server: 'crm', to: 'project', confirmed: ['env-vars'] };
  expect((await app.refused('definitions.move', move)).code).toBe('key-not-saved');
  user.write('.codex/.env', '');
  await app.ok('definitions.move', move);
  expect(user.read(file)).toBe('[mcp_servers.crm]\ncommand = "crm"\nenv_vars = ["KEY"]\n');
  expect(dotenv(user)).toBe("KEY='only-copy'\n");
});

test('git ignores a new .env; one that it tracks gets no key, and the doctor reports it', async () => {
  const user = scratch(crm({ env: { A_KEY: 'first', B_KEY: 'second' } }));
  const git = (...args) => execFileSync('git', args, { cwd: user.home, env: user.env, encoding: 'utf8' });
  git('init', '--quiet');
  user.write('.gitignore', '*\n!.codex\n!.codex/.env\n!.codex/config.toml\n');
  const app = openApp(user);
  await app.ok('secrets.move', { server: 'crm', path: ['env', 'A_KEY'] });
  expect(git('status', '--short', '--untracked-files=all')).toBe('?? .codex/config.toml\n');
  expect((await app.ok('doctor.examine')).problems).toEqual([]);

  git('add', '--force', '.codex/.env');
  expect((await app.refused('secrets.move', { server: 'crm' })).code).toBe('dotenv-tracked');
  expect((await app.ok('doctor.examine')).problems).toMatchObject([{ code: 'dotenv-tracked' }]);
});

test('an undo keeps the lines of .env that changed meanwhile, which history never had', async () => {
  const user = scratch(crm({ env: { KEY: 'moved' } }));
  user.write('.codex/.env', "FIRST='a'\nSECOND='b'\n");
  const app = openApp(user);
  await app.ok('secrets.move', { server: 'crm' });
  expect(existsSync(join(user.codexHome, '.gitignore'))).toBe(false);
  user.write('.codex/.env', dotenv(user).replace("SECOND='b'", "SECOND='c'"));
  await app.ok('history.undo');
  expect(dotenv(user)).toBe("FIRST='a'\nSECOND='c'\n");
});

test('after a move no edit reloads the real daemon, until it has been restarted', async () => {
  const user = scratch();
  const recorder = user.write(
    'record.cjs',
    "require('fs').appendFileSync('seen', (process.env.KEY ?? 'none') + '\\n')",
  );
  const { command, args } = fixture();
  const kit = { command, args: ['-r', recorder, ...args], env: { KEY: 'moved' }, required: true };
  user.write(user.configFile, toml({ mcp_servers: { kit, other: { command: 'x', enabled: false } } }));
  const app = openApp(user);
  const unrelated = (value) =>
    app.ok('settings.change', { server: 'other', changes: [{ path: ['tool_timeout_sec'], value }] });
  const first = await startDaemon(user);
  onTestFinished(first.stop);
  const thread = await first.openThread();

  await app.ok('secrets.move', { server: 'kit' });
  expect(await unrelated(5)).toMatchObject({ delivery: 'restart', notes: [{ code: 'dotenv-unread' }] });
  expect((await app.refused('daemon.reload')).code).toBe('dotenv-unread');
  await thread.call('kit', 'echo', { message: 'hi' });
  await first.stop();

  const second = await startDaemon(user);
  onTestFinished(second.stop);
  await second.openThread();
  expect((await unrelated(6)).delivery).toBe('reloaded');
  expect(new Set(user.read('seen').trim().split('\n'))).toEqual(new Set(['moved']));
});
