import { expect, test } from 'vitest';
import { frameOf } from '../../support/desktop.ts';
import { git, project, trusting } from '../../support/layers.ts';
import { scratch } from '../../support/scratch.ts';
import { fixtureToml, PATIENT } from '../../support/servers.ts';
import { openWindow } from './settings-window.ts';

/** The window on project A. Projects A and B each have a `db` of their own. */
async function twoProjects() {
  const user = scratch();
  const inputSchema = { type: 'object', properties: { sql: { type: 'string' } } };
  const [a, b] = ['a', 'b'].map((name) =>
    project(user, name, fixtureToml('db', ['offer', JSON.stringify([{ name: 'query', title: name, inputSchema }])])),
  );
  user.write(user.configFile, PATIENT + trusting(a.folder, b.folder));
  const opened = await openWindow(user, a.folder);
  const { page, button } = opened;
  await opened.heading('db').waitFor();

  /** Past any open dialog, as the tray would. */
  async function enter({ folder, file }) {
    await page.evaluate((project) => window.patchbay.call('projects.choose', { project, profile: null }), folder);
    await page.locator('.server-target').getByTitle(file).waitFor();
  }
  async function openTestForm() {
    await button('Check').or(button('Restart')).click();
    await button('Test query').click();
  }
  return { ...opened, ...frameOf(page), user, a, b, enter, openTestForm };
}

test('unsaved settings stay with their own server, also through a move and a new name', async () => {
  const { page, dialog, dialogGone, button, field, heading, save, user, a, b, enter } = await twoProjects();
  const before = user.read(b.file);
  const timeout = field('tool_timeout_sec');
  await page.getByRole('tab', { name: 'Settings' }).click();
  await timeout.fill('77');

  await enter(b);
  expect(await timeout.inputValue()).toBe('');
  expect(await button('Review and save').count()).toBe(0);

  await enter(a);
  await button('Review and save').click();
  await dialog.waitFor();
  await enter(b);
  await dialogGone();

  await enter(a);
  await button('More actions').click();
  await page.getByRole('menuitem', { name: /^Rename/ }).click();
  await dialog.getByRole('textbox').fill('store');
  await save('Rename');
  await heading('store').waitFor();
  await button('More actions').click();
  await page.getByRole('menuitem', { name: /^Move/ }).click();
  await save('Move');
  await button('Review and save').click();
  await save('Save');
  expect(user.read()).toContain('tool_timeout_sec = 77');
  expect(user.read(b.file)).toBe(before);
});

test('a test form and what was typed in it stay with their own server', async () => {
  const { dialogGone, field, a, b, enter, openTestForm } = await twoProjects();
  await openTestForm();
  await field('sql').fill('drop table scratch');

  await enter(b);
  await dialogGone();
  await openTestForm();
  expect(await field('sql').inputValue()).toBe('');

  await enter(a);
  await dialogGone();
  await openTestForm();
  expect(await field('sql').inputValue()).toBe('drop table scratch');
});

test('a question about an edit is withdrawn when a namesake takes the server’s place', async () => {
  const { dialog, dialogGone, toggle, user, a, b, enter } = await twoProjects();
  git(a.folder, 'init');
  git(a.folder, 'add', '.');
  const before = [user.read(a.file), user.read(b.file)];
  await toggle('db').click();
  await dialog.waitFor();
  await enter(b);
  await dialogGone();
  expect([user.read(a.file), user.read(b.file)]).toEqual(before);
});
