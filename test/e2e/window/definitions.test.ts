import { expect, test } from 'vitest';
import { codex, codexGet } from '../../support/codex.ts';
import { plugin, project, toml, trusting } from '../../support/layers.ts';
import { scratch } from '../../support/scratch.ts';
import { fixture } from '../../support/servers.ts';
import { openWindow } from './settings-window.ts';

const commandLine = (...behaviour: string[]) =>
  [process.execPath, ...fixture(...behaviour).args].map((word) => `'${word}'`).join(' ');

function userWithProject() {
  const user = scratch();
  const site = project(user, 'site');
  const plugins = { [plugin(user, 'kit', { packed: { command: 'packed' } })]: { enabled: true } };
  user.write(
    user.configFile,
    `${trusting(site.folder)}${toml({ plugins })}[mcp_servers.files]\ncommand = "files" # keep me\n`,
  );
  return { user, site };
}

test('a server is pasted, tried and added', async () => {
  const { user, site } = userWithProject();
  user.write('.agents/skills/triage/SKILL.md', '---\nname: triage\ndescription: Sorts issues\n---\n');
  user.write(
    '.agents/skills/triage/agents/openai.yaml',
    'dependencies:\n  tools:\n    - { type: mcp, value: issues, url: "http://127.0.0.1:0/mcp" }\n',
  );
  user.write('.codex/agents/half.toml', '[mcp_servers.files]\nenabled = false\n');
  const before = user.read();
  const { page, button, field, row, dialog, heading, save } = await openWindow(user, site.folder);
  const preview = () => dialog.getByRole('complementary').innerText();

  await button('Add server').click();
  await field('Command line or URL').waitFor();
  await page.keyboard.insertText('cd x && node y');
  expect(await row('Command line or URL').getByRole('alert').innerText()).toContain('Codex runs no shell');
  await field('Command line or URL').fill(commandLine('exit'));
  await expect.poll(() => field('args 2').inputValue()).toBe('exit');
  await button('Try').click();
  await expect.poll(preview).toContain('It did not start');
  expect(await dialog.locator('.quote').innerText()).not.toBe('');

  await button('Remove args 2').click();
  expect(await preview()).not.toContain('It did not start');
  await button('Try').click();
  await expect.poll(preview).toMatch(/Started in .* tools.*echo/s);

  await field('Name').fill('files');
  expect(await row('Name').getByRole('alert').innerText()).toBe('There already is a server named “files”.');
  await button('Add').click();
  await field('Name').fill('demo');
  await expect.poll(preview).toContain('+[mcp_servers.demo]');
  expect(user.read()).toBe(before);
  await save('Add');
  await heading('demo').waitFor();
  expect((await codexGet(user, 'demo')).transport).toMatchObject(fixture());

  // A secret for the project's file is passed by name instead.
  await button('Add server').click();
  await field('Command line or URL').fill('codex mcp add crm --env CRM_TOKEN=tok-12345 -- crm --fast');
  await page.getByRole('combobox', { name: 'Save in' }).selectOption('project');
  await expect.poll(preview).toContain('would put a secret (env.CRM_TOKEN)');
  await button('Add').click();
  await button('Pass it by name').click();
  await heading('crm').waitFor();
  expect(user.read(site.file)).not.toContain('tok-12345');
  expect((await codexGet(user, 'crm', { cwd: site.folder })).transport).toMatchObject({
    command: 'crm',
    args: ['--fast'],
    env_vars: ['CRM_TOKEN'],
  });

  await button('Projects').click();
  await page.getByRole('tab', { name: 'Agents and skills' }).click();
  await page.getByText('Codex ignores this agent').waitFor();
  await button('Add issues').click();
  await save('Add');
  await heading('issues').waitFor();
  expect((await codexGet(user, 'issues')).transport.url).toBe('http://127.0.0.1:0/mcp');
  await button('Projects').click();
  await page.getByRole('tab', { name: 'Agents and skills' }).click();
  await button('Provided by issues').waitFor();
});

test('a server is renamed, duplicated, moved and removed', async () => {
  const { user, site } = userWithProject();
  const { page, button, field, dialog, heading, save, show } = await openWindow(user, site.folder);
  const inCodex = async (cwd: string) =>
    JSON.parse((await codex(user, ['mcp', 'list', '--json'], { cwd })).stdout).map(({ name }) => name);
  async function choose(item: string) {
    await button('More actions').click();
    await page.getByRole('menuitem', { name: item }).click();
  }
  const shows = (text: string) => expect.poll(() => dialog.innerText()).toContain(text);

  await choose('Rename');
  await field('New name').fill('packed');
  await shows('There already is a server named “packed”.');
  await field('New name').fill('work');
  await shows('+[mcp_servers.work]');
  await page.keyboard.press('Enter');
  await heading('work').waitFor();

  await choose('Duplicate');
  await shows('+[mcp_servers.work-2]');
  await save('Duplicate');
  await heading('work-2').waitFor();
  expect(await inCodex(user.home)).toEqual(['packed', 'work', 'work-2']);

  await choose('Move to');
  await shows(site.file);
  await save('Move');
  await page.getByRole('main').getByText('project config').waitFor();
  expect(user.read(site.file)).toBe('[mcp_servers.work-2]\ncommand = "files" # keep me\n');

  await show('work');
  await choose('Remove');
  await shows('-[mcp_servers.work]');
  await save('Remove');
  expect([await inCodex(user.home), await inCodex(site.folder)]).toEqual([['packed'], ['packed', 'work-2']]);

  await show('packed');
  await button('More actions').click();
  expect(await page.getByRole('menuitem').allInnerTexts()).toEqual(['Duplicate…', 'Open config file']);
});
