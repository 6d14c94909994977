import { expect, test } from 'vitest';
import { SERVE, script } from '../../core/diagnosis/reported/stand-ins.ts';
import { codexBinary, codexGet } from '../../support/codex.ts';
import { frameOf, launch } from '../../support/desktop.ts';
import { scratch } from '../../support/scratch.ts';
import { fixture, serversToml } from '../../support/servers.ts';
import { dress, smallest } from './looks.ts';

test('the card names a cause, fixes it, measures, copies a report, and keeps a warning to one line', async () => {
  const odd = [{ name: 'odd', inputSchema: { required: true } }];
  const user = scratch(
    serversToml({
      crm: { ...fixture('needs', 'CRM_TOKEN'), required: true, env: { API_KEY: 'hunter3' } },
      slow: { ...fixture('slow', 500), startup_timeout_sec: 0.3 },
      unknown: { ...fixture('exit', '<img src=x> hunter3'), required: true, env: { API_KEY: 'hunter3' } },
      wobbly: { ...fixture('offer', JSON.stringify(odd)), required: true },
    }),
  );
  user.write('.profile', 'export CRM_TOKEN=hunter2');
  const { app, page } = await launch(user, { env: { PATCHBAY_CODEX: codexBinary } });
  const { button, strip } = frameOf(page);
  const row = (text: string) => page.getByRole('button', { name: new RegExp(`^${text}`) });
  await button('Check all').click();
  await strip.getByText(/1 ready, 3 failed/).waitFor();

  await row('crm.*Asks for CRM_TOKEN').click();
  const card = page.getByRole('region', { name: 'Asks for CRM_TOKEN, which Codex does not pass on' });
  await card.getByText(/^\+env_vars = .*"CRM_TOKEN"/).waitFor();
  expect(await card.innerText()).toMatch(/Your terminal.*is required.*Exited with code 1.*CRM_TOKEN is not set/s);
  expect(await page.content()).not.toContain('hunter');
  await button('Apply fix and retry').click();
  await row('crm.*Ready').waitFor();
  expect((await codexGet(user, 'crm')).transport.env_vars).toEqual(['CRM_TOKEN']);

  await row('unknown').click();
  await page
    .getByRole('region', { name: 'Stopped with “<img src=x> ••••••”' })
    .getByText('<img src=x> ••••••', { exact: true })
    .waitFor();
  expect(await button('Apply fix and retry').count()).toBe(0);
  await button('Copy report').click();
  await page.getByText('Copied, with secrets masked').waitFor();
  const report = () => app.evaluate(({ clipboard }) => clipboard.readText());
  await expect.poll(report).toMatch(/Electron \d+.*\[mcp_servers\.unknown].*<img src=x> ••••••/s);
  await button('Make optional').click();
  await page.getByText('Codex will start').waitFor();

  await row('slow').click();
  await page.getByRole('list', { name: 'Where the time went' }).getByText('no answer').first().waitFor();
  await button('Measure its start').click();
  await page.getByRole('heading', { name: /^Set the startup timeout to \d+ s$/ }).waitFor();
  await button('Apply fix and retry').click();
  await row('slow.*Ready').waitFor();

  await row('wobbly').click();
  const warning = page.getByText('Codex hides a tool whose schema it cannot read');
  const advice = page.getByText('never offers it to the model');
  await warning.waitFor();
  expect(await advice.count()).toBe(0);
  await warning.click();
  await advice.waitFor();
  await page.getByRole('switch', { name: 'odd' }).click();
  await warning.waitFor({ state: 'detached' });
});

test('in the smallest window a fix is in view and keeps the focus, and a measurement outlasts a look elsewhere', async () => {
  const user = scratch();
  const noisy = 'seq 40 >&2; exec "$0" "$@"';
  const { command, args } = fixture('needs', 'CRM_TOKEN');
  // It starts only once the test has made the file.
  const gated = ['-c', 'until [ -e go ]; do sleep 0.1; done; exec "$0" "$@"', command, ...fixture().args];
  user.write(
    user.configFile,
    serversToml({
      crm: { command: 'sh', args: ['-c', noisy, command, ...args], required: true },
      slow: { command: 'sh', args: gated, startup_timeout_sec: 0.1 },
    }),
  );
  user.write('.profile', 'export CRM_TOKEN=hunter2');
  const { app, page } = await launch(user, { env: { PATCHBAY_CODEX: codexBinary } });
  await dress({ app, page }, smallest);
  const { button, strip } = frameOf(page);
  const row = (text: string) => page.locator('[data-server]').getByRole('button', { name: new RegExp(`^${text}`) });
  await button('Check all').click();
  await strip.getByText(/2 failed/).waitFor();

  await row('slow').click();
  await button('Measure its start').click();
  await button('Stop measuring').click();
  await button('Measure its start').click();
  await row('crm').click();
  await page.getByText(/^\+env_vars/).waitFor();
  const { y, height } = await button('Apply fix and retry').boundingBox();
  expect(y + height).toBeLessThan(smallest.height);
  await row('slow').click();
  await button('Stop measuring').waitFor();
  await row('crm').click();
  user.write('go', '');

  await button('Apply fix and retry').press('Enter');
  await row('crm.*Ready').waitFor();
  await expect.poll(() => page.locator('main :focus').count()).toBe(1);
  await row('slow').click();
  await page.getByRole('heading', { name: /^Set the startup timeout/ }).waitFor();
});

test('a withheld proxy is named, and passed on, while the start still waits', async () => {
  const user = scratch();
  const command = script(user, 'npx', `[ "$HTTPS_PROXY" ] || exec sleep 600\n${SERVE}`);
  user.write(user.configFile, serversToml({ shelf: { command, startup_timeout_sec: 600 } }));
  user.write('.profile', 'export HTTPS_PROXY=http://127.0.0.1:9');
  const { page } = await launch(user, { env: { PATCHBAY_CODEX: codexBinary } });
  const { button } = frameOf(page);
  await button('Check all').first().click();
  await page.getByRole('button', { name: /^shelf.*Starting/ }).click();
  await page.getByText('Its download does not use your proxy').click();
  await button('Apply fix and retry').click();
  await page.getByRole('button', { name: /^shelf.*Ready/ }).waitFor();
});
