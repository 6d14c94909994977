import { expect, test } from 'vitest';
import { codexBinary, codexGet, startAppServer } from '../../support/codex.ts';
import { launch } from '../../support/desktop.ts';
import { processesOf } from '../../support/processes.ts';
import { scratch } from '../../support/scratch.ts';
import { realServers, realServersToml } from '../../support/servers.ts';
import { failing } from './configs.ts';
import { desktopSession } from './session.ts';

test('six real servers become ready, Codex sees the edits, a failure is announced, and quitting leaves nothing', async () => {
  const user = scratch();
  user.write(user.configFile, realServersToml(user.home));
  const session = await desktopSession();
  const { app, page } = await launch(user, { env: { ...session.env, PATCHBAY_CODEX: codexBinary } });

  await page.getByRole('button', { name: 'Check all' }).first().click();
  for (const name of Object.keys(realServers(user.home))) {
    await page.getByRole('button', { name: new RegExp(`^${name}.*Ready`) }).waitFor();
  }
  await page.getByText('Codex will start').waitFor();
  // The check's summary would take the place of the first edit's.
  await page.getByRole('status').getByText('Checked 6 servers').waitFor();
  expect(processesOf(user).filter(({ command }) => command.startsWith(process.execPath))).toHaveLength(6);

  await page.getByRole('switch', { name: 'memory' }).click();
  await page.getByRole('status').getByText('Turned off memory').waitFor();
  await page.getByRole('button', { name: /^filesystem/ }).click();
  await page.getByRole('switch', { name: 'edit_file' }).click();
  await page.getByRole('status').getByText('Turned off edit_file').waitFor();
  const limit = page.getByRole('textbox', { name: 'Output limit for directory_tree' });
  await limit.fill('6,000');
  await limit.press('Enter');
  await page.getByRole('button', { name: 'Make them work' }).click();
  await page.getByRole('status').getByText('Limited directory_tree').waitFor();

  expect(await codexGet(user, 'memory')).toMatchObject({ enabled: false });
  expect(await codexGet(user, 'filesystem')).toMatchObject({ enabled: true, disabled_tools: ['edit_file'] });
  // `codex mcp get` does not print limits.
  const codex = await startAppServer(user);
  const { result } = await codex.request('config/read', {});
  await codex.close();
  expect(result.config.mcp_servers.filesystem.tools).toMatchObject({ directory_tree: { output_token_limit: 6000 } });

  expect(session.notifications()).toEqual([]);
  user.write(user.configFile, `${user.read()}\n${failing('crm', { required: true })}`);
  await page.getByText('Codex will not start', { exact: true }).waitFor();
  await expect.poll(session.notifications).toEqual([
    {
      title: 'crm failed to start',
      body: 'Codex will not start without crm.\nStopped with “no luck”',
    },
  ]);

  await app.close();
  await expect.poll(() => processesOf(user)).toEqual([]);
});
