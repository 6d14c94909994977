import { expect, test } from 'vitest';
import { frameOf, launch } from '../../support/desktop.ts';
import { project, trusting } from '../../support/layers.ts';
import { scratch } from '../../support/scratch.ts';
import { fixtureToml, stdioFixture } from '../../support/servers.ts';

async function open(user) {
  const { app, page } = await launch(user);
  const { keyboard } = page;
  await page.getByRole('main').getByRole('heading').first().waitFor();
  return {
    app,
    page,
    keyboard,
    said: (text: string | RegExp) => frameOf(page).strip.getByText(text).waitFor(),
    async command(words: string, label: string) {
      await keyboard.press('ControlOrMeta+Shift+P');
      await page.getByRole('combobox', { name: 'Command palette' }).waitFor();
      await keyboard.type(words);
      await page.getByRole('option', { name: label, selected: true }).waitFor();
      await keyboard.press('Enter');
      await page.locator('dialog.palette').waitFor({ state: 'detached' });
    },
    /** Presses Tab until the target has the focus, which has to show at every step. */
    async tabTo(target, key = 'Tab') {
      await target.waitFor();
      for (let count = 0; !(await target.evaluate((element) => element === document.activeElement)); count++) {
        expect(count).toBeLessThan(60);
        await keyboard.press(key);
        const unmarked = await page.evaluate(() => {
          const focused = document.activeElement;
          const { outlineStyle, outlineWidth } = getComputedStyle(focused.closest('.search-field') ?? focused);
          return focused !== document.body && (outlineStyle === 'none' || outlineWidth === '0px') && focused.outerHTML;
        });
        expect(unmarked).toBe(false);
      }
    },
  };
}

test('a server is added, checked, limited, tested, switched and restored without a pointer', async () => {
  const user = scratch('');
  const { page, keyboard, said, command, tabTo } = await open(user);
  const { button, toggle, dialogGone } = frameOf(page);

  await command('add', 'Add server');
  await tabTo(page.getByRole('textbox', { name: 'Text from the instructions' }));
  await keyboard.insertText(`codex mcp add notes -- "${process.execPath}" "${stdioFixture}"`);
  await page.getByRole('group', { name: 'notes' }).waitFor();
  await tabTo(button('Try and add'));
  await keyboard.press('Enter');
  await said('Added notes');
  await dialogGone();
  await tabTo(page.getByRole('banner').getByRole('button', { name: 'Check all' }));
  await keyboard.press('Enter');
  await said('1 ready');

  await tabTo(page.getByRole('textbox', { name: 'Output limit for echo' }));
  await keyboard.type('500\n');
  await expect.poll(user.read).toContain('output_token_limit = 500');
  await tabTo(button('Test echo'));
  await keyboard.press('Enter');
  await page.getByRole('dialog', { name: 'Test echo' }).waitFor();
  await keyboard.press('Escape');
  await dialogGone();
  await keyboard.press('Tab');
  await keyboard.press('Space');
  await expect.poll(user.read).toContain('disabled_tools = ["echo"]');

  await keyboard.press('ControlOrMeta+k');
  await keyboard.press('ArrowDown');
  await tabTo(toggle('notes'));
  await keyboard.press('Space');
  await said('Turned off notes');
  await tabTo(button('Undo'), 'Shift+Tab');
  await keyboard.press('Enter');
  await expect.poll(user.read).not.toContain('enabled = false');
});

test('the palette goes anywhere, switches, undoes, applies a set and picks a project', async () => {
  const user = scratch();
  const config =
    fixtureToml('alpha') + fixtureToml('beta', [], { enabled: true }) + trusting(project(user, 'site').folder);
  user.write(user.configFile, config);
  const { page, keyboard, said, command } = await open(user);
  await page.evaluate(`patchbay.call('sets.save', { name: 'Café' })`);

  await command('beta', 'beta Go to server');
  await page.getByRole('heading', { name: 'beta' }).waitFor();
  await command('log alp', 'alpha: Log');
  await page.getByRole('tab', { name: 'Log', selected: true }).waitFor();
  await command('off be', 'Turn off beta');
  await said('Turned off beta');
  await command('undo', 'Undo');
  await said('Undone:');
  expect(user.read()).toBe(config);
  await command('off be', 'Turn off beta');
  await said(/^Turned off beta\. Saved/);
  await command('cafe', 'Apply the set “Café”');
  await said('Applied the set');
  expect(user.read()).toBe(config);
  await command('site', 'Project: site');
  await page.getByRole('button', { name: 'Project site' }).waitFor();

  await command('search', 'Search');
  await keyboard.press('ControlOrMeta+Shift+P');
  await page.getByRole('option', { name: 'Check all', selected: true }).waitFor();
  await keyboard.press('ArrowDown');
  await page.getByRole('option', { name: 'Add server', selected: true }).waitFor();
  await keyboard.type('zzz\n');
  await page.getByRole('dialog').getByText('No match').waitFor();
  await keyboard.press('Escape');
  await page.locator('[type=search]:focus').waitFor();
});

test('the menu acts in the window, and neither it nor a stray click takes away a form', async () => {
  const { app, page, keyboard, said } = await open(scratch(fixtureToml('alpha')));
  const { dialogGone } = frameOf(page);
  const dialog = page.getByRole('dialog');
  await expect.poll(() => app.evaluate(({ Menu }) => Menu.getApplicationMenu() !== null)).toBe(true);
  // Playwright's keys go straight to the page, past the menu.
  const press = (keyCode: string, ...modifiers: string[]) =>
    app.evaluate(
      ({ BrowserWindow }, key) =>
        BrowserWindow.getAllWindows()[0].webContents.sendInputEvent({ type: 'keyDown', ...key }),
      { keyCode, modifiers },
    );

  await press('N', 'control');
  const name = dialog.getByRole('textbox', { name: 'Text from the instructions' });
  await name.fill('half-typed');
  await page.mouse.click(4, 4);
  await page.evaluate(
    `patchbay.subscribe((lines) => (window.lastAction = /"action":"(.*?)"/.exec(lines)?.[1] ?? window.lastAction)), 0`,
  );
  await press('H', 'control', 'shift');
  await expect.poll(() => page.evaluate('window.lastAction')).toBe('history');
  await keyboard.press('ControlOrMeta+Shift+P');
  await keyboard.type('!');
  expect(await name.inputValue()).toBe('half-typed!');
  await keyboard.press('Escape');
  await dialogGone();

  await press('F1');
  await dialog.getByRole('heading', { name: 'Help' }).waitFor();
  await page.mouse.click(4, 4);
  await dialogGone();
  await press('R', 'control');
  await said('1 ready');

  await page.evaluate(`patchbay.call('preferences.setLanguage', { language: 'ru' })`);
  await expect.poll(() => app.evaluate(({ Menu }) => Menu.getApplicationMenu().items[0].label)).toBe('Файл');
});

test('nothing moves when the system asks for reduced motion', async () => {
  const { page, command } = await open(scratch(fixtureToml('slow', ['slow', 30_000])));
  const moving = () =>
    page.evaluate(() => [
      document.getAnimations().filter(({ playState }) => playState === 'running').length > 0,
      getComputedStyle(document.querySelector('[role=switch]'), '::after').transitionDuration !== '0s',
    ]);
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await command('check', 'Check all');
  await page.locator('nav .spinner').waitFor();
  expect(await moving()).toEqual([true, true]);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await expect.poll(moving).toEqual([false, false]);
});
