import { existsSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openApp } from '../support/app.ts';
import { codexLoads } from '../support/codex.ts';
import { codexList, configCases, listedFields } from '../support/config-cases.ts';
import { scratch } from '../support/scratch.ts';

describe('the recorded cases', () => {
  test.for(configCases.filter(({ accepted }) => accepted))('$name lists as in Codex', async ({ bytes, list }) => {
    const user = scratch(bytes);
    const listed = await openApp(user).ok('servers.list', { showSecrets: true });
    expect(listed.map(listedFields)).toEqual(list.map(listedFields));
    expect(listed.map(listedFields)).toEqual((await codexList(user)).map(listedFields));
  });

  const inMcp = configCases.filter(({ accepted, name }) => !accepted && !name.startsWith('64'));
  test.for(inMcp)('$name is rejected with its line, and never written', async ({ bytes }) => {
    const user = scratch(bytes);
    const app = openApp(user);
    expect(await codexLoads(user)).toBe(false);
    const { code, place } = await app.refused('servers.list');
    expect(place).toMatchObject({ file: user.configFile, line: expect.any(Number) });
    expect((await app.refused('servers.switch', { server: 'files', enabled: false })).code).toBe(code);
    expect(readFileSync(user.configFile)).toEqual(bytes);
  });

  test('a fault outside MCP is found by asking Codex', async () => {
    const user = scratch(configCases.find(({ name }) => name.startsWith('64')).bytes);
    const app = openApp(user);
    const { verdict, problems } = await app.ok('servers.check');
    expect(verdict.kind).toBe('will-not-start');
    expect(problems).toMatchObject([{ code: 'codex-rejects', place: { line: 1 }, evidence: { excerpt: 'model = 5' } }]);
    expect((await app.refused('servers.switch', { server: 'files', enabled: false })).code).toBe('codex-rejects');
  });
});

const stdio = '[mcp_servers.a]\ncommand = "x"\n';
const http = '[mcp_servers.a]\nurl = "http://127.0.0.1:9/mcp"\n';

test.for([
  `${stdio}cwd = 2024-01-01`,
  `${stdio}args = [2024-01-01T10:00:00Z, 07:30, 1979-05-27 07:32:00.5+01:00]`,
  `${stdio}oauth = {}`,
  `${stdio}http_headers_helper_env_vars = []`,
  `${stdio}http_headers_helper_env_vars = ["A"]`,
  `${stdio}tools = []`,
  `${stdio}env_vars = [{ source = "local" }]`,
  `${stdio}tool_timeout_sec = 1e19`,
  `${stdio}tool_timeout_sec = 2e19`,
  `${stdio}tool_timeout_sec = nan`,
  `${stdio}startup_timeout_ms = 9223372036854775808`,
  `${stdio}startup_timeout_sec = 3\nstartup_timeout_ms = -1`,
  `${stdio}tool_input_schema_max_bytes = 0`,
  `${stdio}omit_tools_from = ["script"]`,
  `${stdio}env = { __proto__ = "1" }`,
  `${stdio}# \u0001`,
  `${http}environment_id = "remote"\nhttp_headers_helper = "x"`,
  `${http}http_headers_helper = " "`,
  `${http}http_headers_helper = "/bin/x"\nhttp_headers_helper_env_vars = [""]`,
  `${http}http_headers_helper = "/bin/x"\nhttp_headers_helper_env_vars = ["A=B"]`,
  `${http}http_headers_helper = "/bin/x --y"\nhttp_headers_helper_env_vars = ["A"]`,
  `${http}oauth = { client_id = " ", client_secret = "s" }`,
  `${http}auth = "ema_auth"\noauth = { client_id = "a", token_endpoint_auth_method = "client_secret_post" }`,
  `mcp_enterprise_managed_auth.idp = { issuer = "a" }\n${stdio}`,
  `mcp_enterprise_managed_auth.idp = { issuer = "a", client_id = "b" }\n${http}auth = "ema_auth"`,
  `mcp_oauth_credentials_store = "vault"\n${stdio}`,
  `tool_output_token_limit = -1\n${stdio}`,
])('agrees with Codex on %j', async (text) => {
  const user = scratch(text);
  const reply = await openApp(user).call('servers.list', { showSecrets: true });
  expect(reply.ok).toBe(await codexLoads(user));
  if (reply.ok) expect(reply.value.map(listedFields)).toEqual((await codexList(user)).map(listedFields));
});

test('a missing file or folder is the first-run state, and nothing is created', async () => {
  const user = scratch();
  expect(await openApp(user).ok('servers.list')).toEqual([]);
  rmSync(user.codexHome, { recursive: true });
  const app = openApp(user);
  expect(await app.ok('servers.check')).toMatchObject({ verdict: { kind: 'will-start' }, servers: [] });
  expect((await app.ok('snapshot')).config).toMatchObject({ file: user.configFile, exists: false, problems: [] });
  await app.refused('servers.switch', { server: 'a', enabled: false });
  expect(existsSync(user.codexHome)).toBe(false);
});

test('a file that cannot be read is not taken for an empty one', async () => {
  const user = scratch();
  mkdirSync(user.configFile);
  expect((await openApp(user).refused('servers.list')).code).toBe('file-unreadable');
  expect((await openApp(scratch(Buffer.alloc(17 * 2 ** 20, '#'))).refused('servers.list')).code).toBe('file-too-large');
});

test('a problem names the key and the cause, and quotes its line without the secret', async () => {
  const user = scratch(`${stdio}\nenv = { API_TOKEN = "s3cr3t-value", PORT = 8080 }\n`);
  const { message, place, evidence } = await openApp(user).refused('servers.list');
  expect(message).toBe('mcp_servers.a.env.PORT must be text in quotes, not a number.');
  expect(place.line).toBe(4);
  expect(evidence.excerpt).toMatch(/^env = \{ API_TOKEN = /);
  expect(evidence.excerpt).not.toContain('s3cr3t');
});

test('secrets are masked until asked for', async () => {
  const user = scratch(`
    [mcp_servers.local]
    command = "db-mcp"
    args = ["postgres://me:SECRET1@db/app", "--api-key", "SECRET2", "--token=SECRET3", "--header", "Authorization: Bearer SECRET4", "/srv/data"]
    [mcp_servers.odd]
    command = "sh"
    args = ["srv --token SECRET1 -v", "--header=X-Api-Key: SECRET1", "--password=x&SECRET1", "DB_PASSWORD=x SECRET1", "pg://u:SECRET1/x@h/db"]
    env = { ANYTHING = "SECRET5" }
    [mcp_servers.remote]
    url = "https://example.test/s/a1b2c3d4e5f6SECRET6a7b8c9d0/mcp?apiKey=SECRET7&team=web"
    http_headers = { X-Id = "SECRET8" }
  `);
  const app = openApp(user);
  const masked = JSON.stringify([
    await app.ok('settings.list', { server: 'odd' }),
    await app.ok('servers.list'),
    await app.ok('snapshot'),
  ]);
  expect(masked).not.toContain('SECRET');
  expect(masked).toContain('/srv/data');
  expect(masked).toContain('team=web');
  const shown = JSON.stringify(await app.ok('servers.list', { showSecrets: true }));
  expect(new Set(shown.match(/SECRET\d/g)).size).toBe(8);
});

test('input is validated', async () => {
  const user = scratch(stdio);
  const app = openApp(user);
  expect((await app.refused('servers.switch', { server: 'a', enabled: 'no' })).code).toBe('bad-input');
  expect((await app.refused('constructor')).code).toBe('bad-input');
  expect((await app.refused('settings.open', { file: user.write('notes.txt', '') })).code).toBe('not-a-config-file');
});
