import { expect, test } from 'vitest';
import { codex, codexGet } from '../../support/codex.ts';
import { plugin, project, toml, trusting } from '../../support/layers.ts';
import { scratch } from '../../support/scratch.ts';
import { openWindow } from './settings-window.ts';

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

test('a server that a skill needs is added by hand', async () => {
  const { user, site } = userWithProject();
  user.write('.agents/skills/triage/SKILL.md', '---\nname: triage\ndescription: Sorts issues\n---\n');
  user.write(
    '.agents/skills/triage/agents/openai.yaml',
    'dependencies:\n  tools:\n    - { type: mcp, value: issues, url: "http://127.0.0.1:0/mcp" }\n',
  );
  user.write('.codex/agents/half.toml', '[mcp_servers.files]\nenabled = false\n');
  const { page, button, dialog, heading, save } = await openWindow(user, site.folder);

  await button('Projects').click();
  await page.getByRole('tab', { name: 'Agents and skills' }).click();
  await page.getByText('Codex ignores this agent').waitFor();
  await button('Add issues').click();
  await button('Try and add').click();
  await dialog.getByText('issues did not start').waitFor();
  await save('Add anyway');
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
