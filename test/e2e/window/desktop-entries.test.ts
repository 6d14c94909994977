import { expect, test } from 'vitest';
import { frameOf, launch } from '../../support/desktop.ts';
import { scratch } from '../../support/scratch.ts';
import { fixtureToml, PATIENT, serversToml, stdioFixture } from '../../support/servers.ts';

test('an entry of Codex’s desktop app is marked, and can be tested but not edited', async () => {
  const user = scratch();
  const script = `#!/bin/sh\nexec "${process.execPath}" "${stdioFixture}"\n`;
  const command = user.write('ChatGPT.app/Contents/Resources/node_repl', script, 0o755);
  user.write(user.configFile, PATIENT + fixtureToml('own') + serversToml({ node_repl: { command } }));
  const { page } = await launch(user);
  const { toggle } = frameOf(page);
  await page.getByRole('button', { name: 'Check all' }).first().click();
  await page.getByRole('button', { name: /^node_repl.*Codex app.*Ready/ }).click();
  await page.getByText('Managed by Codex’s desktop app').waitFor();
  const controls = [
    toggle('node_repl'),
    page.getByRole('switch', { name: 'echo' }),
    toggle('own'),
    page.getByRole('button', { name: /^Test.*echo/ }),
  ];
  expect(await Promise.all(controls.map((control) => control.isEnabled()))).toEqual([false, false, true, true]);
  expect(await page.getByRole('tab', { name: 'Settings' }).count()).toBe(0);
});
