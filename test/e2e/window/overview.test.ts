import { existsSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { ageTools, userWithCalls } from '../../core/activity/advised.ts';
import { callLine, daysAgo, writeThread } from '../../core/activity/recorded.ts';
import { offering, tool } from '../../core/context-servers.ts';
import { sample } from '../../core/import/importer.ts';
import { expectNothingLeft } from '../../core/launcher/clients.ts';
import { patchbay } from '../../support/app.ts';
import { codexBinary, codexGet } from '../../support/codex.ts';
import { frameOf, launch } from '../../support/desktop.ts';
import { trusting } from '../../support/layers.ts';
import { type Scratch, scratch } from '../../support/scratch.ts';
import { fixture, fixtureToml, serversToml } from '../../support/servers.ts';
import { FILE, repository } from '../../support/team.ts';
import { dress, smallest } from './looks.ts';

async function open(user: Scratch, codex = codexBinary) {
  const { app, page } = await launch(user, { env: { PATCHBAY_CODEX: codex }, onOverview: true });
  const section = (name: string) => page.getByRole('region', { name, exact: true });
  const row = (text: string | RegExp) => page.getByRole('main').getByRole('listitem').filter({ hasText: text });
  return {
    app,
    page,
    ...frameOf(page),
    section,
    row,
    press: (text: string | RegExp, name: string) => row(text).getByRole('button', { name }).click(),
    verdict: () =>
      page.locator('.verdict').evaluate((one) => [one.dataset.tone, one.querySelector('strong').textContent]),
    leave: () => page.getByRole('banner').hover(),
  };
}

test('the first run leads from no Codex folder, through a check and a fix, to a green verdict', async () => {
  const user = scratch();
  user.write('.copilot/mcp-config.json', sample('vscode'));
  user.write('.profile', 'export CRM_TOKEN=hunter2');
  onTestFinished(() => expectNothingLeft(user));
  const { page, section, row, press, verdict, leave, strip, button, dialogGone } = await open(user);
  await section('Get started').getByText('4 servers were found in VS Code').waitFor();
  expect(existsSync(user.configFile)).toBe(false);
  await press('Codex has no config file yet', 'Add the first one');
  await page.getByRole('dialog').waitFor();
  await page.keyboard.press('Escape');
  await dialogGone();
  await leave();

  user.write(user.configFile, serversToml({ crm: fixture('needs', 'CRM_TOKEN'), slow: fixture('slow', 600) }));
  await expect.poll(verdict).toEqual(['neutral', 'Codex will start; 2 servers are not checked']);
  await press('Codex has 2 servers to check: crm, slow', 'Check now');
  await row('1 of 2 servers started').waitFor();
  await expect.poll(verdict).toEqual(['warning', 'Codex will start, without 1 of 2 servers']);
  await button('Overview 1').waitFor();

  const before = user.read();
  await leave();
  await row(/Start 1 server instantly.*takes [\d.]+ s.*about \d+ MB/).waitFor();
  await press('instantly', 'Turn on');
  await strip.getByText('Made 1 server start instantly').waitFor();
  expect(JSON.stringify(await codexGet(user, 'slow'))).toContain('instant-1');
  expect((await codexGet(user, 'crm')).transport.command).toBe(process.execPath);
  await button('Undo').click();
  await expect.poll(user.read).toBe(before);

  await press('Asks for CRM_TOKEN', 'Apply fix and retry');
  await expect.poll(verdict).toEqual(['good', 'Codex will start']);
  await leave();
  await row('All 2 servers work').waitFor();
  await section('Worth doing').getByText('4 servers were found in VS Code').waitFor();
});

test('the other apps’ servers stay on offer in later sessions, until they are copied or the offer is dismissed', async () => {
  const user = scratch(fixtureToml('kit'));
  const others = { kit: fixture(), notes: { command: 'notes-server' }, wiki: { command: 'wiki-server' } };
  user.write('.cursor/mcp.json', JSON.stringify({ mcpServers: others }));
  const first = await open(user);
  await first.button('Check all').click();
  await first.section('Worth doing').getByText('2 servers were found in Cursor').waitFor();
  await first.app.close();

  const { page, row, press, button, leave, dialogGone } = await open(user);
  await press('2 servers were found in Cursor', 'Choose servers');
  await page.getByRole('dialog').getByText('notes-server').waitFor();
  await page.keyboard.press('Escape');
  await dialogGone();
  user.write(user.configFile, user.read() + serversToml({ notes: { ...others.notes, enabled: false } }));
  await press('1 server was found in Cursor', 'Dismiss');
  await button('1 dismissed').waitFor();
  await leave();
  await page.reload();
  await button('1 dismissed').waitFor();
  expect(await row('Cursor').count()).toBe(0);
});

test('changed tools, a project’s notice and an untrusted project each keep the verdict from green, and have their way', async () => {
  const user = scratch();
  const config = serversToml({ kit: offering(user, 'kit', [tool('read')]) });
  user.write(user.configFile, config);
  const { page, press, row, verdict, button, leave, dialogGone } = await open(user);
  const dialog = page.getByRole('dialog');
  const [green, amber] = [
    ['good', 'Codex will start'],
    ['warning', 'Codex will start; 1 thing to review'],
  ];
  await button('Check all').click();
  await expect.poll(verdict).toEqual(green);

  offering(user, 'kit', [tool('read', { description: 'Now it writes.' })]);
  await page.evaluate(() => window.patchbay.call('servers.check', {}));
  await expect.poll(verdict).toEqual(amber);
  await press('Codex already uses the new version', 'Review');
  await dialog.getByText('+Now it writes.').waitFor();
  await button('Accept changes').click();
  await expect.poll(verdict).toEqual(green);
  await dialogGone();
  await leave();

  const site = repository(user, 'site', { [FILE]: '[mcp_servers.kit]\nenabled = false\n' });
  user.write(user.configFile, config + trusting(site));
  await row('The project site needs a look').waitFor();
  await expect.poll(verdict).toEqual(amber);
  await press('The project site needs a look', 'Review');
  await page.getByRole('heading', { name: 'Projects' }).waitFor();
  await button('Include the servers').waitFor();
  await button('Overview 1').click();
  user.write(user.configFile, config);
  await expect.poll(verdict).toEqual(green);

  const stranger = repository(user, 'stranger', { [FILE]: serversToml({ local: { command: 'local-server' } }) });
  await page.evaluate((project) => window.patchbay.call('projects.choose', { project, profile: null }), stranger);
  await expect.poll(verdict).toEqual(amber);
  await press('Codex ignores this project’s local', 'Review');
  await dialog.getByText('local-server').waitFor();
});

test('the unused tools of all servers make one row, which leads to each of them', async () => {
  const user = scratch();
  const names = ['crm', 'kit'];
  const tools = ['used', 'idle', 'spare'].map((name) => tool(name));
  user.write(
    user.configFile,
    serversToml(Object.fromEntries(names.map((name) => [name, offering(user, name, tools)]))),
  );
  await patchbay(user, ['check']);
  ageTools(user);
  writeThread(user, [], { at: daysAgo(35) });
  writeThread(
    user,
    names.map((name) => callLine(name, 'used')),
  );
  const { page, row, press, button, leave } = await open(user);
  await press(/Turn off 4 tools that Codex has not called in 30 days.*in crm, kit/, 'Dismiss');
  await button('1 dismissed').waitFor();
  await leave();
  await row('Turn off').waitFor({ state: 'detached' });
  await button('1 dismissed').click();
  await press('Turn off 4 tools', 'Bring back');
  await leave();
  await press('Turn off 4 tools', 'Review');
  await row('Turn off 2 tools of crm').locator(':focus').waitFor();
  await page.getByText('Turn off 2 tools of kit').waitFor();
});

test('nothing moves under the pointer, and advice stays dismissed until it is brought back', async () => {
  const user = await userWithCalls();
  ageTools(user);
  writeThread(user, [], { at: daysAgo(35) });
  const first = await open(user);
  await first.section('Activity in the last 30 days').getByText('36', { exact: true }).waitFor();
  await first.row('Limit page of kit').waitFor();
  const places = () => first.page.locator('.overview-rows > li').evaluateAll((all) => all.map((one) => one.offsetTop));

  await first.row('Turn off spare').hover();
  const before = await places();
  await first.press('Turn off spare', 'Dismiss');
  await first.button('1 dismissed').waitFor();
  user.write(user.configFile, user.read() + fixtureToml('late', ['exit']));
  await first.page.evaluate(() => window.patchbay.call('servers.check', {}));
  await first.button('Overview 1').waitFor();
  expect((await places()).slice(0, before.length)).toEqual(before);
  await first.leave();
  await first.row(/^late: /).waitFor();
  await first.row('Turn off spare').waitFor({ state: 'detached' });
  await first.app.close();

  const { page, section, row, press, button, strip, leave } = await open(user);
  await button('1 dismissed').click();
  expect(await section('Worth doing').getByText('Turn off spare').count()).toBe(0);
  await press('Turn off spare', 'Bring back');
  await leave();
  await section('Dismissed').waitFor({ state: 'detached' });
  await press('Turn off spare', 'Review');
  await page.getByRole('dialog').getByRole('button', { name: 'Turn off' }).click();
  await strip.getByText('Turned off spare').waitFor();
  await leave();
  await row('Turn off spare').waitFor({ state: 'detached' });
});

test('a missing Codex, a key, a finding and a broken config each have their row and their way', async () => {
  const config = fixtureToml('kit', [], { env: { API_KEY: 'hunter2hunter2' }, disabled: true });
  const user = scratch(config);
  const { page, row, press, verdict, button, leave, dialogGone } = await open(user, 'no-such-codex');
  await row('Codex was not found').waitFor();
  await button('Check all').click();
  await row('Nothing starts').waitFor({ state: 'detached' });
  await expect.poll(verdict).toEqual(['neutral', 'Should start (unconfirmed)']);

  await press('Move the key API_KEY of kit', 'Move');
  await page.getByRole('dialog', { name: /API_KEY/ }).waitFor();
  expect(await page.content()).not.toContain('hunter2');
  await page.keyboard.press('Escape');
  await dialogGone();
  await press(/Fix \d settings? that/, 'Review');
  await page.getByText('some of it does not work').waitFor();
  await button('Overview 1').click();

  user.write(user.configFile, `${config}broken`);
  await press(/Codex cannot load its config.*config.toml, line/, 'Repair');
  await page.getByRole('heading', { name: 'Codex cannot load its config' }).waitFor();
  await leave();
  user.write(user.configFile, config);
  await page.getByRole('heading', { name: 'Overview' }).waitFor();
});

test('a switch is level with the middle of its row at every width', async () => {
  const { app, page } = await open(scratch(fixtureToml('kit')));
  for (const width of [800, 1180, 1280]) {
    await dress({ app, page }, { ...smallest, width });
    const [row, control] = await Promise.all(
      ['', '[role=switch]'].map((part) => page.locator(`.server-row ${part}`).boundingBox()),
    );
    expect(control.y + control.height / 2).toBe(row.y + row.height / 2);
  }
});

test('nothing is green between the launch and a project’s notice', async () => {
  const user = scratch();
  const folder = repository(user, 'shop', { [FILE]: '[mcp_servers.a]\nenabled = false\n' });
  user.write(user.configFile, fixtureToml('a') + trusting(folder));
  await patchbay(user, ['check']);
  const { page } = await open(user);
  const seen = await page.waitForFunction(() => {
    const shown = document.querySelector(
      '.verdict[data-tone=good], main [data-tone=good], .verdict[data-tone=warning]',
    );
    return shown?.dataset.tone;
  });
  expect(await seen.jsonValue()).toBe('warning');
});
