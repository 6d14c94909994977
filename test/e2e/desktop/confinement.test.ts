import { once } from 'node:events';
import { statSync } from 'node:fs';
import { createServer } from 'node:http';
import { expect, onTestFinished, test } from 'vitest';
import { launch } from '../../support/desktop.ts';
import { scratch } from '../../support/scratch.ts';

async function website() {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { url: `http://127.0.0.1:${server.address().port}/`, requests };
}

test('the page gets the client, and no Node, network, inline code, permission or other page', async () => {
  const user = scratch('');
  const { url, requests } = await website();
  const { app, page } = await launch(user);
  await page.getByRole('button', { name: 'Check all' }).waitFor();
  const home = page.url();

  expect(await page.evaluate(() => [Object.keys(patchbay), typeof require, typeof process])).toEqual([
    ['call', 'subscribe'],
    'undefined',
    'undefined',
  ]);
  expect(statSync(user.env.PATCHBAY_HOME).mode & 0o777).toBe(0o700);
  expect(await app.evaluate(({ app }) => app.getPath('userData'))).toContain(user.env.PATCHBAY_HOME);

  const refusal = { ok: false, problem: { code: 'bad-input' } };
  expect(await page.evaluate(() => patchbay.call('servers.switch', { server: 1 }))).toMatchObject(refusal);
  expect(await page.evaluate(() => patchbay.call('constructor', {}))).toMatchObject(refusal);

  await page.evaluate((url) => {
    window.refused = [];
    document.addEventListener('securitypolicyviolation', (event) =>
      refused.push(`${event.effectiveDirective} ${event.blockedURI}`),
    );
    const add = (tag, properties) => document.body.append(Object.assign(document.createElement(tag), properties));
    fetch(url).catch(() => {});
    add('img', { src: url });
    add('script', { src: url });
    add('script', { text: 'window.ran = true' });
    setTimeout('window.ran = true');
  }, url);
  await expect
    .poll(() => page.evaluate(() => refused.toSorted()))
    .toEqual([
      `connect-src ${url}`,
      `img-src ${url}`,
      'script-src eval',
      `script-src-elem ${url}`,
      'script-src-elem inline',
    ]);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();

  expect(await page.evaluate(() => Notification.requestPermission())).toBe('denied');
  await expect(page.evaluate(() => navigator.clipboard.readText())).rejects.toThrow(/denied/);
  await page.evaluate(() => navigator.clipboard.writeText('copied'));
  await expect.poll(() => app.evaluate(({ clipboard }) => clipboard.readText())).toBe('copied');

  expect(await page.evaluate((url) => window.open(url), url)).toBeNull();
  const prevented = await app.evaluate(({ BrowserWindow }, url) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    webContents.executeJavaScript(`location = ${JSON.stringify(url)}`);
    return new Promise((done) => webContents.once('will-frame-navigate', (event) => done(event.defaultPrevented)));
  }, url);
  expect([prevented, page.url(), requests]).toEqual([true, home, []]);
  // The end of the prevented navigation would be taken for the failure of the next.
  await expect
    .poll(() => app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].webContents.isLoading()))
    .toBe(false);

  // Only the main process can put another page in the window. That page has the preload, but is not answered.
  const answer = await app.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    await webContents.loadURL('data:text/html,');
    return webContents.executeJavaScript(`patchbay.call('snapshot', {}).catch(String)`);
  });
  expect(answer).toContain('Only Patchbay’s own page');
});
