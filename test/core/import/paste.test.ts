// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are other clients' placeholders.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { describePlacedProblem } from '../../../electron/core/contract/describe.ts';
import { codexLoads } from '../../support/codex.ts';
import { fence, importer, sample, tablesOf } from './importer.ts';

const notes = { command: 'npx', args: ['-y', 'notes-mcp'] };
const json = JSON.stringify(notes);
const url = 'http://127.0.0.1:9/mcp';
const named = encodeURIComponent(JSON.stringify({ name: 'notes', ...notes }));

const spellings = {
  wrapped: `{"mcpServers": {"notes": ${json}}}`,
  'VS Code’s settings': `{"mcp": {"servers": {"notes": ${json}}}}`,
  'no wrapper': `{"notes": ${json}}`,
  'no braces': `"notes": ${json},`,
  'no name': json,
  'BOM, CRLF, comments and commas': `\uFEFF// mine\r\n{"mcpServers": { /* one */\r\n\u00a0"notes": ${json},\r\n},}`,
  'a README': `# Notes\n${fence('sh', 'npm install -g notes-mcp')}Then it's:\n${fence('json', `{"notes": ${json}}`)}`,
  TOML: '[mcp_servers.notes]\ncommand = "npx"\nargs = ["-y", "notes-mcp"]',
  'TOML without a header': 'command = "npx"\nargs = ["-y", "notes-mcp"]',
  codex: '$ codex mcp add notes -- npx -y notes-mcp',
  claude: '# for everyone\nclaude mcp add --scope user notes \\\n  -- npx -y notes-mcp',
  'claude with JSON': `claude mcp add-json notes '${JSON.stringify(notes, null, 2)}'`,
  code: `code --add-mcp '${decodeURIComponent(named)}'`,
  'a command': fence('', 'npx -y notes-mcp'),
  'a command line in JSON': '{"notes": {"command": "npx -y notes-mcp"}}',
  Cursor: `cursor://anysphere.cursor-deeplink/mcp/install?name=notes&config=${btoa(json)}`,
  'Cursor’s badge': `[![Add](badge.svg)](https://cursor.com/en/install-mcp?name=notes&config=${encodeURIComponent(btoa(json))})`,
  'VS Code': `vscode:mcp/install?${named}`,
  'VS Code’s site': `https://vscode.dev/redirect/mcp/install?name=notes&config=${encodeURIComponent(json)}`,
  'VS Code’s redirect': `https://insiders.vscode.dev/redirect?url=${encodeURIComponent(`vscode:mcp/install?${named}`)}`,
};

test.each(Object.entries(spellings))('the paste box reads %s', async (_, text) => {
  const candidates = await importer().paste(text);
  expect(candidates.map(({ status }) => status)).toEqual(['ready']);
  expect(tablesOf(candidates)).toEqual({ notes });
});

test.each([
  [url, { url }],
  ['{"command": "a", "tools": []}', { command: 'a', enabled_tools: [] }],
  [
    '{"command": "sh", "args": ["-c", "run ${DB}_prod"], "env": {"DB": "app"}}',
    { command: 'sh', args: ['-c', 'run ${DB}_prod'], env: { DB: 'app' } },
  ],
  [
    '{"command": "npx", "args": ["mcp-remote", "--header", "A:${TEAM}"], "env": {"TEAM": "red"}}',
    { command: 'npx', args: ['mcp-remote', '--header', 'A:${TEAM}'], env: { TEAM: 'red' } },
  ],
  [
    `codex mcp add a --env 'A=pa$WORD' --env "B=$B" -- a '$C'`,
    { command: 'a', args: ['$C'], env: { A: 'pa$WORD' }, env_vars: ['B'] },
  ],
  [`codex mcp add a --url ${url} --bearer-token-env-var T`, { url, bearer_token_env_var: 'T' }],
  [
    `claude mcp add -t http a ${url} -H "Authorization: Bearer $T" --header "X-Id: a:b"`,
    { url, bearer_token_env_var: 'T', http_headers: { 'X-Id': 'a:b' } },
  ],
  ['claude mcp add a -e A=1 B=$B -- run -e C', { command: 'run', args: ['-e', 'C'], env: { A: '1' }, env_vars: ['B'] }],
  [
    '{"command": "sh", "args": ["-c", "run ${env:A} $B"]}',
    { command: 'sh', args: ['-c', 'run $A $B'], env_vars: ['A', 'B'] },
  ],
  [`{"serverUrl": "${url}", "args": [], "env": {"A": "b"}, "disabled": true}`, { url, enabled: false }],
  [
    'command = "a"\nenabled_tools = []\n[tools.b]\noutput_token_limit = 5',
    { command: 'a', enabled_tools: [], tools: { b: { output_token_limit: 5 } } },
  ],
])('%s becomes Codex’s keys', async (text, settings) => {
  const candidates = await importer().paste(text);
  expect(candidates[0].status).toBe('ready');
  expect(Object.values(tablesOf(candidates))).toEqual([settings]);
});

test.each([
  ['{"command": "a", "env": {"A": "${env:B}"}}', 'B', { env: { A: 'x' } }],
  ['{"command": "a", "args": ["--db=${DB}"]}', 'DB', { args: ['--db=x'] }],
  ['{"command": "a", "args": ["${workspaceFolder}/b"]}', 'workspaceFolder', { args: ['x/b'] }],
  ['{"command": "a", "env": {"MODE": "YOUR_MODE"}}', 'MODE', { env: { MODE: 'x' } }],
  ['{"command": "a", "args": ["/path/to/folder"]}', '/path/to/folder', { args: ['x'] }],
  [`${url}?team=xxxxxxxx`, 'team', { url: `${url}?team=x` }],
  ['npx a --team <your team>', 'your team', { args: ['a', '--team', 'x'] }],
  [`{"url": "${url}?team=\${file:/team}"}`, 'file:/team', { url: `${url}?team=x` }],
])('%s is a question', async (text, id, settings) => {
  const { paste } = importer();
  expect(await paste(text)).toMatchObject([{ status: 'needs-answer', unanswered: [id] }]);
  const answered = await paste(text, [{ id: 0, answers: { [id]: 'x' } }]);
  expect(answered[0].status).toBe('ready');
  expect(Object.values(tablesOf(answered))).toMatchObject([settings]);
  expect((await paste(text, [{ id: 0, answers: { [id]: '${AGAIN}' } }]))[0].problem.code).toBe('import-placeholder');
});

test('an envFile is read only when the user says so', async () => {
  const { paste, user } = importer();
  user.write('tool.env', 'MODE=fast\n');
  const text = '{"a": {"command": "a", "envFile": "${userHome}/tool.env"}}';
  const answered = async (envFile) => tablesOf(await paste(text, [{ id: 0, answers: { envFile } }])).a;
  expect(await paste(text)).toMatchObject([{ status: 'needs-answer' }]);
  expect(await answered('false')).toEqual({ command: 'a' });
  expect(await answered('true')).toEqual({ command: 'a', env: { MODE: 'fast' } });
});

test.each([
  ['{\n"mcpServers": {\n"a": {"command": "a"\n"args": []}}}', 'line 4: This is not valid JSON: a comma is missing'],
  [`Add this:\n${fence('json', "{\n'a': 1}")}`, 'line 4'],
  ['[mcp_servers.a]\ncommand = npx', 'not valid TOML'],
  ['{"name": "site", "repository": {"url": "git://x"}}', 'found no server'],
  ['Dear all, the meeting is at noon.', 'found no server'],
  [' ', 'empty'],
  ['{"mcpServers": {}}', 'lists no servers'],
  ['{\0"\0', 'not UTF-8'],
  ['cursor://anysphere.cursor-deeplink/mcp/install?name=a&config=eyJjb21t', 'cut off'],
  ['claude mcp add notes', 'needs a server’s name'],
  ['npx a | tee log', 'runs no shell'],
])('%j is refused', async (text, message) => {
  expect(describePlacedProblem(await importer().app.refused('import.text', { text }))).toContain(message);
});

test.each([
  ['{"a": {"url": "unix:///run/a.sock"}}', 'import-transport'],
  ['{"mcpServers": {"a": {"args": ["b"]}}}', 'import-no-transport'],
  ['{"a": {"command": "a", "args": "b"}}', 'import-bad-field'],
  ['{"a": {"command": "a", "startup_timeout_sec": "soon"}}', 'wrong-value'],
  ['{"codex_apps": {"command": "a"}}', 'bad-name'],
])('%s is declined', async (text, code) => {
  expect(await importer().paste(text)).toMatchObject([{ status: 'declined', problem: { code } }]);
});

test('whatever is pasted is imported or refused with a reason, and Codex loads all that was imported', async () => {
  const { app, user, preview, apply } = importer();
  const seeds = [...Object.values(spellings), ...['vscode', 'gemini', 'claude-code'].map(sample)];
  const piece = fc.constantFrom(
    '',
    '"',
    '{',
    '}',
    '[',
    ',',
    '\n',
    '${',
    '${X}',
    '$',
    '%',
    '\\',
    "'",
    '<a b>',
    '••••••',
    ' -',
    '\ud800',
  );
  const damaged = fc
    .tuple(fc.constantFrom(...seeds), fc.array(fc.tuple(fc.nat(), fc.nat(6), piece), { maxLength: 3 }))
    .map(([seed, cuts]) =>
      cuts.reduce(
        (text, [at, length, put]) => text.slice(0, at % text.length) + put + text.slice((at % text.length) + length),
        seed,
      ),
    );
  const key = fc.constantFrom(
    ...'args env headers type cwd timeout oauth auth tools scopes enabled env_vars envFile __proto__'.split(' '),
  );
  const odd = fc
    .tuple(
      fc.constantFrom({ command: 'a' }, { url }),
      fc.dictionary(key, fc.jsonValue({ maxDepth: 2 }), { maxKeys: 2 }),
    )
    .map(([launch, fields]) => JSON.stringify({ mcpServers: { a: { ...launch, ...fields } } }));

  let runs = 0;
  const property = fc.asyncProperty(fc.oneof(damaged, odd), async (text) => {
    const read = await app.call('import.text', { text });
    if (!read.ok) return void expect(read.problem.code).not.toBe('internal-error');
    await preview(read.value);
    if (++runs % 8 === 0)
      await apply(read.value, [{ id: 0, name: `run${runs}`, wanted: true }], { confirmed: ['secret'] });
  });
  await fc.assert(property, { seed: 7, numRuns: 800 });
  expect(user.read()).toContain('[mcp_servers.run');
  expect(user.read()).not.toMatch(/= .*\$\{[^"]*\}/);
  expect(await codexLoads(user)).toBe(true);
});
