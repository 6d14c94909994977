import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openApp } from '../support/app.ts';
import { codexBinary, run } from '../support/codex.ts';
import { listedFields } from '../support/config-cases.ts';
import { plugin, project, toml, worktree } from '../support/layers.ts';
import { scratch } from '../support/scratch.ts';

const often = (usual, rare) => fc.oneof({ arbitrary: usual, weight: 5 }, { arbitrary: rare, weight: 1 });
const some = (keys) => fc.record(keys, { requiredKeys: [], noNullPrototype: true });
const word = fc.constantFrom('a', 'b', 'c');
const words = fc.uniqueArray(word, { maxLength: 2 });
const controls = { enabled: fc.boolean(), enabled_tools: words, disabled_tools: words };
const shared = { ...controls, startup_timeout_sec: fc.nat(9), startup_timeout_ms: fc.nat(9000) };
const stdioKeys = { ...shared, args: words, env: fc.dictionary(word, word, { maxKeys: 2 }), cwd: word };
const merge = (...parts) => fc.tuple(...parts).map((tables) => Object.assign({}, ...tables));

// Port 0 refuses at once, so Codex's probe of an HTTP server takes no time.
const url = word.map((path) => `http://127.0.0.1:0/${path}`);
const stdio = merge(fc.record({ command: word }), some(stdioKeys));
const http = merge(fc.record({ url }), some({ ...shared, bearer_token_env_var: word }));
const servers = some({
  one: often(stdio, some(stdioKeys)),
  'two.b': often(stdio, some(shared)),
  web: often(http, fc.oneof(some(shared), often(http, stdio))),
});
const pluginControls = some({
  enabled: often(fc.constant(true), fc.constant(false)),
  mcp_servers: some({ kit: some({ ...controls, startup_timeout_sec: fc.nat(9) }), one: some(controls) }),
});
const layer = some({ mcp_servers: servers, plugins: some({ 'p@market': pluginControls, 'q@market': pluginControls }) });
const projectFile = often(layer.map(toml), fc.constantFrom(undefined, undefined, undefined, 'not = = toml'));

const FOLDERS = ['repo', 'repo/sub', 'repo/sub/deep', 'repo/inner', 'tree', 'tree/sub', 'plain', 'plain/sub'];
const level = often(fc.constant('trusted'), fc.constant('untrusted'));
const installed = fc.record({
  format: fc.constantFrom('file', 'bare', 'inline', 'pointed', 'agent'),
  version: fc.constantFrom('1.9.0', '1.10.0', '1.10.0-beta', 'local'),
  servers: some({ kit: stdio, one: stdio, broken: fc.constant({ command: 5 }) }),
});

const setups = fc.record({
  user: layer,
  profile: fc.option(layer, { nil: undefined }),
  useProfile: fc.boolean(),
  markers: often(fc.constant(undefined), fc.constantFrom([], ['root-here'], ['root-here', '.git'])),
  trust: fc.dictionary(fc.constantFrom('.', 'repo/', ...FOLDERS), level, { maxKeys: 4 }),
  trustRepo: fc.boolean(),
  files: fc.record(Object.fromEntries(FOLDERS.map((folder) => [folder, projectFile]))),
  plugins: fc.record({ p: fc.array(installed, { maxLength: 2 }), q: fc.array(installed, { maxLength: 1 }) }),
  cwd: fc.constantFrom('.', ...FOLDERS),
});

const matcher = (value) =>
  fc.oneof(
    value.map((exact) => ({ match: 'exact', value: exact })),
    value.map((start) => ({ match: 'prefix', value: start.slice(0, -1) })),
    fc.constantFrom('[ab]', 'http.*/a', 'http', '(?i)[AC]').map((expression) => ({ match: 'regex', expression })),
  );
const byCommand = fc.oneof(word, fc.record({ executable: word, args: fc.array(matcher(word), { maxLength: 1 }) }));
const identity = fc.record({ identity: fc.record({ command: byCommand }) });
const administrator = some({
  'config.toml': layer,
  'managed_config.toml': layer,
  'requirements.toml': some({
    mcp_servers: some({ one: identity, web: fc.record({ identity: fc.record({ url: fc.oneof(url, matcher(url)) }) }) }),
    plugins: some({ 'p@market': fc.record({ mcp_servers: some({ kit: identity }) }) }),
  }),
});

function build({ user: own, profile, markers, trust, trustRepo, files, plugins }) {
  const user = scratch();
  for (const folder of FOLDERS) mkdirSync(join(user.home, folder), { recursive: true });
  project(user, 'repo');
  project(user, 'repo/inner');
  worktree(user, 'repo', 'tree');
  user.write('repo/sub/root-here', '');
  const levels = Object.entries({ ...(trustRepo && { repo: 'trusted' }), ...trust });
  const projects = Object.fromEntries(
    levels.map(([folder, trust_level]) => [join(user.home, folder), { trust_level }]),
  );
  user.write(user.configFile, toml({ ...(markers && { project_root_markers: markers }), ...own, projects }));
  if (profile) user.write('.codex/work.config.toml', toml(profile));
  for (const [folder, text] of Object.entries(files)) if (text) user.write(`${folder}/.codex/config.toml`, text);
  for (const [name, versions] of Object.entries(plugins)) {
    for (const { servers: declared, ...options } of versions) {
      const typed = Object.entries(declared).map(([server, { command, args = [] }]) => [
        server,
        { type: 'stdio', command, args },
      ]);
      plugin(user, name, options.format === 'agent' ? Object.fromEntries(typed) : declared, options);
    }
  }
  return user;
}

/** Compares with the real Codex, which `runCodex` starts, and says whether the set-up loads. */
async function compare(user, { cwd, useProfile }, runCodex, host = {}) {
  const folder = join(user.home, cwd);
  const profile = useProfile ? 'work' : undefined;
  const ask = (...args) => runCodex([...(profile ? ['-p', profile] : []), 'mcp', ...args, '--json'], { cwd: folder });
  // Without Codex to overrule it, the verdict is Patchbay's own.
  const app = openApp(user, { project: folder, profile, env: { PATCHBAY_CODEX: join(user.home, 'none') }, ...host });
  const [ours, theirs] = await Promise.all([app.call('servers.list', { showSecrets: true }), ask('list')]);
  expect(ours.ok, ours.ok ? theirs.stderr : JSON.stringify(ours.problem)).toBe(theirs.code === 0);
  if (!ours.ok) return false;
  const asCodexSees = (server) =>
    JSON.parse(JSON.stringify(listedFields(server)).replace(join(user.root, 'etc'), '/etc'));
  expect(ours.value.map(asCodexSees)).toEqual(JSON.parse(theirs.stdout).map(listedFields));
  for (const { name, enabled_tools, disabled_tools } of ours.value.slice(0, 2)) {
    expect(JSON.parse((await ask('get', name)).stdout)).toMatchObject({ enabled_tools, disabled_tools });
  }
  return true;
}

test('list agrees with Codex on 240 set-ups of nesting, trust, worktrees, profiles and plugins', async () => {
  const loaded = [];
  const property = fc.asyncProperty(setups, async (setup) => {
    const user = build(setup);
    loaded.push(await compare(user, setup, (args, options) => run(user, codexBinary, args, options)));
  });
  await fc.assert(property, { seed: 3, numRuns: 240, endOnFailure: true });
  expect(loaded.filter(Boolean).length).toBeGreaterThan(120);
  expect(loaded).toContain(false);
}, 180_000);

test('list agrees with Codex under system, managed and allowlist files', async ({ skip }) => {
  const canMount = (await run(scratch(), 'unshare', ['-rm', 'true'])).code === 0;
  skip(!canMount, 'Codex reads these from /etc only, and this host gives no private mounts');
  const loaded = [];
  const property = fc.asyncProperty(setups, administrator, async (setup, files) => {
    const user = build(setup);
    const etc = join(user.root, 'etc');
    mkdirSync(join(etc, 'codex'), { recursive: true });
    for (const [name, table] of Object.entries(files)) user.write(join(etc, 'codex', name), toml(table));
    const withEtc = ['-rm', 'sh', '-c', 'mount --bind "$0" /etc && exec "$@"', etc, codexBinary];
    const runCodex = (args, options) => run(user, 'unshare', [...withEtc, ...args], options);
    loaded.push(await compare(user, setup, runCodex, { systemFolder: join(etc, 'codex') }));
  });
  await fc.assert(property, { seed: 4, numRuns: 80, endOnFailure: true });
  expect(loaded.filter(Boolean).length).toBeGreaterThan(40);
}, 180_000);
