import { expect, test } from 'vitest';
import { launch } from '../../support/desktop.ts';
import { scratch } from '../../support/scratch.ts';

const table = (name: string) => `[mcp_servers.${name}]\ncommand = "${name}"\nenv = { API_KEY = "hunter2hunter2" }\n`;

test('History shows each change with its file and diff, reverts any one, and says why it cannot', async () => {
  const user = scratch(`${table('alpha')}\n${table('beta')}`);
  const { page } = await launch(user);
  const dialog = page.getByRole('dialog', { name: 'History' });
  const entry = (text: RegExp) => dialog.getByRole('listitem').getByRole('button', { name: text });
  const undo = dialog.getByRole('button', { name: 'Undo', exact: true });

  await page.getByRole('button', { name: 'History' }).click();
  await dialog.getByText('No changes yet').waitFor();
  await page.evaluate(`patchbay.call('servers.switch', { server: 'alpha', enabled: false })`);
  await page.evaluate(`patchbay.call('tools.limit', { server: 'beta', tool: 'find', limit: '500', enforce: false })`);

  await entry(/^Turned off alpha/).click();
  await dialog.getByText('+enabled = false').waitFor();
  expect(await dialog.getByRole('figure').innerText()).toContain(user.configFile);
  expect(await dialog.innerText()).not.toContain('hunter2');
  await dialog.getByRole('button', { name: 'Show secrets' }).click();
  await dialog.getByText('hunter2hunter2').first().waitFor();

  await undo.click();
  await entry(/^Turned off alpha.*undone/).waitFor();
  await entry(/^Undone: Turned off alpha/).waitFor();
  expect(user.read()).not.toContain('enabled');
  expect(user.read()).toContain('output_token_limit = 500');

  const edited = user.read().replace('500', '600');
  user.write(user.configFile, edited);
  await entry(/^Limited find/).click();
  await undo.click();
  await dialog.getByRole('alert').getByText('has been changed since').waitFor();
  expect(user.read()).toBe(edited);
});
