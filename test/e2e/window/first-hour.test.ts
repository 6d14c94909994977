import { existsSync, mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { serversIn } from '../../core/import/importer.ts';
import { codexBinary, startAppServer } from '../../support/codex.ts';
import { frameOf, launch } from '../../support/desktop.ts';
import { startKeychain } from '../../support/keychain.ts';
import { startNpmRegistry } from '../../support/npm-registry.ts';
import { scratch } from '../../support/scratch.ts';
import { dress, smallest } from './looks.ts';

const packages = join(import.meta.dirname, '../../../node_modules');
const KEY = 'ctx7sk-1b2c3d4e-5f60-4718-92a3-b4c5d6e7f809';

/** The first code block of a package's README that has these words. */
function snippet(name: string, words = '"npx"') {
  const blocks = readFileSync(join(packages, name, 'README.md'), 'utf8').matchAll(/```\w*\n(.*?)```/gs);
  return [...blocks].map(([, block]) => block).find((block) => block.includes(words));
}

test('a newcomer gets from no Codex folder to five working servers, in the smallest window', {
  timeout: 240_000,
}, async () => {
  const user = scratch();
  rmSync(user.codexHome, { recursive: true });
  delete user.env.CODEX_HOME;
  // npx finds the real packages here, and asks the empty registry for any other.
  symlinkSync(packages, join(user.home, 'node_modules'));
  await startNpmRegistry(user);
  await startKeychain(user);
  const [documents, programs] = ['Documents', 'programs'].map((name) => join(user.home, name));
  for (const folder of [documents, programs]) mkdirSync(folder);
  symlinkSync(codexBinary, join(programs, 'codex'));
  user.write('.profile', `PATH=${dirname(process.execPath)}:/usr/bin:/bin`);

  const { app, page } = await launch(user, { onOverview: true });
  await dress({ app, page }, smallest);
  const { button, dialogGone } = frameOf(page);
  const [main, dialog] = [page.getByRole('main'), page.getByRole('dialog')];
  const overview = () => page.getByRole('button', { name: /^Overview/ }).click();
  const focused = page.locator('input:focus');

  async function paste(text: string, ...answers: string[]) {
    await button('Add server').click();
    await dialog.locator('textarea').fill(text);
    await dialog.getByRole('textbox', { name: 'Name', exact: true }).waitFor();
    for (const [index, answer] of answers.entries()) await dialog.locator('input[required]').nth(index).fill(answer);
    await button('Try and add').click();
  }

  async function add(text: string, ...answers: string[]) {
    await paste(text, ...answers);
    await dialogGone();
  }

  await button('Locate it').click();
  await main.getByRole('textbox', { name: 'Codex program' }).and(focused).fill('~/programs/codex');
  await page.keyboard.press('Enter');
  await main.getByText(`In use: ${join(programs, 'codex')}`).waitFor();
  await overview();
  await main.getByText('Codex has no config file yet').waitFor();
  expect(existsSync(user.configFile)).toBe(false);

  await add(snippet('@modelcontextprotocol/server-memory'));
  await add(snippet('@modelcontextprotocol/server-filesystem'), '~/Documents');
  await add(snippet('@modelcontextprotocol/server-sequential-thinking', 'codex mcp add'));
  await add(snippet('@upstash/context7-mcp', '[mcp_servers.context7]'), KEY);
  await paste(snippet('@modelcontextprotocol/server-everything').replace('server-everything', 'server-evrything'));
  await button('Add anyway').click();
  await page.getByText('Codex will start, without 1 of 5 servers').waitFor();

  await overview();
  await main.getByRole('region', { name: 'Needs you' }).getByRole('button', { name: 'Show why' }).click();
  await button('Open its settings').click();
  await expect.poll(() => focused.inputValue()).toBe('npx');
  const misspelt = main.getByRole('textbox', { name: 'args 2' });
  const { y, height } = await misspelt.boundingBox();
  expect(y + height).toBeLessThan(smallest.height);
  await misspelt.fill('@modelcontextprotocol/server-everything');
  await button('Review and save').click();
  await button('Save and retry').click();
  await dialogGone();

  await overview();
  await main.getByText('All 5 servers work.').waitFor();
  await page.locator('.verdict[data-tone=good]').waitFor();
  expect(await button('Check all').getAttribute('data-look')).toBe('plain');
  expect(user.read()).not.toContain(KEY);
  expect(serversIn(user.read()).filesystem.args.slice(2)).toEqual([documents]);

  const codex = await startAppServer(user);
  const { result } = await codex.request('mcpServerStatus/list', {});
  await codex.close();
  expect(Object.fromEntries(result.data.map(({ name, tools }) => [name, Object.keys(tools)]))).toEqual({
    context7: expect.arrayContaining(['query-docs']),
    everything: expect.arrayContaining(['get-sum']),
    filesystem: expect.arrayContaining(['read_text_file']),
    memory: expect.arrayContaining(['read_graph']),
    'sequential-thinking': ['sequentialthinking'],
  });
});
