import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { cliProgram } from '../support/app.ts';
import { codexBinary, run } from '../support/codex.ts';
import { type Scratch, scratch } from '../support/scratch.ts';
import { fixtureToml } from '../support/servers.ts';

const listed = { code: 0, stdout: expect.stringContaining('one') };
const cacheOf = (user: Scratch) => join(user.env.PATCHBAY_HOME, 'compile-cache');

/** As the desktop packages run it. Electron's Node has a compile cache, which the tests' own may lack. */
const list = (user: Scratch, env = {}) =>
  run(user, process.env.ELECTRON_PROGRAM, [cliProgram, 'list'], {
    env: { ELECTRON_RUN_AS_NODE: '1', PATCHBAY_CODEX: codexBinary, ...env },
  });

test('compiled code is kept for the owner only, and a damaged copy does no harm', async () => {
  const user = scratch(fixtureToml('one'));
  expect(await list(user)).toMatchObject(listed);
  if (process.platform !== 'win32')
    expect([user.env.PATCHBAY_HOME, cacheOf(user)].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o700]);

  const files = readdirSync(cacheOf(user), { recursive: true, withFileTypes: true }).filter((file) => file.isFile());
  expect(files).not.toEqual([]);
  for (const file of files) writeFileSync(join(file.parentPath, file.name), 'damaged');
  expect(await list(user)).toMatchObject({ ...listed, stderr: '' });
});

test('a command runs where the cache cannot be made', async () => {
  const user = scratch(fixtureToml('one'));
  user.write(cacheOf(user), 'a file');
  expect(await list(user)).toMatchObject({ ...listed, stderr: '' });
});

test('an AppImage, whose path changes with each start, keeps no compiled code', async () => {
  const user = scratch(fixtureToml('one'));
  const mounted = { APPIMAGE: join(user.home, 'Patchbay.AppImage'), APPDIR: dirname(process.env.ELECTRON_PROGRAM) };
  expect(await list(user, mounted)).toMatchObject(listed);
  expect(statSync(cacheOf(user), { throwIfNoEntry: false })).toBeUndefined();
});
