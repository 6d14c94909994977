import { expect, test } from 'vitest';
import { codexBinary, codexLoads } from '../../support/codex.ts';
import { launch } from '../../support/desktop.ts';
import { scratch } from '../../support/scratch.ts';

const good = '[mcp_servers.a]\ncommand = "x"\ndisabled = true\n';

test('a broken config opens the doctor, where it is fixed, undone and restored', async () => {
  const broken = '[mcp_servers.a]\ncommand = “x”\nenv = { TOKEN = "hunter2", PORT = 80 }\ncwd = "<b>"\ncwd = "two"\n';
  const user = scratch(broken);
  const { page } = await launch(user, { env: { PATCHBAY_CODEX: codexBinary } });
  const button = (name) => page.getByRole('button', { name });
  const duplicate = page.getByRole('region', { name: 'mcp_servers.a.cwd is set twice.' });

  await duplicate.getByText(`${user.configFile}, line 5`).waitFor();
  await page.getByText('+command = "x"', { exact: true }).waitFor();
  expect(await page.locator('main').innerText()).not.toContain('hunter2');
  await button('Fix all that are safe (2)').click();
  await page.getByText('1 problem stops Codex.').waitFor();

  await duplicate.getByRole('radio', { name: 'Keep this one' }).check();
  await duplicate.getByText('+# cwd = "<b>"').waitFor();
  await button('Apply: Keep this one').click();
  // Once the config is mended, the window goes back to the page that the doctor's took the place of.
  await page.getByRole('heading', { name: 'a', exact: true }).waitFor();
  await button(/^Overview/).click();
  await button('Doctor').click();
  await page.getByText('Your config is in good health').waitFor();
  expect(await codexLoads(user)).toBe(true);
  await button('Undo').click();
  await duplicate.waitFor();

  user.write(user.configFile, good);
  await page.getByText('some of it does not work').waitFor();
  await page.getByText('1 setting does not have the intended effect').waitFor();
  user.write(user.configFile, '%%%');
  const lastGood = page.getByRole('region', { name: 'Last good version' });
  await lastGood.getByRole('button', { name: 'Show diff' }).click();
  await lastGood.getByText('+disabled = true').waitFor();
  await button('Restore').click();
  await expect.poll(() => user.read()).toBe(good);
});
