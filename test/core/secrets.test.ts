import { chmodSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'smol-toml';
import { expect, onTestFinished, test } from 'vitest';
import { openApp, patchbay } from '../support/app.ts';
import { codexGet, codexLoads } from '../support/codex.ts';
import { startDaemon } from '../support/daemon.ts';
import { project, toml, trusting } from '../support/layers.ts';
import { outputText, script } from '../support/mock-model.ts';
import { scratch } from '../support/scratch.ts';
import { fixture } from '../support/servers.ts';

const crm = (env, more = {}) => toml({ mcp_servers: { crm: { command: 'crm', env, ...more } } });
const dotenv = (user) => user.read('.codex/.env');

async function threadOf(user, params = {}) {
  const daemon = await startDaemon(user);
  onTestFinished(daemon.stop);
  return daemon.openThread({ sandbox: 'danger-full-access', approvalPolicy: 'never', ...params });
}

async function modelsEnvironment(thread) {
  const { outputs } = await thread.turn([
    script('text((await tools.exec_command({ cmd: "env", login: false })).output)'),
  ]);
  return outputText(outputs[0]);
}

test('after a move the real Codex’s server gets the exact values, and the model’s commands do not', async () => {
  const env = { A_TOKEN: `plain-$HOME-\${X}-marked`, B_SECRET: `it's "odd" \\n $1 #marked\nsecond line `, MODE: 'dev' };
  const user = scratch();
  const seen = join(user.home, 'seen.json');
  const recorder = user.write(
    'record.cjs',
    `require('fs').writeFileSync(${JSON.stringify(seen)}, JSON.stringify(process.env))`,
  );
  const { command, args } = fixture();
  user.write(
    user.configFile,
    toml({ mcp_servers: { crm: { command, args: ['-r', recorder, ...args], env, required: true } } }),
  );
  user.write('.codex/.env', '# mine\r\nVISIBLE=yes');
  chmodSync(join(user.codexHome, '.env'), 0o644);

  const { json } = await patchbay(user, ['move-secrets', 'crm', '--json']);
  expect(json).toMatchObject({
    outcome: 'applied',
    delivery: 'dotenv',
    message: expect.stringContaining('restart Codex and its background process'),
  });
  expect(user.read()).not.toContain('marked');
  expect(dotenv(user)).toMatch(/^# mine\r\nVISIBLE=yes\r\nA_TOKEN='plain/);
  expect(statSync(join(user.codexHome, '.env')).mode & 0o777).toBe(0o600);

  const shown = await modelsEnvironment(await threadOf(user));
  expect(JSON.parse(readFileSync(seen, 'utf8'))).toMatchObject(env);
  expect(shown).toContain('VISIBLE=yes');
  expect(shown).not.toContain('marked');
});

test.for([
  ['no rules', '', { filters: { CRM_TOKEN: 'exclude' } }],
  ['filters', 'filters = { crm_token = "include" }', { filters: { crm_token: 'exclude' } }],
  ['the older list', 'exclude = ["OLD"]', { exclude: ['OLD', 'CRM_TOKEN'] }],
  ['only include_only', 'include_only = ["*"]', { include_only: ['*'], exclude: ['CRM_TOKEN'] }],
])('with %s the name is hidden in the form in use', async ([, rules, expected]) => {
  const user = scratch(`${crm({ CRM_TOKEN: 'marked-1' })}[shell_environment_policy]\n${rules}\n`);
  await openApp(user).ok('secrets.move', { server: 'crm' });
  expect(parse(user.read()).shell_environment_policy).toEqual(expected);
  expect(await codexLoads(user)).toBe(true);
});

test('a project whose own rules and list replace the user’s gets the name too', async () => {
  const user = scratch();
  const { folder } = project(
    user,
    'app',
    '[shell_environment_policy]\nexclude = ["OLD"]\n[mcp_servers.crm]\nenv_vars = ["OWN"]\n',
  );
  user.write(user.configFile, crm({ CRM_TOKEN: 'marked-1' }) + trusting(folder));
  await openApp(user).ok('secrets.move', { server: 'crm', confirmed: ['other-files'] });
  expect((await codexGet(user, 'crm', { cwd: folder })).transport.env_vars).toEqual(['OWN', 'CRM_TOKEN']);
  const shown = await modelsEnvironment(await threadOf(user, { cwd: folder }));
  expect(shown).toContain('HOME=');
  expect(shown).not.toContain('marked');
});

test('headers move to a bearer variable and to env_http_headers, under names that are free', async () => {
  const http_headers = { Authorization: 'Bearer marked-1', 'X-Api-Key': 'marked-2', 'X-Team': 'web' };
  const user = scratch(toml({ mcp_servers: { 'my-docs': { url: 'http://127.0.0.1:0/mcp', http_headers } } }));
  user.write('.codex/.env', 'MCP_MY_DOCS_TOKEN=other\n');
  await openApp(user).ok('secrets.move', { server: 'my-docs' });
  expect((await codexGet(user, 'my-docs')).transport).toMatchObject({
    bearer_token_env_var: 'MCP_MY_DOCS_TOKEN_2',
    env_http_headers: { 'X-Api-Key': 'MCP_MY_DOCS_API_KEY' },
    http_headers: { 'X-Team': 'web' },
  });
  expect(dotenv(user)).toBe(
    "MCP_MY_DOCS_TOKEN=other\nMCP_MY_DOCS_TOKEN_2='marked-1'\nMCP_MY_DOCS_API_KEY='marked-2'\n",
  );
});

test.for([
  ['key-name-reserved', crm({ OPENAI_API_KEY: 'marked-1' }), ''],
  ['key-name-reserved', crm({ CODEX_TOKEN: 'marked-1' }), ''],
  ['key-name-reserved', crm({ https_proxy: 'http://me:marked@proxy' }), ''],
  [
    'key-name-reserved',
    `${crm({ GATEWAY_KEY: 'marked-1' })}[model_providers.p]\nname = "p"\nenv_http_headers = { x-key = "GATEWAY_KEY" }\n`,
    '',
  ],
  [
    'no-such-key',
    crm({ SSH_AUTH_SOCK: '/private/agent', MAX_TOKENS: '4096', AUTH_MODE: 'oauth', PROJECT_ID: 'myproject2024' }),
    '',
  ],
  ['key-name-taken', crm({ CRM_TOKEN: 'marked-1' }), 'CRM_TOKEN=another\n'],
  [
    'key-name-shared',
    `${crm({ CRM_TOKEN: 'marked-1' })}[mcp_servers.other]\ncommand = "x"\nenv_vars = ["CRM_TOKEN"]\n`,
    '',
  ],
  ['key-not-movable', crm({}, { args: ['--token', 'marked-1'] }), ''],
  ['key-unquotable', crm({ CRM_TOKEN: 'marked-1' }), 'OPEN="never closed\n'],
  ['no-such-key', crm({ KEY_FILE: '/keys/crm.pem', USE_AUTH: 'true' }), ''],
])('a move is refused with %s, and nothing changes', async ([code, config, before]) => {
  const user = scratch(config);
  user.write('.codex/.env', before);
  expect((await openApp(user).refused('secrets.move', { server: 'crm' })).code).toBe(code);
  expect([user.read(), dotenv(user)]).toEqual([config, before]);
});

test('weak secrets move, but not over another value in the user’s environment', async () => {
  const user = scratch(crm({ DB_PASSWORD: '123456', DB_URL: 'pg://me:marked@db', CRM_TOKEN: 'marked-1' }));
  const app = openApp(user, { env: { CRM_TOKEN: 'mine', DB_PASSWORD: '123456' } });
  expect((await app.refused('secrets.move', { server: 'crm', path: ['env', 'CRM_TOKEN'] })).code).toBe(
    'key-name-inherited',
  );
  await app.ok('secrets.move', { server: 'crm' });
  expect(dotenv(user)).toBe("DB_PASSWORD='123456'\nDB_URL='pg://me:marked@db'\n");
});

test('a move shows no secret, can be undone, and can be purged from Patchbay’s folder', async () => {
  const config = crm({ CRM_TOKEN: 'marked-1' });
  const user = scratch(config);
  user.write('.codex/.env', 'OTHER=marked-2\n');
  const app = openApp(user);
  await app.ok('servers.check', { names: [] });
  const { entry } = await app.ok('secrets.move', { server: 'crm' });
  const diff = await app.ok('history.diff', { entry });
  expect(diff[0].lines).toContain('+CRM_TOKEN=••••••');
  expect(JSON.stringify(diff) + (await patchbay(user, ['secrets'])).stdout).not.toContain('marked');
  await app.ok('history.undo');
  expect([user.read(), dotenv(user)]).toEqual([config, 'OTHER=marked-2\n']);

  await app.ok('secrets.move', { server: 'crm' });
  await app.ok('servers.switch', { server: 'crm', enabled: false });
  expect((await patchbay(user, ['purge-secrets', 'crm', '--json'])).json).toMatchObject({ entries: 3, deleted: 0 });
  const kept = readdirSync(user.env.PATCHBAY_HOME, { recursive: true, withFileTypes: true }).filter((file) =>
    file.isFile(),
  );
  const text = kept.map((file) => readFileSync(join(file.parentPath, file.name), 'utf8')).join();
  const decoded = text.replace(/[\w+/=]{40,}/g, (base64) => Buffer.from(base64, 'base64').toString());
  expect(decoded).toContain('enabled = false');
  expect(decoded).not.toContain('marked-1');
});

test('a secret that is being added can go straight to .env, also for a project', async () => {
  const user = scratch();
  const { folder, file } = project(user, 'app');
  user.write(user.configFile, trusting(folder));
  const args = ['add', 'crm', '--scope', 'project', '--dotenv', '--env', 'CRM_TOKEN=marked-1', '--', 'crm'];
  expect((await patchbay(user, args, { cwd: folder })).code).toBe(0);
  expect(user.read(file)).toBe('[mcp_servers.crm]\ncommand = "crm"\nenv_vars = ["CRM_TOKEN"]\n');
  expect(dotenv(user)).toBe("CRM_TOKEN='marked-1'\n");
  expect(user.read()).toContain('CRM_TOKEN = "exclude"');
});

test('an undo does not take a value from another server that has come to read it', async () => {
  const user = scratch(crm({ CRM_TOKEN: 'marked-1' }));
  const app = openApp(user);
  const { entry } = await app.ok('secrets.move', { server: 'crm' });
  await app.ok('definitions.duplicate', { server: 'crm', name: 'copy' });
  expect((await app.refused('history.undo', { entry })).code).toBe('variable-in-use');
  expect(dotenv(user)).toContain('marked-1');
});
