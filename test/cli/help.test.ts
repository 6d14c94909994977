import { parse, quote } from 'shell-quote';
import { expect, test } from 'vitest';
import { EXAMPLES, FIRST_STEPS } from '../../electron/cli/examples.ts';
import { createProgram } from '../../electron/cli/program.ts';
import { version } from '../../package.json' with { type: 'json' };
import { cliProgram, patchbay } from '../support/app.ts';
import { run } from '../support/codex.ts';
import { leaves } from '../support/commands.ts';
import { scratch } from '../support/scratch.ts';
import { fixtureToml } from '../support/servers.ts';

const ESCAPE = '\u001b';

test('every example is valid, and every command but the hidden one has one', async () => {
  const reached = new Set();
  for (const example of [...EXAMPLES, ...FIRST_STEPS]) {
    const program = await createProgram();
    for (const command of leaves(program)) command.action(() => void reached.add(command.description()));
    program.parse(parse(example.split(' > ')[0]), { from: 'user' });
  }
  const without = leaves(await createProgram()).filter((command) => !reached.has(command.description()));
  expect(without.map((command) => command.name())).toEqual(['complete']);
});

test('help is grouped and has examples, and --version is the package’s', async () => {
  const user = scratch();
  const [all, one, own] = await Promise.all(
    [['--help'], ['help', 'disable'], ['--version']].map((args) => patchbay(user, args)),
  );
  expect(all.stdout).toMatch(
    /\nEveryday:\n {2}list .*\nFaster starts:\n {2}instant .*\n {2}share <server> .*\nExamples:\n {2}patchbay check/s,
  );
  expect(all.stdout).not.toMatch(/^Commands:|^ {2}complete /m);
  expect(one.stdout).toMatch(/Examples:\n( {2}patchbay disable github.*\n){3}$/);
  expect([all.code, one.code, own.code, own.stdout]).toEqual([0, 0, 0, `${version}\n`]);
});

test('a terminal gets colour unless NO_COLOR is set, and a pipe gets neither colour nor progress', async () => {
  const user = scratch(fixtureToml('one'));
  const env = { TERM: 'xterm-256color' };
  const line = ['list', '--help'].map((word) => quote([process.execPath, cliProgram, word])).join('; ');
  const inTerminal = (more = {}) => run(user, 'script', ['-qec', line, '/dev/null'], { env: { ...env, ...more } });
  const [coloured, plain, piped] = await Promise.all([
    inTerminal(),
    inTerminal({ NO_COLOR: '1' }),
    patchbay(user, ['check'], { env }),
  ]);
  expect(coloured.stdout).toContain(`${ESCAPE}[1mEveryday:`);
  expect(plain.stdout).toContain('Everyday:');
  expect(plain.stdout + piped.stdout).not.toContain(ESCAPE);
  expect([piped.code, piped.stderr]).toEqual([0, '']);
});

test('`open` says why the window did not open', async () => {
  const user = scratch();
  user.write('dist/electron', '#!/bin/sh\necho "Missing X server" >&2\nexit 1', 0o755);
  const open = (folder: string) =>
    patchbay(user, ['open', '--json'], { env: { ELECTRON_OVERRIDE_DIST_PATH: `${user.home}/${folder}` } });
  expect(await open('dist')).toMatchObject({
    code: 1,
    json: { error: { code: 'open-failed', stderr: 'Missing X server' } },
  });
  expect(await open('nowhere')).toMatchObject({ code: 1, stderr: expect.stringContaining('nowhere/electron') });
});
