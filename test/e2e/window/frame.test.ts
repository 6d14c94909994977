import { expect, test } from 'vitest';
import { codexBinary } from '../../support/codex.ts';
import { comeBack, frameOf, launch } from '../../support/desktop.ts';
import { plugin } from '../../support/layers.ts';
import { processesOf } from '../../support/processes.ts';
import { scratch } from '../../support/scratch.ts';
import { fixture, fixtureToml } from '../../support/servers.ts';

test('from no config to a list that is searched, switched, edited outside, broken and mended', async () => {
  const user = scratch();
  const { page } = await launch(user, { env: { PATCHBAY_CODEX: codexBinary }, onOverview: true });
  const { strip, button, toggle, groups } = frameOf(page);
  await page.getByText('Codex has no config file yet').waitFor();

  const kit = plugin(user, 'kit', { finder: fixture() });
  const config = `${fixtureToml('alpha')}${fixtureToml('beta')}[plugins."${kit}"]\n`;
  user.write(user.configFile, config);
  await expect.poll(groups).toEqual({ Servers: ['alpha', 'beta'], 'Plugin kit@market': ['finder'] });
  const firstRun = page.getByText('Nothing starts until you say so');
  await firstRun.waitFor();
  expect(processesOf(user).filter(({ command }) => command.includes('stdio.js'))).toEqual([]);
  await button('Check all').click();
  await strip.getByText(/Checked 3 servers.*3 ready/).waitFor();
  await firstRun.waitFor({ state: 'detached' });

  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type('bet');
  await expect.poll(groups).toEqual({ Servers: ['beta'] });
  await page.getByRole('heading', { name: 'beta' }).waitFor();
  await page.getByRole('searchbox', { name: 'Search servers' }).fill('echo');
  await page.getByRole('button', { name: /^alpha.*1 match/ }).waitFor();
  await page.keyboard.type('zzz');
  await page.getByText('No server or known tool matches “echozzz”.').waitFor();
  await page.keyboard.press('Escape');

  // Undo is where it first appeared when Codex's confirmation has come in.
  await toggle('alpha').click();
  const undoAt = await button('Undo').boundingBox();
  await strip.getByRole('img', { name: 'Codex has read the change back' }).waitFor();
  expect(await strip.textContent()).toContain(
    'Turned off alpha. Saved to config.toml (for all projects); restart Codex if it is open.',
  );
  expect(await button('Undo').boundingBox()).toEqual(undoAt);
  expect((await groups()).Servers).toEqual(['alpha', 'beta']);
  await button('Show diff').click();
  await page.getByRole('dialog').getByText('+enabled = false').waitFor();
  await page.keyboard.press('Escape');
  await comeBack(page);
  await expect.poll(groups).toMatchObject({ Servers: ['beta'], Disabled: ['alpha'] });
  await button('Undo').click();
  await strip.getByText('Undone: Turned off alpha').waitFor();
  expect(user.read()).toBe(config);

  await toggle('finder').click();
  await strip.getByText('Turned off finder').waitFor();
  await page.getByRole('banner').hover();
  await comeBack(page);
  await expect.poll(groups).toEqual({ Servers: ['alpha', 'beta'], 'Plugin kit@market': ['finder'] });

  user.write(user.configFile, `${config}broken`);
  await page.getByRole('banner').getByText('Codex will not start').waitFor();
  await page.getByRole('heading', { name: 'Codex cannot load its config' }).waitFor();
  await page.getByRole('button', { name: /^beta/ }).click();
  await page.getByText('These are the last known servers').waitFor();
  expect(await toggle('beta').isDisabled()).toBe(true);
  await button('Show why').click();

  user.write(user.configFile, fixtureToml('beta', [], { enabled: false }) + fixtureToml('gamma'));
  await page.getByRole('heading', { name: 'beta' }).waitFor();
  await expect.poll(groups).toEqual({ Servers: ['gamma'], Disabled: ['beta'] });
  await expect.poll(() => Promise.all([toggle('beta').isChecked(), toggle('beta').isEnabled()])).toEqual([false, true]);
});
