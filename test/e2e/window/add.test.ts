import { existsSync, rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { serversIn } from '../../core/import/importer.ts';
import { codexGet } from '../../support/codex.ts';
import { startKeychain } from '../../support/keychain.ts';
import { project, trusting } from '../../support/layers.ts';
import { startProvider } from '../../support/provider.ts';
import { scratch } from '../../support/scratch.ts';
import { fixture } from '../../support/servers.ts';
import { openWindow } from './settings-window.ts';

const PASTE = 'Text from the instructions';
const commandLine = (...behaviour: string[]) =>
  [process.execPath, ...fixture(...behaviour).args].map((word) => `"${word}"`).join(' ');

test('without a Codex folder, a README’s JSON becomes a working server whose key is in the keychain', async () => {
  const user = scratch();
  rmSync(user.codexHome, { recursive: true });
  await startKeychain(user);
  const { page, button, field, dialog, heading, save } = await openWindow(user);
  const tab = (name: string) => dialog.getByRole('tab', { name }).click();
  const token = dialog.getByLabel('Notes token');

  await button('Add server').first().click();
  await field(PASTE).waitFor();
  const notes = { command: process.execPath, ...fixture(), env: { NOTES_TOKEN: 'nts_****' } };
  await page.keyboard.insertText(JSON.stringify({ mcpServers: { notes } }, null, 2));
  await dialog.getByText('Kept in your keychain').waitFor();
  await button('Try and add').click();
  await expect.poll(() => token.evaluate((one) => one === document.activeElement)).toBe(true);
  await token.fill('hunter2hunter2');

  await field(PASTE).fill('{"mcpServers": {');
  await dialog.getByText('not valid JSON').waitFor();
  await field(PASTE).fill(JSON.stringify({ memos: notes }));
  await dialog.getByRole('group', { name: 'memos' }).waitFor();
  await field(PASTE).fill(JSON.stringify({ other: { command: 'other' }, memos: { ...notes, timeout: 9 } }));
  await dialog.getByText('limit of 9 s').waitFor();
  expect(await token.inputValue()).toBe('hunter2hunter2');
  await field(PASTE).fill(JSON.stringify({ notes }));
  await dialog.getByRole('group', { name: 'notes' }).waitFor();
  expect(await token.inputValue()).toBe('');
  await token.fill('hunter2hunter2');

  await tab('By hand');
  await field('Name').fill('other');
  await tab('From another app');
  await dialog.getByText('No servers in other apps').waitFor();
  await tab('Paste');
  expect(await token.inputValue()).toBe('hunter2hunter2');
  await button('Show what will be written').click();
  await dialog.getByText('+[mcp_servers.notes]').waitFor();
  expect(await dialog.innerText()).not.toContain('hunter2');
  expect(existsSync(user.configFile)).toBe(false);

  await save('Try and add');
  await heading('notes').waitFor();
  await page.getByRole('switch', { name: 'echo', exact: true }).waitFor();
  expect(user.read()).not.toContain('hunter2');
  expect(existsSync(`${user.codexHome}/.env`)).toBe(false);
});

test('a server that does not start is saved only on request, and a taken name is asked for', async () => {
  const user = scratch();
  const site = project(user, 'site');
  user.write(user.configFile, `${trusting(site.folder)}[mcp_servers.files]\ncommand = "files"\nenabled = false\n`);
  const before = user.read();
  const { page, button, field, dialog, heading, save } = await openWindow(user, site.folder);

  await button('Add server').first().click();
  await field(PASTE).fill('cd x && node y.js');
  expect(await dialog.getByRole('alert').innerText()).toContain('no shell');
  await field(PASTE).fill(`codex mcp add files --env CRM_TOKEN=tok-12345 -- ${commandLine('exit')}`);
  await dialog.getByText('Codex already has another server named “files”').waitFor();
  await field('Name').fill('crm');
  await dialog.getByRole('combobox', { name: 'Where it is used' }).selectOption('project');
  await button('Try and add').click();
  await dialog.getByText('crm did not start').waitFor();
  expect([user.read(), existsSync(site.file) && user.read(site.file).includes('crm')]).toEqual([before, false]);

  await save('Add anyway');
  await heading('crm').waitFor();
  expect(user.read(site.file)).not.toContain('tok-12345');
  expect((await codexGet(user, 'crm', { cwd: site.folder })).transport.env_vars).toEqual(['CRM_TOKEN']);

  await button('Add server').first().click();
  await field(PASTE).fill(`codex mcp add slow -- ${commandLine('hang')}`);
  await button('Try and add').click();
  await dialog.getByText('Starting slow…').waitFor();
  await save('Add without waiting');
  await page.getByRole('switch', { name: 'slow', exact: true }).first().waitFor();
});

test('a second account’s key, which .env has no name for, goes into the config only by consent', async () => {
  const user = scratch('[mcp_servers.work]\ncommand = "notes"\nenv_vars = ["NOTES_TOKEN"]\nenabled = false\n');
  user.write('.codex/.env', 'NOTES_TOKEN=first-account\n');
  const before = user.read();
  const { button, field, dialog, save } = await openWindow(user);
  await button('Add server').first().click();
  await field(PASTE).fill(`codex mcp add home --env NOTES_TOKEN=hunter2hunter2 -- ${commandLine()}`);
  await dialog.getByText('.env already has another value for NOTES_TOKEN').waitFor();
  await button('Try and add').click();
  const consent = dialog.getByLabel('Write this key into the config');
  await expect.poll(() => consent.evaluate((one) => one === document.activeElement)).toBe(true);
  expect(user.read()).toBe(before);
  await consent.check();
  await save('Try and add');
  expect(serversIn(user.read()).home.env).toEqual({ NOTES_TOKEN: 'hunter2hunter2' });
  expect(user.read('.codex/.env')).toBe('NOTES_TOKEN=first-account\n');
});

test('a try finds out whether an SSE server has a direct address', async () => {
  const user = scratch('');
  const { url } = await startProvider();
  const { button, field, dialog, save } = await openWindow(user);
  await button('Add server').first().click();
  for (const [address, way] of [
    ['http://127.0.0.1:0/sse', 'mcp-remote'],
    [url.replace(/\/mcp$/, '/sse'), 'direct'],
  ]) {
    await field(PASTE).fill(address);
    await dialog.locator('code', { hasText: address.replace('/sse', '/mcp') }).waitFor();
    await button('Try and add').click();
    await expect.poll(() => dialog.getByLabel('How to connect').inputValue()).toBe(way);
  }
  await save('Try and add');
  expect(serversIn(user.read())).toEqual({ local: { url } });
});

test('a missing folder is asked for in words and can be chosen, and a second one is optional', async () => {
  const user = scratch();
  const { app, button, field, dialog } = await openWindow(user);
  await app.evaluate(({ dialog }, folder) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [folder] });
  }, user.home);
  await button('Add server').first().click();
  await field(PASTE).fill('npx -y shelf /Users/username/Desktop /path/to/other/allowed/dir');
  await dialog.getByLabel(/allowed\/dir.*optional/).waitFor();
  await button('Try and add').click();
  await dialog.getByText('Fill this in to go on.').waitFor();
  await button('Choose a folder…').first().click();
  await expect.poll(() => dialog.locator('input[required]').inputValue()).toBe(user.home);
});
