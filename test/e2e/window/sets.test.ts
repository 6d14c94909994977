import { expect, test } from 'vitest';
import { patchbay } from '../../support/app.ts';
import { frameOf, launch } from '../../support/desktop.ts';
import { scratch } from '../../support/scratch.ts';
import { serversToml } from '../../support/servers.ts';

test('a set is saved, drifts, is applied from header and tray, and is written as a profile', async () => {
  const saved = serversToml({ a: { command: 'a', enabled: true }, b: { command: 'b' } });
  const user = scratch(saved);
  const { app, page } = await launch(user);
  await app.evaluate(({ Tray }) => {
    Tray.prototype.setContextMenu = (menu) => {
      globalThis.setsItem = menu.items.find(({ label }) => label.startsWith('Set'));
    };
  });
  const { button, toggle, strip, groups } = frameOf(page);
  const picker = page.getByRole('banner').getByRole('button', { name: /^Set/ }).first();
  const shown = async () => /"(.*?)"/.exec(await picker.ariaSnapshot())[1];
  const choose = async (name: RegExp) => {
    await picker.click();
    await page.getByRole('dialog', { name: /^Set/ }).getByRole('button', { name }).click();
  };

  await choose(/^Save switches/);
  await button('Save').click();
  await page.getByRole('alert').getByText('1 to 60 characters').waitFor();
  await page.getByRole('textbox', { name: 'Name' }).fill('R&D');
  await page.keyboard.press('Enter');
  await expect.poll(shown).toBe('Set R&D');

  await strip.getByText('Saved the set “R&D”').waitFor();
  await button('Undo').click();
  await expect.poll(shown).toBe('Sets');
  await button('Redo').click();
  await expect.poll(shown).toBe('Set R&D');

  await toggle('a').click();
  await expect.poll(shown).toBe('Set, changed R&D');
  await choose(/^R&D/);
  await strip.getByText('Applied the set “R&D”').waitFor();
  expect(user.read()).toBe(saved);

  await button('Undo').click();
  await strip.getByText('Undone:').waitFor();
  await expect.poll(groups).toEqual({ Servers: ['b'], Disabled: ['a'] });
  const tray = () =>
    app.evaluate(() => globalThis.setsItem && [setsItem, ...setsItem.submenu.items].map((i) => i.label));
  await expect.poll(tray).toEqual(['Set: R&&D (changed)', 'R&&D']);
  await patchbay(user, ['sets', 'save', 'Solo']);
  await expect.poll(tray).toEqual(['Set: Solo', 'R&&D', 'Solo']);
  await app.evaluate(() => setsItem.submenu.items[0].click());
  await expect.poll(shown).toBe('Set R&D');
  await expect.poll(() => user.read()).toBe(saved);

  await expect.poll(groups).toEqual({ Servers: ['a', 'b'] });

  await choose(/^Manage/);
  await button('Actions for Solo').click();
  await page.getByRole('menuitem', { name: 'Write as a profile…' }).click();
  await page.getByText('+enabled = false').waitFor();
  await button('Write profile').click();
  await strip.getByText('codex -p solo').waitFor();
  expect(user.read('.codex/solo.config.toml')).toContain('[mcp_servers.a]\nenabled = false');
});
