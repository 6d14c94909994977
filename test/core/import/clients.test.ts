import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { userFiles } from '../../../electron/core/features/import/clients.ts';
import { cliProgram, openApp, patchbay } from '../../support/app.ts';
import { codexGet, codexLoads } from '../../support/codex.ts';
import { importer, sample, serversIn, tablesOf } from './importer.ts';

const holding = (servers: object) => JSON.stringify({ mcpServers: servers });
const statuses = (candidates) => Object.fromEntries(candidates.map(({ name, status }) => [name, status]));

test('the six clients’ servers are imported as one edit that Codex loads, and only once', async () => {
  const before = '# mine\nmodel = "gpt-5"\n';
  const { user, app, preview, apply } = importer(before);
  const apps = process.platform === 'darwin' ? 'Library/Application Support' : '.config';
  user.write('.claude.json', sample('claude-code'));
  user.write(`${apps}/Claude/claude_desktop_config.json`, holding({ desk: { command: 'desk-mcp' } }));
  user.write(
    '.cursor/mcp.json',
    '{"mcpServers": {"__proto__": {"command": "odd-mcp"}, "desk": {"command": "desk-mcp"}}}',
  );
  user.write(`${apps}/Code/User/mcp.json`, sample('vscode'));
  user.write('.copilot/mcp-config.json', '{\n"mcpServers": [');
  user.write('.codeium/windsurf/mcp_config.json', holding({ surf: { serverUrl: 'http://127.0.0.1:9/surf' } }));
  user.write('.gemini/settings.json', sample('gemini'));
  user.write('.gemini/mcp-server-enablement.json', '{"maps": {"enabled": false}}');

  const batch = await app.ok('import.find');
  expect(batch.clients.map(({ count }) => count)).toEqual([3, 1, 2, 4, 1, 2]);
  expect(batch.problems).toMatchObject([{ code: 'json-syntax', place: { line: 2 } }]);
  const candidates = await preview(batch);
  expect(statuses(candidates.filter(({ status }) => status !== 'ready'))).toEqual({
    chat: 'declined',
    desk: 'duplicate',
    notes: 'needs-answer',
    legacy: 'needs-answer',
    orders: 'skipped',
  });
  const leftOut = candidates.flatMap(({ notes }) => notes.filter(({ kind }) => kind === 'left-out'));
  expect(leftOut.map(({ params }) => params.key ?? params.variable)).toEqual(['INDEX', 'dev', 'trust']);
  expect(user.read()).toBe(before);

  await apply(batch);
  const after = user.read();
  expect(serversIn(after)).toEqual({
    search: { command: 'search-mcp', env_vars: ['INDEX'] },
    desk: { command: 'desk-mcp' },
    ['__proto__']: { command: 'odd-mcp' },
    wiki: {
      url: 'http://127.0.0.1:9/eu/mcp',
      bearer_token_env_var: 'WIKI_TOKEN',
      http_headers: { 'X-Client': 'Café' },
      env_http_headers: { 'X-Team': 'TEAM' },
    },
    'My-Files': { command: 'files-mcp', args: [join(user.home, 'docs')] },
    surf: { url: 'http://127.0.0.1:9/surf' },
    tickets: {
      command: 'tickets-mcp',
      args: ['--queue', 'Büro'],
      env_vars: ['TICKETS_TOKEN'],
      tool_timeout_sec: 45,
      enabled_tools: ['search', 'close'],
      disabled_tools: ['close'],
      enabled: false,
    },
    maps: { url: 'http://127.0.0.1:9/maps', scopes: ['read'], oauth: { client_id: 'desk' }, enabled: false },
  });
  expect(await codexGet(user, 'tickets')).toMatchObject({ enabled: false, tool_timeout_sec: 45 });
  expect((await apply(await app.ok('import.find'))).kind).toBe('unchanged');
  expect(user.read()).toBe(after);
  expect(user.read('.claude.json')).toBe(sample('claude-code'));
  await app.ok('history.undo');
  expect(user.read()).toBe(before);
});

test.each([
  ['darwin', {}, ['Library/Application Support/Claude', 'Library/Application Support/Code/User', '.config/devin']],
  [
    'win32',
    { APPDATA: '/u/Roaming', LOCALAPPDATA: '/u/Local' },
    ['Roaming/Claude', 'Roaming/Code/User', 'Roaming/devin'],
  ],
  [
    'linux',
    { XDG_CONFIG_HOME: '/u/xdg', GEMINI_CLI_HOME: '/u/g', COPILOT_HOME: '/u/c' },
    ['xdg/claude', 'g/.gemini', 'c'],
  ],
])('the clients’ folders on %s', (platform, env, folders) => {
  const found = userFiles({ HOME: '/u', USERPROFILE: '/u', ...env }, platform).map(({ file }) => join(file, '..'));
  expect(found).toEqual(expect.arrayContaining(folders.map((folder) => join('/u', folder))));
});

test('a project’s server keeps its folder, and stays off if the user rejected it', async () => {
  const { user } = importer();
  const project = join(user.write('shop/tools/db.js', ''), '../..');
  user.write('shop/.mcp.json', holding({ db: { command: 'node', args: ['tools/db.js'] } }));
  user.write('.claude.json', JSON.stringify({ projects: { [project]: { disabledMcpjsonServers: ['db'] } } }));
  const app = openApp(user, { project });
  const candidates = await app.ok('import.preview', { batch: (await app.ok('import.find')).id });
  expect(tablesOf(candidates)).toEqual({
    db: { command: 'node', args: ['tools/db.js'], cwd: project, enabled: false },
  });
});

test('duplicates by name, command and URL are left out until the user decides otherwise', async () => {
  const { user, app, preview, apply } = importer(
    '[mcp_servers.a]\ncommand = "npx"\nargs = ["-y", "a"]\n[mcp_servers.web]\nurl = "http://127.0.0.1:9/mcp"\n',
  );
  const text = holding({
    a: { command: 'other' },
    b: { command: 'npx', args: ['a@latest'] },
    c: { url: 'http://127.0.0.1:9/mcp/' },
  });
  const batch = await app.ok('import.text', { text });
  expect((await preview(batch)).map(({ duplicate: { by, server } }) => `${by} ${server}`)).toEqual([
    'name a',
    'command a',
    'url web',
  ]);
  expect((await apply(batch, [{ id: 0, wanted: true }])).kind).toBe('unchanged');
  await apply(batch, [
    { id: 0, name: 'a2' },
    { id: 1, wanted: true },
  ]);
  expect(Object.keys(serversIn(user.read()))).toEqual(['a', 'web', 'a2', 'b']);
});

test('a 50 MB file is read in turns, and an error in it keeps its line', async () => {
  const { user, app, preview } = importer();
  const history = `${JSON.stringify({ display: 'a "{[" b '.repeat(100) })},\n`.repeat(45_000);
  const text = sample('claude-code').replace('"history": [', `// old\n"history": [${history}`);
  expect(text.length).toBeGreaterThan(50e6);
  const file = user.write('.claude.json', text);
  expect((await preview(await app.ok('import.file', { file }))).map(({ name }) => name)).toEqual([
    'search',
    'chat',
    'orders',
  ]);

  const broken = text.replace('"disabledMcpServers":', '"disabledMcpServers"');
  let turns = 0;
  let next = setImmediate(function count() {
    turns++;
    next = setImmediate(count);
  });
  const { place } = await app.refused('import.text', { text: broken });
  clearImmediate(next);
  expect(place.line).toBe(broken.slice(0, broken.indexOf('disabledMcpServers')).split('\n').length);
  expect(turns).toBeGreaterThan(100);
});

test('the CLI writes only with --yes, names what it skips, and starts nothing', async () => {
  const { user } = importer();
  const file = user.write('servers.json', sample('vscode'));
  const unconfirmed = await patchbay(user, ['import', file]);
  expect(unconfirmed).toMatchObject({ code: 1, stdout: expect.stringContaining('+[mcp_servers.wiki]') });
  expect(user.read()).toBe('');

  const first = await patchbay(user, ['import', file, '--yes']);
  expect(first).toMatchObject({ code: 0, stdout: expect.stringContaining('because an answer is needed: notes') });
  const second = await patchbay(user, ['import', file, '--yes', '--json', '--by-name', 'notes:notes-key']);
  expect(statuses(second.json.servers)).toEqual({
    notes: 'ready',
    wiki: 'duplicate',
    legacy: 'needs-answer',
    'My-Files': 'duplicate',
  });
  expect(serversIn(user.read()).notes).toEqual({
    command: 'notes-mcp',
    env_vars: ['NOTES_KEY'],
    env: { PORT: '8080' },
  });

  const marker = join(user.home, 'started');
  const input = `codex mcp add toucher -- touch ${marker}`;
  execFileSync(process.execPath, [cliProgram, 'import', '-', '--yes'], { input, env: user.env, cwd: user.home });
  expect(serversIn(user.read()).toucher.command).toBe('touch');
  expect(await codexLoads(user)).toBe(true);
  expect(existsSync(marker)).toBe(false);
});

test('secrets go to .env in the same edit, unless the user declines, and the preview shows which stay', async () => {
  const { user, app } = importer();
  const file = user.write(
    'servers.json',
    holding({
      a: { command: 'a', env: { API_KEY: 'hunter2-$a', MODE: 'fast' } },
      b: { command: 'b', env: { API_KEY: 'hunter2-b' } },
      c: { url: 'http://127.0.0.1:9/mcp', headers: { Authorization: 'Bearer hunter2-c' } },
    }),
  );
  const { json, stdout } = await patchbay(user, ['import', file, '--yes', '--json']);
  expect(stdout).not.toContain('hunter2');
  const written = [user.read(), user.read('.codex/.env')];
  expect(written[1]).toBe("API_KEY='hunter2-$a'\nMCP_C_TOKEN='hunter2-c'\n");
  expect(serversIn(written[0])).toEqual({
    a: { command: 'a', env: { MODE: 'fast' }, env_vars: ['API_KEY'] },
    b: { command: 'b', env: { API_KEY: 'hunter2-b' } },
    c: { url: 'http://127.0.0.1:9/mcp', bearer_token_env_var: 'MCP_C_TOKEN' },
  });
  expect(tablesOf(json.servers).c).toEqual(serversIn(written[0]).c);
  expect(json.servers[1].notes).toEqual([{ kind: 'secrets', message: expect.stringContaining('stays in the config') }]);
  expect(await codexLoads(user)).toBe(true);

  expect((await patchbay(user, ['import', file, '--yes'])).code).toBe(0);
  expect([user.read(), user.read('.codex/.env')]).toEqual(written);
  await app.ok('history.undo');
  expect(user.read()).toBe('');
  await patchbay(user, ['import', file, '--yes', '--no-dotenv']);
  expect(serversIn(user.read()).a.env.API_KEY).toBe('hunter2-$a');
  expect(existsSync(join(user.codexHome, '.env'))).toBe(false);
});
