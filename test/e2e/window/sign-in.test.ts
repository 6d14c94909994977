import { expect, onTestFinished, test } from 'vitest';
import { fakeBrowser, filesHolding } from '../../core/sign-in/signing-in.ts';
import { codexBinary } from '../../support/codex.ts';
import { startDaemon } from '../../support/daemon.ts';
import { comeBack, frameOf, launch } from '../../support/desktop.ts';
import { startKeychain } from '../../support/keychain.ts';
import { authorize, registered, startProvider } from '../../support/provider.ts';
import { scratch } from '../../support/scratch.ts';
import { serversToml } from '../../support/servers.ts';
import { desktopSession } from '../desktop/session.ts';

/** Keeps all that the main process sends the page, and each tray menu. */
function record({ BrowserWindow, Tray }) {
  const [{ webContents }] = BrowserWindow.getAllWindows();
  const send = webContents.send.bind(webContents);
  const { setContextMenu } = Tray.prototype;
  const handlers = webContents.ipc._invokeHandlers;
  function keep(value) {
    globalThis.traffic += JSON.stringify(value);
    return value;
  }
  globalThis.traffic = '';
  webContents.send = (...args) => send(...keep(args));
  for (const [channel, handle] of handlers) handlers.set(channel, async (...args) => keep(await handle(...args)));
  Tray.prototype.setContextMenu = function (menu) {
    globalThis.trayItems = menu.items.flatMap((item) => item.submenu?.items ?? item);
    setContextMenu.call(this, menu);
  };
}

async function open(servers: object) {
  const user = scratch(serversToml(servers));
  const session = await desktopSession({ tray: true });
  Object.assign(user.env, session.env);
  const keychain = await startKeychain(user);
  const browser = fakeBrowser(user);
  const { app, page } = await launch(user, { env: { ...browser.env, PATCHBAY_CODEX: codexBinary } });
  await page.getByRole('button', { name: 'Check all' }).first().waitFor();
  await app.evaluate(record);
  await page.getByRole('button', { name: 'Check all' }).first().click();
  const dialog = page.getByRole('dialog');
  const press = (name, within = page) => within.getByRole('button', { name, exact: true }).click();
  async function pickInTray(label) {
    await expect.poll(() => app.evaluate(() => globalThis.trayItems?.map((item) => item.label))).toContain(label);
    await app.evaluate((_, label) => void trayItems.find((item) => item.label === label).click(), label);
  }
  return { user, session, keychain, browser, app, page, dialog, press, pickInTray };
}

test('a sign-in from the notification or the tray serves Codex, and no token reaches the window', async () => {
  const provider = await startProvider();
  const { user, session, keychain, browser, app, page, dialog, press, pickInTray } = await open({
    docs: { url: provider.url },
  });
  const line = page.getByRole('region', { name: 'Sign-in', exact: true });
  const titles = () => session.notifications().map(({ title }) => title);

  await expect.poll(titles).toEqual(['docs needs a sign-in']);
  await session.clickNotification();
  await browser.finish();
  await dialog.getByText('Signed in to docs').waitFor();
  await press('Done');
  await page.getByRole('button', { name: /^docs.*Ready/ }).waitFor();
  await expect.poll(() => line.textContent()).toMatch(/Signed in.*Permissions: read, write.*In the keychain/);

  const daemon = await startDaemon(user);
  onTestFinished(daemon.stop);
  const thread = await daemon.openThread();
  expect((await thread.call('docs', 'echo', { message: 'hello' })).content[0].text).toBe('hello');

  const inCodex = page.getByRole('region', { name: 'In Codex' });
  await comeBack(page);
  await inCodex.getByText(/connected/i).waitFor();
  await pickInTray('Sign out of docs');
  await frameOf(page)
    .strip.getByText(/Signed out of docs.*can use the server until you restart it/)
    .waitFor();
  await inCodex.getByText(/sign-in/i).waitFor();
  await page.getByRole('region', { name: 'Sign-in needed' }).waitFor();
  await pickInTray('Sign in to docs…');
  await browser.finish();
  await press('Done');
  await inCodex.getByText(/connected/i).waitFor();
  await page.getByRole('button', { name: /^docs.*Ready/ }).waitFor();

  // This server quotes the token that it rejects.
  await provider.revoke();
  await press('Restart');
  await page.getByRole('region', { name: 'The provider refused to refresh the sign-in' }).waitFor();
  await expect
    .poll(titles)
    .toEqual(['docs needs a sign-in', expect.stringContaining('Signed out'), 'docs needs a sign-in']);
  await page.evaluate(() =>
    Promise.all(['test-calls.log', 'diagnosis.report'].map((name) => patchbay.call(name, { server: 'docs' }))),
  );

  await page.getByRole('button', { name: 'More' }).first().click();
  await page.getByRole('menuitem', { name: 'Remove…' }).click();
  await dialog.getByRole('checkbox', { name: /delete its sign-in/ }).check();
  await press('Remove', dialog);
  await expect.poll(keychain.count).toBe(0);

  const traffic = await app.evaluate(() => globalThis.traffic);
  expect(traffic).toContain('Rejected ••••••');
  expect(traffic).toContain('"link"');
  expect(provider.seen.tokens.filter((token) => traffic.includes(token))).toEqual([]);
  expect(filesHolding(provider.seen.tokens, user.env.PATCHBAY_HOME)).toEqual([]);
});

test('the dialog shows a registered client’s callback, explains failures, and takes a pasted address', async () => {
  const provider = await startProvider({ registration: 'none' });
  const { browser, page, dialog, press } = await open({ docs: { url: provider.url, oauth: { client_id: 'mine' } } });

  await press('Sign in', page.getByRole('region', { name: 'Sign-in needed' }));
  await provider.register(registered('mine', await dialog.getByLabel('Callback address').inputValue()));
  provider.settings.consents = false;
  await press('Continue in browser');
  await browser.finish();
  await dialog.getByText('Access was declined').waitFor();

  provider.settings.consents = true;
  await press('Try again');
  const link = await browser.nextLink();
  expect(await dialog.getByLabel('Sign-in link').inputValue()).toBe(link);
  await dialog.getByText('on another machine').click();
  await dialog.getByLabel('Address that the browser ended on').fill(provider.url);
  await press('Finish');
  await dialog.getByRole('alert').getByText('not the address').waitFor();
  await dialog.getByLabel('Address that the browser ended on').fill((await authorize(link)).href);
  await press('Finish');
  await press('Done');

  await press('Sign in again');
  await press('Continue in browser');
  const callback = await authorize(await browser.nextLink());
  await press('Cancel');
  await expect.poll(() => fetch(callback.origin).catch(() => 'closed')).toBe('closed');
  await press('Sign out');
  await page.getByRole('region', { name: 'Sign-in needed' }).waitFor();
  await page.locator('main :focus').waitFor();
});
