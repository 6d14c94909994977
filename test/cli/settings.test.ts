import { describe, expect, test } from 'vitest';
import { importer } from '../core/import/importer.ts';
import { openApp, patchbay } from '../support/app.ts';
import { codex, codexGet } from '../support/codex.ts';
import { processesOf } from '../support/processes.ts';
import { scratch } from '../support/scratch.ts';
import { fixture, fixtureToml } from '../support/servers.ts';

const files = '# mine\n[mcp_servers.files]\ncommand = "node" # runtime\nargs = ["a.js"]\nmystery = 1\n';

async function succeeds(user, ...args) {
  const result = await patchbay(user, args);
  expect([result.code, result.stderr]).toEqual([0, '']);
  return result;
}

describe('add', () => {
  test.for([
    [['--env', 'A=b=c', '--', 'npx', '-y', 'pkg', '--flag']],
    [['--url', 'http://127.0.0.1:0/mcp', '--bearer-token-env-var', 'TOKEN']],
  ])('%j gives the server that codex mcp add gives', async ([args]) => {
    const [ours, theirs] = [scratch(), scratch()];
    expect((await patchbay(ours, ['add', 'new', ...args])).code).toBe(0);
    await codex(theirs, ['mcp', 'add', 'new', ...args]);
    expect(await codexGet(ours, 'new')).toEqual(await codexGet(theirs, 'new'));
  });

  test.for([
    ['files', 'already is a server'],
    ['my server', 'cannot start a server named'],
  ])('refuses the name %j', async ([name, message]) => {
    const user = scratch(files);
    expect(await patchbay(user, ['add', name, '--', 'x'])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining(message),
    });
    expect(user.read()).toBe(files);
  });

  test('with --try saves only a server that starts', async () => {
    const user = scratch(files);
    const tried = (name, ...behaviour) =>
      patchbay(user, ['add', name, '--try', '--', process.execPath, ...fixture(...behaviour).args]);
    expect((await tried('bad', 'exit')).code).toBe(1);
    expect(user.read()).toBe(files);
    expect(await tried('good')).toMatchObject({ code: 0, stderr: expect.stringContaining('good started in') });
    expect(processesOf(user)).toEqual([]);
  });
});

test.for([
  [
    'npx -y @modelcontextprotocol/server-filesystem "/my files" *.md',
    'filesystem',
    { command: 'npx', args: ['-y', '@modelcontextprotocol/server-filesystem', '/my files', '*.md'] },
  ],
  ['$ KEY=a=b uvx \\\n  mcp-server-git', 'git', { command: 'uvx', args: ['mcp-server-git'], env: { KEY: 'a=b' } }],
  ['npx @playwright/mcp@latest', 'playwright', { command: 'npx', args: ['@playwright/mcp@latest'] }],
  [
    '"C:\\Program Files\\nodejs\\node.exe" C:\\crm\\index.js',
    'crm',
    { command: 'C:\\Program Files\\nodejs\\node.exe', args: ['C:\\crm\\index.js'] },
  ],
  ['node .\\crm\\index.js', 'crm', { command: 'node', args: ['.\\crm\\index.js'] }],
  [' https://mcp.linear.app/mcp ', 'linear', { url: 'https://mcp.linear.app/mcp' }],
  ['codex mcp add a --env "K= v" -- run --env x', 'a', { command: 'run', args: ['--env', 'x'], env: { K: ' v' } }],
  ['codex mcp add a npx -y a-mcp', 'a', { command: 'npx', args: ['-y', 'a-mcp'] }],
  [
    'codex mcp add --url=https://a.test --bearer-token-env-var T a',
    'a',
    { url: 'https://a.test', bearer_token_env_var: 'T' },
  ],
])('the pasted line %j is split', async ([text, name, settings]) => {
  const { app, paste } = importer();
  expect((await app.ok('import.one', { text })).settings).toEqual(settings);
  expect(await paste(text)).toMatchObject([{ name }]);
});

test('an option of a pasted line is never dropped in silence', async () => {
  const { stderr } = await patchbay(scratch(), ['add', 'a', 'codex mcp add a --url https://a.test --colour red']);
  expect(stderr).toContain('Left out: --colour');
});

test('a pasted line that needs a shell is refused', async () => {
  expect((await openApp(scratch()).refused('import.one', { text: 'cd x && node y' })).code).toBe('needs-shell');
});

describe('set', () => {
  test('reads its value as TOML, else as a string, and keeps unknown keys', async () => {
    const user = scratch(files);
    await succeeds(user, 'set', 'files', 'args', '["b.js"]');
    await succeeds(user, 'set', 'files', 'cwd', '/my files');
    await succeeds(user, 'set', 'files', 'env."A.PORT"', '8080');
    await succeeds(user, 'set', 'files', 'startup_timeout_sec', '2.5');
    expect(await codexGet(user, 'files')).toMatchObject({
      transport: { args: ['b.js'], cwd: '/my files', env: { 'A.PORT': '8080' } },
      startup_timeout_sec: 2.5,
    });
    expect((await succeeds(user, 'show', 'files')).stdout).toMatch(/^mystery \(ignored by Codex\) +user config +1$/m);
    for (const key of ['cwd', 'env."A.PORT"', 'startup_timeout_sec']) await succeeds(user, 'unset', 'files', key);
    expect(user.read()).toBe(files.replace('a.js', 'b.js'));
  });

  test('switches transport in one edit', async () => {
    const user = scratch(files);
    await succeeds(user, 'set', 'files', 'url', 'http://127.0.0.1:0/mcp');
    expect((await codexGet(user, 'files')).transport.type).toBe('streamable_http');
    await succeeds(user, 'undo');
    expect(user.read()).toBe(files);
  });

  test.for([
    [['set', 'files', 'requierd', 'true'], 'Did you mean required?'],
    [['set', 'files', 'required', 'yes'], 'must be true or false, not "yes"'],
    [['set', 'files', 'bearer_token_env_var', 'X'], 'is only for servers at a remote address'],
    [['set', 'files', 'env.KEY', '••••••'], 'masked secret'],
    [['unset', 'files', 'command'], 'no command to run and no address'],
    [['global', 'model', 'x'], 'no setting model'],
    [['set', 'files', 'cwd', 'x', '--scope', 'profile'], 'No profile is chosen'],
  ])('%j is refused', async ([args, message]) => {
    const user = scratch(files);
    expect(await patchbay(user, args)).toMatchObject({ code: 1, stderr: expect.stringContaining(message) });
    expect(user.read()).toBe(files);
  });
});

test('top-level keys are set, shown and removed', async () => {
  const user = scratch(files);
  await succeeds(user, 'global', 'mcp_oauth_callback_port', '5555');
  expect((await succeeds(user, 'global', '--json')).json).toMatchObject([
    { path: ['mcp_oauth_callback_port'], value: 5555 },
  ]);
  await succeeds(user, 'global', 'mcp_oauth_callback_port', '--unset');
  expect(user.read()).toBe(files);
});

test('a duplicate keeps the comments, and goes again without a trace', async () => {
  const user = scratch(files);
  await succeeds(user, 'duplicate', 'files', 'copy');
  expect(user.read()).toContain('[mcp_servers.copy]\ncommand = "node" # runtime\n');
  await succeeds(user, 'remove', 'copy');
  expect(user.read()).toBe(files);
});

test('a profile gets its own file, and Codex agrees', async () => {
  const user = scratch(files);
  const { json } = await succeeds(user, 'disable', 'files', '--profile', 'work', '--scope', 'profile', '--json');
  expect(json).toMatchObject({ outcome: 'applied', delivery: 'profile' });
  expect(JSON.parse((await codex(user, ['-p', 'work', 'mcp', 'get', 'files', '--json'])).stdout).enabled).toBe(false);
  expect(user.read()).toBe(files);
  user.write('.codex/work.config.toml', 'model = 5\n');
  expect((await patchbay(user, ['check', '--profile', 'work', '--json'])).json.problems).toMatchObject([
    { code: 'codex-rejects' },
  ]);
});

describe('tools', () => {
  const tool = (name, annotations) => ({ name, inputSchema: { type: 'object' }, annotations });
  const offering = (...more) =>
    fixtureToml('kit', [
      'offer',
      JSON.stringify([
        tool('web_search', { readOnlyHint: true }),
        tool('file_read', { readOnlyHint: true }),
        tool('erase'),
        ...more,
      ]),
    ]);
  const rows = async (user) => (await succeeds(user, 'tools', 'kit', '--json')).json.tools;
  const those = async (user, pick) => Object.fromEntries((await rows(user)).map((row) => [row.name, pick(row)]));

  async function checked() {
    const user = scratch(offering());
    await succeeds(user, 'check');
    return user;
  }

  test('each bulk action is one edit, and an allow-list keeps new tools off', async () => {
    const user = await checked();
    const on = async () => (await rows(user)).filter(({ enabled }) => enabled).map(({ name }) => name);
    await succeeds(user, 'disable', 'kit', '--all');
    expect(await on()).toEqual([]);
    await succeeds(user, 'enable', 'kit', '--all');
    await succeeds(user, 'enable', 'kit', '--read-only');
    await succeeds(user, 'new-tools', 'kit', 'off');
    expect(await codexGet(user, 'kit')).toMatchObject({
      enabled_tools: ['web_search', 'file_read'],
      disabled_tools: null,
    });
    await succeeds(user, 'new-tools', 'kit', 'on');
    expect(await codexGet(user, 'kit')).toMatchObject({ enabled_tools: null, disabled_tools: ['erase'] });
    await succeeds(user, 'enable', 'kit', '--all');
    expect(user.read()).toBe(offering());
    expect((await succeeds(user, 'history', '--json')).json).toHaveLength(6);
  });

  test('a tool’s approval mode replaces the server’s', async () => {
    const user = await checked();
    await succeeds(user, 'approval', 'kit', 'prompt');
    await succeeds(user, 'approval', 'kit', 'erase', 'approve');
    expect(await those(user, ({ effect }) => effect)).toEqual({ web_search: 'asks', file_read: 'asks', erase: 'runs' });
    await succeeds(user, 'approval', 'kit', 'default');
    await succeeds(user, 'approval', 'kit', 'erase', 'default');
    expect(user.read()).toBe(offering());
  });

  test('a limit is made to work unless told otherwise, and its cost is shown', async () => {
    const user = await checked();
    expect((await succeeds(user, 'limit', 'kit', 'erase', '50', '--no-enforce')).stdout).toContain(
      'patchbay enforce kit on',
    );
    expect((await succeeds(user, 'tools', 'kit')).stdout).toContain('50 (no effect)');
    expect((await succeeds(user, 'limit', 'kit', 'erase', '60')).stdout).toMatch(
      /takes about \d+ tokens in every thread/,
    );
    expect(user.read()).toContain('omit_tools_from = ["code_mode"]');
    expect((await succeeds(user, 'limit', 'kit', 'erase', 'none')).stdout).toContain('patchbay enforce kit off');
    await succeeds(user, 'enforce', 'kit', 'off');
    expect(user.read()).toBe(offering());
  });

  test('suggestions are previewed, and an explicit limit wins', async () => {
    const user = await checked();
    await succeeds(user, 'limit', 'kit', 'erase', '50', '--no-enforce');
    expect((await succeeds(user, 'suggest', 'kit')).stdout).toMatch(
      /^\+output_token_limit = 10000$.*about \d+ tokens/ms,
    );
    expect(user.read()).not.toContain('10000');
    await succeeds(user, 'suggest', 'kit', '--yes', '--no-enforce');
    expect(await those(user, ({ limit }) => limit)).toEqual({ web_search: null, file_read: 10_000, erase: 50 });
    expect(user.read()).not.toContain('omit_tools_from');
  });

  test('seeding gives a new tool its limit once, and only if asked', async () => {
    const user = await checked();
    const limits = async () => {
      await succeeds(user, 'check');
      return Object.entries(await those(user, ({ limit }) => limit)).filter(([, limit]) => limit);
    };
    user.write(user.configFile, offering(tool('early')));
    expect(await limits()).toEqual([]);
    await succeeds(user, 'seed-limits', 'kit', 'on');
    user.write(user.configFile, offering(tool('early'), tool('late')));
    expect(await limits()).toEqual([['late', 6000]]);
    await succeeds(user, 'limit', 'kit', 'late', 'none');
    expect(await limits()).toEqual([]);
  });
});

test.for([
  ['add', 'x', '--api-key=SECRET', 'foo'],
  ['add', 'x', '--env', 'SECRET', '--', 'foo'],
  ['set', 'files', 'env.TOKEN=SECRET', 'x'],
  ['call', 'files', 'x', '--args', '{"password":"SECRET",}'],
])('the usage error for %s does not repeat the value', async (args) => {
  const { code, stderr } = await patchbay(scratch(files), args);
  expect([code, stderr]).toEqual([2, expect.not.stringContaining('SECRET')]);
});
