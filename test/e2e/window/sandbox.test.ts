import { join } from 'node:path';
import { expect, test } from 'vitest';
import { configure, reaching } from '../../core/sandbox/confined.ts';
import { patchbay } from '../../support/app.ts';
import { codexBinary } from '../../support/codex.ts';
import { launch } from '../../support/desktop.ts';
import { scratch } from '../../support/scratch.ts';
import { dress, smallest } from './looks.ts';

test('the window confines a server, opens what a test call is denied, and turns the sandbox off', async () => {
  const user = scratch();
  const diary = user.write('docs/diary', 'Dear diary');
  user.write('notes/a', '');
  const before = configure(user, { notes: reaching(user, [join(user.home, 'notes')]) });
  const { page } = await launch(user, { env: { PATCHBAY_CODEX: codexBinary } });
  const dialog = page.getByRole('dialog');
  const press = (name: string) => page.getByRole('button', { name, exact: true }).last().click();
  await page.getByRole('button', { name: 'Check all' }).first().click();
  await page.getByRole('tab', { name: 'Settings' }).click();
  await press('Set up…');
  expect(await dialog.getByRole('textbox', { name: 'Folder' }).inputValue()).toBe(join(user.home, 'notes'));
  expect(await dialog.getByRole('radio', { name: 'No network' }).isChecked()).toBe(true);

  await press('Add a folder');
  await page.keyboard.type('~/.ssh');
  await dialog.getByRole('radio', { name: 'Only these hosts' }).check();
  await dialog.getByRole('textbox', { name: 'Hosts' }).fill('api.example.com');
  await press('Try and save');
  await dialog.getByRole('alert').getByText('stays closed').waitFor();
  await press('Remove ~/.ssh');
  await press('Try and save');
  await page.getByText('Home folder closed. Network: api.example.com').waitFor();
  await page.getByRole('navigation').getByText('sandboxed').waitFor();

  await page.getByRole('tab', { name: 'Tools' }).click();
  await press('Test read');
  await dialog.locator('.field[aria-label="path"]').fill(diary);
  await dialog.locator('footer [type=submit]').click();
  await dialog.getByText(`The sandbox kept notes from reading ${diary}.`).waitFor();
  await press('Allow that…');
  await press('Try and save');
  await dialog.locator('footer [type=submit]').click();
  await dialog.getByText('Dear diary').waitFor();
  await press('Close');

  await page.getByRole('tab', { name: 'Settings' }).click();
  await press('Change…');
  await press('Turn off');
  await expect.poll(user.read).toBe(before);
}, 120_000);

test('the dialog tries again with what a start was denied, and saves other tools only when told to', async () => {
  const user = scratch();
  const [needed, extra] = [user.write('.config/notes/settings.json', '{}'), user.write('plugins/extra', '')];
  const start = `process.env.NEEDS = "${needed}"; process.env.EXTRA = "${extra}"; require("./server.cjs")`;
  const notes = { ...reaching(user), args: [user.write('tools/reaching/start.cjs', start)] };
  const before = configure(user, { notes });
  await patchbay(user, ['check']);
  const { app, page } = await launch(user, { env: { PATCHBAY_CODEX: codexBinary } });
  const alert = page.getByRole('dialog').getByRole('alert');
  const press = (name: string) => page.getByRole('button', { name, exact: true }).last().click();
  await page.getByRole('navigation').getByText('notes', { exact: true }).click();
  await page.getByRole('tab', { name: 'Settings' }).click();
  await dress({ app, page }, smallest);
  await press('Set up…');
  await press('Try and save');
  await alert.getByText(`The sandbox kept notes from reading ${needed}.`).waitFor();
  const buttons = await page.getByRole('button', { name: 'Try and save' }).boundingBox();
  expect(buttons.y + buttons.height).toBeLessThan(smallest.height);
  await press('Allow that and try again');
  await alert.getByText('These differ: extra.').waitFor();
  expect(user.read()).toBe(before);
  await press('Save anyway');
  await page.getByText('Home folder closed. Network: None').waitFor();
  expect(user.read()).toContain(needed);
}, 120_000);
