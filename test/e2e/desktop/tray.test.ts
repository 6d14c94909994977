import { once } from 'node:events';
import { join } from 'node:path';
import { _electron } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { codexBinary, run } from '../../support/codex.ts';
import { startDaemon } from '../../support/daemon.ts';
import { electronCommand, launch } from '../../support/desktop.ts';
import { git, project, trusting } from '../../support/layers.ts';
import { scratch } from '../../support/scratch.ts';
import { fixtureToml, serversToml } from '../../support/servers.ts';
import { FILE, repository } from '../../support/team.ts';
import { failing } from './configs.ts';
import { desktopSession } from './session.ts';

/** Electron has no way to ask for a tray's menu, so this keeps each one that is set from now on. */
async function watchTray(app) {
  await app.evaluate(({ Tray }) => {
    globalThis.tray = { setContextMenu: [], setImage: [] };
    for (const [method, calls] of Object.entries(tray)) {
      const original = Tray.prototype[method];
      Tray.prototype[method] = function (value) {
        calls.push(value);
        original.call(this, value);
      };
    }
  });
  return {
    icon: () => app.evaluate(() => tray.setImage.at(-1)),
    items: () =>
      app.evaluate(() =>
        tray.setContextMenu
          .at(-1)
          ?.items.filter(({ type }) => type !== 'separator')
          .map(({ type, checked, label }) => (type === 'checkbox' ? `[${checked ? 'x' : ' '}] ${label}` : label)),
      ),
    click: (start: string) =>
      app.evaluate((_, start) => {
        const item = tray.setContextMenu.at(-1).items.find(({ label }) => label.startsWith(start));
        setImmediate(() => item.click());
      }, start),
  };
}

/** The page goes before its window does, and until then the app would show that window instead of making one. */
async function closeWindow(app, page) {
  await page.close();
  await expect.poll(() => app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().length)).toBe(0);
}

test('the tray shows the verdict, switches servers, and outlives the window', async () => {
  const user = scratch('');
  const session = await desktopSession({ tray: true });
  const { app, page } = await launch(user, { env: { ...session.env, PATCHBAY_CODEX: codexBinary } });
  const tray = await watchTray(app);

  const config = failing('crm', { required: true }) + failing('R&D\nlab', { enabled: false });
  await page.getByRole('button', { name: 'Check all' }).waitFor();
  user.write(user.configFile, config);
  await expect
    .poll(tray.items)
    .toEqual([
      'Not checked yet',
      '[ ] R&&D lab — Off',
      '[x] crm — Not checked',
      'Check all',
      'Open Patchbay',
      'Quit Patchbay',
    ]);

  await expect.poll(session.trayIcons).toMatch(/\['.+'\]/);

  await closeWindow(app, page);
  await tray.click('Check all');
  await expect.poll(tray.items).toContain('Codex will not start');
  expect(await tray.items()).toContainEqual(expect.stringMatching(/^\[x\] crm — Stopped with “no luck”/));
  expect(await tray.icon()).toMatch(/bad\.png$/);

  // The window is closed, so the click has to make one before it can open the server.
  await expect.poll(session.displayed).toBe(1);
  const [reopened] = await Promise.all([app.waitForEvent('window'), session.clickNotification()]);
  await reopened.getByRole('heading', { name: 'crm' }).waitFor();
  await closeWindow(app, reopened);

  await tray.click('crm');
  await expect.poll(tray.items).toEqual(expect.arrayContaining(['[ ] crm — Off', 'Codex will start']));
  expect(user.read()).toMatch(/required = true\nenabled = false/);

  user.write(user.configFile, `${user.read()}broken`);
  await expect.poll(tray.items).toContainEqual(expect.stringContaining('config.toml'));
  await tray.click('crm');
  await expect
    .poll(() => session.notifications().at(-1))
    .toEqual({ title: 'crm was not turned on', body: expect.stringContaining('config.toml') });
  await expect.poll(tray.items).toContain('[ ] crm — Off');

  const { executablePath, args, env } = electronCommand(user, { env: session.env });
  const [second, window] = await Promise.all([run(user, executablePath, args, { env }), app.waitForEvent('window')]);
  expect(second.code).toBe(0);
  await closeWindow(app, window);
  await Promise.all([app.waitForEvent('window'), tray.click('Open')]);

  const [[code]] = await Promise.all([once(app.process(), 'exit'), tray.click('Quit')]);
  expect(code).toBe(0);
});

test('the tray asks before it changes a tracked file, says when a switch has no effect, and reloads Codex', async () => {
  const user = scratch();
  const site = project(user, 'site', fixtureToml('kit'));
  git(site.folder, 'init');
  git(site.folder, 'add', '.');
  const sso = serversToml({ sso: { url: 'http://127.0.0.1:0/mcp', auth: 'ema_auth' } });
  user.write(user.configFile, sso + trusting(site.folder));
  const session = await desktopSession();
  const { app, page } = await launch(user, { env: session.env });
  const tray = await watchTray(app);
  await app.evaluate(({ dialog }) => {
    globalThis.asked = [];
    dialog.showMessageBox = async ({ detail, buttons }) => ({
      response: buttons.indexOf(asked.push(detail) === 1 ? 'Cancel' : 'Save'),
    });
  });
  await page.evaluate((project) => patchbay.call('projects.choose', { project, profile: null }), site.folder);
  await expect.poll(tray.items).toContain('[x] kit — Not checked');

  await tray.click('kit');
  await expect.poll(() => app.evaluate(() => asked)).toEqual([expect.stringContaining(`Git tracks ${site.file}`)]);
  await expect.poll(tray.items).toContain('[x] kit — Not checked');
  expect(user.read(site.file)).toBe(fixtureToml('kit'));
  await tray.click('kit');
  await expect.poll(() => user.read(site.file)).toContain('enabled = false');

  await tray.click('sso');
  await expect
    .poll(session.notifications)
    .toEqual([{ title: 'sso was not turned on', body: expect.stringContaining('enterprise sign-in') }]);

  expect(await tray.items()).not.toContain('Restart in Codex');
  onTestFinished((await startDaemon(user)).stop);
  await expect.poll(tray.items).toContain('Restart in Codex');
  await tray.click('Restart in Codex');
  await expect.poll(() => session.notifications().at(-1).title).toBe('Codex reloaded its servers');
});

test('with a project in view, a switch in the tray holds for that project, and the tray says so', async () => {
  const user = scratch();
  const site = repository(user, 'site');
  const config = fixtureToml('crm') + trusting(site);
  user.write(user.configFile, config);
  const session = await desktopSession();
  const { app, page } = await launch(user, { env: session.env });
  const tray = await watchTray(app);
  await page.evaluate((project) => patchbay.call('projects.choose', { project, profile: null }), site);
  await expect.poll(tray.items).toContain('Switches apply for this project.');

  await tray.click('crm');
  await expect
    .poll(session.notifications)
    .toEqual([{ title: 'Turned off crm', body: expect.stringContaining('kept out of git') }]);
  expect([user.read(), user.read(join(site, FILE))]).toEqual([config, expect.stringContaining('enabled = false')]);
});

test('the tray follows the header’s choice of where switches hold, and its verdict counts what waits for review', async () => {
  const user = scratch();
  const site = repository(user, 'site');
  const other = repository(user, 'other', { [FILE]: '[mcp_servers.crm]\nenabled = true\n' });
  user.write(user.configFile, fixtureToml('crm') + trusting(site) + trusting(other));
  const { app, page } = await launch(user, { env: { ...(await desktopSession()).env, PATCHBAY_CODEX: codexBinary } });
  const tray = await watchTray(app);
  const choose = (project) =>
    page.evaluate((project) => patchbay.call('projects.choose', { project, profile: null }), project);
  await choose(site);
  await page.getByRole('button', { name: /^Switches hold/ }).click();
  await page.getByText('For all projects', { exact: true }).click();
  await expect.poll(tray.items).toContain('Switches apply for all projects.');
  await expect.poll(tray.items).toContain('Codex will start; 1 thing to review');

  await tray.click('crm');
  await expect.poll(user.read).toContain('enabled = false');
  await choose(other);
  await expect.poll(tray.items).toContain('Switches apply for this project.');
});

test.each([
  ['stays in the tray', true, 0],
  ['shows its window where there is no tray', false, 1],
])('started at login, the app %s', async (_, tray, windows) => {
  const session = await desktopSession({ tray });
  const command = electronCommand(scratch(fixtureToml('kit')), { env: session.env });
  const app = await _electron.launch({ ...command, args: [...command.args, '--at-login'] });
  onTestFinished(() => app.close());
  if (tray) await expect.poll(session.trayIcons).toMatch(/\['.+'\]/);
  else await (await app.firstWindow()).getByRole('switch', { name: 'kit' }).first().waitFor();
  expect(await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows().length)).toBe(windows);
});

test('a notification that the system refuses waits in the tray until it is opened', async () => {
  const user = scratch(failing('aaa', { enabled: false }) + failing('crm'));
  const session = await desktopSession({ tray: true });
  const { app, page } = await launch(user, { env: session.env });
  const tray = await watchTray(app);
  await app.evaluate(({ Notification }) => {
    Notification.prototype.show = function () {
      this.emit('failed', {}, 'Notifications are not allowed for this application');
    };
  });
  await page.getByRole('button', { name: /^aaa/ }).click();
  await page.getByRole('button', { name: 'Check all' }).first().click();
  await expect
    .poll(async () => (await tray.items())?.slice(0, 2))
    .toEqual(['crm failed to start', expect.stringContaining('Stopped with')]);
  await tray.click('crm failed');
  await page.getByRole('heading', { name: 'crm', exact: true }).waitFor();
  await expect.poll(tray.items).not.toContain('crm failed to start');
});

test('a choice in the menu that has to open the window is carried out there', async () => {
  const session = await desktopSession({ tray: true });
  const { app, page } = await launch(scratch(''), { env: session.env });
  await expect.poll(session.trayIcons).toMatch(/\['.+'\]/);
  await closeWindow(app, page);
  const [reopened] = await Promise.all([
    app.waitForEvent('window'),
    app.evaluate(({ Menu }) => {
      const items = Menu.getApplicationMenu().items.flatMap(({ submenu }) => submenu?.items ?? []);
      setImmediate(() => items.find(({ label }) => label.startsWith('History')).click());
    }),
  ]);
  await expect.poll(() => reopened.getByRole('dialog', { name: 'History' }).isVisible()).toBe(true);
});
