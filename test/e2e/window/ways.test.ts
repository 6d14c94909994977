import { expect, test } from 'vitest';
import { openApp } from '../../support/app.ts';
import { frameOf, launch } from '../../support/desktop.ts';
import { scratch } from '../../support/scratch.ts';
import { realServers, serversToml } from '../../support/servers.ts';

/** A window on real servers whose tools are known. */
async function openOn(...names: string[]) {
  const user = scratch();
  const all = realServers(user.home);
  user.write(user.configFile, serversToml(Object.fromEntries(names.map((name) => [name, all[name]]))));
  await openApp(user).ok('servers.check');
  const { page } = await launch(user);
  await page.getByRole('main').getByRole('heading').first().waitFor();
  return { user, page, keyboard: page.keyboard, ...frameOf(page) };
}

const focusIn = (page) =>
  expect.poll(() => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent));

test('the search and the palette find tools and commands as people name them', async () => {
  const { user, page, keyboard, button, dialogGone } = await openOn('everything', 'filesystem', 'memory');
  const field = page.getByRole('searchbox');
  const firstTool = () => expect.poll(() => page.locator('.tool-table li code').first().textContent());

  for (const [query, tool] of [
    ['read file', 'read_file'],
    ['get_sum', 'get-sum'],
    ['renam', 'move_file'],
  ]) {
    await field.fill(query);
    await firstTool().toBe(tool);
  }
  await field.fill('restart');
  await button('Restart memory').waitFor();
  await field.fill('zzz');
  await page.getByText('No match').waitFor();
  await field.fill('disable memory');
  await button('Turn off memory').waitFor();
  await keyboard.press('Enter');
  await keyboard.press('Enter');
  await expect.poll(user.read).toContain('enabled = false');

  async function pick(query: string, option: string) {
    await keyboard.press('ControlOrMeta+Shift+P');
    await page.getByRole('combobox', { name: 'Command palette' }).fill(query);
    await page.getByRole('option', { name: option, selected: true }).waitFor();
    await keyboard.press('Enter');
    await dialogGone();
  }
  await pick('enable memory', 'Turn on memory');
  await expect.poll(user.read).not.toContain('enabled = false');
  await pick('get_sum', 'get-sum Tool of everything');
  await firstTool().toBe('get-sum');
  await pick('restart', 'Restart everything');
  await button('Restart').waitFor();
});

test('the arrow keys move through tool rows, and the focus stays in a test call and comes back from it', async () => {
  const { user, page, keyboard, button, dialogGone } = await openOn('filesystem');
  const names = (await openApp(user).ok('tools.list', { server: 'filesystem' })).map(({ name }) => name);
  const before = user.read();
  const press = async (...keys: string[]) => {
    for (const key of keys) await keyboard.press(key);
  };

  await page.getByRole('checkbox', { name: names[0] }).focus();
  expect(await page.locator('.tool-table li :is(input, select, button):not([tabindex="-1"])').count()).toBe(6);
  await press('Tab', 'ArrowDown', 'ArrowDown', 'End', 'ArrowUp');
  await focusIn(page).toContain(names.at(-2));
  expect(await page.evaluate(() => document.activeElement.tagName)).toBe('SELECT');
  expect(user.read()).toBe(before);

  await press('Home', 'Tab');
  await keyboard.type('10k');
  await press('Enter');
  await page.locator('dialog [data-look=primary]').press('Enter');
  await expect.poll(user.read).toContain('output_token_limit = 10000');
  await page.locator('.tool-table li:first-child .limit-field :focus').waitFor();

  await page.getByRole('switch', { name: names[1], exact: true }).click();
  await expect.poll(() => button(`Test ${names[1]}`).isDisabled()).toBe(true);
  await press('ArrowUp', 'Shift+Tab', 'ArrowDown', 'ArrowDown');
  await focusIn(page).toBe(`Test ${names[2]}`);

  await button('Test write_file').press('Enter');
  await page.getByRole('textbox', { name: 'path' }).fill(`${user.home}/a.txt`);
  await page.getByRole('textbox', { name: 'content' }).fill('a');
  await page.getByRole('dialog').locator('footer [type=submit]').press('Enter');
  await button('Run it').press('Enter');
  await page.getByText('Successfully wrote').first().waitFor();
  await page.getByRole('region', { name: 'Result' }).and(page.locator(':focus-within')).waitFor();
  await press('Escape');
  await dialogGone();
  await focusIn(page).toBe('Test write_file');
});

test('after a fix the focus is on the next problem, and after the last one on the page that follows', async () => {
  const user = scratch('[mcp_servers.a]\ncommand = “x”\nenabled = "no"\ntool_timeout_sec = "5"\n');
  const { page } = await launch(user);
  const cards = page.locator('main section');
  const apply = (card) => card.getByRole('button', { name: /^Apply/ }).press('Enter');

  await apply(cards.nth(1));
  await expect.poll(() => cards.count()).toBe(2);
  await cards.nth(1).locator(':focus').waitFor();
  await apply(cards.nth(1));
  await expect.poll(() => cards.count()).toBe(1);
  await cards.first().locator(':focus').waitFor();
  await apply(cards.first());
  await page.locator('.doctor').waitFor({ state: 'detached' });
  await page.locator('main :focus').waitFor();
});

test('one button fixes all problems of a kind, and a new language leaves the focus on its menu', async () => {
  const user = scratch('[mcp_servers.a]\ncommand = "x"\nargs = ["--host=$DB_HOST", "$DB_NAME"]\n');
  const { page } = await launch(user, { env: { DB_HOST: 'db.internal', DB_NAME: 'shop' } });
  async function open(name: string) {
    await page.getByRole('searchbox').fill(name);
    await page.getByRole('list', { name: 'Commands' }).getByRole('button', { name, exact: true }).click();
  }
  await open('Doctor');
  await page.getByRole('button', { name: 'Fix all 2 like this' }).first().press('Enter');
  await expect.poll(user.read).toContain('args = ["--host=db.internal", "shop"]');
  await page.getByText('in good health').waitFor();
  await page.locator('main :focus').waitFor();

  await open('Settings');
  await page.getByRole('combobox', { name: 'Language' }).focus();
  await page.getByRole('combobox', { name: 'Language' }).selectOption('es');
  await focusIn(page).toBe('Idioma');
});
