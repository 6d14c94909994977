import { appendFileSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { ageTools, userWithCalls } from '../../core/activity/advised.ts';
import { callLine, daysAgo, writeThread } from '../../core/activity/recorded.ts';
import { ofTokens, userWithTurns } from '../../core/activity/turns.ts';
import { frameOf, launch } from '../../support/desktop.ts';
import { directCall } from '../../support/mock-model.ts';
import { scratch } from '../../support/scratch.ts';
import { serversToml } from '../../support/servers.ts';
import { violations } from './inspection.ts';

const PATIENCE = { timeout: 20_000 };

test('the page has the figures of real turns, follows new calls, and opens one to try it again', async () => {
  const { user, inShop, blog } = await userWithTurns();
  const { page } = await launch(user);
  const { button } = frameOf(page);
  const totals = async () => (await page.locator('.activity-totals strong').allTextContents()).slice(0, 4);
  await page.getByText('4 calls').waitFor();

  await button('Activity').click();
  await expect.poll(totals, PATIENCE).toEqual(['8', '1', '1', '52K']);
  const cells = await page.getByRole('row', { name: /^read/ }).getByRole('cell').allTextContents();
  expect([...cells.slice(1, 4), cells[5]]).toEqual(['4', '1', '0', '100up to 50,000']);
  expect(await page.locator('.activity-tools td:first-child small').allTextContents()).toEqual(
    expect.arrayContaining(['db · project shop', 'db · project blog']),
  );
  const declined = await page
    .getByRole('row', { name: /^write/ })
    .getByRole('cell')
    .allTextContents();
  expect(declined.slice(3, 6)).toEqual(['1', '', '']);
  expect(await violations(page)).toEqual([]);
  await inShop.turn([directCall('kit', 'read', ofTokens(1000))]);
  await expect.poll(totals, PATIENCE).toEqual(['9', '1', '1', '53K']);
  const project = page.getByRole('combobox', { name: 'Calls in project' });
  await project.selectOption(blog.folder);
  await expect.poll(totals, PATIENCE).toEqual(['3', '0', '0', '2.1K']);
  await project.selectOption('');

  await page.getByRole('tab', { name: 'Recent calls' }).click();
  await page.getByRole('button', { name: /kit read Failed/ }).click();
  await page.getByText('Bad ••••••', { exact: true }).waitFor();
  expect(await violations(page)).toEqual([]);
  await button('Try again').click();
  await page.getByRole('tab', { name: 'JSON' }).click();
  expect(JSON.parse(await page.getByRole('dialog').getByRole('textbox').inputValue())).toEqual({ path: 'a.txt' });
});

test('a new call shows while the page is open, and is not read while it is closed', async () => {
  const user = scratch(serversToml({ kit: { command: 'kit', enabled: false } }));
  const file = writeThread(user, [callLine('kit', 'read')]);
  const { page } = await launch(user);
  const { button } = frameOf(page);
  const calls = () => page.locator('.activity-totals strong').first().textContent();
  const isIndexed = (tool: string) =>
    readdirSync(join(user.env.PATCHBAY_HOME, 'activity'), { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.json'))
      .some((name) => readFileSync(join(user.env.PATCHBAY_HOME, 'activity', name), 'utf8').includes(tool));

  await button('Activity').click();
  await page.getByRole('row', { name: /^read/ }).waitFor();
  appendFileSync(file, callLine('kit', 'while_open'));
  writeThread(user, [callLine('kit', 'read')]);
  await expect.poll(calls, PATIENCE).toBe('3');
  expect(isIndexed('while_open')).toBe(true);

  await button('Settings').click();
  await page.getByRole('switch', { name: 'Read Codex’s records of calls', checked: true }).waitFor();
  appendFileSync(file, callLine('kit', 'while_closed'));
  await page.waitForTimeout(2500);
  expect(isIndexed('while_closed')).toBe(false);
  await button('Activity').click();
  await expect.poll(calls, PATIENCE).toBe('4');
});

test('each piece of advice is one edit with a preview and an undo, and a setting deletes the index', async () => {
  const user = await userWithCalls();
  ageTools(user);
  writeThread(user, [], { at: daysAgo(35) });
  const before = user.read();
  const { page } = await launch(user);
  const { button, strip, dialogGone } = frameOf(page);
  await page.getByText('20 calls').waitFor();
  await page.getByRole('tab', { name: 'Activity' }).click();
  await page
    .getByRole('button', { name: /^kit page/ })
    .first()
    .waitFor();
  await button('Activity').click();

  for (const [title, written] of [
    ['Limit page', 'output_token_limit = 2000'],
    ['flaky of kit failed', '"flaky"'],
    ['Give the tools', 'tool_timeout_sec = 20'],
    ['Turn off 1 tool', '"idle"'],
    ['Turn off spare', 'enabled = false'],
  ]) {
    const advice = page.getByRole('list', { name: 'Worth doing' }).getByRole('listitem').filter({ hasText: title });
    await advice.getByRole('button').click();
    await page.getByRole('dialog').getByText(written).waitFor();
    await page.locator('.dialog-actions [type=submit]').click();
    await dialogGone();
    await advice.waitFor({ state: 'detached' });
    expect(user.read()).toContain(written);
    await strip.getByRole('button', { name: 'Undo' }).click();
    await advice.waitFor();
    expect(user.read()).toBe(before);
  }

  await button('Settings').click();
  await page.getByRole('switch', { name: 'Read Codex’s records of calls', checked: true }).click();
  await expect.poll(() => existsSync(join(user.env.PATCHBAY_HOME, 'activity')), PATIENCE).toBe(false);
  await button('Activity').click();
  await page.getByText('Activity is off').waitFor();
});
