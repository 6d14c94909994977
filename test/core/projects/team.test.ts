import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { wrap } from '../../../electron/core/config/wrappers/nesting.ts';
import { openApp, patchbay } from '../../support/app.ts';
import { codexGet, codexLoads } from '../../support/codex.ts';
import { git, plugin, toml, trusting } from '../../support/layers.ts';
import { scratch } from '../../support/scratch.ts';
import { addWorktree, commitAll, FILE, gitStatus, repository, teammate } from '../../support/team.ts';

const SECRET = 'ghp_Zx81kQp0Lm3Vb7Nc5Rt2Yw9Hd4Fg6Js1Ae0U';
const CRM = `[mcp_servers.crm]\ncommand = "crm"\nargs = ["serve"]\nenv.CRM_TOKEN = "${SECRET}"\n`;
const TEAM = '# ours\n[mcp_servers.docs]\ncommand = "docs"\n';
const PARTIAL = '[mcp_servers.crm]\nenabled = false\n';
const off = { server: 'crm', enabled: false, scope: 'project' };

function setUp(files = {}, config = CRM) {
  const user = scratch();
  const folder = repository(user, 'app', files);
  user.write(user.configFile, `${config}\n${trusting(folder)}`);
  const file = join(folder, FILE);
  return { user, folder, file, exclude: join(folder, '.git/info/exclude'), app: openApp(user, { project: folder }) };
}

async function loadsForTeammate(folder: string, below = '') {
  commitAll(folder);
  const { mate, cwd } = teammate(folder);
  return codexLoads(mate, { cwd: join(cwd, below) });
}

const codesOf = (problems) => problems.map(({ code }) => code);
const isOn = async (user, cwd) => (await codexGet(user, 'crm', { cwd })).enabled;

test('a partial entry stops a teammate’s Codex, is flagged, and can be made whole', async () => {
  const { folder, app } = setUp({ [FILE]: PARTIAL });
  expect(await loadsForTeammate(folder)).toBe(false);
  expect(codesOf(await app.ok('projects.notices'))).toEqual(['partial-entries']);
  const renamed = await app.ok('definitions.rename', { server: 'crm', name: 'sales', confirmed: ['tracked'] });
  expect(codesOf(renamed.notes)).toContain('partial-entries');
  await app.ok('projects.share', { confirmed: ['whole'] });
  expect(await loadsForTeammate(folder)).toBe(true);
  expect(await app.ok('projects.notices')).toEqual([]);
});

describe('a private choice', () => {
  test('stays out of git, and its undo leaves no trace', async () => {
    const { user, folder, file, exclude, app } = setUp();
    user.write(exclude, '*.log');
    expect(await app.ok('servers.switch', { ...off, dryRun: true })).toMatchObject({ audience: 'private' });
    expect(user.read(exclude)).toBe('*.log');
    expect(await app.ok('servers.switch', off)).toMatchObject({
      audience: 'private',
      notes: [{ code: 'kept-private' }],
    });
    expect([user.read(file), gitStatus(folder)]).toEqual([PARTIAL, '']);
    expect([await isOn(user, folder), await loadsForTeammate(folder)]).toEqual([false, true]);
    const { entry } = await app.ok('history.undo');
    expect([existsSync(file), user.read(exclude), await app.ok('projects.notices')]).toEqual([false, '*.log\n', []]);
    await app.ok('history.undo', { entry });
    expect([user.read(file), gitStatus(folder)]).toEqual([PARTIAL, '']);
  });

  test('is kept out in a nested folder with any name', async () => {
    const { user, folder } = setUp({ 'web [ü]*/notes': '' });
    const nested = join(folder, 'web [ü]*');
    user.write(user.configFile, `project_root_markers = ["notes"]\n${CRM}${trusting(nested)}`);
    await openApp(user, { project: nested }).ok('servers.switch', off);
    expect([user.read(join(nested, FILE)), gitStatus(folder)]).toEqual([PARTIAL, '']);
  });

  test('is not assumed of a server that is added to the project', async () => {
    const { folder, app } = setUp();
    const added = await app.ok('definitions.add', { name: 'docs', settings: { command: 'docs' }, scope: 'project' });
    expect([added.audience, gitStatus(folder)]).toEqual(['team', `?? ${FILE}\n`]);
    expect((await app.refused('servers.switch', off)).code).toBe('confirm-whole');
  });

  test('is not possible where .gitignore asks for the file', async () => {
    const { app } = setUp({ '.gitignore': `!${FILE}\n` });
    expect((await app.refused('servers.switch', off)).code).toBe('confirm-whole');
  });

  test('is offered again after a pull has replaced it, and never widens the team’s list', async () => {
    const { user, folder, file, app } = setUp();
    const { mate, cwd } = teammate(folder);
    await app.ok('servers.switch', off);
    await app.ok('tools.switch', { ...off, tool: 'mine' });
    await app.ok('settings.change', {
      server: 'crm',
      scope: 'project',
      changes: [{ path: ['env', 'OTHER_TOKEN'], value: `${SECRET}2` }],
      confirmed: ['secret'],
    });
    expect(user.read(join(user.env.PATCHBAY_HOME, 'private-choices.json'))).not.toContain(SECRET);
    mate.write(join(cwd, FILE), '[mcp_servers.crm]\ncommand = "crm"\ndisabled_tools = ["theirs"]\n');
    commitAll(cwd);
    git(folder, 'pull', cwd);
    expect(await isOn(user, folder)).toBe(true);

    const { stdout } = await patchbay(user, ['doctor'], { cwd: folder });
    expect(stdout).toContain(`Your private choices for crm are gone from ${file}`);
    expect((await patchbay(user, ['reapply'], { cwd: folder })).stdout).toContain('for this project and its team');
    expect(await codexGet(user, 'crm', { cwd: folder })).toMatchObject({
      enabled: false,
      disabled_tools: ['theirs', 'mine'],
    });
    expect(await app.ok('projects.notices')).toEqual([]);
  });

  test('that a pull has replaced follows a rename, and is on offer again once applying it is undone', async () => {
    const { user, folder, file, app } = setUp();
    const trees = ['one', 'two'].map((name) => addWorktree(folder, name));
    const { mate, cwd } = teammate(folder);
    await app.ok('servers.switch', off);
    mate.write(join(cwd, FILE), TEAM);
    commitAll(cwd);
    git(folder, 'pull', cwd);
    const renamed = await app.ok('definitions.rename', { server: 'crm', name: 'sales', confirmed: ['other-files'] });
    expect(renamed.notes).toEqual([]);
    for (const tree of trees) expect((await codexGet(user, 'sales', { cwd: tree })).enabled).toBe(false);
    const lost = (servers) => [{ code: 'choices-lost', params: { file, servers } }];
    expect(await app.ok('projects.notices', { all: true })).toMatchObject(lost('sales'));

    await app.ok('projects.reapply', { confirmed: ['whole'] });
    expect((await codexGet(user, 'sales', { cwd: folder })).enabled).toBe(false);
    await app.ok('history.undo', { confirmed: ['tracked'] });
    expect(await app.ok('projects.notices')).toMatchObject(lost('sales'));
    await app.ok('history.undo');
    expect(await app.ok('projects.notices')).toMatchObject(lost('crm'));
  });

  test('is shared whole and without secrets, in every worktree, and undo makes it private again', async () => {
    const { user, folder, file, app } = setUp();
    const tree = addWorktree(folder, 'tree');
    await app.ok('tools.switch', { ...off, tool: 'wipe' });
    expect((await app.refused('projects.share')).code).toBe('confirm-whole');
    expect((await app.ok('projects.share', { confirmed: ['whole'] })).audience).toBe('team');
    expect([gitStatus(folder), user.read(join(tree, FILE))]).toEqual([`?? ${FILE}\n`, user.read(file)]);
    const { entry } = await app.ok('history.undo');
    expect([gitStatus(folder), gitStatus(tree)]).toEqual(['', '']);
    await app.ok('history.undo', { entry });
    commitAll(folder);
    const { mate, cwd } = teammate(folder);
    expect(await codexGet(mate, 'crm', { cwd })).toMatchObject({
      disabled_tools: ['wipe'],
      transport: { command: 'crm', args: ['serve'], env: null, env_vars: ['CRM_TOKEN'] },
    });
    expect((await codexGet(user, 'crm', { cwd: folder })).transport.env).toEqual({ CRM_TOKEN: SECRET });
  });

  test('of a plugin’s server is shared as it is, unless the file holds a secret', async () => {
    const { user, folder, file } = setUp();
    user.write(user.configFile, `${user.read()}[plugins."${plugin(user, 'kit', { kit: { command: 'kit' } })}"]\n`);
    const app = openApp(user, { project: folder });
    await app.ok('servers.switch', { ...off, server: 'kit' });
    const choice = user.read(file);
    user.write(file, choice + CRM);
    expect([(await app.refused('projects.share')).code, gitStatus(folder)]).toEqual(['project-secret', '']);
    user.write(file, choice);
    await app.ok('projects.share');
    expect([user.read(file), gitStatus(folder)]).toEqual([choice, `?? ${FILE}\n`]);
  });
});

describe('in a file that git takes', () => {
  test.for([
    ['servers.switch', { server: 'crm', enabled: false }],
    ['tools.switch', { server: 'crm', tool: 'wipe', enabled: false }],
    ['tools.limit', { server: 'crm', tool: 'read', limit: '500', enforce: false }],
    ['tools.approval', { server: 'crm', mode: 'prompt' }],
    ['settings.change', { server: 'crm', changes: [{ path: ['tool_timeout_sec'], value: 9 }] }],
    ['sets.apply', { name: 'quiet' }],
  ])('%s asks to make the entry whole', async ([name, input]) => {
    const { user, folder, file, app } = setUp({ [FILE]: TEAM });
    await app.ok('servers.switch', { ...off, scope: 'user' });
    await app.ok('sets.save', { name: 'quiet' });
    await app.ok('servers.switch', { ...off, enabled: true, scope: 'user' });
    expect(await app.refused(name, { ...input, scope: 'project' })).toMatchObject({
      code: 'confirm-whole',
      params: { servers: 'crm', targets: 'crm serve' },
    });
    expect(user.read(file)).toBe(TEAM);
    expect((await app.ok(name, { ...input, scope: 'project', confirmed: ['whole'] })).audience).toBe('team');
    expect(user.read(file)).not.toContain(SECRET);
    expect(await loadsForTeammate(folder)).toBe(true);
    await app.ok('history.undo', { confirmed: ['tracked'] });
    expect(user.read(file)).toBe(TEAM);
  });

  test('a script has to agree', async () => {
    const { user, folder } = setUp({ [FILE]: TEAM });
    const disable = (...more) => patchbay(user, ['disable', 'crm', '--scope', 'project', ...more], { cwd: folder });
    expect([await disable(), gitStatus(folder)]).toMatchObject([
      { code: 1, stderr: expect.stringContaining('Repeat with --yes') },
      '',
    ]);
    expect([(await disable('--yes')).code, await isOn(user, folder)]).toEqual([0, false]);
  });

  test('an address that holds a secret is never copied', async () => {
    const { app } = setUp(
      { [FILE]: TEAM },
      `[mcp_servers.crm]\nurl = "https://crm.example.test/mcp?token=${SECRET}"\n`,
    );
    expect((await app.refused('servers.switch', { ...off, confirmed: ['whole'] })).code).toBe('whole-holds-secret');
  });

  test('a word that could be a password goes by name, or is asked about', async () => {
    const config = '[mcp_servers.crm]\ncommand = "crm"\nargs = ["swordfish"]\nenv.LOGIN = "marigold"\n';
    const { user, file, app } = setUp({ [FILE]: TEAM }, config);
    const limit = { server: 'crm', tool: 'drop', enabled: false, scope: 'project' };
    expect(await app.refused('tools.switch', { ...limit, confirmed: ['whole'] })).toMatchObject({
      code: 'confirm-secret',
      params: { names: 'args' },
    });
    expect(user.read(file)).toBe(TEAM);
    await app.ok('tools.switch', { ...limit, confirmed: ['whole', 'secret'] });
    expect(user.read(file)).toContain('env_vars = ["LOGIN"]');
    expect(user.read(file)).not.toContain('marigold');
  });

  test('the launcher stays behind, and a keychain lookup is never bypassed', async () => {
    const launcher = { file: '/data/launcher.sh', addedCwd: false };
    const keychain = { tool: '/usr/bin/secret-tool', keys: [{ target: 'CRM_TOKEN', item: 'crm' }] };
    const wrapped = (wrappers) =>
      setUp({ [FILE]: TEAM }, toml({ mcp_servers: { crm: wrap({ command: 'crm' }, wrappers) } }));
    const { user, folder, app } = wrapped({ launcher });
    await app.ok('servers.switch', { ...off, confirmed: ['whole'] });
    expect((await codexGet(user, 'crm', { cwd: folder })).transport).toMatchObject({ command: 'crm', args: [] });
    expect((await wrapped({ keychain }).app.refused('servers.switch', off)).code).toBe('whole-loses-set-up');
  });

  test('a nested entry is made whole when the file above gives its server away', async () => {
    const { folder, app } = setUp({ [FILE]: TEAM, [`web/${FILE}`]: '[mcp_servers.docs]\nenabled = false\n' });
    const move = { server: 'docs', to: 'user' };
    expect((await app.refused('definitions.move', move)).code).toBe('confirm-whole');
    await app.ok('definitions.move', { ...move, confirmed: ['whole'] });
    expect(await loadsForTeammate(folder, 'web')).toBe(true);
  });
});

describe('worktrees', () => {
  test('get a private choice in the same edit, and a new one is flagged until it has it', async () => {
    const { user, folder, app } = setUp();
    const tree = addWorktree(folder, 'tree');
    expect(codesOf((await app.ok('servers.switch', off)).notes)).toEqual(['kept-private', 'worktrees-reached']);
    expect([await isOn(user, tree), gitStatus(tree)]).toEqual([false, '']);

    const [later, declined] = ['later', 'declined'].map((name) => addWorktree(folder, name));
    await app.ok('projects.forget', { file: join(declined, FILE) });
    expect(await app.ok('projects.notices', { all: true })).toMatchObject([
      { code: 'choices-not-in-worktree', params: { folder: later, servers: 'crm' } },
    ]);
    await app.ok('projects.reapply', { file: join(later, FILE) });
    expect([await isOn(user, later), gitStatus(later)]).toEqual([false, '']);
    expect(await app.ok('projects.notices', { all: true })).toEqual([]);
    expect(existsSync(join(declined, FILE))).toBe(false);

    const last = addWorktree(folder, 'last');
    await app.ok('tools.switch', { ...off, tool: 'wipe' });
    expect(await app.ok('projects.notices', { all: true })).toMatchObject([
      { code: 'choices-not-in-worktree', params: { folder: last } },
    ]);
  });

  test('on a branch that tracks the file are left alone', async () => {
    const { user, folder, app } = setUp();
    const tree = addWorktree(folder, 'tree');
    user.write(join(tree, FILE), TEAM);
    commitAll(tree);
    expect(codesOf((await app.ok('servers.switch', off)).notes)).toContain('worktrees-unreached');
    expect([gitStatus(folder), gitStatus(tree)]).toEqual(['', '']);
  });
});

test('the grid switches a project or a profile that is out of view', async () => {
  const { user, folder, file } = setUp();
  const tree = addWorktree(folder, 'tree');
  const profile = user.write('.codex/work.config.toml', '');
  const app = openApp(user);
  const turn = (place, enabled) =>
    app.ok('projects.switch', { project: null, profile: null, ...place, server: 'crm', enabled });
  const cells = async () => (await app.ok('projects.grid')).map(({ cells: [crm] }) => [crm.enabled, crm.origin.file]);
  await turn({ project: folder }, false);
  await turn({ profile: 'work' }, false);
  expect(await cells()).toEqual([
    [true, user.configFile],
    [false, profile],
    [false, file],
    [false, join(tree, FILE)],
  ]);
  await turn({ project: tree }, null);
  expect((await cells()).slice(2)).toEqual(Array(2).fill([true, user.configFile]));
  expect([user.read(file), await app.ok('projects.notices', { all: true })]).toEqual(['', []]);
});

test('check, secrets and doctor name the file that an untrusted clone has', async () => {
  const user = scratch('');
  const cwd = repository(user, 'clone', { [FILE]: CRM });
  for (const command of ['check', 'secrets', 'doctor']) {
    const { code, stdout, stderr } = await patchbay(user, [command], { cwd });
    expect([code, stdout + stderr], command).toEqual([0, expect.stringContaining(`${join(cwd, FILE)} was left out`)]);
  }
});

describe('lint', () => {
  const lint = (user, ...args) => patchbay(user, ['lint', ...args], { env: { PATCHBAY_CODEX: '/nowhere' } });

  test('passes a remote server that was added for the team, and fails one with enterprise sign-in', async () => {
    const { user, folder, file } = setUp();
    const add = ['add', 'docs', '--url', 'https://example.com/mcp', '--scope', 'project'];
    expect(await patchbay(user, add, { cwd: folder })).toMatchObject({ code: 0 });
    expect(await lint(user, folder, '--json')).toMatchObject({ code: 0, json: { problems: [] } });
    user.write(file, `${user.read(file)}auth = "ema_auth"\n`);
    expect((await lint(user, folder, '--json')).json.problems).toMatchObject([{ code: 'enterprise-split' }]);
  });

  test('fails on what would not load alone or holds a secret, at any depth, whatever the user has', async () => {
    const user = scratch(CRM);
    const deep = `a/b/c/d/e/f/${FILE}`;
    const folder = repository(user, 'app', { [FILE]: TEAM, [deep]: PARTIAL, [`s/${FILE}`]: CRM, [`t/${FILE}`]: '[' });
    const { code, json, stdout } = await lint(user, folder, '--json');
    expect(code).toBe(1);
    expect(json.problems.map(({ code, file, line }) => [code, file.slice(folder.length + 1), line]).sort()).toEqual([
      ['no-transport', deep, 1],
      ['project-secret', `s/${FILE}`, 4],
      ['toml-syntax', `t/${FILE}`, 1],
    ]);
    expect(stdout).not.toContain(SECRET);
  });

  test('only warns of home paths and unpinned packages, and skips private files', async () => {
    const user = scratch('not even TOML');
    const folder = repository(user, 'app', {
      [FILE]: '[mcp_servers.fs]\ncommand = "npx"\nargs = ["-y", "fs-mcp", "/Users/ann/work"]\n',
      [`web/${FILE}`]: '[mcp_servers.fs]\nenabled = false\n',
      '.gitignore': 'mine\n',
      [`mine/${FILE}`]: PARTIAL,
    });
    const { code, json } = await lint(user, 'app', '--json');
    expect([code, codesOf(json.problems)]).toEqual([0, ['project-home-path', 'project-unpinned']]);
    expect(json.skipped).toEqual([join(folder, 'mine', FILE)]);
    expect(await lint(user, 'missing')).toMatchObject({ code: 1, stderr: expect.stringContaining('missing') });
  });
});

test.each(['made', 'filled since', 'there before'])(
  'an undo removes .codex only if it was made for the edit: %s',
  async (kind) => {
    const { user, folder, file, app } = setUp();
    const codex = join(folder, '.codex');
    if (kind === 'there before') mkdirSync(codex);
    await app.ok('servers.switch', off);
    if (kind === 'filled since') user.write(join(codex, 'notes.md'), 'mine');
    await app.ok('history.undo', {});
    expect([existsSync(file), existsSync(codex)]).toEqual([false, kind !== 'made']);
    await app.ok('servers.switch', off);
    expect(await isOn(user, folder)).toBe(false);
  },
);
