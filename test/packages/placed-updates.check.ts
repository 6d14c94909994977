import { expect, test } from 'vitest';
import { FIRST, SECOND, userWithNotes } from '../core/safety/notes-package.ts';
import { patchbay } from '../support/app.ts';
import { project, trusting } from '../support/layers.ts';

test('an update of one project’s server leaves its namesake, and is undone after a rename', async () => {
  const { user, registry, config } = await userWithNotes();
  const [site, shop] = ['site', 'shop'].map((name) => project(user, name, config).folder);
  user.write(user.configFile, trusting(site) + trusting(shop));
  const run = async (cwd: string, ...args: string[]) => (await patchbay(user, [...args, '--json'], { cwd })).json;
  const files = () => ['site', 'shop'].map((name) => user.read(`${name}/.codex/config.toml`));
  await run(shop, 'check');
  registry.publish('@acme/notes', '1.4.0', SECOND);
  const { entry } = await run(site, 'update', 'notes', '--yes');
  expect(files()).toEqual([config.replace('1.2.0', '1.4.0'), config]);
  expect(await run(site, 'update', 'notes', '--yes')).toMatchObject({ outcome: 'unchanged', update: null });
  expect((await run(shop, 'check')).changed).toEqual([]);

  await run(site, 'rename', 'notes', 'memos');
  await run(site, 'undo', entry);
  expect(files()[0]).toBe(config.replace('servers.notes', 'servers.memos'));
  expect(await run(site, 'check')).toMatchObject({ changed: [], servers: [{ status: 'ready' }] });
});

test('an update shows the changes that were still waiting, and Undo has them wait again', async () => {
  const { user, registry, config } = await userWithNotes();
  const run = async (...args: string[]) => (await patchbay(user, [...args, '--json'])).json;
  registry.publish('@acme/notes', '1.3.0', SECOND);
  registry.publish('@acme/notes', '1.4.0', SECOND);
  await run('check');
  user.write(user.configFile, config.replace('1.2.0', '1.3.0'));
  expect((await run('check')).changed).toEqual(['notes']);
  expect((await run('update', 'notes', '--yes')).update.changes.tools).toHaveLength(5);
  expect((await run('changes')).changes).toEqual([]);
  await run('undo');
  expect((await run('check')).changed).toEqual(['notes']);
});

test.each([true, false])(
  'an update in one project hides nothing of the same for all (checked: %s)',
  async (isChecked) => {
    const { user, registry, config } = await userWithNotes();
    const { folder } = project(user, 'shop', '[mcp_servers.notes]\nargs = ["-y", "@acme/notes@1.3.0"]\n');
    user.write(user.configFile, config + trusting(folder));
    const run = async (cwd: string, ...args: string[]) => (await patchbay(user, [...args, '--json'], { cwd })).json;
    registry.publish('@acme/notes', '1.3.0', FIRST);
    registry.publish('@acme/notes', '1.4.0', SECOND);
    if (isChecked) await run(user.home, 'check');
    await run(folder, 'update', 'notes', '--yes');
    if (isChecked) expect((await run(user.home, 'check')).changed).toEqual([]);
    const { update } = await run(user.home, 'update', 'notes');
    expect(update.newlyUnasked.map(({ name }) => name)).toEqual(['mark', 'peek']);
    expect(update.changes.tools).toHaveLength(5);
  },
);
