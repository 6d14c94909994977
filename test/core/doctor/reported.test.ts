// biome-ignore-all lint/suspicious/noTemplateCurlyInString: placeholders are the subject
import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { sourceOf } from '../../../electron/core/config/source.ts';
import { describeProblem } from '../../../electron/core/contract/describe.ts';
import { speak } from '../../../electron/core/contract/messages/index.ts';
import { throughShell } from '../../../electron/core/features/doctor/settings/through-shell.ts';
import { openApp, patchbay } from '../../support/app.ts';
import { codexGet, codexLoads, run } from '../../support/codex.ts';
import { scratch } from '../../support/scratch.ts';
import { fixtureToml } from '../../support/servers.ts';
import { diagnose } from './in-memory.ts';

const repl = '[mcp_servers.repl]\ncommand = "x"\n';
const remote = '[mcp_servers.docs]\nurl = "http://127.0.0.1:9/mcp"\n';
const placed = ({ problems }) => problems.map(({ code, place }) => [code, place.line]);

test('variables under a header that is quoted whole go to their server', async () => {
  const user = scratch(`${repl}\n[mcp_servers."repl.env"] # mine\nPORT = "80"\n`);
  const app = openApp(user);
  expect(placed(await app.ok('doctor.examine'))).toEqual([['stray-table', 4]]);
  await app.ok('doctor.fix');
  expect(user.read()).toBe(`${repl}\n[mcp_servers.repl.env] # mine\nPORT = "80"\n`);
  expect((await codexGet(user, 'repl')).transport.env).toEqual({ PORT: '80' });
});

test.for([
  [
    '[mcp_servers."repl.tools.a.b"]\napproval_mode = "prompt"',
    '[mcp_servers.repl.tools."a.b"]\napproval_mode = "prompt"',
    true,
  ],
  [
    'env = { A = "1" }\n[mcp_servers."repl.env"]\nB = "2"',
    'env = { A = "1", B = "2" }\n# [mcp_servers."repl.env"]\n# B = "2"',
    true,
  ],
  [
    'env = { A = "1" }\n[mcp_servers."repl.env"]\nA = "2"',
    'env = { A = "1" }\n# [mcp_servers."repl.env"]\n# A = "2"',
    false,
  ],
  ['[mcp_servers.env]\nA = "1"', '[mcp_servers.repl.env]\nA = "1"', false],
  ['["mcp_servers.repl.env"]\nA = "1"', '[mcp_servers.repl.env]\nA = "1"', false],
  ['["mcp_servers.b"]\ncommand = "y"', '[mcp_servers.b]\ncommand = "y"', false],
  ['env_vars = ["A=1", "B"]', 'env_vars = ["B"]\n\n[mcp_servers.repl.env]\nA = "1"', false],
])('%j is mended', async ([text, mended, isSafe]) => {
  const found = diagnose(`${repl}${text}\n`);
  expect(found.results()[0][0]).toBe(`${repl}${mended}\n`);
  expect(found.fixed()).toBe(`${repl}${isSafe ? mended : text}\n`);
  expect(await codexLoads(scratch(`${repl}${mended}\n`))).toBe(true);
});

test.for([
  ['all', Buffer.alloc(repl.length)],
  ['the end', Buffer.concat([Buffer.from(repl), Buffer.alloc(30)])],
])(
  'when a crash has made null bytes of %s, nothing is emptied and the last good version is offered',
  async ([, bytes]) => {
    const good = `${repl}args = ["--read-only"]\n`;
    const user = scratch(good);
    const app = openApp(user);
    await app.ok('doctor.examine');
    user.write(user.configFile, bytes);
    const { problems, safe, lastGood } = await app.ok('doctor.examine');
    expect([problems.map(({ code }) => code), safe]).toEqual([['content-lost'], []]);
    await app.ok('doctor.fix');
    expect(readFileSync(user.configFile)).toEqual(bytes);
    await app.ok('doctor.fix', { fix: lastGood[0].fix });
    expect(user.read()).toBe(good);
  },
);

test('list and check point to servers in a table that Codex ignores', async () => {
  const user = scratch('[mcp.servers.x]\ncommand = "x"\n');
  const said = `${user.configFile}, line 1: Codex does not start the server under [mcp.servers]`;
  expect(await patchbay(user, ['list'])).toMatchObject({ code: 0, stdout: '', stderr: expect.stringContaining(said) });
  expect((await patchbay(user, ['list', '--json'])).json).toEqual([]);
  const { code, stdout } = await patchbay(user, ['check']);
  expect([code, stdout]).toEqual([0, expect.stringContaining(said)]);
  await patchbay(user, /patchbay (doctor --fix \w+)/.exec(stdout)[1].split(' '));
  expect(await codexGet(user, 'x')).toMatchObject({ enabled: true });
});

test('list and doctor tell what check has found, until the server is changed', async () => {
  const user = scratch(
    `${fixtureToml('good')}disabled_tools = ["ehco"]\n[mcp_servers.bad]\ncommand = "node --version"\n`,
  );
  const checked = await patchbay(user, ['check', '--json']);
  const [cause] = checked.json.servers[0].problems;
  expect([checked.code, checked.json.problems.map(({ code }) => code)]).toEqual([3, ['unknown-tool-near']]);

  const listed = await patchbay(user, ['list']);
  expect(listed.code).toBe(0);
  expect(listed.stderr).toContain(`bad failed when it was tested just now: ${cause.message}`);
  expect(listed.stderr).toContain(checked.json.problems[0].message);
  const { code, json } = await patchbay(user, ['doctor', '--json']);
  expect([code, json.servers]).toMatchObject([0, [{ name: 'bad', status: 'failed', problems: [cause] }]]);

  user.write(user.configFile, fixtureToml('bad'));
  expect((await patchbay(user, ['list'])).stderr).toBe('');
});

test('a token in place of a variable’s name is shown nowhere, and is stored as a key', async () => {
  const [token, key] = ['lin_api_8fK2xQ9mZ4vB7nR1tY6wP3sD5gH0jL', 'c0ffee42-7d1e-4b9a-93f2-5a8e6d7c1b20'];
  const text = `${remote}bearer_token_env_var = "${token}" # mine\nenv_http_headers = { X-Key = "${key}" }\n`;
  const user = scratch(text);
  const app = openApp(user);
  const shown = [await app.ok('servers.check'), await app.ok('doctor.fix', { fix: 'key-for-name', dryRun: true })];
  for (const name of [
    'snapshot',
    'servers.list',
    'settings.list',
    'doctor.examine',
    'doctor.glance',
    'secrets.list',
    'secrets.keys',
    'sign-in.status',
    'diagnosis.report',
  ])
    shown.push(await app.ok(name, /^(?:snapshot|servers|doctor)/.test(name) ? {} : { server: 'docs' }));
  for (const line of ['show docs', 'auth', 'check --trace', 'export docs --format cursor', 'audit']) {
    const { code, stdout, stderr } = await patchbay(user, line.split(' '));
    expect(code, line).not.toBe(2);
    shown.push(stdout, stderr);
  }
  const { entry } = await app.ok('doctor.fix', { fix: 'key-for-name' });
  shown.push(await app.ok('history.diff', { entry }));
  for (const reply of shown) expect(JSON.stringify(reply)).not.toMatch(/8fK2xQ9m|5a8e6d7c/);

  expect((await codexGet(user, 'docs')).transport).toMatchObject({
    bearer_token_env_var: 'MCP_DOCS_TOKEN',
    env_http_headers: { 'X-Key': 'MCP_DOCS_KEY' },
  });
  expect(user.read('.codex/.env')).toBe(`MCP_DOCS_TOKEN='${token}'\nMCP_DOCS_KEY='${key}'\n`);
  expect((await app.ok('doctor.examine')).problems).toEqual([]);
  await app.ok('history.undo');
  expect(user.read()).toBe(text);
});

const withVariables = `[mcp_servers.db]
command = "printf"
args = [
  '%s|', # each word
  "\${DB_HOST}",
  "\${DB_NAME}",
  "--dir=$DATA",
]
`;

test('each variable in args is named at its line, and one command writes their values', async () => {
  const user = scratch(withVariables);
  const env = { DB_HOST: 'db.internal', DB_NAME: 'shop', DATA: '/srv/my data' };
  const { problems } = await openApp(user, { env }).ok('doctor.examine');
  expect(problems.map(({ params, place, fixes }) => [params.variable, place.line, fixes.length])).toEqual([
    ['DB_HOST', 5, 2],
    ['DB_NAME', 6, 2],
    ['DATA', 7, 2],
  ]);
  const { stdout } = await patchbay(user, ['doctor'], { env });
  await patchbay(user, /“patchbay (doctor --fix [a-z-]+)”/.exec(stdout)[1].split(' '), { env });
  expect(user.read()).toBe(withVariables.replace(/\$\{?(\w+)\}?/g, (_, name) => env[name]));
  expect(await openApp(user).ok('history.list')).toHaveLength(1);
});

test('a secret or unknown variable in args is left to a shell, which gives the server the same words', async () => {
  const user = scratch(withVariables.replace('DB_NAME', 'DB_PASSWORD'));
  const env = { DB_PASSWORD: 'p"a $s`s', DATA: '/srv/my data' };
  await openApp(user, { env }).ok('doctor.fix', { fix: 'placeholder-as-text' });
  expect(user.read()).toContain('# each word');
  expect((await openApp(user, { env }).ok('doctor.examine')).problems).toEqual([]);
  const { command, args, env_vars } = (await codexGet(user, 'db')).transport;
  expect(env_vars).toEqual(['DB_HOST', 'DB_PASSWORD', 'DATA']);
  expect((await run(user, command, args, { env })).stderr).toContain('DB_HOST');
  const { stdout } = await run(user, command, args, { env: { ...env, DB_HOST: 'h' } });
  expect(stdout).toBe('h|p"a $s`s|--dir=/srv/my data|');
});

test('cmd is the shell on Windows, and no shell has another app’s placeholders', () => {
  const through = (arg, platform) => throughShell({ command: 'npx', args: [arg] }, () => false, platform)?.args;
  expect(through('--dir=$DATA', 'win32')).toEqual(['/c', 'npx', '--dir=%DATA%']);
  expect(through('${workspaceFolder}', 'linux')).toBeUndefined();
});

test('a sample value is a warning wherever it stands, until it is replaced', async () => {
  const user = scratch(
    `${repl}args = [\n"--dir",\n"/path/to/notes"]\nenv = { API_KEY = "YOUR_API_KEY", MODE = "fast" }\n`,
  );
  const app = openApp(user);
  const report = await app.ok('doctor.examine');
  expect([report.loads, placed(report)]).toEqual([
    true,
    [
      ['sample-value', 5],
      ['sample-value', 6],
    ],
  ]);
  await app.ok('secrets.set', {
    server: 'repl',
    name: report.problems[1].params.name,
    value: 'k3Y-9zQ7w',
    store: 'dotenv',
  });
  expect(placed(await app.ok('doctor.examine'))).toEqual([['sample-value', 5]]);
});

test('a parser’s error, and Codex’s own, are said in the user’s language', async () => {
  const rejections = [];
  for (const text of ['model = 5', 'sandbox_mode = "all"', 'notify = "x"', 'hide_agent_reasoning = 1'])
    rejections.push(...(await openApp(scratch(text)).ok('doctor.examine')).problems);
  const broken = ['a = 1\na = 2', 'a = "\\d"', 'a = [1', 'a = [1 2]', 'a = 1 2', 'some prose', 'a = b', 'a = 01'];
  const problems = broken.map((text) => sourceOf('config.toml', Buffer.from(text)).problem);
  await speak('ru');
  onTestFinished(() => speak('en'));
  for (const problem of problems) expect(describeProblem(problem)).toMatch(/^Некорректный TOML: [^a-z]+$/);
  expect(rejections.map(describeProblem)).toEqual([
    'Здесь Codex принимает только текст в кавычках.',
    'Здесь Codex принимает только эти значения: read-only, workspace-write, danger-full-access.',
    'Здесь Codex принимает только список в квадратных скобках.',
    'Здесь Codex принимает только true или false.',
  ]);
});
