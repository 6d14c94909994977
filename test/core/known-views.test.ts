import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { knownStacks } from '../../electron/core/config/known-views.ts';
import { loadConfig } from '../../electron/core/config/load.ts';
import { readSource } from '../../electron/core/config/source.ts';
import { openApp } from '../support/app.ts';
import { codexLoads } from '../support/codex.ts';
import { project, trusting, worktree } from '../support/layers.ts';
import { scratch } from '../support/scratch.ts';

const files = '[mcp_servers.files]\ncommand = "node"\n';
const off = '[mcp_servers.files]\nenabled = false\n';
const confirmed = ['other-files'];

function fill(folder: string, count: number) {
  for (let index = 0; index < count; index++) mkdirSync(join(folder, `f${index}`), { recursive: true });
}

test('among 100 projects, a rename and a removal reach nested files: deep, ignored by git and in worktrees', async () => {
  const user = scratch();
  const folders = ['mono', ...Array(99).keys()].map((name) => project(user, String(name)).folder);
  user.write(user.configFile, files + trusting(...folders));
  user.write('mono/.gitignore', '.codex/\nbuild/\n');
  fill(join(user.home, 'mono/packages'), 400);
  worktree(user, 'mono', 'branch');
  const places = ['mono/packages/web', 'mono/a/b/c/d/e/f', 'mono/build/site', 'branch/packages/web'];
  const nested = places.map((place) => user.write(`${place}/.codex/config.toml`, off));
  const app = openApp(user);
  expect((await app.ok('definitions.rename', { server: 'files', name: 'docs', confirmed })).notes).toEqual([]);
  expect(nested.map((file) => user.read(file))).toEqual(nested.map(() => off.replace('files', 'docs')));
  await app.ok('definitions.remove', { server: 'docs', confirmed });
  expect(nested.map((file) => user.read(file))).toEqual(nested.map(() => ''));
  expect(await codexLoads(user, { cwd: join(user.home, places[0]) })).toBe(true);
});

test('a project that is too large to search is named, and does not starve the others', async () => {
  const user = scratch();
  const [huge, small] = ['huge', 'small'].map((name) => project(user, name).folder);
  user.write(user.configFile, files + trusting(huge, small));
  fill(huge, 6000);
  const nested = user.write('small/a/b/c/.codex/config.toml', off);
  const { notes } = await openApp(user).ok('definitions.remove', { server: 'files', confirmed });
  expect(notes).toMatchObject([{ code: 'search-cut-short', params: { projects: huge } }]);
  expect(user.read(nested)).toBe('');
  expect((await openApp(user, { project: huge }).ok('projects.review')).unsearched).toEqual([huge]);
});

test('a profile is paired only with the projects that it bears on', () => {
  const user = scratch();
  const [a, b] = [project(user, 'a', off).folder, project(user, 'b', 'model = "m"\n').folder];
  user.write(user.configFile, files + trusting(a, b));
  const profiles = { switches: off, launch: '[mcp_servers.files]\nargs = []\n', trust: trusting(b) };
  for (const [name, text] of Object.entries(profiles)) user.write(`.codex/${name}.config.toml`, text);
  const config = loadConfig({ codexHome: user.codexHome, systemFolder: join(user.root, 'etc') });
  const pairs = knownStacks(config, [], readSource).filter(({ view }) => view.profile && view.project);
  expect(pairs.map(({ view }) => [view.profile, view.project])).toEqual([
    ['launch', a],
    ['trust', b],
  ]);
});

test('an edit is refused that breaks Codex only with one profile in one project', async () => {
  const user = scratch();
  const { folder, file } = project(user, 'a', '');
  user.write(user.configFile, trusting(folder));
  user.write('.codex/work.config.toml', '');
  const app = openApp(user, { profile: 'work' });
  await app.ok('definitions.add', { name: 'files', settings: { command: 'node' }, scope: 'profile' });
  user.write(file, off);
  expect((await app.refused('history.undo')).code).toBe('would-break-profile');
});
