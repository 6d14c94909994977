import { execFileSync } from 'node:child_process';
import { rmSync, symlinkSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { codexVariables } from '../../../electron/core/config/variables.ts';
import { cliProgram, openApp } from '../../support/app.ts';
import { codexBinary, run } from '../../support/codex.ts';
import { plugin, project } from '../../support/layers.ts';
import { type Scratch, scratch } from '../../support/scratch.ts';

/** Runs the CLI with 128 MB of heap and 5 s of processor time, which other load does not use up. */
function capped(user: Scratch, ...args: string[]) {
  const node = [process.execPath, '--max-old-space-size=128', cliProgram, ...args];
  return run(user, 'sh', ['-c', 'ulimit -t 5 && exec "$@"', 'sh', ...node], { env: { PATCHBAY_CODEX: codexBinary } });
}

const servers = (count: number) =>
  Array.from({ length: count }, (_, index) => `[mcp_servers.s${index}]\ncommand = "x"\n`).join('');
const text = (content: string) => (user: Scratch, file: string) => user.write(file, content);
const huge = (user: Scratch, file: string) => truncateSync(user.write(file, ''), 2 ** 33);
const pipe = (_user: Scratch, file: string) => execFileSync('mkfifo', [file]);
const device = (_user: Scratch, file: string) => symlinkSync('/dev/zero', file);

test.for([
  ['8 GB long', huge, 'file-too-large'],
  ['a pipe', pipe, 'not-a-file'],
  ['a device', device, 'not-a-file'],
  ['a million arrays deep', text(`a = ${'['.repeat(1e6)}`), 'nested-too-deeply'],
  ['100,000 tables deep', text(`[${'a.'.repeat(1e5)}a]`), 'nested-too-deeply'],
  ['5,001 servers long', text(servers(5001)), 'too-many-servers'],
])('a config that is %s is refused within the caps', async ([, make, code]) => {
  const user = scratch();
  make(user, user.configFile);
  const { code: exit, stdout } = await capped(user, 'list', '--json');
  expect([exit, JSON.parse(stdout).error]).toMatchObject([1, { code, file: user.configFile }]);

  const app = openApp(user);
  expect((await app.refused('servers.switch', { server: 's0', enabled: false })).code).toBe(code);
  expect((await app.ok('doctor.examine')).problems).toMatchObject([{ code }]);
  expect(await app.ok('servers.check')).toMatchObject({ verdict: { kind: 'not-checked' }, problems: [{ code }] });
});

test('a config at the limits is edited within the caps, but not taken past them', async () => {
  const user = scratch(`a = ${'['.repeat(100)}${']'.repeat(100)}\n${servers(5000)}`);
  expect((await capped(user, 'disable', 's4999')).code).toBe(0);
  const added = await openApp(user).refused('definitions.add', { name: 'more', settings: { command: 'x' } });
  expect(added.code).toBe('too-many-servers');
});

test('too much in a project that is not trusted stops nothing', async () => {
  const user = scratch(servers(1));
  const { folder } = project(user, 'site', `[${'a.'.repeat(200)}a]`);
  expect(await openApp(user, { project: folder }).ok('servers.list')).toHaveLength(1);
});

test.for([
  ['8 GB long', huge, 'larger than the 1 MB'],
  ['a pipe', pipe, 'a pipe'],
  ['not JSON', text('{"env": {"KEY": hunter22}}'), 'not plain JSON'],
])('a plugin’s file that is %s costs only that plugin', async ([, make, reason]) => {
  const user = scratch();
  user.write(user.configFile, `${servers(1)}[plugins."${plugin(user, 'extra', { more: { command: 'x' } })}"]\n`);
  const file = join(user.codexHome, 'plugins/cache/market/extra/1.0.0/.mcp.json');
  rmSync(file);
  make(user, file);
  const { code, stdout, stderr } = await capped(user, 'list', '--json');
  expect([code, JSON.parse(stdout).length]).toEqual([0, 1]);
  for (const part of [file, 'extra@market', reason]) expect(stderr).toContain(part);
  expect(stderr).not.toContain('hunter22');
});

test.for([huge, pipe, device])('neither does a skill’s file or .env that has no end (%#)', async (make) => {
  const user = scratch(servers(1));
  user.write('.codex/skills/a/SKILL.md', '---\nname: a\ndescription: d\n---\n');
  rmSync(user.write('.codex/skills/a/agents/openai.yaml', ''));
  for (const file of ['skills/a/agents/openai.yaml', '.env']) make(user, join(user.codexHome, file));
  expect(JSON.parse((await capped(user, 'dependents', '--json')).stdout).skills).toEqual([]);
  expect((await codexVariables({ A: 'a' }, user.codexHome))('A')).toBe('a');
});
