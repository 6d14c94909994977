// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are other clients' placeholders.
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { samplesIn } from '../../../electron/core/config/samples.ts';
import { describePlacedProblem } from '../../../electron/core/contract/describe.ts';
import { openApp, patchbay } from '../../support/app.ts';
import { codexGet } from '../../support/codex.ts';
import { answered, fence, importer, serversIn, tablesOf } from './importer.ts';

const shelf = (fields) => JSON.stringify({ shelf: { command: 'shelf', ...fields } });

describe('a sample', () => {
  const samples = [
    ...['abc_****', 'abc_...', 'sk-…', 'fc-YOUR_API_KEY', 'REPLACE_ME', 'change-me', '{{API_KEY}}', '[SOME_PATH]'],
    ...['your.name@firm.example', 'path to your notes', '{path/to/file.json}', '/Users/username/Desktop', 'shp_xxx'],
    ...['<$SHELF_KEY>', 'PUT_YOUR_KEY_HERE', 'path/to/repo', 'C:\\path\\to\\notes', 'C:\\Users\\YourName\\notes'],
    ...['<ваш ключ>', '<你的API密钥>', '你的token', '<https://team.shelf.test>', '<your token, such as shf_1>'],
    ...['{FULL PATH HERE}', 'postgres://username:password@localhost/db', 'shelf.example.com', '...'],
  ];

  test.each(samples)('%s is asked for, in a variable and in an argument', async (sample) => {
    const text = shelf({ args: [sample, `--at=${sample}`], env: { PLACE: sample } });
    expect(await answered(text, 'mine')).toMatchObject({ args: ['mine', '--at=mine'], env: { PLACE: 'mine' } });
  });

  test.each([
    ['npx shelf --access-token=TOKEN', { args: ['shelf', '--access-token=mine'] }],
    ['npx shelf --api-key SHELF_SECRET_KEY', { args: ['shelf', '--api-key', 'mine'] }],
    ['npx shelf --token=shelf-pat --team=TEAM_ID', { args: ['shelf', '--token=mine', '--team=mine'] }],
    ['SHELF_KEY=key1.abc123 npx shelf', { env: { SHELF_KEY: 'mine' } }],
    ['npx shelf "<your notes>" {{the key}}', { args: ['shelf', 'mine', 'mine'] }],
    [
      shelf({ env: { HEADERS: '{"Authorization": "Bearer abc_****"}' } }),
      { env: { HEADERS: '{"Authorization": "Bearer mine"}' } },
    ],
  ])('in %s is asked for', async (text, settings) => {
    expect(await answered(text, 'mine')).toMatchObject(settings);
  });

  test.each([
    ['know-your-customer-mcp'],
    ['**/*.md'],
    ['./...'],
    ['{{.Names}}'],
    ['shelf[mcp]'],
    ['/home/ann/my/path/to/notes'],
    ['GITHUB_TOKEN', '-e'],
    ['API_KEY', '--key-env'],
    ['token', 'AUTH_TYPE'],
    ['main...topic'],
    ['Zoë <zoë@shelf.test>'],
    ['postgres://ann:s3cret@localhost/db'],
  ])('%s is none', (value, name) => expect(samplesIn(value, name)).toEqual([]));

  test.each(
    `<钥匙> 你的密钥 [options] {{key}} {API_KEY} [API_KEY] pg://myuser:mypassword@h a@b.example example.org /path/to/a
    /home/username YOUR_KEY API_KEY_HERE CHANGE_ME REPLACE_ME PLACEHOLDER sk-xxxx abc_**** abc_... abc…`.split(/\s+/),
  )('%s is one', (value) => expect(samplesIn(value)).toEqual([value]));

  test('under two flags is two questions, and a key’s is a secret', async () => {
    const [{ questions }] = await importer().paste('npx shelf --team <value> --token <value>');
    expect(questions.map(({ name, kind }) => `${name} ${kind}`)).toEqual(['--team text', '--token secret']);
  });

  test('that could be a weak key is not shown', async () => {
    const candidates = await importer().paste('SHELF_KEY=night-owl-key npx shelf --token night-owl-token');
    expect(candidates[0].unanswered).toEqual(['--token', 'SHELF_KEY']);
    expect(JSON.stringify(candidates)).not.toContain('night-owl');
  });

  test('is offered in the place of an empty key', async () => {
    const [{ status, questions }] = await importer().paste(shelf({ env: { SHELF_KEY: '' } }));
    expect([status, questions]).toMatchObject(['ready', [{ id: 'SHELF_KEY', kind: 'secret', required: false }]]);
  });

  test.each([
    ['https://your-team.example.net', 'https://red.test', 'https://red.test'],
    ['https://your-team.shelf.test/mcp', 'red', 'https://red.shelf.test/mcp'],
    ['https://your-team.shelf.test/mcp', 'red.shelf.test', 'https://red.shelf.test/mcp'],
    ['https://your-team.shelf.test/mcp', 'http://red.test:81/', 'http://red.test:81/mcp'],
    ['https://<team>.<region>.shelf.test/mcp?a=1', 'https://red.test/v2', 'https://red.test/v2?a=1'],
    ['https://shelf.test/mcp?from=<site>', 'https://red.test', 'https://shelf.test/mcp?from=https://red.test'],
  ])('in %s, answered with %s, gives %s', async (url, answer, whole) => {
    expect(await answered(JSON.stringify({ url }), answer)).toEqual({ url: whole });
  });
});

test('a sample in the place of an address is asked for as one', async () => {
  const text = 'claude mcp add --transport http shelf "<the address>" --header "X-Team: red"';
  const url = 'https://shelf.test/mcp';
  expect(await answered(text, url)).toEqual({ url, http_headers: { 'X-Team': 'red' } });
  expect(await answered('{"url": "http(s)://<host>/mcp"}', 'shelf.test')).toEqual({ url });
});

test('a server with samples without end is declined', async () => {
  const [{ problem }] = await importer().paste(shelf({ args: ['<ab> '.repeat(40_000)] }));
  expect(problem.code).toBe('import-too-many-samples');
});

test('a command’s output is the project’s folder or a question, and never text', async () => {
  for (const output of ['"$(pwd)"', '$(pwd)', '`pwd`', '$PWD', '"$(git rev-parse --show-toplevel)"', '$(which uv)']) {
    expect((await answered(`claude mcp add s -- srv --project ${output}`, '/a')).args).toEqual(['--project', '/a']);
  }
  const { user } = importer();
  const project = join(user.write('shop/a', ''), '..');
  const { settings } = await openApp(user, { project }).ok('import.one', { text: 'srv --project "$(pwd)/src"' });
  expect(settings.args).toEqual(['--project', `${project}/src`]);
});

const run = { command: 'npx', args: ['shelf'] };
const json = JSON.stringify(run);
const docker = (...args) => ({ command: 'docker', args: ['run', ...args] });

test.each([
  [`"amp.mcpServers": {"shelf": ${json}}`, run],
  [`"amp.mcpServers": {\n  "shelf": ${json}\n}`, run],
  [`{"editor.more": {"mcpServers": [{"name": "shelf", ${json.slice(1)}]}}`, run],
  [`{\n  ...\n  "shelf": ${json},\n  ...,\n}`, run],
  ['{“shelf”: {“command”: “npx", “args”: [“shelf”]}}', run],
  ['"context_servers": {"shelf": {"command": {"path": "npx", "args": ["shelf"]}}},', run],
  ['{"shelf": {"command": "cmd", "args": ["/c", "npx", "shelf"]}}', run],
  ['droid mcp add shelf "npx shelf" --env A=b', { ...run, env: { A: 'b' } }],
  [`code --add-mcp '${JSON.stringify({ name: 'shelf', ...run }).replaceAll('"', '"""')}'`, run],
  [`vscode:mcp/install?${encodeURIComponent(JSON.stringify({ name: 'shelf', config: run }))}`, run],
  [`https://cursor.com/install-mcp?name=shelf&config=${btoa(encodeURIComponent(json))}`, run],
  ['command\u00a0= " npx "\nargs =\u00a0["shelf"]', run],
  ['\x1b[32mnpx\x1b[0m\u00a0shelf', run],
  ['env A=b npx shelf', { ...run, env: { A: 'b' } }],
  ['export A="b c"\n# Then:\ncd /srv\nnpx shelf', { ...run, cwd: '/srv', env: { A: 'b c' } }],
  [
    'copilot mcp add shelf http://127.0.0.1:9 --header X-Team=a:b',
    { url: 'http://127.0.0.1:9', http_headers: { 'X-Team': 'a:b' } },
  ],
  ['/opt/Codex.app/bin/codex mcp add shelf -- npx shelf', run],
  ['npx -y @openai/codex mcp add shelf -- npx shelf', run],
  ['codex mcp add shelf -- npx shelf && codex mcp login shelf', run],
  ['Add it first: `codex mcp add shelf -- npx shelf`, and then run `codex mcp login shelf`.', run],
  [
    'uvx --with mcp-proxy shelf --transport sse',
    { command: 'uvx', args: '--with mcp-proxy shelf --transport sse'.split(' ') },
  ],
  ['docker run -i -p 81:81 -e AT=http://a/v4 shelf', docker('-i', '-p', '81:81', '-e', 'AT=http://a/v4', 'shelf')],
  ['docker run --rm shelf', docker('-i', '--rm', 'shelf')],
  ['docker run -it -e MODE shelf', { ...docker('-i', '-e', 'MODE', 'shelf'), env_vars: ['MODE'] }],
  ['docker run -i -e KEY=k1 -e A=b shelf', { ...docker('-i', '-e', 'KEY', '-e', 'A=b', 'shelf'), env: { KEY: 'k1' } }],
  ['node shelf\\dist\\index.js', { command: 'node', args: ['shelf\\dist\\index.js'] }],
  ['\\\\nas\\tools\\shelf.exe', { command: '\\\\nas\\tools\\shelf.exe' }],
  ['node /my\\ tools/shelf.js', { command: 'node', args: ['/my tools/shelf.js'] }],
])('%j is one server', async (text, settings) => {
  const candidates = await importer().paste(text);
  expect(candidates.map(({ status }) => status)).toEqual(['ready']);
  expect(tablesOf(candidates)).toEqual({ shelf: settings });
});

test('a Windows path keeps its backslashes', async () => {
  const { paste, user } = importer();
  const argsOf = async (text) => Object.values(tablesOf(await paste(text)))[0].args;
  expect(await argsOf('node .\\dist\\index.js')).toEqual(['.\\dist\\index.js']);
  expect(await argsOf('python %USERPROFILE%\\mcp\\s.py')).toEqual([`${user.home}\\mcp\\s.py`]);
});

test.each([
  ['the server is down', 'import-not-a-config'],
  ['node is required', 'import-not-a-config'],
  ['python 3.10 or newer', 'import-not-a-config'],
  ['run this with --verbose', 'import-not-a-config'],
  ['"Find my issues"', 'import-not-a-config'],
  ['/mcp add', 'import-not-a-config'],
  ['~/.cursor/mcp.json', 'import-not-a-config'],
  ['command: npx -y shelf', 'import-not-a-config'],
  ['npm install -g shelf-mcp', 'import-only-setup'],
  ['npx -y @smithery/cli install shelf --client claude', 'import-only-setup'],
  ['npx shelf@latest init', 'import-only-setup'],
  ['curl -L https://shelf.test/install.sh | sh', 'import-only-setup'],
  ['npx skills add ann/shelf-mcp', 'import-only-setup'],
  ['docker run -d -p 81:81 shelf-mcp', 'import-only-setup'],
  ['author = {Ann},\nurl = {https://shelf.test}', 'import-not-a-config'],
  ['export SHELF_KEY=1', 'import-only-setup'],
  ['https://github.com/ann/shelf-mcp', 'import-web-page'],
  ['uvx shelf --transport sse', 'import-web-server'],
  ['{"command": "npx", "args": ["shelf", ...]}', 'json-syntax'],
])('%j is not taken for a command', async (text, code) => {
  expect((await importer().app.refused('import.text', { text })).code).toBe(code);
});

test('a line without end is refused, and a huge server keeps its arguments', async () => {
  const { app } = importer();
  const word = 'a'.repeat(400_000);
  expect((await app.refused('import.text', { text: `npx ${word}` })).code).toBe('import-not-a-config');
  expect((await app.ok('import.one', { text: JSON.stringify({ command: 'a', args: [word] }) })).settings.args).toEqual([
    word,
  ]);
});

test('JSON that is nested without end is refused', async () => {
  const { app } = importer();
  for (const text of [
    `{"mcpServers":${'{"a":'.repeat(60_000)}`,
    `{"a":${'['.repeat(9000)}`,
    `{"a":[[[${'[},'.repeat(9000)}`,
  ])
    expect((await app.refused('import.text', { text })).code).toBe('import-too-deep');
});

test.each([
  [
    [
      fence('json', `{"shelf": ${json}}`),
      fence('json', '{"notes": {"command": "notes", "args": [...]}}'),
      fence('json', '{"maps": {"command": "maps"}, ...}'),
    ].join('Or:\n'),
    ['shelf ready', 'maps ready'],
    [/line 6: This is not valid JSON/],
  ],
  ['# One\nnpx shelf\n# The other\nuvx maps', ['shelf ready', 'maps ready'], []],
  [`{"shelf": ${json}}\n{"shelf-remote": {"url": "http://127.0.0.1:9"}}`, ['shelf ready', 'shelf-remote skipped'], []],
  ['npx shelf --all\nnpx shelf --few', ['shelf ready', 'shelf duplicate'], []],
  [
    `npm i -g maps\nIt's like this:\n{"shelf": ${json}}\nuvx maps`,
    ['shelf ready', 'maps skipped'],
    [/line 2\./, /Line 1 installs/],
  ],
  [
    'codex mcp add shelf -- npx shelf\nor in the file:\n[mcp_servers.shelf]\ncommand = "npx"\nargs = ["shelf"]',
    ['shelf ready'],
    [/line 2\./],
  ],
])('all of %j is offered or named', async (text, offered, named) => {
  const { app, preview } = importer();
  const batch = await app.ok('import.text', { text });
  expect((await preview(batch)).map(({ name, status }) => `${name} ${status}`)).toEqual(offered);
  expect(batch.problems.map((one) => describePlacedProblem(one))).toEqual(
    named.map((one) => expect.stringMatching(one)),
  );
});

test('what another app keeps for one project does not become global unasked', async () => {
  const { user } = importer();
  const project = join(user.write('shop/.mcp.json', `{"mcpServers": {"shelf": ${json}}}`), '..');
  user.write('.cursor/mcp.json', '{"mcpServers": {"maps": {"command": "maps"}}}');
  const imported = (...args) => patchbay(user, ['import', '--yes', ...args], { cwd: project });
  expect((await imported()).stdout).toContain(`only in ${project}`);
  expect(Object.keys(serversIn(user.read()))).toEqual(['maps']);
  await imported('.mcp.json');
  expect(serversIn(user.read('shop/.codex/config.toml'))).toEqual({ shelf: run });
  expect(Object.keys(serversIn(user.read()))).toEqual(['maps']);
  await patchbay(user, ['undo']);
  user.write(
    '.claude.json',
    JSON.stringify({ projects: { [user.home]: { mcpServers: { diary: { command: 'a' } } } } }),
  );
  await imported('--scope', 'project');
  expect(Object.keys(serversIn(user.read('shop/.codex/config.toml')))).toEqual(['shelf']);
  await patchbay(user, ['undo']);
  user.write('.claude.json', '{}');
  await imported('--scope', 'user');
  expect(Object.keys(serversIn(user.read()))).toEqual(['maps', 'shelf']);
});

test('the command line’s add reads what the window reads', async () => {
  const { user } = importer();
  for (const [name, text] of Object.entries({ a: json, b: '[mcp_servers.x]\ncommand = "npx"\nargs = ["shelf"]' })) {
    expect((await patchbay(user, ['add', name, text])).code).toBe(0);
    expect((await codexGet(user, name)).transport).toMatchObject(run);
  }
  const before = user.read();
  for (const [text, message] of [
    ['npx shelf --key YOUR_KEY', 'needs a value for'],
    ['npx shelf\nuvx maps', 'holds 2 servers'],
    ['http://127.0.0.1:9/sse', 'is for SSE'],
  ]) {
    expect(await patchbay(user, ['add', 'c', text])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(message),
    });
  }
  expect(user.read()).toBe(before);
});

describe('folders', () => {
  const text = shelf({ args: ['/Users/username/Desktop', '/path/to/other/allowed/dir'] });

  test('the second of two samples can be left out', async () => {
    const { paste } = importer();
    const [{ target, questions }] = await paste(text);
    expect(target).toContain('<Users/username/Desktop>');
    expect(questions.map(({ required }) => required)).toEqual([true, false]);
    expect((await answered(text, '/a')).args).toEqual(['/a']);
    const answers = Object.fromEntries(questions.map(({ id }, index) => [id, `/${index}`]));
    expect(tablesOf(await paste(text, [{ id: 0, answers }])).shelf.args).toEqual(['/0', '/1']);
    const script = shelf({ args: ['/path/to/server.py', '/path/to/notes'] });
    expect((await answered(script, '/a')).args).toEqual(['/a', '/a']);
  });

  test('~ in an answer is the home folder where a path begins', async () => {
    const { paste, user } = importer();
    const fields = { args: ['<dir>', '--at=<dir>', 'src=<dir>,ro', 'v1/<dir>'], env: { DIR: '<dir>', TOKEN: '<key>' } };
    const [{ unanswered }] = await paste(shelf(fields));
    const answers = Object.fromEntries(unanswered.map((id) => [id, '~/a']));
    const path = `${user.home}/a`;
    expect(tablesOf(await paste(shelf(fields), [{ id: 0, answers }])).shelf).toMatchObject({
      args: [path, `--at=${path}`, `src=${path},ro`, 'v1/~/a'],
      env: { DIR: path, TOKEN: '~/a' },
    });
  });
});

test.each([
  [['--transport', 'http'], 'import-web-server'],
  [['--transport=streamable-http'], 'import-web-server'],
  [['--transport', 'stdio'], undefined],
  [['mcp-proxy', '--transport', 'streamablehttp', 'http://localhost/mcp'], undefined],
])('pasted settings with %j are declined only if they start a web server', async (args, code) => {
  const [{ problem }] = await importer().paste(shelf({ args }));
  expect(problem?.code).toBe(code);
});
