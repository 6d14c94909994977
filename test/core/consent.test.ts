import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withConsent } from '../../electron/core/contract/questions.ts';
import { openApp } from '../support/app.ts';
import { project, trusting } from '../support/layers.ts';
import { scratch } from '../support/scratch.ts';

const OVERRIDE = '[mcp_servers.db]\nenabled = false\n';
const remove = { server: 'db' };

function setUp() {
  const user = scratch();
  const [a, b] = ['a', 'b'].map((name) => project(user, name));
  user.write(user.configFile, `${trusting(a.folder, b.folder)}[mcp_servers.db]\ncommand = "db"\n`);
  return { user, a, b, app: openApp(user) };
}

/** Holds the lock of a folder as another Patchbay would. Returns the way to release it. */
function lock(user, folder) {
  const claim = user.write(join(folder, `.lock.${process.ppid}.patchbay`), '');
  return () => rmSync(claim);
}

const nextTurns = () => new Promise((resolve) => setTimeout(resolve, 100));

test('an edit that is worked out again at the lock asks what it newly raises', async () => {
  const { user, a, app } = setUp();
  const release = lock(user, user.codexHome);
  const removing = app.refused('definitions.remove', remove);
  await expect.poll(async () => (await app.ok('servers.list')).length).toBe(1);
  await nextTurns();
  user.write(a.file, OVERRIDE);
  user.write(user.configFile, `# changed\n${user.read()}`);
  release();
  expect(await removing).toMatchObject({ code: 'confirm-other-files', params: { files: a.file } });
  expect(user.read(a.file)).toBe(OVERRIDE);
});

test('an answer holds only for the question that was asked', async () => {
  const { user, a, b, app } = setUp();
  user.write(a.file, OVERRIDE);
  const asked = [];
  const reply = await withConsent(
    (consent) => app.call('definitions.remove', { ...remove, ...consent }),
    async ({ params }) => {
      if (asked.push(params.files) === 1) user.write(b.file, OVERRIDE);
      return 'other-files';
    },
  );
  expect([reply.value.kind, asked]).toEqual(['applied', [a.file, `${a.file}, ${b.file}`]]);
});

test('waiting for the lock of Patchbay’s own files blocks nothing', async () => {
  const { user, app } = setUp();
  const release = lock(user, user.env.PATCHBAY_HOME);
  const saving = [app.ok('servers.autoStart', { server: 'db', enabled: false }), app.ok('sets.save', { name: 'mine' })];
  await expect.poll(async () => (await app.ok('snapshot')).servers[0].autoStart).toBe(false);
  expect((await app.ok('sets.list')).sets).toEqual([]);
  release();
  await Promise.all(saving);
  const next = openApp(user);
  expect([(await next.ok('snapshot')).servers, (await next.ok('sets.list')).sets]).toMatchObject([
    [{ autoStart: false }],
    [{ name: 'mine' }],
  ]);
});
