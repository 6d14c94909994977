import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, test } from 'vitest';
import { cliProgram, patchbay } from '../support/app.ts';
import { codexGet, run } from '../support/codex.ts';
import { processesOf } from '../support/processes.ts';
import { scratch } from '../support/scratch.ts';
import { fixtureToml, PATIENT } from '../support/servers.ts';

const good = fixtureToml('good', [], { disabled_tools: ['gone'] });
const off = fixtureToml('off', ['exit'], { enabled: false, required: true });

describe('check', () => {
  test('exits with 0 and reports each server', async () => {
    const user = scratch(PATIENT + good + off);
    const { code, json } = await patchbay(user, ['check', '--json']);
    expect(code).toBe(0);
    expect(json).toMatchObject({
      codexWillStart: true,
      servers: [
        { name: 'good', status: 'ready', startupMs: expect.any(Number), problems: [] },
        { name: 'off', status: 'disabled', tools: [] },
      ],
    });
    expect(json.servers[0].tools).toContainEqual({ name: 'echo', enabled: true });
    expect(processesOf(user)).toEqual([]);
  });

  test.for([
    [false, 3, 'Codex will start'],
    [true, 1, 'Codex will not start: it requires bad'],
  ])('a failing server with required = %s exits with %i', async ([required, exitCode, verdict]) => {
    const user = scratch(good + fixtureToml('bad', ['exit'], { required }));
    const { code, json } = await patchbay(user, ['check', '--json']);
    expect([code, json.codexWillStart]).toEqual([exitCode, !required]);
    const [problem] = json.servers[0].problems;
    expect(problem).toMatchObject({ code: expect.any(String), message: expect.any(String), exitCode: 1 });
    const { stdout } = await patchbay(user, ['check']);
    expect(stdout).toContain(verdict);
    expect(stdout).toContain(problem.stderr[0]);
  });

  test('does not vouch for a required server that it was not asked to start', async () => {
    const user = scratch(good + fixtureToml('other', [], { required: true }));
    expect((await patchbay(user, ['check', 'good', '--json'])).json).toMatchObject({
      codexWillStart: null,
      servers: [{ name: 'good' }],
    });
  });

  test('names the file, line and cause of an unloadable config', async () => {
    const user = scratch(`${good}\n[mcp_servers.half]\nenabled = false\n`);
    const line = user.read().split('\n').indexOf('[mcp_servers.half]') + 1;
    const { code, json } = await patchbay(user, ['check', '--json']);
    expect([code, json.codexWillStart]).toEqual([1, false]);
    expect(json.problems).toMatchObject([{ code: 'no-transport', file: user.configFile, line }]);
    const listed = await patchbay(user, ['list']);
    expect([listed.code, listed.stdout]).toEqual([1, '']);
    expect(listed.stderr).toContain(`${user.configFile}, line ${line}: “half” has no command`);
  });

  test('shows progress on a terminal only', async () => {
    const user = scratch(good);
    const { stdout } = await run(user, 'script', [
      '-qec',
      `stty rows 24 cols 80; "${process.execPath}" "${cliProgram}" check`,
      '/dev/null',
    ]);
    expect(stdout).toContain('0 of 1 checked');
    expect(await patchbay(user, ['check'])).toMatchObject({
      stderr: '',
      stdout: expect.not.stringContaining('\u001b'),
    });
  });

  test('leaves no process after Ctrl-C', async () => {
    const user = scratch(fixtureToml('stuck', ['hang']));
    const child = spawn(process.execPath, [cliProgram, 'check'], { env: user.env, cwd: user.home });
    await expect
      .poll(() => processesOf(user).some(({ command }) => command.includes('hang')), { timeout: 20_000 })
      .toBe(true);
    child.kill('SIGINT');
    expect(await once(child, 'exit')).toEqual([130, null]);
    await expect.poll(() => processesOf(user)).toEqual([]);
  });
});

describe('call', () => {
  test('prints the result, and its size with --json', async () => {
    const user = scratch(good);
    const args = ['call', 'good', 'echo', '--args', '{"message":"hello there"}'];
    expect(await patchbay(user, args)).toMatchObject({ code: 0, stdout: 'hello there\n' });
    expect((await patchbay(user, [...args, '--json'])).json).toMatchObject({
      result: { content: [{ type: 'text', text: 'hello there' }] },
      ms: expect.any(Number),
      tokens: Math.ceil(JSON.stringify({ content: [{ type: 'text', text: 'hello there' }] }).length / 4),
      truncated: false,
    });
  });

  test('keeps a result from driving the terminal', async () => {
    const text = '\u001b]0;title\u0007\u009b2J';
    const args = ['call', 'good', 'echo', '--args', JSON.stringify({ message: text })];
    expect((await patchbay(scratch(good), args)).stdout).toBe('\\u001b]0;title\\u0007\\u009b2J\n');
    const { stdout, json } = await patchbay(scratch(good), [...args, '--json']);
    expect(stdout).not.toContain('\u009b');
    expect(json.result.content[0].text).toBe(text);
  });

  test.for([
    [['good', 'ecoh'], 'Did you mean “echo”?'],
    [['good', 'gone'], 'gone of good is off. Turn it on first'],
    [['off', 'echo'], 'off is off. Turn it on first'],
  ])('refuses %j', async ([args, message]) => {
    expect(await patchbay(scratch(good + off), ['call', ...args])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(message),
    });
  });
});

test('switches and limits reach Codex, show in history, and are undone in turn', async () => {
  const user = scratch(good);
  for (const args of [
    ['disable', 'good', 'echo'],
    ['enable', 'good', 'gone'],
    ['limit', 'good', 'echo', '6 000'],
    ['disable', 'good'],
  ]) {
    expect(await patchbay(user, [...args, '--json'])).toMatchObject({ code: 0, json: { outcome: 'applied' } });
  }
  expect(await codexGet(user, 'good')).toMatchObject({ enabled: false, disabled_tools: ['echo'] });
  expect((await patchbay(user, ['list'])).stdout).toMatch(/^good +off +\S/m);
  expect((await patchbay(user, ['history'])).stdout).toMatch(/^3 +just now +Limited echo of good to 6,000 tokens$/m);
  expect((await patchbay(user, ['history', '3'])).stdout).toContain('+output_token_limit = 6000');
  expect((await patchbay(user, ['limit', 'good', 'echo', 'none', '--dry-run'])).stdout).toContain(
    '-output_token_limit = 6000',
  );
  for (let step = 0; step < 4; step++) expect((await patchbay(user, ['undo'])).code).toBe(0);
  expect(user.read()).toBe(good);
});

test.for([
  [['frobnicate'], 2],
  [['disable'], 2],
  [['list', '--project', '/no/such/folder'], 2],
  [['call', 'good', 'echo', '--args', '[1]'], 2],
  [['disable', 'god'], 1],
  [['limit', 'good', 'echo', '0'], 1],
  [['limit', 'good', 'echo', '-5'], 1],
  [['undo'], 1],
])('%j exits with %i and says why', async ([args, exitCode]) => {
  const user = scratch(good);
  expect(await patchbay(user, args)).toMatchObject({ code: exitCode, stdout: '', stderr: expect.stringMatching(/\w/) });
  expect(user.read()).toBe(good);
});
