import { expect, onTestFinished, test } from 'vitest';
import { makeLaunchersWait, server, serversOf, sharingUser } from '../../core/launcher/clients.ts';
import { startDaemon } from '../../support/daemon.ts';
import { comeBack, frameOf, launch } from '../../support/desktop.ts';
import { processesOf } from '../../support/processes.ts';
import { scratch } from '../../support/scratch.ts';
import { fixtureToml } from '../../support/servers.ts';

test('a server that crashed in an open thread is shown as failed, and brought back', async () => {
  const user = scratch(fixtureToml('kit'));
  const { page } = await launch(user);
  const { strip, button, toggle } = frameOf(page);
  const inCodex = page.getByRole('region', { name: 'In Codex' });
  const copies = () => processesOf(user).filter(({ command }) => command.includes('stdio.js'));
  await page.getByRole('heading', { name: 'kit' }).waitFor();
  expect(await inCodex.count()).toBe(0);

  const daemon = await startDaemon(user);
  onTestFinished(daemon.stop);
  await inCodex.getByText('No open thread has this server').waitFor();
  const thread = await daemon.openThread();
  await thread.call('kit', 'echo', { message: 'awake' });
  await button('Ask Codex again').click();
  await inCodex.getByText('Connected in 1 open thread').waitFor();
  await page.getByRole('button', { name: /^kit Not checked/ }).waitFor();

  process.kill(copies()[0].pid, 'SIGKILL');
  await expect.poll(copies).toEqual([]);
  // The window asks once, so Codex has to have noticed by then.
  await expect.poll(() => thread.status('kit')).toBe('failed');
  await comeBack(page);
  await inCodex.getByText('Failed in 1 open thread').waitFor();
  await button('Restart in Codex').click();
  await inCodex.getByText('Connected in 1 open thread').waitFor();
  expect(copies()).toHaveLength(1);
  expect((await thread.call('kit', 'echo', { message: 'back' })).content[0].text).toBe('back');

  await toggle('kit').click();
  await strip.getByText('running Codex reloaded').waitFor();
  await inCodex.getByText('Off in 1 open thread').waitFor();
});

test('“Restart in Codex” gives an open thread a new process of a shared server', async () => {
  const user = await sharingUser({ notes: server() });
  const { page } = await launch(user);
  await page.getByRole('heading', { name: 'notes' }).waitFor();
  const daemon = await startDaemon(user);
  onTestFinished(daemon.stop);
  makeLaunchersWait(user);
  const thread = await daemon.openThread();
  const pid = async () => (await thread.call('notes', 'about')).structuredContent.pid;
  const before = await pid();
  await expect.poll(async () => (await user.report()).copies).toMatchObject([{ pid: before }]);

  await frameOf(page).button('Restart in Codex').click();
  await expect.poll(() => serversOf(user).map((one) => one.pid)).not.toContain(before);
  expect(await pid()).not.toBe(before);
  await page.getByRole('region', { name: 'In Codex' }).getByText('Connected in 1 open thread').waitFor();
});
