import { expect, test } from 'vitest';
import { offering, tool } from '../../core/context-servers.ts';
import { codexBinary } from '../../support/codex.ts';
import { frameOf, launch } from '../../support/desktop.ts';
import { npx, startNpmRegistry } from '../../support/npm-registry.ts';
import { scratch } from '../../support/scratch.ts';
import { serversToml } from '../../support/servers.ts';

const reads = { annotations: { readOnlyHint: true } };

test('tools of two servers are made to ask in one edit, and an update is tried, taken and undone', async () => {
  const user = scratch();
  const registry = await startNpmRegistry(user);
  registry.publish('notes', '1.2.0', { tools: [tool('find', reads), tool('save')] });
  const approve = { default_tools_approval_mode: 'approve' };
  const kit = offering(user, 'kit', [tool('read', reads), tool('wipe', { annotations: { destructiveHint: true } })]);
  user.write(
    user.configFile,
    serversToml({ kit: { ...kit, ...approve }, notes: { ...npx('notes@1.2.0'), ...approve } }),
  );
  const { page } = await launch(user, { onOverview: true, env: { PATCHBAY_CODEX: codexBinary } });
  const { button, strip, dialogGone } = frameOf(page);
  const link = page.getByRole('button', { name: /^Safety/ });
  const row = (name: string) => page.getByRole('row', { name: new RegExp(`^${name}`) });

  await link.click();
  await row('notes').getByText('list not known').waitFor();
  await page.getByRole('tab', { name: 'Tools that run without asking' }).click();
  await button('Check now').click();
  await expect
    .poll(() => page.locator('.unasked-table code').allTextContents(), { timeout: 120_000 })
    .toEqual(['wipe', 'save', 'read', 'find']);
  await expect.poll(() => link.textContent()).toBe('Safety2');
  await button('Select those that change things').click();
  await button('Always ask').click();
  await strip.getByText('Set 2 tools of kit, notes to “Always ask”: wipe, save').waitFor();
  await expect.poll(() => link.textContent()).toBe('Safety');

  const before = user.read();
  registry.publish('notes', '1.4.0', { tools: [tool('find', reads), tool('save'), tool('purge')] });
  await page.getByRole('tab', { name: 'Servers' }).click();
  await button('Sandbox: kit').click();
  await page.getByRole('dialog', { name: /kit/ }).getByRole('button', { name: 'Close' }).click();
  await dialogGone();
  await button('Look for updates').click();
  await row('notes').getByText('1.2.0 → 1.4.0').waitFor();
  await page.getByText('kit is not an npx or uvx package').waitFor();
  await button('Try update: notes').click();
  await page.getByText('May change things: purge').waitFor({ timeout: 120_000 });
  expect(await page.getByRole('checkbox', { name: 'Set purge to “Always ask”' }).isChecked()).toBe(true);
  expect(user.read()).toBe(before);
  await button('Update').click();
  await dialogGone();
  await row('notes').getByText('Up to date').waitFor();
  await row('notes').getByText('1 of 3', { exact: true }).waitFor();
  const pending = async () => (await page.evaluate(() => patchbay.call('changes.list', {}))).value;
  expect(await pending()).toEqual([]);

  await strip.getByRole('button', { name: 'Undo' }).click();
  await row('notes').getByText('1.2.0 → 1.4.0').waitFor();
  await row('notes').getByText('1 of 2', { exact: true }).waitFor();
  expect([user.read(), await pending()]).toEqual([before, []]);
}, 240_000);

test('a container’s row shows the folders and the network that its options open', async () => {
  const args = ['run', '-i', '--network', 'none', '-v', '/srv/notes:/notes', '-v', '/srv/docs:/docs:ro', 'image'];
  const user = scratch(serversToml({ box: { command: '/stand-in/docker', args, enabled: false } }));
  const { page } = await launch(user, { onOverview: true });
  await page.getByRole('button', { name: /^Safety/ }).click();
  await page.getByRole('row', { name: /^box.*In a container.*change …\/notes.*read …\/docs.*None/ }).waitFor();
  await page.getByRole('row').getByRole('button', { name: 'box' }).click();
  await page.getByRole('tab', { name: 'Settings' }).click();
  await page
    .getByRole('region', { name: 'Sandbox' })
    .getByText(process.platform === 'linux' ? 'runs in a container' : 'Linux')
    .waitFor();
});
