import { expect, test } from 'vitest';
import { frameOf, launch } from '../../support/desktop.ts';
import { scratch } from '../../support/scratch.ts';
import { fixtureToml, PATIENT, serversToml, stdioFixture } from '../../support/servers.ts';
import { openWindow } from './settings-window.ts';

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

test('the form shows the default of the Codex in use', async () => {
  const user = scratch(PATIENT + fixtureToml('own'));
  const PATCHBAY_CODEX = user.write('codex', '#!/bin/sh\necho codex-cli 0.140.0\n', 0o755);
  const { page, show, row, field } = await openWindow(user, null, { PATCHBAY_CODEX });
  await show('own');
  await page.getByRole('tab', { name: 'Settings' }).click();
  await row('tool_timeout_sec').getByText('Default: 120').waitFor();
  expect(await field('tool_timeout_sec').getAttribute('placeholder')).toBe('120');
});
