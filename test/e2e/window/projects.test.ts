import { join } from 'node:path';
import { expect, test } from 'vitest';
import { codexGet } from '../../support/codex.ts';
import { comeBack, frameOf, launch } from '../../support/desktop.ts';
import { trusting } from '../../support/layers.ts';
import { scratch } from '../../support/scratch.ts';
import { fixtureToml, serversToml, stdioFixture } from '../../support/servers.ts';
import { addWorktree, FILE, gitStatus, repository } from '../../support/team.ts';
import { clipped, unreachable } from './inspection.ts';
import { dress, smallest } from './looks.ts';

test('with a project in view, a fix, a pin and “Make optional” say for whom they hold before they are made', async () => {
  const user = scratch();
  const site = repository(user, 'site');
  const servers = serversToml({
    crm: { command: `${process.execPath} ${stdioFixture}`, required: true },
    unpinned: { command: 'uvx', args: ['pkg'], enabled: false },
  });
  user.write(user.configFile, servers + trusting(site));
  const { page } = await launch(user);
  const { strip, button, dialogGone } = frameOf(page);
  const forAll = (role: 'main' | 'dialog') => page.getByRole(role).getByText('This applies for all projects.');
  await page.evaluate((project) => window.patchbay.call('projects.choose', { project, profile: null }), site);
  await button('Check all').first().click();
  await forAll('main').waitFor();

  await button('Make optional').click();
  await forAll('dialog').waitFor();
  await button('Save').click();
  await strip.getByText('(for all projects)').waitFor();
  expect(user.read()).toContain('required = false');
  await dialogGone();

  await page.getByRole('button', { name: /^unpinned/ }).click();
  await button('Pin…').click();
  await page.getByRole('textbox', { name: 'Version' }).fill('1.2');
  await forAll('dialog').waitFor();
});

test('a switch holds for the project in view, and the Projects page follows it into worktrees and to the team', async () => {
  const user = scratch();
  const site = repository(user, 'site');
  const api = repository(user, 'api', { [FILE]: fixtureToml('db') });
  const config =
    ['crm', 'docs', 'github', 'linear', 'sentry', 'playwright'].map((name) => fixtureToml(name)).join('') +
    trusting(site, api);
  user.write(user.configFile, config);
  const opened = await launch(user);
  const { page } = opened;
  const { strip, button, toggle } = frameOf(page);
  const cell = (name: string) => page.getByRole('main').getByRole('switch', { name, exact: true });
  const isOn = async (cwd: string) => (await codexGet(user, 'crm', { cwd })).enabled;

  await toggle('crm').waitFor();
  await page.evaluate((project) => window.patchbay.call('projects.choose', { project, profile: null }), site);
  await strip.getByText('Switches apply for this project.').waitFor();
  await toggle('crm').click();
  await strip.getByText('(for this project, only for you)').waitFor();
  await strip.getByRole('button', { name: 'Share with the team' }).waitFor();
  expect([user.read(), gitStatus(site), await isOn(site)]).toEqual([config, '', false]);

  const tree = addWorktree(site, 'hotfix');
  await comeBack(page);
  await page.getByRole('button', { name: /^Projects/ }).click();
  await page.getByText('The worktree hotfix lacks your private choices for crm.').waitFor();
  await dress(opened, smallest);
  expect([await clipped(page), await unreachable(page)]).toEqual([[], []]);
  await button('Apply').click();
  await expect.poll(() => cell('crm in hotfix').isChecked()).toBe(false);
  expect(await isOn(tree)).toBe(false);

  await cell('crm in api').click();
  await button('Include the server and save').click();
  await strip.getByText('Saved to api/.codex/config.toml (for this project and its team)').waitFor();
  await expect.poll(() => cell('crm in api').isChecked()).toBe(false);
  expect([await cell('crm in All projects').isChecked(), await cell('db in api').isChecked()]).toEqual([true, true]);

  await page.getByRole('main').getByRole('button', { name: 'Share with the team' }).click();
  await page.getByRole('dialog').getByText('This applies for this project and its team.').waitFor();
  await page.getByRole('dialog').getByRole('button', { name: 'Share with the team' }).click();
  await expect.poll(() => gitStatus(site)).toBe(`?? ${FILE}\n`);
  expect(user.read(join(site, FILE))).toContain('command');
});
