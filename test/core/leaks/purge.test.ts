import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cliProgram, openApp, patchbay } from '../../support/app.ts';
import { scratch } from '../../support/scratch.ts';
import { filesWithKeys, randomKeys } from './planted.ts';

const keys = randomKeys(4, 9);
const [rotated, unset, moved, other] = keys;
const config = `[mcp_servers.crm] # ours
command = "crm"
env = { KEY = "${rotated}", OLD = '${unset}', DEBUG = "1" }

[mcp_servers.docs]
command = "docs"
env = { DOCS_KEY = "${other}" }
`;

test('a purge takes rotated, unset and moved keys from every copy, and each entry still undoes byte for byte', async () => {
  const user = scratch(config);
  const folder = user.env.PATCHBAY_HOME;
  const app = openApp(user);
  const texts = [config];
  for (const [name, input] of [
    ['servers.switch', { server: 'docs', enabled: false }],
    ['settings.change', { server: 'crm', changes: [{ path: ['env', 'KEY'], value: moved }] }],
    ['settings.change', { server: 'crm', changes: [{ path: ['env', 'OLD'] }] }],
    ['definitions.rename', { server: 'crm', name: 'sales' }],
    ['secrets.move', { server: 'sales' }],
    ['definitions.remove', { server: 'sales' }],
  ]) {
    await app.ok(name, input);
    texts.push(user.read());
  }
  user.write(join(folder, 'patchbay.log'), `an older version logged ${btoa(rotated)}\n`);

  expect((await patchbay(user, ['purge-secrets', 'sales', '--dry-run', '--json'])).json).toMatchObject({
    entries: 5,
    lastCopies: 2,
  });
  expect((await patchbay(user, ['purge-secrets', 'sales', '--json'])).json.error.code).toBe('confirm-purge');
  expect(filesWithKeys(folder, [rotated])).toContain('patchbay.log');
  expect((await patchbay(user, ['purge-secrets', 'sales', '--yes'])).code).toBe(0);
  expect(filesWithKeys(folder, [rotated, unset, moved])).toEqual([]);
  expect(await app.ok('history.list')).toHaveLength(6);
  expect(await app.ok('secrets.purge', { server: 'docs' })).toMatchObject({ entries: 0, inConfig: 1 });
  expect((await app.refused('secrets.purge', { server: 'typo' })).code).toBe('purge-unknown-server');

  await app.ok('secrets.move', { server: 'docs' });
  await app.ok('history.undo');
  expect(filesWithKeys(folder, [rotated, unset, moved])).toEqual([]);

  // The moved key is still in `.env`, so nobody is asked for it.
  for (const text of texts.slice(3, 6).reverse()) {
    await app.ok('history.undo');
    expect(user.read()).toBe(text);
  }
  const { code, params } = await app.refused('history.undo');
  expect([code, params.key, user.read()]).toEqual(['purged-value-needed', 'OLD', texts[3]]);
  expect((await app.refused('history.undo', { values: { [params.tag]: "it's" } })).code).toBe(
    'purged-value-unquotable',
  );
  await app.ok('history.undo', { values: { [params.tag]: unset } });
  execFileSync(process.execPath, [cliProgram, 'undo', '--stdin'], {
    env: user.env,
    cwd: user.home,
    input: `${rotated}\n`,
  });
  expect(user.read()).toBe(texts[1]);
  await app.ok('history.undo');
  expect(user.read()).toBe(config);
});

test('a weak password is purged where it is one, and a value with escapes comes back as it was', async () => {
  const text =
    '[mcp_servers.postgres]\ncommand = "postgres"\nenv = { PASSWORD = "postgres", TOKEN = "a\\"b\\\\c$d\'s" }\n';
  const user = scratch(text);
  const app = openApp(user);
  const { entry } = await app.ok('secrets.move', { server: 'postgres' });
  await app.ok('secrets.purge', { server: 'postgres' });
  const lines = (await app.ok('history.diff', { entry, showSecrets: true })).flatMap(({ lines }) => lines).join('\n');
  expect(lines).toContain('command = "postgres"');
  expect(lines.match(/<purged:/g)).toHaveLength(4);
  await app.ok('history.undo');
  expect([user.read(), existsSync(join(user.codexHome, '.env'))]).toEqual([text, false]);
});

test.for([false, true])('a move by version 0.1 opens and undoes, purged: %s', async (isPurged) => {
  const released = join(import.meta.dirname, '../../fixtures/released-move');
  const read = (name) => readFileSync(join(released, name), 'utf8');
  const user = scratch(read('config.toml'));
  const folder = user.env.PATCHBAY_HOME;
  user.write('.codex/.env', read('dotenv'));
  user.write(
    join(folder, 'history/1.json'),
    read('1.json').replaceAll('CODEX_HOME', JSON.stringify(user.codexHome).slice(1, -1)),
  );
  const app = openApp(user);
  if (isPurged) await app.ok('secrets.purge', { server: 'crm' });
  expect(filesWithKeys(folder, ['moved-value', 'untouched-value'])).toHaveLength(isPurged ? 0 : 1);
  expect((await app.ok('history.diff', { entry: '1' }))[0].lines).toContain('+CRM_TOKEN=••••••');
  await app.ok('history.undo');
  expect(user.read()).toBe('[mcp_servers.crm]\ncommand = "crm"\nenv = { CRM_TOKEN = "moved-value" }\n');
  expect(user.read('.codex/.env')).toBe('OTHER=untouched-value');
});
