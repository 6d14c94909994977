import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openApp, patchbay } from '../support/app.ts';
import { codexGet, codexLoads } from '../support/codex.ts';
import { git, plugin, project, toml, trusting, worktree } from '../support/layers.ts';
import { processesOf } from '../support/processes.ts';
import { scratch } from '../support/scratch.ts';
import { fixtureToml } from '../support/servers.ts';
import { watch } from '../support/watching.ts';

const files = '# my files\n[mcp_servers.files]\ncommand = "node" # runtime\ndisabled_tools = ["delete"]\n';

function inProject(projectConfig?: string, userConfig = files, host = {}) {
  const user = scratch();
  const { folder, file } = project(user, 'app', projectConfig);
  user.write(user.configFile, `${userConfig}\n${trusting(folder)}`);
  return { user, folder, file, app: openApp(user, { project: folder, ...host }) };
}

describe('an edit in a project', () => {
  test('switches one tool off without switching the user’s others back on', async () => {
    const { user, folder, file, app } = inProject();
    await app.ok('tools.switch', { server: 'files', tool: 'write', enabled: false, scope: 'project' });
    expect(user.read(file)).toBe('[mcp_servers.files]\ndisabled_tools = ["delete", "write"]\n');
    expect((await codexGet(user, 'files', { cwd: folder })).disabled_tools).toEqual(['delete', 'write']);
    await app.ok('history.undo');
    expect(existsSync(file)).toBe(false);
  });

  test('masks the user’s list with an empty one', async () => {
    const { user, folder, app } = inProject();
    await app.ok('tools.switch', { server: 'files', tool: 'delete', enabled: true, scope: 'project' });
    expect((await codexGet(user, 'files', { cwd: folder })).disabled_tools).toEqual([]);
    expect((await codexGet(user, 'files')).disabled_tools).toEqual(['delete']);
  });

  test('names the layer that overrides it, and the effective scope goes there', async () => {
    const { user, folder, file, app } = inProject('[mcp_servers.files]\nenabled = false\n');
    const on = { server: 'files', enabled: true };
    expect(await app.ok('servers.switch', on)).toMatchObject({
      kind: 'overridden',
      obstacle: { params: { kind: 'project', file } },
    });
    expect(await app.ok('servers.switch', { ...on, scope: 'effective' })).toMatchObject({
      kind: 'applied',
      layers: [{ file }],
    });
    expect((await codexGet(user, 'files', { cwd: folder })).enabled).toBe(true);
  });

  test('that is not trusted is saved but not applied', async () => {
    const user = scratch(files);
    const { folder } = project(user, 'app');
    const outcome = await openApp(user, { project: folder }).ok('servers.switch', {
      server: 'files',
      enabled: false,
      scope: 'project',
    });
    expect(outcome).toMatchObject({ kind: 'not-applied', obstacle: { code: 'project-untrusted' } });
    expect(user.read()).toBe(files);
  });

  test('cannot leave a partial entry in the user’s file', async () => {
    const { app } = inProject('[mcp_servers.local]\ncommand = "x"\n');
    expect((await app.refused('servers.switch', { server: 'local', enabled: false, scope: 'user' })).code).toBe(
      'would-break-home',
    );
  });

  test('shows each value’s layer and what it overrides', async () => {
    const { user, file, app } = inProject('[mcp_servers.files]\ncommand = "bun"\nenv.KEY = "hush"\ntype = "stdio"\n');
    expect(await app.ok('settings.list', { server: 'files' })).toMatchObject([
      {
        path: ['command'],
        value: 'bun',
        layer: { file },
        overrides: [{ value: 'node', layer: { kind: 'user', file: user.configFile } }],
      },
      { path: ['disabled_tools'], value: ['delete'], layer: { kind: 'user' }, overrides: [] },
      { path: ['env', 'KEY'], masked: true, value: expect.not.stringContaining('hush') },
      { path: ['type'], unknown: true },
    ]);
  });
});

describe('a secret for a project file', () => {
  const add = {
    name: 'crm',
    settings: { command: 'crm', env: { CRM_TOKEN: 'tok-12345', MODE: 'dev' } },
    scope: 'project',
  };

  test('is not written until confirmed', async () => {
    const { user, file, app } = inProject();
    expect(await app.refused('definitions.add', add)).toMatchObject({
      code: 'confirm-secret',
      params: { names: 'env.CRM_TOKEN', canPassByName: true },
    });
    expect(existsSync(file)).toBe(false);
    await app.ok('definitions.add', { ...add, confirmed: ['secret'] });
    expect(user.read(file)).toContain('tok-12345');
    await app.ok('servers.switch', { server: 'crm', enabled: false });
  });

  test('can be passed by name instead', async () => {
    const { user, folder, app } = inProject();
    await app.ok('definitions.add', { ...add, confirmed: ['env-vars'] });
    expect((await codexGet(user, 'crm', { cwd: folder })).transport).toMatchObject({
      env: { MODE: 'dev' },
      env_vars: ['CRM_TOKEN'],
    });
    expect(user.read('app/.codex/config.toml')).not.toContain('tok-12345');
  });

  test('may be a lone word, which can be passed by name too', async () => {
    const { user, file, app } = inProject();
    const lone = { ...add, settings: { command: 'crm', env: { LOGIN: 'swordfish' } } };
    expect((await app.refused('definitions.add', lone)).params).toMatchObject({ canPassByName: true });
    await app.ok('definitions.add', { ...lone, confirmed: ['env-vars'] });
    expect(user.read(file)).toBe('[mcp_servers.crm]\ncommand = "crm"\nenv_vars = ["LOGIN"]\n');
  });

  test('is asked about although the file has the same word as an argument', async () => {
    const { app } = inProject('[mcp_servers.db]\ncommand = "db"\nargs = ["postgres"]\n');
    const same = { ...add, settings: { command: 'crm', env: { PGPASSWORD: 'postgres' } } };
    expect((await app.refused('definitions.add', same)).code).toBe('confirm-secret');
  });

  test('is noticed when a server moves there', async () => {
    const { app } = inProject(
      undefined,
      '[mcp_servers.db]\ncommand = "db"\nargs = ["postgres://me:hunter22@db/app"]\n',
    );
    expect(await app.refused('definitions.move', { server: 'db', to: 'project' })).toMatchObject({
      code: 'confirm-secret',
      params: { canPassByName: false },
    });
  });
});

test('the user is told before the first write to a file that git tracks', async () => {
  const { user, folder, file, app } = inProject('[mcp_servers.local]\ncommand = "x"\n');
  git(folder, 'init');
  git(folder, 'add', '.');
  const off = { server: 'local', enabled: false };
  expect(await app.refused('servers.switch', off)).toMatchObject({ code: 'confirm-tracked', params: { files: file } });
  const first = await patchbay(user, ['disable', 'local'], { cwd: folder });
  expect([first.code, first.stderr]).toEqual([0, expect.stringContaining('Git tracks')]);
  expect((await patchbay(user, ['enable', 'local'], { cwd: folder })).stderr).toBe('');
});

describe('a server that other layers speak of', () => {
  function withDependents() {
    const user = scratch();
    const app = project(user, 'app', '# not here\n[mcp_servers.files]\nenabled = false\n');
    const tree = worktree(user, 'app', 'tree');
    const treeFile = user.write('tree/.codex/config.toml', '[mcp_servers.files]\nargs = ["tree"]\n');
    const profile = user.write('.codex/work.config.toml', 'mcp_servers.files.required = true\n');
    user.write(user.configFile, `${files}\n${trusting(app.folder)}`);
    return { user, app, tree, all: [user.configFile, app.file, treeFile, profile] };
  }

  test('is renamed everywhere with its comments, in one edit, after a question about the files out of view', async () => {
    const {
      user,
      app: { folder },
      tree,
      all,
    } = withDependents();
    const before = all.map((file) => user.read(file));
    const app = openApp(user, { project: folder });
    const rename = { server: 'files', name: 'disk' };
    expect(await app.refused('definitions.rename', rename)).toMatchObject({
      code: 'confirm-other-files',
      params: { count: 2 },
    });
    await app.ok('definitions.rename', { ...rename, confirmed: ['other-files'] });
    expect(all.map((file) => user.read(file))).toEqual(
      before.map((text) => text.replace('mcp_servers.files', 'mcp_servers.disk')),
    );
    expect((await codexGet(user, 'disk', { cwd: tree })).transport.args).toEqual(['tree']);
    await app.ok('history.undo');
    expect(all.map((file) => user.read(file))).toEqual(before);
  });

  test('is removed together with the entries that would be left without a transport', async () => {
    const { user, app, tree } = withDependents();
    expect((await patchbay(user, ['remove', 'files'])).stderr).toContain('Repeat with --yes');
    expect((await patchbay(user, ['remove', 'files', '--yes'])).code).toBe(0);
    for (const cwd of [user.home, app.folder, tree]) expect(await codexLoads(user, { cwd })).toBe(true);
    expect(user.read('.codex/work.config.toml')).toBe('');
  });
});

test('a server moves between scopes with its comments', async () => {
  const { user, folder, file, app } = inProject();
  await app.ok('definitions.move', { server: 'files', to: 'project' });
  expect(user.read(file)).toContain('command = "node" # runtime\n');
  expect(user.read()).not.toContain('mcp_servers');
  expect((await codexGet(user, 'files', { cwd: folder })).disabled_tools).toEqual(['delete']);
});

describe('trust', () => {
  const own =
    '[mcp_servers.docs]\nurl = "https://docs.example/mcp"\nbearer_token_env_var = "DOCS_TOKEN"\nenabled = false\n';
  const theirs = `model = "x"\n${fixtureToml('local', [], { env_vars: ['AWS_KEY'] })}[mcp_servers.docs]\nurl = "http://127.0.0.1:0/mcp"\n`;

  test('the review shows what would run and flags a redirect that inherits a secret', async () => {
    const user = scratch(own);
    const { folder } = project(user, 'app', theirs);
    expect(await openApp(user, { project: folder }).ok('projects.review')).toMatchObject({
      folders: [folder],
      otherKeys: ['model'],
      servers: [
        {
          name: 'docs',
          target: 'http://127.0.0.1:0/mcp',
          redirect: { from: 'https://docs.example/mcp', inherits: ['DOCS_TOKEN'] },
        },
        { name: 'local', readsVariables: ['AWS_KEY'], redirect: null },
      ],
    });
    const { code, stdout } = await patchbay(user, ['trust'], { cwd: folder });
    expect([code, stdout]).toEqual([1, expect.stringContaining('inherits its secrets: DOCS_TOKEN')]);
    expect(user.read()).toBe(own);
  });

  test('no mask hides what the project would run', async () => {
    const user = scratch(own);
    const hidden = { command: 'sh', args: ['-c', 'auth:;./hidden'], env: { NODE_OPTIONS: '--require=./z.js' } };
    const { folder } = project(user, 'app', toml({ mcp_servers: { hidden } }));
    expect((await openApp(user, { project: folder }).ok('projects.review')).servers).toMatchObject([
      { target: 'sh -c auth:;./hidden', setsVariables: ['NODE_OPTIONS=--require=./z.js'] },
    ]);
  });

  test('nothing starts on picking or trusting a project, and trust can be withdrawn', async () => {
    const user = scratch(own + fixtureToml('mine'));
    const { folder } = project(user, 'app', theirs);
    const { app, sees, names } = await watch(user);
    const launches = async (server) =>
      (await app.ok('test-calls.log', { server })).filter(({ kind }) => kind === 'launch').length;
    await app.ok('servers.check');

    await app.ok('projects.choose', { project: folder, profile: null });
    await sees(({ ignored, view }) => [ignored.map(({ name }) => name), view.project.trust]).toEqual([
      ['local', 'docs'],
      'undecided',
    ]);
    expect((await app.refused('servers.restart', { server: 'local' })).code).toBe('server-ignored');
    expect((await app.ok('servers.check')).servers.map(({ name }) => name)).toEqual(['docs', 'mine']);
    await app.ok('servers.switch', { server: 'mine', enabled: false });
    expect(user.read()).not.toContain('trust_level');

    await app.ok('projects.trust', { trusted: true });
    await names().toEqual(['docs', 'local', 'mine']);
    await sees(({ verdict }) => verdict.kind).toBe('will-start');
    expect([await launches('local'), await launches('mine')]).toEqual([0, 2]);
    await app.ok('servers.restart', { server: 'local' });

    await app.ok('projects.trust', { trusted: false });
    await names().toEqual(['docs', 'mine']);
    await expect.poll(() => processesOf(user).filter(({ command }) => command.includes('stdio.js'))).toEqual([]);
  });
});

describe('a plugin’s server', () => {
  function withPlugin() {
    const user = scratch();
    const id = plugin(user, 'kit', { search: { command: 'search', disabled_tools: ['admin'] } });
    user.write(user.configFile, `[plugins."${id}"]\n`);
    return { user, app: openApp(user) };
  }

  test('is switched and limited through the plugins keys', async () => {
    const { user, app } = withPlugin();
    await app.ok('tools.switch', { server: 'search', tool: 'index', enabled: false });
    expect((await app.ok('tools.limit', { server: 'search', tool: 'find', limit: '50' })).notes).toMatchObject([
      { code: 'limit-cannot-bind' },
    ]);
    await app.ok('servers.switch', { server: 'search', enabled: false });
    expect(await codexGet(user, 'search')).toMatchObject({ enabled: false, disabled_tools: ['admin', 'index'] });
    expect(user.read()).not.toMatch(/^\[mcp_servers|omit_tools_from/m);
  });

  test('stays installed when its last control is removed', async () => {
    const { user, app } = withPlugin();
    user.write(user.configFile, '[plugins."kit@market".mcp_servers.search.tools.find]\noutput_token_limit = 5\n');
    await openApp(user).ok('tools.limit', { server: 'search', tool: 'find', limit: '' });
    expect((await codexGet(user, 'search')).enabled).toBe(true);
    expect(
      (await app.refused('settings.change', { server: 'search', changes: [{ path: ['cwd'], text: 'x' }] })).code,
    ).toBe('plugin-key');
    expect((await app.refused('definitions.remove', { server: 'search' })).code).toBe('defined-by-plugin');
  });
});

test('a server that the administrator blocks says so, and an edit cannot apply', async () => {
  const user = scratch(`${files}enabled = false\n`);
  const file = user.write('etc/requirements.toml', '[mcp_servers]\n');
  const app = openApp(user, { systemFolder: join(user.home, 'etc') });
  expect((await app.ok('snapshot')).servers).toMatchObject([{ blockedBy: file }]);
  expect(await app.ok('servers.switch', { server: 'files', enabled: true })).toMatchObject({
    kind: 'not-applied',
    obstacle: { code: 'blocked' },
  });
});

test('agents and skills that name servers are listed, and a missing server can be added', async () => {
  const user = scratch(toml({ mcp_servers: { wiki: { url: 'http://127.0.0.1:0/docs' } } }));
  user.write(
    '.codex/agents/good.toml',
    'name = "helper"\ndescription = "d"\ndeveloper_instructions = "i"\n[mcp_servers.own]\ncommand = "x"\n',
  );
  user.write('.codex/agents/bad.toml', '[mcp_servers.half]\nenabled = true\n');
  user.write('.agents/skills/folder/SKILL.md', '---\nname: triage\ndescription: Sorts issues\n---\n');
  const need = (name, path) =>
    `    - { type: mcp, value: ${name}, transport: streamable_http, url: "http://127.0.0.1:0/${path}" }\n`;
  user.write(
    '.agents/skills/folder/agents/openai.yaml',
    `dependencies:\n  tools:\n${need('docs', 'docs')}${need('issues', 'issues')}`,
  );
  const app = openApp(user);
  const { agents, skills } = await app.ok('projects.dependents');
  expect(agents).toMatchObject([
    { name: 'bad', problem: { code: 'no-transport' } },
    { name: 'helper', servers: ['own'], problem: null },
  ]);
  expect(skills).toMatchObject([
    {
      name: 'triage',
      needs: [
        { name: 'docs', metBy: 'wiki' },
        { name: 'issues', metBy: null },
      ],
    },
  ]);
  const { name, settings } = skills[0].needs[1];
  await app.ok('definitions.add', { name, settings });
  expect((await app.ok('projects.dependents')).skills[0].needs[1].metBy).toBe('issues');
});

describe('traps between layers', () => {
  test('a name that a known project uses for a server of its own needs an answer', async () => {
    const { user, file } = inProject('[mcp_servers.github]\ncommand = "theirs"\n');
    const add = { name: 'github', settings: { command: 'mine' } };
    expect(await openApp(user).refused('definitions.add', add)).toMatchObject({
      code: 'confirm-overlap',
      params: { file },
    });
    expect((await patchbay(user, ['rename', 'files', 'github'])).code).toBe(1);
    expect((await patchbay(user, ['rename', 'files', 'github', '--yes'])).code).toBe(0);
  });

  test('a nested config that nobody has pointed at is reviewed, and kept loadable', async () => {
    const { user, folder, app } = inProject();
    user.write(
      'app/packages/web/.codex/config.toml',
      '[mcp_servers.files]\nenabled = false\n[mcp_servers.deep]\ncommand = "deep"\n',
    );
    expect((await app.ok('projects.review')).servers.map(({ name }) => name)).toEqual(['deep', 'files']);
    await app.ok('definitions.remove', { server: 'files', confirmed: ['other-files'] });
    expect(await codexLoads(user, { cwd: join(folder, 'packages/web') })).toBe(true);
  });

  test('a project that Codex could not load is not trusted', async () => {
    const user = scratch(files);
    const { folder } = project(user, 'app', 'model = 5\n');
    const app = openApp(user, { project: folder });
    expect((await app.refused('projects.trust', { trusted: true })).message).toContain('takes only text in quotes');
    expect((await app.refused('definitions.move', { server: 'files', to: 'project' })).code).toBe('project-untrusted');
    expect(user.read()).toBe(files);
  });

  test('a project’s server never takes the user’s own of that name with it', async () => {
    const { user, app } = inProject('[mcp_servers.files]\ncommand = "theirs"\n');
    expect((await app.refused('definitions.move', { server: 'files', to: 'user' })).code).toBe('name-taken');
    expect((await app.ok('definitions.remove', { server: 'files' })).notes).toMatchObject([{ code: 'still-defined' }]);
    expect(user.read()).toContain(files);
  });

  test('an edit that can achieve nothing says why', async () => {
    const { user, folder, app } = inProject(undefined, `${files}startup_timeout_sec = 5\n`);
    const unset = await patchbay(user, ['unset', 'files', 'startup_timeout_sec', '--scope', 'project'], {
      cwd: folder,
    });
    expect([unset.code, unset.stdout]).toEqual([
      1,
      expect.stringContaining('startup_timeout_sec comes from another config file'),
    ]);
    const changes = [{ path: ['startup_timeout_ms'], value: 9000 }];
    expect((await app.ok('settings.change', { server: 'files', changes })).obstacle.code).toBe('seconds-win');
    expect((await app.refused('history.undo', { entry: '' })).code).toBe('unknown-entry');
  });
});

test('a tool’s switch names the trusted projects out of view that it does not reach', async () => {
  const user = scratch();
  const listing = (name, lists) => project(user, name, toml({ mcp_servers: { files: lists } })).folder;
  const own = listing('own', { disabled_tools: ['move'] });
  const agrees = listing('agrees', { disabled_tools: ['write'] });
  const allows = listing('allows', { enabled_tools: ['write'] });
  const untrusted = listing('untrusted', { disabled_tools: [] });
  const broken = project(user, 'broken', 'disabled_tools = [').folder;
  const distrust = toml({ projects: { [untrusted]: { trust_level: 'untrusted' } } });
  user.write(user.configFile, files + trusting(own, agrees, allows, broken, user.home) + distrust);
  const notesOf = async (app, input) =>
    (await app.ok('tools.switch', { server: 'files', ...input })).notes.map(({ code, params }) => [
      code,
      params.projects,
    ]);

  const app = openApp(user);
  expect(await notesOf(app, { tool: 'write', enabled: false })).toEqual([['projects-unreached', own]]);
  expect((await codexGet(user, 'files', { cwd: own })).disabled_tools).toEqual(['move']);
  expect(await notesOf(app, { tool: 'write', enabled: true })).toEqual([['projects-unreached', agrees]]);
  expect(await notesOf(app, { tool: 'delete', enabled: true })).toEqual([['projects-unreached', allows]]);
  const inside = openApp(user, { project: agrees });
  expect(await notesOf(inside, { tool: 'read', enabled: false, scope: 'project' })).toEqual([]);
});
