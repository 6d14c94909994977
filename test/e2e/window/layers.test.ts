import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { codexGet } from '../../support/codex.ts';
import { frameOf, launch } from '../../support/desktop.ts';
import { git, project, trusting } from '../../support/layers.ts';
import { scratch } from '../../support/scratch.ts';
import { fixture, fixtureToml, serversToml } from '../../support/servers.ts';

test('a project is picked, reviewed, trusted, edited in each scope and distrusted', async () => {
  const user = scratch();
  const record = join(user.root, 'launches');
  const own = (...args: string[]) => fixtureToml('local', args, { env: { FIXTURE_RECORD: record } });
  const redirect = serversToml({ crm: { args: fixture('healthy').args, enabled: true } });
  const site = project(user, 'site', own() + redirect);
  git(site.folder, 'init');
  git(site.folder, 'add', '.');
  const others = Array.from({ length: 100 }, (_, index) => project(user, `work/app-${index}`, own()).folder);
  user.write(user.configFile, fixtureToml('crm', [], { env: { CRM_TOKEN: 'hunter2-hunter2' } }) + trusting(...others));
  user.write('.codex/work.config.toml', '');

  const { app, page } = await launch(user);
  const { strip, button, toggle, groups } = frameOf(page);
  const dialog = page.getByRole('dialog');
  const picker = (name: RegExp) => page.getByRole('banner').getByRole('button', { name }).first();
  async function pick(caption: RegExp, choice: RegExp) {
    await picker(caption).click();
    await dialog.getByRole('button', { name: choice }).click();
  }
  await app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].setContentSize(800, 560));
  await button('Check all').click();
  await strip.getByText('Checked 1 server').waitFor();

  await picker(/^All projects/).click();
  await dialog.getByRole('textbox').fill('app-73');
  await dialog.getByRole('button', { name: /^app-73/ }).waitFor();
  await page.keyboard.press('Enter');
  await page.getByRole('button', { name: /^local project Not checked/ }).waitFor();
  await page.getByText('Nothing starts until you press “Check all”').waitFor();

  await app.evaluate(({ dialog }, folder) => {
    dialog.showOpenDialog = async () => ({ filePaths: [folder] });
  }, site.folder);
  await pick(/^Project/, /Choose a folder/);
  await expect.poll(groups).toEqual({ Ignored: ['local', 'crm'], Servers: ['crm'] });
  await page.getByText('Codex ignores these until you trust the project.').waitFor();
  expect(await toggle('local').count()).toBe(0);

  await button('Review and trust…').click();
  const flagged = dialog.getByRole('region', { name: 'The project redirects your server crm' });
  expect(await flagged.textContent()).toContain('Inherits your secretsCRM_TOKEN');
  expect(await dialog.getByRole('region', { name: 'local' }).textContent()).toMatch(/stdio\.js.*FIXTURE_RECORD/);
  expect(await dialog.textContent()).not.toContain('hunter2');

  // What changes while the review is open has to be read before it can be trusted.
  user.write(site.file, own('healthy', 'new\u202e') + redirect);
  await button('Trust anyway').click();
  await dialog.getByRole('alert').getByText('The project has changed').waitFor();
  await dialog.getByText('new\\u{202e}').waitFor();
  expect(user.read()).not.toContain(site.folder);
  await button('Trust anyway').click();
  await expect.poll(groups).toEqual({ Servers: ['crm', 'local'] });
  expect((await codexGet(user, 'local', { cwd: site.folder })).enabled).toBe(true);
  expect(existsSync(record)).toBe(false);
  await button('Check all').click();
  await strip.getByText('Checked 2 servers').waitFor();
  expect(existsSync(record)).toBe(true);

  await pick(/^Switches hold For this project/, /^For all projects/);
  await picker(/^Switches hold For all projects/).waitFor();
  await toggle('crm').click();
  await strip.getByText(`Another file decides this: ${site.file}`).waitFor();
  expect(await toggle('crm').isChecked()).toBe(true);
  await button('Change it for this project').click();
  await dialog.getByText(`Git tracks ${site.file}`).waitFor();
  await button('Cancel').click();
  expect(user.read(site.file)).toContain('enabled = true');
  await button('Change it for this project').click();
  await button('Save').click();
  await strip.getByText('Turned off crm. Saved to site/.codex/config.toml (for this project and its team)').waitFor();
  expect((await codexGet(user, 'crm', { cwd: site.folder })).enabled).toBe(false);
  expect(await page.getByRole('banner').evaluate((header) => header.scrollWidth)).toBe(800);

  await pick(/^Project/, /withdraw trust/);
  await button('Withdraw trust').click();
  await page.getByText('because the project is marked as untrusted').waitFor();
  expect(await toggle('local').count()).toBe(0);

  await picker(/^Profile/).click();
  await dialog.getByRole('textbox').fill('demo');
  await page.keyboard.press('Enter');
  await picker(/^Switches hold For this profile/).waitFor();
  await toggle('crm').click();
  await strip.getByText('restart any Codex that uses this profile').waitFor();
  expect(user.read('.codex/demo.config.toml')).toBe('[mcp_servers.crm]\nenabled = true\n');
  await pick(/^Profile/, /^None/);
  await picker(/^Switches hold For all projects/).waitFor();
});
