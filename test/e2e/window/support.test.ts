import { expect, test } from 'vitest';
import { frameOf, launch } from '../../support/desktop.ts';
import { scratch } from '../../support/scratch.ts';
import { fixtureToml } from '../../support/servers.ts';
import { violations } from './inspection.ts';
import { stage } from './staging.ts';

async function open() {
  const { app, page } = await launch(scratch(fixtureToml('kit')));
  await page.locator('.server-head').waitFor();
  await app.evaluate(({ clipboard }) => clipboard.clear());
  return {
    app,
    page,
    ...frameOf(page),
    fault: page.getByRole('alert').filter({ hasText: 'Patchbay could not show this' }),
    copied: () => app.evaluate(({ clipboard }) => clipboard.readText()),
    /** Makes a function of the browser throw, and returns the way to mend it. */
    async sabotage(name: string) {
      await page.evaluate(`window.intact = ${name}; ${name} = function () { throw new Error('planted fault'); }; 0`);
      return () => page.evaluate(`${name} = window.intact; 0`);
    },
  };
}

test('a page that fails says so, leaves the frame usable, and can be tried again', async () => {
  const { page, button, toggle, strip, fault, copied, sabotage } = await open();
  const mend = await sabotage('Intl.DisplayNames');
  await button('Settings').click();
  await fault.getByText('Error: planted fault').waitFor();
  expect(await violations(page)).toEqual([]);
  await button('Copy diagnostics').click();
  await expect.poll(copied).toMatch(/planted fault\s+at /);

  await toggle('kit').click();
  await strip.getByText('Turned off kit').waitFor();
  await button('Activity').click();
  await page.getByRole('heading', { name: 'Activity' }).waitFor();

  await button('Settings').click();
  await fault.waitFor();
  await mend();
  await button('Try again').click();
  await page.getByRole('combobox', { name: 'Language' }).waitFor();
});

test('a tab or a dialog that fails takes nothing else along', async () => {
  const { page, button, dialogGone, fault, sabotage } = await open();
  await button('Check all').click();
  const mend = await sabotage('Intl.DateTimeFormat');
  await page.getByRole('tab', { name: 'Log' }).click();
  await fault.waitFor();
  await page.getByRole('tab', { name: 'Tools' }).click();
  await page.locator('.tool-table').waitFor();
  await mend();

  await sabotage('Array.prototype.toSorted');
  await page.keyboard.press('ControlOrMeta+Shift+P');
  await page.getByRole('dialog').getByText('Error: planted fault').waitFor();
  await page.keyboard.press('Escape');
  await dialogGone();
  await button('History').click();
  await page.getByRole('dialog', { name: 'History' }).waitFor();
});

test('a frame that fails can be tried again', async () => {
  const { page, show } = await stage();
  await show({ ignored: null });
  await page.getByText('Patchbay could not show this').waitFor();
  await show({});
  await page.getByRole('button', { name: 'Try again' }).click();
  await page.locator('.server-head').waitFor();
});

test('Help and its menu copy diagnostics, with the page’s uncaught faults', async () => {
  const { app, page, button, strip, dialogGone, copied } = await open();
  await page.evaluate(`
    setTimeout(() => { throw new Error('nobody caught this'); });
    void Promise.reject(new Error('nobody awaited this'));
  `);
  await button('Help').click();
  await button('Copy diagnostics').click();
  await page.getByRole('dialog').getByText('Copied, with secrets masked').waitFor();
  await expect.poll(copied).toContain('nobody caught this');
  expect(await copied()).toContain('nobody awaited this');
  await page.keyboard.press('Escape');
  await dialogGone();

  await app.evaluate(({ Menu, clipboard }) => {
    clipboard.clear();
    const help = Menu.getApplicationMenu().items.at(-1).submenu;
    help.items.find(({ label }) => label === 'Copy diagnostics').click();
  });
  await strip.getByText('Copied, with secrets masked').waitFor();
  await expect.poll(copied).toContain('nobody caught this');
});
