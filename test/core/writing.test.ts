import { chmodSync, lstatSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cliProgram, openApp, patchbay } from '../support/app.ts';
import { codexGet, run } from '../support/codex.ts';
import { configCases } from '../support/config-cases.ts';
import { expectLosslessEdits } from '../support/edit-round.ts';
import { scratch } from '../support/scratch.ts';
import { codexConfigs } from '../support/toml-spellings.ts';

const files =
  '# mine\n[mcp_servers.files]\ncommand = "node" # runtime\n\n# about docs\n[mcp_servers.docs]\ncommand = "x"\n';
const off = { server: 'files', enabled: false };

test.for(configCases.filter(({ list }) => list?.length > 0))('edits to $name lose nothing', async ({ bytes, list }) => {
  for (const { name } of list) await expectLosslessEdits(scratch(bytes), name);
});

test('edits to generated spellings lose nothing', async () => {
  await fc.assert(
    fc.asyncProperty(codexConfigs, fc.nat(), ({ text, servers }, pick) =>
      expectLosslessEdits(scratch(text), servers[pick % servers.length]),
    ),
    { seed: 2027, numRuns: 60 },
  );
});

describe('a tool’s switch', () => {
  test('off and on again leaves the file as it was', async () => {
    const user = scratch(files);
    const app = openApp(user);
    await app.ok('tools.switch', { ...off, tool: 'write' });
    expect(user.read()).toBe(files.replace('# runtime\n', '# runtime\ndisabled_tools = ["write"]\n'));
    await app.ok('tools.switch', { ...off, tool: 'write', enabled: true });
    expect(user.read()).toBe(files);
  });

  test('keeps an allow-list in step', async () => {
    const user = scratch(`${files}enabled_tools = ["a", "b"]\ndisabled_tools = ["c"]\n`);
    const app = openApp(user);
    await app.ok('tools.switch', { server: 'docs', tool: 'a', enabled: false });
    await app.ok('tools.switch', { server: 'docs', tool: 'c', enabled: true });
    expect(await codexGet(user, 'docs')).toMatchObject({ enabled_tools: ['b', 'c'], disabled_tools: ['a'] });
  });

  test('keeps the comments of a list that it empties', async () => {
    const user = scratch(`${files}disabled_tools = ["a"] # dangerous ones\n`);
    await openApp(user).ok('tools.switch', { server: 'docs', tool: 'a', enabled: true });
    expect(user.read()).toBe(`${files}disabled_tools = [] # dangerous ones\n`);
  });
});

describe('a limit', () => {
  const limit = (typed) => ({ server: 'files', tool: 'read', limit: typed });

  test.for([
    ['6000', 6000],
    ['6 000', 6000],
    ['6,000', 6000],
    ['6\u202f000', 6000],
    [' 1 ', 1],
    ['1,000,000', 1_000_000],
  ])('typed as %j is %i', async ([typed, value]) => {
    const user = scratch(files);
    await openApp(user).ok('tools.limit', limit(typed));
    expect(user.read()).toContain(`[mcp_servers.files.tools.read]\noutput_token_limit = ${value}\n`);
  });

  test.for(['0', '-5', '1000001', '6.000', '6,5', '1e3', 'many', '0x10'])('typed as %j is refused', async (typed) => {
    const user = scratch(files);
    expect((await openApp(user).refused('tools.limit', limit(typed))).message).toContain('from 1 to 1,000,000');
    expect(user.read()).toBe(files);
  });

  test('left empty goes, with the table that held it', async () => {
    const user = scratch(files);
    const app = openApp(user);
    await app.ok('tools.limit', limit('50'));
    await app.ok('tools.limit', limit(''));
    expect(user.read()).not.toMatch(/tools\.read|output_token_limit/);
  });
});

describe('undo', () => {
  test('walks back through history, and can itself be taken back', async () => {
    const user = scratch(files);
    const app = openApp(user);
    await app.ok('servers.switch', off);
    const once = user.read();
    await app.ok('servers.switch', { ...off, server: 'docs' });
    await app.ok('history.undo');
    expect(user.read()).toBe(once);
    const { entry } = await app.ok('history.undo');
    expect(user.read()).toBe(files);
    expect((await app.refused('history.undo')).code).toBe('nothing-to-undo');
    expect((await app.refused('history.undo', { entry: '1' })).code).toBe('already-undone');
    await app.ok('history.undo', { entry });
    expect(user.read()).toBe(once);
  });

  test('keeps what someone else has changed since', async () => {
    const user = scratch(files);
    const app = openApp(user);
    await app.ok('servers.switch', off);
    user.write(user.configFile, `model = "theirs"\n${user.read()}args = ["new"]\n`);
    await app.ok('history.undo');
    expect(user.read()).toBe(`model = "theirs"\n${files}args = ["new"]\n`);
  });

  test('refuses when they changed the same value', async () => {
    const user = scratch(files);
    const app = openApp(user);
    await app.ok('tools.limit', { server: 'files', tool: 'read', limit: '50' });
    const theirs = user.read(user.write(user.configFile, user.read().replace('50', '70')));
    expect((await app.refused('history.undo')).message).toContain('mcp_servers.files.tools.read');
    expect(user.read()).toBe(theirs);
  });

  test('never reaches into another Codex home', async () => {
    const [user, other] = [scratch(files), scratch(files)];
    await openApp(user).ok('servers.switch', off);
    const elsewhere = openApp(user, { env: { CODEX_HOME: other.codexHome } });
    expect((await elsewhere.refused('history.undo')).code).toBe('nothing-to-undo');
  });

  test('history is for its owner only, and its diffs are masked', async () => {
    const user = scratch('[mcp_servers.files]\ncommand = "node"\nenv = { KEY = "hunter22" }\n');
    const app = openApp(user);
    const { entry } = await app.ok('servers.switch', off);
    expect(statSync(user.env.PATCHBAY_HOME).mode & 0o777).toBe(0o700);
    expect(statSync(join(user.env.PATCHBAY_HOME, 'history/1.json')).mode & 0o777).toBe(0o600);
    const [{ lines }] = await app.ok('history.diff', { entry });
    expect(lines).toContain('+enabled = false');
    expect(lines.join()).not.toContain('hunter22');
    expect(JSON.stringify(await app.ok('history.diff', { entry, showSecrets: true }))).toContain('hunter22');
  });
});

describe('the file', () => {
  test('keeps its mode and stays a link', async () => {
    const user = scratch();
    const target = user.write('dotfiles/codex.toml', files);
    chmodSync(target, 0o664);
    symlinkSync('../dotfiles/codex.toml', user.configFile);
    await openApp(user).ok('servers.switch', off);
    expect(lstatSync(user.configFile).isSymbolicLink()).toBe(true);
    expect(statSync(target).mode & 0o777).toBe(0o664);
    expect(user.read(target)).toContain('enabled = false');
    expect(readdirSync(join(user.home, 'dotfiles'))).toEqual(['codex.toml']);
    expect(readdirSync(user.codexHome)).toEqual(['config.toml']);
  });

  test('is left alone when read-only', async () => {
    const user = scratch(files);
    chmodSync(user.configFile, 0o444);
    const app = openApp(user);
    expect((await app.refused('servers.switch', off)).code).toBe('file-read-only');
    expect(user.read()).toBe(files);
    expect(await app.ok('history.list')).toEqual([]);
  });

  test('is left alone when the disk is full', async ({ skip }) => {
    const large = `${files}${'# filler\n'.repeat(2000)}`;
    const user = scratch();
    skip(
      (await run(user, 'unshare', ['-rm', 'true'])).code !== 0,
      'this host gives no private mounts for a small disk',
    );
    const script = `mount -t tmpfs -o size=32k small .codex && cp "$0" .codex/config.toml
      "$@"; echo $?; ls -A .codex; cmp "$0" .codex/config.toml`;
    const args = [
      '-rm',
      'sh',
      '-c',
      script,
      user.write('large', large),
      process.execPath,
      cliProgram,
      'disable',
      'files',
    ];
    const { code, stdout, stderr } = await run(user, 'unshare', args);
    expect([code, stdout, stderr]).toEqual([
      0,
      '1\nconfig.toml\n',
      expect.stringMatching(/Nothing was saved.*is full/),
    ]);
  });

  test('is not touched by a dry run, or by an edit that changes nothing', async () => {
    const user = scratch(files);
    const app = openApp(user);
    expect((await app.ok('servers.switch', { ...off, dryRun: true })).diff[0].lines).toContain('+enabled = false');
    expect((await app.ok('servers.switch', { ...off, enabled: true })).kind).toBe('unchanged');
    expect(user.read()).toBe(files);
    expect(readdirSync(user.env.PATCHBAY_HOME)).toEqual(['codex-versions.json']);
  });

  test('loses no edit to twenty writers at once', async () => {
    const user = scratch(files);
    const tools = Array.from({ length: 20 }, (_, index) => `tool_${index}`);
    const app = openApp(user);
    const results = await Promise.all([
      ...tools.slice(0, 14).map(async (tool) => (await patchbay(user, ['disable', 'files', tool])).code === 0),
      ...tools.slice(14).map(async (tool) => (await app.call('tools.switch', { ...off, tool })).ok),
    ]);
    expect(results).not.toContain(false);
    expect((await codexGet(user, 'files')).disabled_tools.sort()).toEqual(tools.sort());
    expect(await app.ok('history.list')).toHaveLength(20);
  });
});

test('an unknown server is refused with the nearest name', async () => {
  const { message } = await openApp(scratch(files)).refused('servers.switch', { ...off, server: 'fiels' });
  expect(message).toBe('There is no server named “fiels”. Did you mean “files”?');
});
