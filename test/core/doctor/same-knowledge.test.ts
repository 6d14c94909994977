import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { openApp, patchbay } from '../../support/app.ts';
import { scratch } from '../../support/scratch.ts';
import { fixtureToml, serversToml } from '../../support/servers.ts';
import { SERVE, script } from '../diagnosis/reported/stand-ins.ts';

test('a failure that was found for all projects shows in any folder, until a later start succeeds', async () => {
  const user = scratch();
  const mark = user.write('down', '');
  const flaky = { command: script(user, 'flaky', `[ ! -e ${mark} ] || { echo 'Error: Down' >&2; exit 1; }\n${SERVE}`) };
  const relative = { command: process.execPath, args: ['tools/s.js'] };
  user.write(user.configFile, serversToml({ flaky, relative }) + fixtureToml('crm', ['needs', 'CRM_TOKEN']));
  const [cwd, env] = [dirname(user.write('app/README', '')), { CRM_TOKEN: 'hunter2' }];
  const window = openApp(user, { env });
  const failed = async () => (await patchbay(user, ['doctor', '--json'], { cwd, env })).json.servers;
  await window.ok('servers.check');
  expect((await patchbay(user, ['list'], { cwd })).stderr).toMatch(/^flaky failed .*“Down”$/m);
  expect(await failed()).toMatchObject([
    { name: 'crm', problems: [{ fixes: [{ id: 'pass-variables' }] }] },
    { name: 'flaky' },
  ]);

  await patchbay(user, ['check', 'flaky'], { cwd });
  rmSync(mark);
  await window.ok('servers.check', { names: ['flaky'] });
  expect((await patchbay(user, ['fix', 'crm', 'pass-variables'], { env })).code).toBe(0);
  expect(await failed()).toEqual([]);
});

test('list gives the warnings about keys and project files that doctor gives', async () => {
  const user = scratch(`${fixtureToml('crm')}[shell_environment_policy]\nexclude = ["OLD_TOKEN"]\n`);
  user.write('.codex/.env', 'OLD_TOKEN=hunter2\n');
  for (const args of [['init'], ['add', '-f', '.env']])
    execFileSync('git', args, { cwd: user.codexHome, stdio: 'pipe' });
  const cwd = dirname(dirname(user.write('app/.codex/config.toml', 'model = "o3"\n')));
  const { problems } = (await patchbay(user, ['doctor', '--json'], { cwd })).json;
  expect(problems.map(({ code }) => code)).toEqual(['dotenv-tracked', 'key-left-over', 'project-file-ignored']);
  const { stderr } = await patchbay(user, ['list'], { cwd });
  for (const { message } of problems) expect(stderr).toContain(message);
});

test('list leaves a large file to doctor, which names its mistakes without quoting them', async () => {
  const user = scratch(`${fixtureToml('crm', [], { colour: 'red' })}${'# An old note\n'.repeat(50_000)}`);
  const { code, stdout, stderr } = await patchbay(user, ['list']);
  expect([code, stdout]).toEqual([0, expect.stringContaining('crm')]);
  expect(stderr).toMatch(/too large for a quick look.*\n.*patchbay doctor/);
  const { problems } = await openApp(user).ok('doctor.examine');
  expect(problems.map(({ code, place, evidence }) => [code, place.line, evidence])).toEqual([
    ['ignored-key', 4, undefined],
  ]);
});
