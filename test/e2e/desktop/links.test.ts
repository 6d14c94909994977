import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { linkedServer, linkTo } from '../../../electron/core/contract/link.ts';
import { patchbay } from '../../support/app.ts';
import { codexBinary, run } from '../../support/codex.ts';
import { electronCommand, launch, openApp } from '../../support/desktop.ts';
import { processesOf } from '../../support/processes.ts';
import { scratch } from '../../support/scratch.ts';
import { fixtureToml, serversToml, stdioFixture } from '../../support/servers.ts';

/** Stands in for the system's dialogs, which Playwright cannot reach, and leaves each unanswered. */
async function dialogsOf(app) {
  await app.evaluate(({ dialog }) => {
    globalThis.dialogs = [];
    dialog.showMessageBox = (_window, { message }) => new Promise((answer) => dialogs.push({ message, answer }));
  });
  return () => app.evaluate(() => dialogs.map(({ message }) => message));
}

test('a link carries any name, and nothing else', () => {
  for (const name of ['docs', '..', 'a/b?c#d', '100%', '__proto__', 'é 日本'])
    expect(linkedServer(linkTo(name))).toBe(name);
  expect(['PATCHBAY://servers/docs/', 'patchbay://servers/docs?enable=1'].map(linkedServer)).toEqual(['docs', 'docs']);
  expect(linkedServer('patchbay://servers/%zz')).toBe('%zz');
  for (const other of [linkTo(), 'patchbay://app/index.html', 'patchbay://servers/docs/enable', 'https://servers/docs'])
    expect(linkedServer(other)).toBeUndefined();
});

test('a link starts the app on a server or brings it up, and changes and starts nothing', async () => {
  const marking = { command: 'touch', args: ['started'] };
  const config = serversToml({ first: marking, second: marking, third: { ...marking, enabled: false } });
  const user = scratch(config);
  const { app, page } = await launch(user, { args: [join(import.meta.dirname, '../../..')], entry: linkTo('second') });
  await page.getByRole('heading', { name: 'second' }).waitFor();

  const { executablePath, args, env } = electronCommand(user);
  const withElectron = { ...env, ELECTRON_OVERRIDE_DIST_PATH: dirname(executablePath) };
  expect(await patchbay(user, ['open', 'third'], { env: withElectron })).toMatchObject({ code: 0, stderr: '' });
  await page.getByRole('heading', { name: 'third' }).waitFor();

  const dialogs = await dialogsOf(app);
  await run(user, executablePath, [...args, 'patchbay://servers/frist?enable=1'], { env });
  await expect.poll(dialogs).toEqual(['There is no server named “frist”. Did you mean “first”?']);
  await page.getByRole('heading', { name: 'third' }).waitFor();
  expect([user.read(), existsSync(join(user.home, 'started'))]).toEqual([config, false]);
});

test('a crashed page reloads with the servers undisturbed, and one that keeps crashing waits', async () => {
  const user = scratch(fixtureToml('one'));
  const { app, page } = await launch(user, { env: { PATCHBAY_CODEX: codexBinary } });
  await page.evaluate(() => window.patchbay.call('servers.check', {}));
  const servers = () => processesOf(user).filter(({ command }) => command.includes(stdioFixture));
  const before = servers();
  expect(before).toHaveLength(1);
  const dialogs = await dialogsOf(app);

  // Playwright does not follow a page past its crash.
  const shown = () =>
    app.evaluate(async ({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0];
      if (webContents.isCrashed() || webContents.isLoading()) return '';
      return webContents.executeJavaScript('document.body.innerText');
    });
  const crash = () =>
    app.evaluate(({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0];
      process.kill(webContents.getOSProcessId(), 'SIGKILL');
      return new Promise((done) => webContents.once('render-process-gone', () => done(null)));
    });
  for (let round = 0; round < 3; round++) {
    await crash();
    await expect.poll(shown).toContain('Codex will start');
  }
  await crash();
  await expect.poll(dialogs).toEqual(['Patchbay hit an unexpected error: renderer killed']);
  expect(await shown()).toBe('');
  await app.evaluate(() => dialogs[0].answer({ response: 0 }));
  await expect.poll(shown).toContain('Codex will start');
  expect(servers()).toEqual(before);
});

test('the window returns to its size and place, on a display that exists', async () => {
  const user = scratch('');
  async function visit(moveTo?: object) {
    const { app } = await openApp(user);
    const found = await app.evaluate(({ BrowserWindow }, moveTo) => {
      const [window] = BrowserWindow.getAllWindows();
      const bounds = window.getBounds();
      if (moveTo) window.setBounds(moveTo);
      return bounds;
    }, moveTo);
    await app.close();
    return found;
  }
  const place = { x: 40, y: 60, width: 900, height: 650 };
  await visit(place);
  expect(await visit({ x: 5000, y: -3000 })).toEqual(place);
  expect(await visit()).toEqual({ ...place, x: 1600 - 900, y: 0 });
});
