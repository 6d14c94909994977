import { expect, onTestFinished, test } from 'vitest';
import { languages, speak, t } from '../../../electron/core/contract/messages/index.ts';
import { startHttpFixture } from '../../fixtures/servers/http.js';
import { launch } from '../../support/desktop.ts';
import { startKeychain } from '../../support/keychain.ts';
import { scratch } from '../../support/scratch.ts';
import { fixture, fixtureToml, serversToml } from '../../support/servers.ts';
import { dress, smallest, switchTo } from './looks.ts';
import { openWindow } from './settings-window.ts';

test('keys are entered where they are asked for, and replaced, moved and removed under Safety', async () => {
  const remote = await startHttpFixture();
  onTestFinished(remote.close);
  const user = scratch(
    serversToml({
      crm: fixture('needs', 'CRM_TOKEN'),
      docs: { url: `${remote.origin}/token/planted-2` },
      kit: { ...fixture(), env: { API_KEY: 'planted-3' } },
    }),
  );
  await startKeychain(user);
  const { page, dialog, button, save, show } = await openWindow(user);
  const isReady = (server: string) => page.getByRole('button', { name: new RegExp(`^${server}.*5 tools`) }).waitFor();
  const keychain = dialog.getByRole('radio', { name: /^Keychain/, checked: true });
  const rows = () =>
    page.locator('.key-table tbody tr').evaluateAll((all) =>
      all.map(({ cells }) =>
        [...cells]
          .slice(0, 3)
          .map((cell) => cell.textContent)
          .join(' | '),
      ),
    );

  await button('Check all').click();
  await show('crm');
  await button('Enter CRM_TOKEN').click();
  await dialog.getByLabel('Value', { exact: true }).fill('planted-1');
  await keychain.waitFor();
  await save('Save');
  await isReady('crm');

  await show('docs');
  await page.getByRole('tab', { name: 'Settings' }).click();
  await page.locator('input[aria-label="Access token"][type=password]').fill('wrong');
  await button('Save token').click();
  await page.getByRole('heading', { name: 'Rejected the access token' }).waitFor();

  await page.getByRole('button', { name: /^Safety/ }).click();
  await page.getByRole('tab', { name: 'Keys' }).click();
  await button('Replace: Authorization').click();
  await dialog.getByLabel('Access token', { exact: true }).fill('planted-2');
  await save('Save');
  await isReady('docs');
  await button('Move: API_KEY').click();
  await keychain.waitFor();
  await save('Move');
  await expect
    .poll(rows)
    .toEqual(['CRM_TOKEN | crm | Keychain', 'Access token | docs | Keychain', 'API_KEY | kit | Keychain']);
  await button('Remove: CRM_TOKEN').click();
  await dialog.getByText('deleted for good').waitFor();
  await save('Remove');

  await button('kit').click();
  await button('More actions').click();
  await page.getByRole('menuitem', { name: /^Remove/ }).click();
  await dialog.getByRole('checkbox', { name: /only this server uses: API_KEY/ }).check();
  await save('Remove');
  await page.getByRole('button', { name: /^Safety/ }).click();
  await expect.poll(rows).toEqual(['Access token | docs | Keychain']);
  expect(await page.content()).not.toContain('planted-3');
});

test('the table of keys breaks no word, nor one of a key’s name, in the smallest window, in any language', async () => {
  const env = { GITHUB_PERSONAL_ACCESS_TOKEN: 'hunter2hunter2', KIT_KEY: 'hunter3hunter3' };
  const opened = await launch(scratch(fixtureToml('github', [], { env })));
  const { page } = opened;
  onTestFinished(() => speak('en'));
  await dress(opened, smallest);
  for (const language of languages) {
    await switchTo(page, language);
    await page.getByRole('tab', { name: t('window.tab.settings') }).click();
    const broken = await page.locator('.key-table').evaluate((table) => {
      const texts = document.createTreeWalker(table, NodeFilter.SHOW_TEXT);
      const found = [];
      while (texts.nextNode()) {
        const text = texts.currentNode;
        for (const { 0: word, index } of text.data.matchAll(/[^\s_]+/g)) {
          const range = new Range();
          range.setStart(text, index);
          range.setEnd(text, index + word.length);
          if (range.getClientRects().length > 1) found.push(word);
        }
      }
      return found;
    });
    expect(broken, language).toEqual([]);
  }
});
