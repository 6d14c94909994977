import fc from 'fast-check';
import { expect, test } from 'vitest';
import { loadConfig } from '../../electron/core/config/load.ts';
import { isToolEnabled } from '../../electron/core/config/server.ts';
import { openApp, patchbay } from '../support/app.ts';
import { codex } from '../support/codex.ts';
import { plugin, project, toml, trusting } from '../support/layers.ts';
import { scratch } from '../support/scratch.ts';
import { realServers, serversToml } from '../support/servers.ts';
import { offering, tool } from './context-servers.ts';

/** The tools of @modelcontextprotocol/server-github, which has no hints. */
const READING = `search_repositories get_file_contents list_commits list_issues search_code search_issues search_users
  get_issue get_pull_request list_pull_requests get_pull_request_files get_pull_request_status
  get_pull_request_comments get_pull_request_reviews`.split(/\s+/);
const WRITING = `create_or_update_file create_repository push_files create_issue create_pull_request fork_repository
  create_branch update_issue add_issue_comment create_pull_request_review merge_pull_request
  update_pull_request_branch`.split(/\s+/);

async function checked(serverOf, settings = {}) {
  const user = scratch();
  user.write(user.configFile, serversToml({ s: { ...serverOf(user), ...settings } }));
  const app = openApp(user);
  await app.ok('servers.check');
  const on = async () => (await app.ok('tools.list', { server: 's' })).flatMap((row) => (row.enabled ? row.name : []));
  const inCodex = async () => JSON.parse((await codex(user, ['mcp', 'get', 's', '--json'])).stdout);
  return { user, app, on, inCodex };
}

const named =
  (names: string[], rest = {}) =>
  (user) =>
    offering(
      user,
      's',
      names.map((name) => tool(name, rest)),
    );
const github = named([...READING, ...WRITING]);
const readOnly = { server: 's', on: 'read-only' };

test('read-only never widens the allow-list of a real server', async () => {
  const { app, inCodex } = await checked((user) => realServers(user.home).filesystem, {
    enabled_tools: ['read_file', 'write_file'],
  });
  await app.ok('tools.switchAll', readOnly);
  expect((await inCodex()).enabled_tools).toEqual(['read_file']);
});

test('without hints, read-only proposes a split by names, and writes nothing unasked', async () => {
  const { user, app, on } = await checked(github, { disabled_tools: ['get_issue'] });
  const before = user.read();
  const staying = READING.filter((name) => name !== 'get_issue');
  const { code, json } = await patchbay(user, ['enable', 's', '--read-only', '--json']);
  expect([code, user.read()]).toEqual([1, before]);
  expect(json.error).toMatchObject({
    code: 'confirm-split',
    params: { on: staying.join(', '), off: WRITING.join(', ') },
  });
  await app.ok('tools.switchAll', { ...readOnly, confirmed: ['split'] });
  expect(await on()).toEqual(staying);
  await app.ok('tools.switchAll', { ...readOnly, kept: ['get_issue', 'search_code'] });
  expect(await on()).toEqual(['search_code']);
});

test('a name that also changes something is not taken for a reader', async () => {
  const { app } = await checked(
    named(['getUser', 'notion-search', 'get_or_create', 'mark_read', 'read_query', 'forget']),
  );
  expect((await app.ok('tools.overview', { server: 's' })).guessedReaders).toEqual(['getUser', 'notion-search']);
});

test('several tools and patterns are one edit, and no pattern is saved as a name', async () => {
  const { user, inCodex } = await checked(github, { disabled_tools: ['fork_*'] });
  const before = user.read();
  const missed = await patchbay(user, ['disable', 's', 'push_files', 'delete_*', '--json']);
  expect([missed.code, missed.json.error.code, user.read()]).toEqual([1, 'no-tool-matches', before]);
  const { stdout } = await patchbay(user, ['disable', 's', 'create_*', 'push_files', '?erge_pull_request']);
  expect(stdout).toContain('Turned off 8 tools of s');
  await patchbay(user, ['enable', 's', 'fork_*']);
  const creating = WRITING.filter((name) => name.startsWith('create_'));
  expect((await inCodex()).disabled_tools).toEqual([...creating, 'push_files', 'merge_pull_request']);
});

test('whatever the layers hold, a restricting edit turns nothing on, in any project or profile', async () => {
  const names = ['get', 'list', 'put'];
  const user = scratch();
  const own = offering(
    user,
    's',
    names.map((name) => tool(name, { annotations: { readOnlyHint: name !== 'put' } })),
  );
  const { folder, file } = project(user, 'site');
  const views = [undefined, folder].flatMap((project) => [undefined, 'work'].map((profile) => ({ project, profile })));
  const write = ([home, profile, local]) => {
    user.write(user.configFile, serversToml({ s: { ...own, ...home } }) + trusting(folder));
    user.write('.codex/work.config.toml', serversToml({ s: profile }));
    user.write(file, serversToml({ s: local }));
  };
  const allOn = () =>
    views.flatMap((view, index) => {
      const [{ settings }] = loadConfig({ codexHome: user.env.CODEX_HOME, systemFolder: user.home, ...view }).servers;
      return names.filter((name) => isToolEnabled(settings, name)).map((name) => `${name} in view ${index}`);
    });
  write([{}, {}, {}]);
  const apps = views.map((view) => openApp(user, view));
  for (const app of apps) await app.ok('servers.check');
  const lists = fc.record(
    { enabled_tools: fc.subarray(names), disabled_tools: fc.subarray(names) },
    { requiredKeys: [], noNullPrototype: true },
  );
  const edits = fc.constantFrom(
    ['tools.switch', { tool: 'get', enabled: false }],
    ['tools.switchAll', { on: 'none' }],
    ['tools.switchAll', { on: 'read-only' }],
    ['tools.listMode', { mode: 'allow' }],
  );
  const scopes = fc.constantFrom('user', 'profile', 'project', 'effective');
  const hidingTheProfile = [
    [{}, { disabled_tools: ['put'] }, {}],
    2,
    ['tools.switch', { tool: 'get', enabled: false }],
    'project',
  ];
  const ends = new Set();
  await fc.assert(
    fc.asyncProperty(
      fc.tuple(lists, lists, lists),
      fc.constantFrom(0, 1, 2, 2, 3, 3),
      edits,
      scopes,
      async (layers, view, [name, input], scope) => {
        write(layers);
        const before = allOn();
        const reply = await apps[view].call(name, { server: 's', scope, ...input });
        ends.add(reply.ok ? reply.value.kind : reply.problem.code);
        expect(allOn().filter((one) => !before.includes(one))).toEqual([]);
      },
    ),
    { seed: 12, examples: [hidingTheProfile], numRuns: process.env.PATCHBAY_SOAK === 'full' ? 3000 : 200 },
  );
  expect([...ends]).toEqual(expect.arrayContaining(['applied', 'confirm-grants']));
});

test('keeping new tools off keeps the denial that a project’s allow-list rests on', async () => {
  const { user, app, inCodex } = await checked(named(['a', 'b', 'c']), { disabled_tools: ['b', 'c'] });
  const { folder } = project(user, 'site', serversToml({ s: { enabled_tools: ['a', 'b'] } }));
  user.write(user.configFile, user.read() + trusting(folder));
  await app.ok('tools.listMode', { server: 's', mode: 'allow' });
  expect(await inCodex()).toMatchObject({ enabled_tools: ['a'], disabled_tools: ['b'] });
});

test('switching off a tool of one project’s plugin does not turn the plugin on for all', async () => {
  const user = scratch();
  const id = plugin(user, 'kit', { p: { command: 'p' } });
  const { folder, file } = project(user, 'site', toml({ plugins: { [id]: {} } }));
  user.write(user.configFile, trusting(folder));
  const app = openApp(user, { project: folder });
  const off = { server: 'p', tool: 'x', enabled: false };
  expect((await app.refused('tools.switch', { ...off, scope: 'user' })).code).toBe('plugin-on-elsewhere');
  await app.ok('tools.switch', off);
  expect(user.read(file)).toContain('disabled_tools');
  expect(JSON.parse((await codex(user, ['mcp', 'list', '--json'])).stdout)).toEqual([]);
});

test('a suggested limit never lets more through than the user’s general one', async () => {
  const { user, app } = await checked(named(['file_read', 'other']));
  user.write(user.configFile, `tool_output_token_limit = 8000\n${user.read()}`);
  await app.ok('tools.suggestLimits', { server: 's' });
  expect(user.read().match(/^output_token_limit.*/gm)).toEqual(['output_token_limit = 6000']);
});

test.for([
  ['tools.limit', { tool: 'a', limit: '500' }],
  ['tools.suggestLimits', {}],
])('%s asks before a large cost, and only then', async ([name, given]) => {
  const input = { server: 's', askCost: true, ...given };
  const cheap = await checked(named(['a']));
  await cheap.app.ok(name, input);
  expect(cheap.user.read()).toContain('omit_tools_from');

  const { user, app } = await checked(named(['a', 'b'], { description: 'Long.\n'.repeat(600) }));
  const before = user.read();
  const { cost, costIfEnforced } = await app.ok('tools.overview', { server: 's' });
  const tokens = costIfEnforced.upFront - cost.upFront;
  expect(await app.refused(name, input)).toMatchObject({ code: 'confirm-cost', params: { tokens } });
  expect(user.read()).toBe(before);
  const { notes } = await app.ok(name, { ...input, confirmed: ['unenforced'] });
  expect(notes).toMatchObject([{ code: 'limit-not-binding' }]);
  await app.ok('history.undo');
  await app.ok(name, { ...input, confirmed: ['cost'] });
  expect(user.read()).toContain('omit_tools_from');
});
