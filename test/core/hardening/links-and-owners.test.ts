import { spawnSync } from 'node:child_process';
import { linkSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openHistory } from '../../../electron/core/config/writing/history.ts';
import { openApp } from '../../support/app.ts';
import { project } from '../../support/layers.ts';
import { scratch } from '../../support/scratch.ts';
import { litterOf } from './litter.ts';

const before = '[mcp_servers.files]\ncommand = "node"\n\n[mcp_servers.docs]\ncommand = "x"\n';
const after = before.replace('"node"\n', '"node"\nenabled = false\n');

function linked() {
  const user = scratch(before);
  linkSync(user.configFile, join(user.home, 'dotfile.toml'));
  return user;
}

test('a hard-linked config stays one file, through an edit and its undo', async () => {
  const user = linked();
  const app = openApp(user);
  await app.ok('servers.switch', { server: 'files', enabled: false });
  expect(user.read('dotfile.toml')).toBe(after);
  await app.ok('history.undo');
  expect([user.read('dotfile.toml'), statSync(user.configFile).nlink, litterOf(user)]).toEqual([before, 2, []]);
});

test.for([
  ['half written is completed', before, after, after.slice(0, 45) + before.slice(45), after],
  ['not yet shortened is completed', after, before, before + after.slice(before.length), before],
  ['changed by someone else is left alone', before, after, `# theirs\n${before}`, `# theirs\n${before}`],
])('after a kill, a hard-linked config that is %s', async ([, old, written, found, expected]) => {
  const user = linked();
  const revisions = [{ file: user.configFile, before: Buffer.from(old), after: Buffer.from(written) }];
  const change = { key: 'change.server-off', params: { server: 'files' } };
  openHistory(user.env.PATCHBAY_HOME, user.codexHome).announce({ change, revisions });
  user.write(user.configFile, found);
  expect(await openApp(user).ok('history.list')).toHaveLength(expected === written ? 1 : 0);
  expect([user.read('dotfile.toml'), litterOf(user)]).toEqual([expected, []]);
});

test('new files and folders belong to the owner of the home, also when root makes them', async () => {
  const user = scratch(before);
  const { folder } = project(user, 'site');
  // Only root can give the home away. For anyone else it stays their own.
  spawnSync('chown', ['-R', '1234:1234', user.root]);
  const app = openApp(user, { project: folder, env: { PATCHBAY_CODEX: join(user.root, 'no-codex') } });
  await app.ok('definitions.add', { name: 'db', settings: { command: 'x' }, scope: 'project' });
  await app.ok('sets.save', { name: 'all' });
  const ownerOf = (path) => ['uid', 'gid'].map((key) => statSync(join(user.root, path))[key]).join();
  const made = readdirSync(user.root, { recursive: true });
  expect(made).toContain(join('home/site/.codex/config.toml'));
  expect(made.filter((path) => ownerOf(path) !== ownerOf('home'))).toEqual([]);
});
