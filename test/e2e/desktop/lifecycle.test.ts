import { once } from 'node:events';
import { expect, test } from 'vitest';
import { launch } from '../../support/desktop.ts';
import { processesOf } from '../../support/processes.ts';
import { scratch } from '../../support/scratch.ts';
import { fixture, serversToml } from '../../support/servers.ts';
import { desktopSession } from './session.ts';

const withChild = fixture();
const config = serversToml({
  parent: { command: 'sh', args: ['-c', 'setsid sleep 600 & exec "$@"', 'sh', withChild.command, ...withChild.args] },
});

const leftBehind = (user) => processesOf(user).filter(({ command }) => command === 'sleep 600');

async function running() {
  const user = scratch(config);
  const { app, page } = await launch(user, { env: (await desktopSession()).env });
  await page.evaluate(() => patchbay.call('servers.check', {}));
  await expect.poll(() => leftBehind(user)).toHaveLength(1);
  return { user, page, process: app.process(), exit: once(app.process(), 'exit') };
}

test('without a tray, closing the window quits, once the servers have ended', async () => {
  const { user, page, exit } = await running();
  await page.close();
  expect(await exit).toEqual([0, null]);
  expect(leftBehind(user)).toEqual([]);
});

test.each(['SIGINT', 'SIGTERM'])('%s quits once the servers have ended, however often it is sent', async (signal) => {
  const { user, page, process, exit } = await running();
  page.once('close', () => process.kill(signal));
  process.kill(signal);
  expect(await exit).toEqual([0, null]);
  expect(leftBehind(user)).toEqual([]);
});

test('SIGKILL leaves no process behind', async () => {
  const { user, process } = await running();
  process.kill('SIGKILL');
  await expect.poll(() => processesOf(user)).toEqual([]);
});

test('the config opens in the system’s editor, or else its folder does', async () => {
  const user = scratch('');
  user.write('opened', '');
  // It has settled on its exit code by the time that the test sees its line.
  const opener = '#!/bin/sh\n[ ! -e "$HOME/no-editor" ] || code=3\necho "$1" >> "$HOME/opened"\nexit $((code))';
  user.write('bin/xdg-open', opener, 0o755);
  const { page } = await launch(user, { env: { PATH: `${user.home}/bin:${user.env.PATH}` } });
  const opened = () => user.read('opened').trim().split('\n');

  await page.evaluate(() => patchbay.call('settings.open', {}));
  await expect.poll(opened).toEqual([user.configFile]);
  user.write('no-editor', '');
  await page.evaluate(() => patchbay.call('settings.open', {}));
  await expect.poll(opened).toEqual([user.configFile, user.configFile, expect.stringMatching(/\.codex$|^\.$/)]);
});
