import { renameSync, rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { draftEdit } from '../../../electron/core/config/writing/draft.ts';
import { openHistory } from '../../../electron/core/config/writing/history.ts';
import { writeDraft } from '../../../electron/core/config/writing/writer.ts';
import { openApp, patchbay } from '../../support/app.ts';
import { project, trusting } from '../../support/layers.ts';
import { scratch } from '../../support/scratch.ts';
import { litterOf } from './litter.ts';

const servers = '[mcp_servers.old]\ncommand = "x"\n\n[mcp_servers.other]\ncommand = "x"\n';

/** Renaming `old` takes two files, and Codex loads neither half alone. */
function twoFiles() {
  const user = scratch();
  const { folder, file } = project(user, 'site', '[mcp_servers.old]\ntool_timeout_sec = 5\n');
  user.write(user.configFile, servers + trusting(folder));
  const env = (step) => ({ NODE_OPTIONS: `-r "${join(import.meta.dirname, 'kill-at.cjs')}"`, KILL_AT: String(step) });
  return {
    user,
    folder,
    file,
    renamed: () => [user.configFile, file].filter((one) => user.read(one).includes('mcp_servers.new')),
    async killedAt(step) {
      const rename = ['rename', 'old', 'new', '--yes'];
      // With Codex's version cached, the steps that are counted are the edit's own.
      await patchbay(user, [...rename, '--dry-run'], { cwd: folder });
      return (await patchbay(user, rename, { cwd: folder, env: env(step) })).code !== 0;
    },
  };
}

async function halfRenamed() {
  // The steps before it: the lock, two for the pending entry, two staged files and the first rename.
  const setup = twoFiles();
  await setup.killedAt(7);
  expect(setup.renamed()).toHaveLength(1);
  return setup;
}

test('an edit of two files that is killed at any step ends up in both or in neither', async () => {
  const found = [];
  for (let step = 1; step <= 9; step++) {
    const { user, folder, renamed, killedAt } = twoFiles();
    expect(await killedAt(step)).toBe(true);
    found.push(renamed().length);
    const app = openApp(user, { project: folder });
    const happened = found.at(-1) > 0;
    expect(renamed()).toHaveLength(happened ? 2 : 0);
    expect(await app.ok('history.list')).toHaveLength(happened ? 1 : 0);
    expect((await app.ok('settings.warnings')).map(({ code }) => code)).toEqual(
      found.at(-1) === 1 ? ['edit-completed'] : [],
    );
    if (happened) await app.ok('history.undo');
    expect(renamed()).toEqual([]);
    expect(litterOf(user)).toEqual([]);
  }
  expect(new Set(found)).toEqual(new Set([0, 1, 2]));
});

test('half an edit is not completed over what someone has changed since, nor offered for undo', async () => {
  const { user, folder, file, renamed } = await halfRenamed();
  const other = renamed().includes(file) ? user.configFile : file;
  const theirs = `# theirs\n${user.read(other)}`;
  user.write(other, theirs);
  const app = openApp(user, { project: folder });
  expect(await app.ok('settings.warnings')).toMatchObject([{ code: 'edit-cut-short', params: { files: other } }]);
  expect([user.read(other), await app.ok('history.list'), litterOf(user)]).toEqual([theirs, [], []]);
});

test('the lock of a killed process is no obstacle to an app that was already running', async () => {
  const { user, killedAt } = twoFiles();
  const app = openApp(user);
  await killedAt(6);
  expect(litterOf(user)).toHaveLength(4);
  // Its age cannot be what frees it.
  for (const path of litterOf(user)) utimesSync(join(user.root, path), new Date(), new Date(Date.now() + 9000));
  const editing = app.ok('servers.switch', { server: 'other', enabled: false });
  expect((await editing).entry).toBe('1');
  expect(litterOf(user)).toEqual([]);
});

test('a lock holds while its owner runs, but not for a stranger who has been given the pid', async () => {
  const user = scratch(servers);
  const lock = user.write(`.codex/.lock.${process.ppid}.patchbay`, '');
  const editing = openApp(user).ok('servers.switch', { server: 'other', enabled: false });
  await expect.poll(() => litterOf(user)).toHaveLength(1);
  expect(await Promise.race([editing, new Promise((done) => setTimeout(done, 300, 'waiting'))])).toBe('waiting');
  utimesSync(lock, 0, 0);
  expect((await editing).kind).toBe('applied');
  expect(litterOf(user)).toEqual([]);
});

/** Switches `old` off in each file. `meddle` runs once, when all is staged and the bytes have been compared. */
function writeWith(user, files, meddle) {
  const view = { codexHome: user.codexHome, systemFolder: join(user.root, 'etc') };
  const edits = [{ op: 'set', path: ['mcp_servers', 'old', 'enabled'], value: false }];
  const plan = { change: { key: 'change.restored', params: {} }, rewrites: files.map((file) => ({ file, edits })) };
  const redraft = () => draftEdit(view, [], () => plan);
  const draft = redraft();
  const history = openHistory(user.env.PATCHBAY_HOME, user.codexHome);
  function isCurrent() {
    const answer = draft.isCurrent();
    if (litterOf(user).length > 2) meddle();
    return answer;
  }
  return { history, written: writeDraft({ ...draft, isCurrent }, redraft, history) };
}

test('a change that lands even after the bytes were compared is kept', async () => {
  const user = scratch(servers);
  const replace = () => renameSync(user.write('theirs', `# theirs\n${servers}`), user.configFile);
  await writeWith(user, [user.configFile], replace).written;
  expect(user.read()).toMatch(/^# theirs\n.*enabled = false/s);
});

test('when the second file cannot be replaced, the first is put back', async () => {
  const user = scratch(servers);
  const profile = user.write('.codex/work.config.toml', servers);
  const staged = join(user.codexHome, `.work.config.toml.${process.pid}.patchbay`);
  const { history, written } = writeWith(user, [user.configFile, profile], () => rmSync(staged));
  await expect(written).rejects.toMatchObject({ problem: { code: 'write-failed', params: { file: profile } } });
  expect([user.read(), [...history.walk()], litterOf(user)]).toEqual([servers, [], []]);
});
