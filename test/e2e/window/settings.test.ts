import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { globalKeys, serverKeys } from '../../../electron/core/contract/keys.ts';
import { codexGet, codexLoads, startAppServer } from '../../support/codex.ts';
import { project, trusting } from '../../support/layers.ts';
import { scratch } from '../../support/scratch.ts';
import { openWindow } from './settings-window.ts';

const servers = `# Mine
[mcp_servers.crm]
command = "crm" # from the team
args = ["--api-key", "key-12345"]
type = "stdio"
startup_timeout_sec = 20
env = { CRM_TOKEN = "tok-12345", MODE = "dev", OLD = "1" }

[mcp_servers.wiki]
command = "wiki"
args = ["--fast"]
env_vars = ["WIKI_USER"]
`;

test('a server’s settings are drafted, checked, previewed and saved', async () => {
  const user = scratch();
  const site = project(user, 'site', '[mcp_servers.crm]\nstartup_timeout_sec = 45\n');
  user.write(user.configFile, `${servers}\n${trusting(site.folder)}`);
  const { page, button, field, row, dialog, save, show, history } = await openWindow(user, site.folder);
  const inCodex = (server: string) => codexGet(user, server, { cwd: site.folder });
  await page.getByRole('tab', { name: 'Settings' }).click();

  // One click from the server's page tells a value's layer, and no secret is in the page.
  await expect
    .poll(() => row('startup_timeout_sec').innerText())
    .toMatch(/Default: 30.*project config.*Overrides 20 from the user config/s);
  expect(await page.content()).not.toMatch(/tok-12345|key-12345/);

  await field('env.MODE').fill('live');
  await button('Reset env.OLD').click();
  await button('Reset startup_timeout_sec').click();
  await button('Add to env').click();
  await page.keyboard.type('CRM_TOKEN');
  await field('Value of env 1').fill('new');
  await field('tool_timeout_sec').fill('soon');
  await button('Review and save').click();
  expect(await row('env').getByRole('alert').innerText()).toBe('“CRM_TOKEN” is there twice.');
  await field('Name of env 1').fill('__proto__');
  await button('Review and save').click();
  expect(await row('tool_timeout_sec').getByRole('alert').innerText()).toMatch(/^tool_timeout_sec must be a number/);
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.type('12.5');

  // The draft outlives a visit elsewhere and another program's edit.
  await show('wiki');
  user.write(user.configFile, user.read().replace('"crm" #', '"crm2" #'));
  await show('crm');
  await expect.poll(() => field('command').inputValue()).toBe('crm2');
  const before = user.read();
  await button('Review and save').click();
  await expect.poll(() => dialog.innerText()).toMatch(/\+tool_timeout_sec = 12\.5.*-startup_timeout_sec = 45/s);
  expect(await dialog.innerText()).not.toContain('12345');
  expect(user.read()).toBe(before);
  await save('Save');
  expect(user.read()).toBe(
    before.replace('MODE = "dev", OLD = "1" }\n', 'MODE = "live", __proto__ = "new" }\ntool_timeout_sec = 12.5\n'),
  );
  expect(await inCodex('crm')).toMatchObject({
    transport: { args: ['--api-key', 'key-12345'], env: { CRM_TOKEN: 'tok-12345', MODE: 'live' } },
    startup_timeout_sec: 20,
    tool_timeout_sec: 12.5,
  });
  expect(await history()).toHaveLength(1);

  // A list that holds a secret is edited once it is shown.
  await button('Show secrets to edit').click();
  expect(await field('args 2').inputValue()).toBe('key-12345');
  await button('Add to args').click();
  await page.keyboard.type('--two words');
  await button('Add to env_vars').click();
  await page.keyboard.type('PLAIN');
  await button('Add to env_vars').click();
  await page.keyboard.type('FAR');
  await page.getByLabel('Source of env_vars 2').selectOption('remote');
  await page.getByRole('switch', { name: 'required' }).click();
  await button('Reset type').click();
  await button('Review and save').click();
  await save('Save');
  expect((await inCodex('crm')).transport).toMatchObject({
    args: ['--api-key', 'key-12345', '--two words'],
    env_vars: ['PLAIN', { name: 'FAR', source: 'remote' }],
  });
  expect(user.read()).toContain('required = true');
  expect(user.read()).not.toContain('type =');

  // Each transport shows its own keys, and between them all 31.
  await show('wiki');
  await page.getByText('Advanced').click();
  await row('tools').waitFor();
  const shown = () => page.locator('.setting[data-depth="0"] > .setting-name code').allTextContents();
  const stdio = await shown();
  await page.getByRole('radio', { name: 'Remote address' }).check();
  const http = await shown();
  expect([stdio.includes('url'), http.includes('args')]).toEqual([false, false]);
  expect([...new Set([...stdio, ...http])].sort()).toEqual(Object.keys(serverKeys).sort());
  expect(Object.keys(serverKeys)).toHaveLength(31);

  await button('Review and save').click();
  expect(await row('url').getByRole('alert').innerText()).toBe('A server needs this.');
  await field('url').fill('http://127.0.0.1:0/mcp');
  await field('oauth.client_secret').fill('hush');
  await button('Review and save').click();
  expect(await row('client_secret').getByRole('alert').innerText()).toContain('oauth.client_id');
  await field('oauth.client_id').fill('me');
  await button('Review and save').click();
  await save('Save');
  expect((await inCodex('wiki')).transport).toMatchObject({ type: 'streamable_http', url: 'http://127.0.0.1:0/mcp' });
  expect(await history()).toHaveLength(3);
});

test('the Settings page sets the top-level keys and where Codex is', async () => {
  const user = scratch('mcp_enterprise_managed_auth = { idp = { issuer = "https://idp.test", client_id = "me" } }\n');
  const { page, button, field, row, save } = await openWindow(user, null, {
    CODEX_HOME: '',
    PATCHBAY_CODEX: join(user.home, 'no-codex'),
  });
  await button('Settings').click();
  await page.getByText('Advanced').click();
  for (const key of Object.keys(globalKeys)) await row(key).waitFor();
  expect(await row('tool_output_token_limit').innerText()).toContain('built-in tools');

  await field('tool_output_token_limit').fill('8000');
  await page.getByRole('combobox', { name: 'mcp_oauth_credentials_store' }).selectOption('file');
  await button('Reset mcp_enterprise_managed_auth.idp.issuer').click();
  await button('Review and save').click();
  expect(await row('idp').getByRole('alert').innerText()).toContain('needs issuer');
  await button('Reset mcp_enterprise_managed_auth.idp.client_id').click();
  await button('Review and save').click();
  await save('Save');
  expect(await codexLoads(user)).toBe(true);
  const codex = await startAppServer(user);
  const { result } = await codex.request('config/read', {});
  await codex.close();
  expect(result.config).toMatchObject({ tool_output_token_limit: 8000, mcp_oauth_credentials_store: 'file' });
  expect(user.read()).not.toContain('idp');

  expect(await row('Codex program').innerText()).toMatch(/Codex was not found.*PATCHBAY_CODEX is set/s);
  await field('Codex’s folder').fill(join(user.home, 'nowhere'));
  await page.keyboard.press('Enter');
  expect(await row('Codex’s folder').getByRole('alert').innerText()).toContain('There is no folder');
  const other = dirname(user.write('other/config.toml', 'tool_output_token_limit = 500\n'));
  await field('Codex’s folder').fill(other);
  await page.keyboard.press('Enter');
  await page.getByText(`In use: ${other}`).waitFor();
  await expect.poll(() => field('tool_output_token_limit').inputValue()).toBe('500');

  await button('Projects').click();
  await page.getByRole('tab', { name: 'Agents and skills' }).click();
  await page.getByText('No agent or skill names a server').waitFor();
});
