import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { cliProgram, openApp, patchbay } from '../../support/app.ts';
import { codexBinary, codexGet, codexLoads, run } from '../../support/codex.ts';
import { scratch } from '../../support/scratch.ts';
import { fixtureToml } from '../../support/servers.ts';

const stdio = '[mcp_servers.a]\ncommand = "x"\n';
const codes = ({ problems }) => problems.map(({ code }) => code);

test('--fix makes one entry of all that is safe, leaves the choice, and can be undone into the broken file', async () => {
  const broken = '[mcp_servers.a]\ncommand = “x”\nenv = { PORT = 8080 }\ntools.t.output_token_limit = 0\n';
  const user = scratch(broken);
  const preview = await patchbay(user, ['doctor', '--fix', '--dry-run']);
  expect([preview.code, user.read()]).toEqual([1, broken]);
  expect(preview.stdout).toContain('-command = “x”');

  const { code, json } = await patchbay(user, ['doctor', '--fix', '--json']);
  expect([code, json.fixed.outcome]).toEqual([1, 'applied']);
  expect(json.problems).toMatchObject([
    { code: 'zero-limit', file: user.configFile, line: 4, fixes: [{ safe: false }, {}] },
  ]);
  expect((await patchbay(user, ['doctor', '--fix', json.problems[0].fixes[0].id])).code).toBe(0);
  expect(await codexLoads(user)).toBe(true);

  const app = openApp(user);
  expect(await app.ok('history.list')).toHaveLength(2);
  await app.ok('history.undo');
  expect((await app.ok('history.undo')).notes).toMatchObject([{ code: 'left-unloadable' }]);
  expect(user.read()).toBe(broken);
  expect((await app.refused('doctor.fix', { fix: 'stale' })).code).toBe('unknown-repair');
});

test('a terminal is asked for the choice', async () => {
  const user = scratch(`${stdio}cwd = "a"\ncwd = "b"\n`);
  const command = `"${process.execPath}" "${cliProgram}" doctor --fix`;
  const env = { PATCHBAY_CODEX: codexBinary, COMMAND: command };
  const { stdout } = await run(user, 'sh', ['-c', 'echo 2 | script -qec "$COMMAND" /dev/null'], { env });
  expect(stdout).toContain('2) Keep this one');
  expect(user.read()).toBe(`${stdio}# cwd = "a"\ncwd = "b"\n`);
});

test('Codex’s own error is passed on, beside the MCP problems and after them', async () => {
  const user = scratch(`model = 5\n${stdio}enabled = "no"\n`);
  const app = openApp(user);
  await app.ok('doctor.fix');
  expect(await app.ok('doctor.examine')).toMatchObject({
    loads: false,
    problems: [{ code: 'codex-rejects', place: { line: 1 } }],
  });
  user.write(user.configFile, `model = 5\n${stdio}[mcp_servers.gone]\n`);
  expect(codes(await app.ok('doctor.examine'))).toEqual(['codex-rejects', 'no-transport']);
  user.write(user.configFile, '\nmodel_catalog_json = "absent.json"\n');
  expect((await app.ok('doctor.examine')).problems).toMatchObject([{ code: 'missing-file', place: { line: 2 } }]);
});

test('a project’s problems show although the file that trusts it is broken', async () => {
  const user = scratch();
  const file = user.write('site/.codex/config.toml', '[mcp_servers.a]\nenabled = "false"\n');
  const project = join(user.home, 'site');
  user.write(user.configFile, `[mcp_servers.a]\ncommand = x\n[projects.'${project}']\ntrust_level = "trusted"\n`);
  const app = openApp(user, { project });
  const { problems } = await app.ok('doctor.examine');
  expect(problems.map(({ place }) => place.file)).toEqual([user.configFile, file]);
  await app.ok('doctor.fix');
  expect((await codexGet(user, 'a', { cwd: project })).enabled).toBe(false);
  expect(await app.ok('history.list')).toHaveLength(1);
});

test('an entry that keeps a project’s server off is not taken for a leftover', async () => {
  const user = scratch();
  user.write('site/.codex/config.toml', stdio);
  user.write(
    user.configFile,
    `[mcp_servers.a]\nenabled = false\n[projects.'${user.home}/site']\ntrust_level = "trusted"\n`,
  );
  expect((await openApp(user).ok('doctor.fix')).kind).toBe('unchanged');
});

test('servers that Codex ignored arrive without their mistakes', async () => {
  const user = scratch('[mcp.servers.a]\ncommand = "x"\nenv = { PORT = 80 }\n');
  const app = openApp(user);
  await app.ok('doctor.fix', { fix: (await app.ok('doctor.examine')).problems[0].fixes[0].id });
  expect((await codexGet(user, 'a')).transport.env).toEqual({ PORT: '80' });
});

test('a tool’s name is checked against the last catalogue', async () => {
  const user = scratch(`${fixtureToml('f')}disabled_tools = ["ehco"]\n`);
  const app = openApp(user);
  expect(codes(await app.ok('doctor.examine'))).toEqual([]);
  await app.ok('servers.check');
  expect((await openApp(user).ok('doctor.examine')).problems).toMatchObject([{ params: { nearest: 'echo' } }]);
});

test.for([
  ['as it is', (text) => text],
  ['in UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['with lone carriage returns', (text) => text.replaceAll('\n', '\r')],
])('no secret shows in a problem or a diff of a file %s', async ([, encode]) => {
  const user = scratch(
    encode(
      [
        '[mcp_servers.a]\nurl = "http://127.0.0.1:9"\nbearer_token = "hunter1"\nenv = { A = "hunter2" }',
        '[mcp_servers.b]\ncommand = "x"\nargs = [“--token”, “hunter3”]\n[mcp_servers.b.env]\nB = hunter4',
        '[mcp_servers.b.env]\nB = "hunter5"\n',
      ].join('\n'),
    ),
  );
  const app = openApp(user);
  const report = await app.ok('doctor.examine');
  const ids = report.problems.flatMap(({ fixes }) => fixes.map(({ id }) => id));
  const previews = await Promise.all(ids.map((fix) => app.call('doctor.fix', { fix, dryRun: true })));
  const { entry } = await app.ok('doctor.fix');
  expect(JSON.stringify([report, previews, await app.ok('history.diff', { entry })])).not.toContain('hunter');
  expect(new Set(user.read().match(/hunter\d/g)).size).toBe(5);
});

test('the last version that loaded is kept privately, though not by list, and can be restored', async () => {
  const user = scratch(stdio);
  const folder = join(user.env.PATCHBAY_HOME, 'last-good');
  await patchbay(user, ['list']);
  expect(existsSync(user.env.PATCHBAY_HOME)).toBe(false);
  const app = openApp(user);
  await app.ok('doctor.examine');
  expect(readdirSync(folder).map((name) => statSync(join(folder, name)).mode & 0o777)).toEqual([0o600]);

  async function restoredFrom(broken) {
    user.write(user.configFile, broken);
    await app.ok('doctor.fix', { fix: (await app.ok('doctor.examine')).lastGood[0].fix });
    return user.read();
  }
  expect(await restoredFrom('model = 5\n')).toBe(stdio);
  await app.ok('servers.switch', { server: 'a', enabled: false });
  expect(await restoredFrom('%%%')).toBe(`${stdio}enabled = false\n`);
  await app.ok('history.undo');
  expect(user.read()).toBe('%%%');
  expect((await app.refused('history.undo')).code).toBe('toml-syntax');
});
