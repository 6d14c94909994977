import type { Page } from 'playwright-core';
import { parse } from 'smol-toml';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { offering, tool } from '../../core/context-servers.ts';
import { openApp } from '../../support/desktop.ts';
import { plugin, project, toml, trusting } from '../../support/layers.ts';
import { createScratch } from '../../support/scratch.ts';
import { fixture, PATIENT, serversToml } from '../../support/servers.ts';

const MARKUP = '<img src=x onerror="document.title=1">';
const inputSchema = { type: 'object' };
const offered = [
  { name: 'file_read', description: 'Reads a file.\nAt length.', inputSchema, annotations: { readOnlyHint: true } },
  { name: 'web_fetch', inputSchema, annotations: { readOnlyHint: true, openWorldHint: true } },
  { name: 'erase', inputSchema, annotations: { destructiveHint: true } },
  { name: '<b>bold</b>', description: MARKUP, inputSchema },
];
const launching = fixture('offer', JSON.stringify(offered));

const user = createScratch();
const wordy = { description: 'Long.\n'.repeat(400) };
const plain = offering(
  user,
  'plain',
  ['get_issue', 'whoami', 'push_files'].map((name) => tool(name, wordy)),
);
const kit = plugin(user, 'kit', { bundled: launching });
const site = project(user, 'site', '[mcp_servers.files.tools.erase]\noutput_token_limit = 70\n');
const config = (settings = {}, top = {}) =>
  PATIENT +
  toml({ ...top, plugins: { [kit]: {} } }) +
  trusting(site.folder) +
  serversToml({ files: { ...launching, ...settings }, many: fixture('tools', 300), plain });

let page: Page;
let close: () => Promise<void>;

const call = (name: string, input: object) => page.evaluate(`patchbay.call('${name}', ${JSON.stringify(input)})`);
const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
const toggle = (name: string) => page.getByRole('switch', { name, exact: true });
const row = (name: string) => page.getByRole('listitem').filter({ has: toggle(name) });
const limit = (tool: string) => page.getByRole('textbox', { name: `Output limit for ${tool}` });
const notice = () => page.getByRole('tabpanel').getByRole('note');
const said = (text: string) => page.getByRole('status').getByText(text).first().waitFor();
const open = (server: string) => page.getByRole('navigation').getByText(server, { exact: true }).click();

function saved() {
  const { files } = parse(user.read()).mcp_servers as Record<string, Record<string, unknown>>;
  const { command: _command, args: _args, ...settings } = files;
  return settings;
}

async function type(tool: string, text: string) {
  await limit(tool).fill(text);
  await limit(tool).press('Enter');
}

async function choose(item: string) {
  await button('Actions for all tools').click();
  await page.getByRole('menu').getByLabel(item).click();
}

/** Replaces the config, and enters the tab afresh once the app has read it. */
async function start(settings = {}, top = {}) {
  const mark = `mark${Date.now()}`;
  user.write(user.configFile, config(settings, top) + serversToml({ [mark]: { command: 'none', enabled: false } }));
  await open(mark);
  await open('files');
  await toggle('erase').waitFor();
}

beforeAll(async () => {
  user.write(user.configFile, config());
  const opened = await openApp(user);
  page = opened.page;
  close = () => opened.app.close();
  await call('servers.check', {});
});

afterAll(async () => {
  await close();
  user.remove();
});

test('a switch moves nothing, and a tool that only the config names can be switched on and back', async () => {
  await start({ disabled_tools: ['gone'] });
  const places = async () => Promise.all(['erase', 'gone'].map((name) => toggle(name).boundingBox()));
  const before = await places();
  await page.getByText(/^4 of 4 on · about \d+ tokens in every thread, \d+ more when needed$/).waitFor();
  expect(await row('gone').innerText()).toContain('No longer offered');

  await toggle('erase').click();
  await page.getByText(/^3 of 4 on/).waitFor();
  await expect.poll(() => row('erase').getAttribute('data-off')).toBe('true');
  await toggle('gone').click();
  await row('gone').getByText('No longer in your config').waitFor();
  expect(await toggle('gone').isChecked()).toBe(true);
  expect(saved()).toEqual({ disabled_tools: ['erase'] });
  expect(await places()).toEqual(before);

  await toggle('gone').click();
  await expect.poll(saved).toEqual({ disabled_tools: ['erase', 'gone'] });
});

test('what a server says stays text, and its hints are called its claim', async () => {
  await start();
  expect(await row('<b>bold</b>').innerText()).toContain(MARKUP);
  expect(await page.getByRole('tabpanel').locator('img, b').count()).toBe(0);
  expect(await row('web_fetch').innerText()).toContain('Reads');
  expect(await row('erase').innerText()).toContain('Can destroy data');
  expect(await row('erase').getByText('Can destroy data').getAttribute('title')).toContain('nothing checks it');
});

test('a typed limit is saved and enforced, a bad one is refused, and the last one offers to stop enforcing', async () => {
  await start();
  expect(await limit('erase').getAttribute('placeholder')).toBe('Default (10K)');
  for (const bad of ['0', '6.5', '1000001']) {
    await type('erase', bad);
    await said(`“${bad}” is not`);
    await expect.poll(() => limit('erase').getAttribute('aria-invalid')).toBe('true');
  }
  expect(saved()).toEqual({});

  await type('erase', '6 000');
  await expect.poll(() => limit('erase').inputValue()).toBe('6,000');
  expect(saved()).toEqual({ omit_tools_from: ['code_mode'], tools: { erase: { output_token_limit: 6000 } } });

  await type('erase', '');
  await button('Turn that off').click();
  await notice().waitFor({ state: 'detached' });
  expect(saved()).toEqual({});
});

test('the dialog sets a limit without enforcing it, and the row then offers the fix', async () => {
  await start();
  await limit('erase').fill('many');
  await button('Limit options for erase').click();
  const dialog = page.getByRole('dialog');
  await button('Save').click();
  await dialog.getByRole('alert').getByText('“many” is not').waitFor();

  await dialog.getByRole('textbox').fill('5000');
  await dialog.getByText('beyond 6,000 tokens, or 24,000 bytes').waitFor();
  await dialog.getByText(/adds \d+ tokens to every thread/).waitFor();
  expect(await dialog.getByRole('checkbox').isChecked()).toBe(true);
  await dialog.getByRole('checkbox').uncheck();
  await button('Save').click();
  await dialog.waitFor({ state: 'detached' });
  expect(saved()).toEqual({ tools: { erase: { output_token_limit: 5000 } } });
  expect(await page.locator(':focus').getAttribute('aria-label')).toBe('Limit options for erase');

  await button('No effect: fix').click();
  await button('No effect: fix').waitFor({ state: 'detached' });
  expect(saved().omit_tools_from).toEqual(['code_mode']);
});

test('a limit on a plugin’s server is marked as having no effect and no fix', async () => {
  await start();
  await open('bundled');
  await type('erase', '500');
  await notice().getByText('for a plugin’s server Codex has no way').waitFor();
  expect(await row('erase').innerText()).toMatch(/from user config\s+No effect(?!:)/);
  expect(await button(/make (it|them) work|fix/i).count()).toBe(0);
});

test('an approval says what Codex will do, also after the policy has changed', async () => {
  await start();
  const approval = (tool: string) => page.getByRole('combobox', { name: `Approval for ${tool}` });
  const modeAndEffect = (tool: string) =>
    approval(tool).evaluate((menu) => [menu.selectedOptions[0].label, menu.nextElementSibling.textContent].join('|'));
  const shown = () => Promise.all(['file_read', 'erase'].map(modeAndEffect));
  expect(await shown()).toEqual(['Auto|runs without asking', 'Auto|asks first']);

  await page.getByRole('combobox', { name: 'Default approval' }).selectOption('Always ask');
  await approval('erase').selectOption('Ask before writing');
  await expect.poll(shown).toEqual(['Always ask|', 'Ask before writing|asks first']);
  expect(saved()).toEqual({ default_tools_approval_mode: 'prompt', tools: { erase: { approval_mode: 'writes' } } });

  user.write(user.configFile, `approval_policy = "never"\n${user.read()}`);
  await expect.poll(shown).toEqual(['Always ask|Codex refuses it', 'Ask before writing|Codex refuses it']);
  await approval('erase').selectOption({ value: '' });
  await expect.poll(saved).toEqual({ default_tools_approval_mode: 'prompt' });
});

test('a bulk action is one edit and one undo', async () => {
  await start({ disabled_tools: ['file_read'] });
  const before = user.read();
  await choose('Turn all off');
  await page.getByText('0 of 4 on', { exact: true }).waitFor();
  await button('Undo').click();
  await expect.poll(() => user.read()).toBe(before);

  await choose('Turn off the tools that change things');
  await expect.poll(saved).toEqual({ disabled_tools: ['file_read', 'erase', '<b>bold</b>'] });
  await choose('New tools stay off');
  await expect.poll(saved).toEqual({ enabled_tools: ['web_fetch'] });
  await choose('Turn all on');
  await page.getByText(/^4 of 4 on/).waitFor();

  const seeding = page.getByRole('menuitemcheckbox', { name: 'Limit new tools', includeHidden: true });
  await choose('Limit new tools');
  await expect.poll(() => seeding.getAttribute('aria-checked')).toBe('true');
});

test('suggested limits are previewed, keep the user’s own, and are made to work unless that is unticked', async () => {
  await start({ tools: { erase: { output_token_limit: 70 } } });
  const before = user.read();
  await button('Suggest limits').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByText('+output_token_limit = 10000').waitFor();
  expect(await dialog.getByRole('listitem').allInnerTexts()).toEqual([
    'file_read\n10,000',
    'web_fetch\nno limit',
    'erase\nkeeps 70',
    '<b>bold</b>\n6,000',
  ]);
  expect(await dialog.getByRole('checkbox').isChecked()).toBe(true);
  await dialog.getByText('+omit_tools_from').waitFor();
  await dialog.getByRole('checkbox').uncheck();
  expect(user.read()).toBe(before);

  await button('Set 2 limits').click();
  await notice().getByText('3 limits have no effect').waitFor();
  expect(saved()).toEqual({
    tools: {
      erase: { output_token_limit: 70 },
      file_read: { output_token_limit: 10_000 },
      '<b>bold</b>': { output_token_limit: 6000 },
    },
  });
});

test('several rows are selected and switched as one edit', async () => {
  await start();
  const select = (tool: string) => page.getByRole('checkbox', { name: `Select ${tool}` });
  await select('file_read').click();
  await select('erase').click({ modifiers: ['Shift'] });
  await page.getByText('3 tools selected').waitFor();
  await button('Turn off').click();
  await said('Turned off 3 tools of files');
  expect(saved()).toEqual({ disabled_tools: ['file_read', 'web_fetch', 'erase'] });
  await button('Clear selection').click();
  await page.getByText(/^1 of 4 on/).waitFor();
});

test('on a server without hints, read-only is a choice, and a costly limit is a question', async () => {
  await start();
  const before = user.read();
  await open('plain');
  const field = limit('whoami');
  await field.fill('500');
  await page.getByText(/^Adds [\d,]+ tokens to every thread$/).waitFor();
  await field.press('Enter');
  await page
    .getByRole('dialog')
    .getByText(/adds about [\d,]+ tokens to every thread/)
    .waitFor();
  expect(user.read()).toBe(before);
  await button('Save without effect').click();
  await notice().getByText('This limit has no effect on your model. Making it work adds').waitFor();

  await choose('Turn off the tools that change things');
  await button('Turn off 2 tools').waitFor();
  await page.getByRole('dialog').getByRole('checkbox', { name: 'whoami' }).check();
  await button('Turn off 1 tool').click();
  await expect.poll(() => parse(user.read()).mcp_servers.plain.disabled_tools).toEqual(['push_files']);
});

test('a long list draws few rows, and scrolling keeps a half-typed limit', async () => {
  await open('many');
  const rows = page.getByRole('tabpanel').getByRole('listitem');
  await page.getByText(/^300 of 300 on/).waitFor();
  await rows.nth(1).getByRole('textbox').fill('12');
  await page.locator('.tool-table').evaluate((table) => table.scrollTo(0, table.scrollHeight));
  await page.locator('[aria-posinset="300"]').waitFor();
  expect(await rows.count()).toBeLessThan(40);
  expect(await page.locator(':focus').inputValue()).toBe('12');
  await page.keyboard.press('Escape');
});

test('a value from another layer names it, and is edited there', async () => {
  await start();
  await call('projects.choose', { project: site.folder, profile: null });
  await row('erase').getByText('from project').waitFor();
  await type('erase', '80');
  await expect.poll(() => user.read(site.file)).toContain('output_token_limit = 80');
  expect(saved()).toEqual({});
  await open('plain');
  await choose('Turn off the tools that change things');
  await page.getByRole('dialog').getByText('Switches apply for this project.').waitFor();
  await button('Cancel').click();
  await call('projects.choose', { project: null, profile: null });
});
