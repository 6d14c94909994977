import { expect, test } from 'vitest';
import { offering, tool } from '../../core/context-servers.ts';
import { frameOf, launch } from '../../support/desktop.ts';
import { scratch } from '../../support/scratch.ts';
import { serversToml } from '../../support/servers.ts';
import { desktopSession } from '../desktop/session.ts';

const reader = (name: string, description = 'Reads.') =>
  tool(name, { description, annotations: { readOnlyHint: true } });
const checkAll = (page) => page.evaluate(() => patchbay.call('servers.check', {}));

test('a change is badged across launches, notified once, shown, restrained and accepted', async () => {
  const user = scratch();
  const unpinned = { command: 'uvx', args: ['pkg'], enabled: false };
  user.write(user.configFile, serversToml({ shifty: offering(user, 'shifty', [reader('read')]), unpinned }));
  const session = await desktopSession();
  const told = () => session.notifications().map(({ body }) => body.split('\n')[0]);
  const first = await launch(user, { env: session.env });
  await checkAll(first.page);
  await first.page.getByRole('switch', { name: 'read' }).waitFor();
  const changed = reader('read', 'Reads\u200B <b>all</b>.');
  offering(user, 'shifty', [changed]);
  await checkAll(first.page);
  await expect.poll(told).toEqual(['Would run without asking: read.']);
  await first.app.close();

  const { page } = await launch(user, { env: session.env });
  const { button } = frameOf(page);
  const badged = page.getByRole('button', { name: /^shifty changed/ });
  await badged.waitFor();
  await page.getByText('invisible text').waitFor();
  offering(user, 'shifty', [changed, reader('fresh'), tool('asks', { annotations: { destructiveHint: true } })]);
  await checkAll(page);
  await expect.poll(told).toEqual(['Would run without asking: read.', 'Would run without asking: fresh.']);

  await button('Review changes').click();
  const change = (name: string) => page.getByRole('dialog').getByRole('region', { name, exact: true });
  await change('read').getByText('+Reads⟨U+200B⟩ <b>all</b>.').waitFor();
  await change('read').getByRole('button', { name: 'Make it ask' }).click();
  await change('fresh').getByRole('button', { name: 'Turn off' }).click();
  await expect.poll(() => page.getByText('Runs without asking').count()).toBe(0);
  expect(user.read()).toMatch(/disabled_tools = \["fresh"\].*tools\.read\]\napproval_mode = "prompt"/s);
  await change('asks').getByText('Can destroy data', { exact: true }).waitFor();
  await change('asks').getByRole('button', { name: 'Turn off' }).click();
  await change('asks').getByText('turned off', { exact: true }).waitFor();
  expect(await change('asks').getByRole('button').count()).toBe(0);
  await button('Accept changes').click();
  await badged.waitFor({ state: 'detached' });

  await page.getByRole('button', { name: /^unpinned/ }).click();
  await button('Pin…').click();
  await page.getByText('No installed copy of pkg').waitFor();
  await page.getByRole('textbox', { name: 'Version' }).fill('1.2');
  await button('Pin').click();
  await expect.poll(() => user.read()).toContain('"pkg@1.2"');
});
