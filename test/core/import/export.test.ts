import { expect, test } from 'vitest';
import { exportFormats } from '../../../electron/core/contract/import.ts';
import { patchbay } from '../../support/app.ts';
import { codexLoads } from '../../support/codex.ts';
import { fixture, serversToml } from '../../support/servers.ts';
import { importer, serversIn } from './importer.ts';

const url = 'http://127.0.0.1:9/mcp';
const local = { ...fixture(), cwd: process.cwd(), env: { MODE: 'fast' }, env_vars: ['NOTES_KEY'] };
const remote = {
  url,
  bearer_token_env_var: 'WIKI_TOKEN',
  http_headers: { 'X-Client': 'desk' },
  env_http_headers: { 'X-Team': 'TEAM' },
  oauth: { client_id: 'desk' },
};
const withSecrets = serversToml({
  a: { command: 'a', args: ['--api-key', 'hunter2-args'], env: { API_KEY: 'hunter2-env', DB: 'pg://me:hunter2@db/x' } },
  b: {
    url: `${url}?token=hunter2-url`,
    http_headers: { Authorization: 'Bearer hunter2-bearer', 'X-Api-Key': 'hunter2-header' },
    oauth: { client_id: 'desk', client_secret: 'hunter2-oauth' },
  },
});

test.each(exportFormats)('a server exported for %s and imported again is the same, and starts', async (format) => {
  const { text } = await importer(serversToml({ local, remote })).app.ok('import.export', { format });
  const { app, user, apply } = importer();
  await apply(await app.ok('import.text', { text }));
  const expected = { 'claude-desktop': {}, windsurf: { remote: { ...remote, oauth: undefined } } }[format] ?? {
    remote,
  };
  expect(serversIn(user.read())).toEqual({ local, ...expected });
  expect(await codexLoads(user)).toBe(true);
  const { servers } = await app.ok('servers.check', { names: ['local'] });
  expect(servers.find(({ name }) => name === 'local').status).toBe('ready');
});

test.each(exportFormats)('an export for %s holds no secret, and an import asks for what is missing', async (format) => {
  const { text, notes } = await importer(withSecrets).app.ok('import.export', { format });
  expect(text + JSON.stringify(notes)).not.toContain('hunter2');
  const [a] = await importer().paste(text);
  expect(a.unanswered).toEqual(['YOUR_SECRET_1']);
  expect(serversIn(a.toml).a.env_vars).toEqual(['API_KEY', 'DB']);
});

test('the CLI says what a format cannot hold, and overwrites no file', async () => {
  const { user } = importer(serversToml({ a: { command: 'a', required: true }, b: { command: 'b' } }));
  const printed = await patchbay(user, ['export', 'a', '--format', 'cursor']);
  expect(JSON.parse(printed.stdout)).toEqual({ mcpServers: { a: { command: 'a' } } });
  expect(printed.stderr).toContain('no place for required');
  await patchbay(user, ['export', '--output', 'shop/.codex/config.toml']);
  expect((await patchbay(user, ['export', 'b', '--output', 'shop/.codex/config.toml'])).code).toBe(1);
  expect(serversIn(user.read('shop/.codex/config.toml'))).toEqual(serversIn(user.read()));
});

test('an export keeps only the values that are plainly harmless', async () => {
  const kept = { DEBUG: 'true', PORT: '8080', DATA: '/srv/data', MODE: 'fast', SEEDLING: 'oak' };
  const passed = { ODOO_PW: 'plain', walletSeed: 'oak', WORDS: 'apple pear', HOOK: 'https://a.test/T0/B0' };
  const a = { command: 'a', args: ['-u', 'me:hunter2', '-u', '1000:1000'], env: { ...kept, ...passed } };
  const config = serversToml({ a, b: { url, http_headers: { 'X-Access': 'hunter2' } } });
  const { text } = await importer(config).app.ok('import.export', { format: 'codex' });
  expect(serversIn(text)).toEqual({
    a: {
      command: 'a',
      args: ['-u', 'me:<YOUR_SECRET_1>', '-u', '1000:1000'],
      env: kept,
      env_vars: Object.keys(passed),
    },
    b: { url, env_http_headers: { 'X-Access': 'B_X_ACCESS' } },
  });
});
