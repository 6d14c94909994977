import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { sample, serversIn } from '../../core/import/importer.ts';
import { notesEntry, published, startRegistry } from '../../core/import/registry-server.ts';
import { patchbay } from '../../support/app.ts';
import { frameOf, launch } from '../../support/desktop.ts';
import { scratch } from '../../support/scratch.ts';
import { stdioFixture } from '../../support/servers.ts';

test('other clients’ servers are offered on first run, reviewed, imported and undone', async () => {
  const user = scratch('');
  user.write('.copilot/mcp-config.json', sample('vscode'));
  const { page } = await launch(user);
  const { button, strip } = frameOf(page);
  const dialog = page.getByRole('dialog', { name: 'Add a server' });

  await page.getByText('4 servers were found in VS Code').waitFor();
  await button('Choose servers').click();
  await dialog.getByLabel('Notes key').fill('hunter2hunter2');
  for (const name of ['wiki', 'legacy']) await dialog.getByRole('checkbox', { name: `Add ${name}` }).uncheck();
  await button('Try and add 2').click();
  await dialog.getByText('notes did not start').waitFor();
  expect(await dialog.innerText()).not.toContain('hunter2');
  expect(user.read()).toBe('');

  await button('Add anyway').click();
  await strip.getByText('Added 2 servers').waitFor();
  expect(Object.keys(serversIn(user.read()))).toEqual(['notes', 'My-Files']);
  expect(user.read()).not.toContain('hunter2');
  expect(user.read('.codex/.env')).toContain('hunter2hunter2');
  await button('Undo').click();
  await expect.poll(user.read).toBe('');
});

test('a pasted text, a dropped file and a registry entry are previewed, and a server is exported', async () => {
  const user = scratch('');
  const npx = user.write('bin/npx', `#!/bin/sh\nexec "${process.execPath}" "${stdioFixture}"\n`, 0o755);
  user.env.PATH = `${dirname(npx)}:${user.env.PATH}`;
  user.write('.profile', `PATH=${user.env.PATH}\n`);
  const others = Array.from({ length: 30 }, (_, index) => published(`com.example/s${index}`));
  const registry = await startRegistry([...others, notesEntry]);
  expect((await patchbay(user, ['registry', 'address', registry.address])).code).toBe(0);
  const { app, page } = await launch(user);
  const { button, strip } = frameOf(page);
  const dialog = page.getByRole('dialog');

  await button('Add server').first().click();
  await dialog.getByLabel('Text from the instructions').fill('{\n"a": {"command" "a"}}');
  await dialog.getByRole('alert').getByText('Pasted text, line 2').waitFor();
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], 'settings.json'));
    return transfer;
  }, sample('gemini'));
  await dialog.getByRole('tabpanel').dispatchEvent('drop', { dataTransfer });
  await dialog.getByText('trust: approvals are not carried over').waitFor();
  expect(registry.requests).toEqual([]);

  registry.misbehave = () => {};
  await dialog.getByRole('tab', { name: 'Registry' }).click();
  await expect.poll(() => registry.requests.length).toBe(1);
  await dialog.getByText('Asking the registry').getByRole('button', { name: 'Cancel' }).click();
  registry.misbehave = undefined;
  await button('Try again').click();
  await button('Show more').click();
  await dialog.getByRole('button', { name: /notes-mcp/ }).waitFor();
  registry.stop();
  await button('Refresh').click();
  await dialog.getByText('Offline.').waitFor();
  await button('Show more').click();
  await dialog.getByRole('button', { name: /notes-mcp/ }).click();
  await dialog.getByLabel('Use NOTES_KEY from').check();
  await dialog.getByText('optional settings').click();
  await dialog.getByLabel('--port').fill('81');
  await dialog.getByText('npx -y @example/notes@1.2.0 --port 81 /notes').waitFor();
  await button('Try and add').click();
  await strip.getByText('Added notes').waitFor();

  const saved = `${user.home}/saved.json`;
  await app.evaluate(({ session }, path) => {
    session.defaultSession.once('will-download', (_, item) => item.setSavePath(path));
  }, saved);
  await page.getByRole('button', { name: /^More/ }).first().click();
  await page.getByRole('menuitem', { name: 'Export…' }).click();
  await dialog.getByLabel('Format').selectOption('VS Code');
  await dialog.getByText('"servers"').waitFor();
  await button('Save…').click();
  await expect.poll(() => JSON.parse(user.read(saved)).servers.notes.args).toContain('@example/notes@1.2.0');
});
