import { execFileSync, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'smol-toml';
import { expect, onTestFinished, test } from 'vitest';
import { startHttpFixture } from '../fixtures/servers/http.js';
import { cliProgram, openApp, patchbay } from '../support/app.ts';
import { codexBinary } from '../support/codex.ts';
import { startDaemon } from '../support/daemon.ts';
import { startKeychain } from '../support/keychain.ts';
import { project, trusting } from '../support/layers.ts';
import { scratch } from '../support/scratch.ts';
import { fixture, serversToml, stdioFixture } from '../support/servers.ts';
import { attach, hubFor, server } from './launcher/clients.ts';

const ONE = 'planted7Qx2Lm9Vb4Rt8Zk1';
const TWO = `planted "two" \\ $HOME 'é' *`;
const THREE = 'planted3Hj6Wn0Pd5Cy2Fs';

/** A server that writes down what it was started with, and prints its variables as a careless one would. */
function recording(user, name: string, settings = {}, ...more: string[]) {
  const script = user.write(
    `${name}.mjs`,
    `import { writeFileSync } from 'node:fs';
    const seen = { env: process.env, args: process.argv.splice(2) };
    writeFileSync(${JSON.stringify(join(user.home, `${name}.json`))}, JSON.stringify(seen));
    console.error('started with', process.env.GREETING, seen.args.join(' '));
    await import(${JSON.stringify(stdioFixture)});`,
  );
  return { command: process.execPath, args: [script, ...more], required: true, ...settings };
}

const seenBy = (user, name: string) => JSON.parse(user.read(`${name}.json`));

function setSecret(user, args: string[], input: string, env = {}) {
  const options = {
    input,
    cwd: user.home,
    encoding: 'utf8',
    env: { ...user.env, PATCHBAY_CODEX: codexBinary, ...env },
  };
  const { stdout, stderr } = spawnSync(process.execPath, [cliProgram, 'set-secret', ...args, '--json'], options);
  return { ...JSON.parse(stdout), printed: stdout + stderr };
}

/** All text under a folder, with what is stored in base64 decoded. */
function decoded(folder: string) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((file) => file.isFile());
  const text = files.map((file) => readFileSync(join(file.parentPath, file.name), 'utf8')).join();
  return text + text.replace(/[\w+/=]{24,}/g, (base64) => Buffer.from(base64, 'base64').toString());
}

function keychainValues(user) {
  const options = { env: user.env, encoding: 'utf8', stdio: 'pipe' };
  const found = execFileSync('secret-tool', ['search', '--all', 'service', 'patchbay'], options);
  return [...found.matchAll(/^secret = (.*)/gm)].map(([, value]) => value).sort();
}

async function withKeychain(servers: (user) => object) {
  const user = scratch();
  const keychain = await startKeychain(user);
  const config = serversToml(servers(user));
  user.write(user.configFile, config);
  return { user, keychain, config, app: openApp(user) };
}

const idsOf = async (app, server?: string) => (await app.ok('secrets.keys', { server })).map(({ id }) => id);

test('a move to .env advises a purge only if history holds the key', async () => {
  const { user, app } = await withKeychain((user) => ({
    written: recording(user, 'written', { env: { API_KEY: ONE } }),
    fetched: recording(user, 'fetched'),
  }));
  await app.ok('secrets.set', { server: 'fetched', name: 'OTHER_KEY', value: TWO, store: 'keychain' });
  for (const server of ['written', 'fetched']) {
    const { stdout } = await patchbay(user, ['move-secrets', server, '--dotenv']);
    const { entries } = await app.ok('secrets.purge', { server, dryRun: true });
    expect([server, stdout.includes('purge-secrets'), entries > 0]).toEqual([
      server,
      server === 'written',
      server === 'written',
    ]);
  }
});

test('the real Codex’s servers get their keys, then the replaced ones, with Patchbay’s folder gone', async () => {
  const remote = await startHttpFixture();
  onTestFinished(remote.close);
  const { user, app } = await withKeychain((user) => ({
    work: recording(user, 'work', {}, '--api-key', THREE, 'postgres://postgres:postgres@db/postgres'),
    home: recording(user, 'home'),
    docs: { url: `${remote.origin}/mcp`, required: true, http_headers: { 'X-Api-Key': THREE } },
  }));
  const said = [
    await app.ok('servers.check', {}),
    setSecret(user, ['work', 'GREETING', '--keychain'], `${ONE}\n`),
    await patchbay(user, ['move-secrets', 'work', '--keychain']),
    await app.ok('secrets.moveTo', { server: 'docs', store: 'keychain', dryRun: true }),
    await app.ok('secrets.moveTo', { server: 'docs', store: 'keychain' }),
    await app.ok('secrets.set', { server: 'home', name: 'GREETING', value: TWO, store: 'keychain' }),
    await app.ok('secrets.set', { server: 'docs', name: 'token', value: ONE, store: 'keychain' }),
  ];

  const daemon = await startDaemon(user);
  onTestFinished(daemon.stop);
  async function started() {
    remote.requests.length = 0;
    await daemon.openThread();
    const [work, home] = [seenBy(user, 'work'), seenBy(user, 'home')];
    const { headers } = remote.requests.find(({ message }) => message?.method === 'initialize');
    expect(work.env.DBUS_SESSION_BUS_ADDRESS).toBeUndefined();
    return [work.env.GREETING, home.env.GREETING, ...work.args, headers.authorization, headers['x-api-key']];
  }
  const address = (password: string) => `postgres://postgres:${password}@db/postgres`;
  expect(await started()).toEqual([ONE, TWO, '--api-key', THREE, address('postgres'), `Bearer ${ONE}`, THREE]);

  const config = user.read();
  const quoting = 'planted"\\key';
  const replaced = setSecret(user, ['work', 'GREETING'], THREE);
  expect(replaced).toMatchObject({ outcome: 'applied', delivery: 'keychain', entry: null });
  for (const [server, name, value] of [
    ['work', 'API_KEY', TWO],
    ['work', 'PASSWORD', ONE],
    ['docs', 'Authorization', THREE],
    ['docs', 'X-Api-Key', quoting],
  ]) {
    said.push(await app.ok('secrets.set', { server, name, value }));
  }
  expect(user.read()).toBe(config);

  const checked = await app.ok('servers.check', {});
  expect(checked.servers.map(({ status }) => status)).toEqual(['ready', 'ready', 'ready']);
  const exported = await app.ok('import.export', { format: 'codex' });
  expect(parse(exported.text).mcp_servers).toMatchObject({
    work: { command: process.execPath, env_vars: ['GREETING'] },
    docs: { bearer_token_env_var: 'DOCS_TOKEN', env_http_headers: { 'X-Api-Key': 'DOCS_X_API_KEY' } },
  });
  expect(exported.text).not.toContain('keychain');
  const history = await app.ok('history.list');
  said.push(
    replaced,
    checked,
    await app.ok('secrets.keys'),
    await app.ok('servers.list', { showSecrets: true }),
    await app.ok('diagnosis.report', { server: 'work' }),
    exported,
    await app.ok('doctor.examine'),
    await patchbay(user, ['secrets']),
    ...(await Promise.all(history.map(({ id }) => app.ok('history.diff', { entry: id, showSecrets: true })))),
  );
  expect(JSON.stringify(said)).not.toContain('planted');
  expect(decoded(user.env.PATCHBAY_HOME) + config + decoded(join(user.codexHome, 'patchbay-keychain'))).not.toContain(
    'planted',
  );

  await app.dispose();
  rmSync(user.env.PATCHBAY_HOME, { recursive: true });
  expect(await started()).toEqual([THREE, TWO, '--api-key', TWO, address(ONE), `Bearer ${THREE}`, quoting]);
});

test('a key in an argument keeps its `Bearer` when it is replaced, and is exported as a stand-in', async () => {
  const args = (token: string, key: string) => ['--header', `Authorization: Bearer ${token}`, `{"api_key":"${key}"}`];
  const { user, app } = await withKeychain((user) => ({ a: recording(user, 'a', {}, ...args(ONE, THREE)) }));
  await app.ok('secrets.set', { server: 'a', name: 'AUTHORIZATION', value: `Bearer ${ONE}1` });
  expect(user.read()).toContain(`Authorization: Bearer ${ONE}1`);
  await app.ok('secrets.moveTo', { server: 'a', store: 'keychain' });
  for (const value of [THREE, `Bearer ${THREE}`]) {
    await app.ok('secrets.set', { server: 'a', name: 'AUTHORIZATION', value });
    expect(keychainValues(user)).toEqual([THREE, THREE]);
  }
  await app.ok('servers.check', {});
  expect(seenBy(user, 'a').args).toEqual(args(THREE, THREE));
  const { text } = await app.ok('import.export', { format: 'codex' });
  expect(parse(text).mcp_servers.a.args.slice(1)).toEqual(args('<YOUR_AUTHORIZATION>', '<YOUR_API_KEY>'));
  const other = openApp(scratch());
  const [candidate] = await other.ok('import.preview', { batch: (await other.ok('import.text', { text })).id });
  expect(candidate.status).toBe('needs-answer');
});

test('a value for .env is refused where the keychain’s would win over it', async () => {
  const { user, app } = await withKeychain(() => ({ a: { command: 'x' }, docs: { url: 'http://localhost/' } }));
  for (const [server, path] of [
    ['a', ['env', 'TOKEN']],
    ['docs', ['http_headers', 'authorization']],
  ]) {
    await app.ok('secrets.set', { server, name: path[1], value: ONE, store: 'keychain' });
    const config = user.read();
    const change = { server, changes: [{ path, value: THREE }], confirmed: ['dotenv'] };
    expect((await app.refused('settings.change', change)).message).toContain('from the keychain');
    expect(user.read()).toBe(config);
  }
});

test('a word that might be a password is told why the keychain cannot take it, as a key is', async () => {
  const { user } = await withKeychain(() => ({}));
  const { folder } = project(user, 'shop');
  user.write(user.configFile, trusting(folder));
  const add = async (name: string, variable: string) => {
    const words = ['add', name, '--scope', 'project', '--keychain', '--yes', '--env', variable, '--', 'db'];
    const { code, stdout, stderr } = await patchbay(user, words, { cwd: folder });
    return { code, said: (stdout + stderr).replaceAll(name, '').replaceAll(variable.split('=')[0], '') };
  };
  const [word, key] = [await add('first', 'WORT=tulips'), await add('second', `API_TOKEN=${ONE}`)];
  expect(word).toEqual({ code: 0, said: expect.stringMatching(/keychain.*\.env/s) });
  expect(word).toEqual(key);
});

test('a token that was typed as a variable’s name leaves the config when it is entered or moved', async () => {
  const remote = await startHttpFixture();
  onTestFinished(remote.close);
  const url = `${remote.origin}/token/${THREE}`;
  const { user, app } = await withKeychain(() => ({
    entered: { url, bearer_token_env_var: ONE },
    moved: { url, bearer_token_env_var: THREE, env_http_headers: { 'X-Key': ONE } },
  }));
  await app.ok('secrets.set', { server: 'entered', name: 'token', value: THREE });
  await app.ok('secrets.moveTo', { server: 'moved', store: 'keychain' });
  expect(user.read().replaceAll(url, '')).not.toContain('planted');
  expect(keychainValues(user)).toEqual([`Bearer ${THREE}`, ONE]);
  expect((await app.ok('servers.check', {})).servers.map(({ status }) => status)).toEqual(['ready', 'ready']);
});

test('a key in an address is replaced in its own place, and never on a guess', async () => {
  const two = `http://localhost/?profile=${ONE}&api_key=${THREE}`;
  const user = scratch(serversToml({ one: { url: 'http://admin:admin@localhost/' }, two: { url: two } }));
  const app = openApp(user);
  const urls = () => Object.values(parse(user.read()).mcp_servers).map(({ url }) => url);
  await app.ok('secrets.set', { server: 'one', name: 'url', value: ONE });
  expect((await app.refused('secrets.set', { server: 'two', name: 'url', value: 'new' })).code).toBe('key-is-part');
  expect(urls()).toEqual([`http://admin:${ONE}@localhost/`, two]);
  await app.ok('secrets.set', { server: 'two', name: 'url', value: `http://localhost/${ONE}` });
  expect(urls()[1]).toBe(`http://localhost/${ONE}`);
});

test('a remote server with a key in the keychain is told why it cannot go to a project', async () => {
  const { user } = await withKeychain(() => ({ docs: { url: 'http://localhost/' } }));
  const { folder } = project(user, 'site', '');
  user.write(user.configFile, user.read() + trusting(folder));
  const app = openApp(user, { project: folder });
  await app.ok('secrets.set', { server: 'docs', name: 'token', value: ONE, store: 'keychain' });
  expect((await app.refused('definitions.move', { server: 'docs', to: 'project' })).code).toBe('wrapped-user-only');
});

test('a shared server gets its key inside the launcher, and a missing command is still named', async () => {
  const { user, app } = await withKeychain((user) => ({ a: recording(user, 'a'), lost: { command: 'no-such' } }));
  await app.ok('launcher.switch', { server: 'a', enabled: true });
  for (const server of ['a', 'lost'])
    await app.ok('secrets.set', { server, name: 'GREETING', value: ONE, store: 'keychain' });
  const hub = await hubFor(user);
  const daemon = await startDaemon(user);
  onTestFinished(daemon.stop);
  await daemon.openThread();
  expect([hub.clients(), seenBy(user, 'a').env.GREETING]).toEqual([1, ONE]);
  const { servers } = await app.ok('servers.check', { names: ['lost'] });
  expect(servers[0].problems[0]).toMatchObject({ code: 'command-not-found', params: { command: 'no-such' } });
});

test.each(['launcher.instant', 'launcher.switch'])(
  'after %s, a replaced key reaches the next start',
  async (command) => {
    const { user, app } = await withKeychain(() => ({ a: server() }));
    await app.ok(command, { server: 'a', enabled: true });
    const setKey = (value: string) =>
      app.ok('secrets.set', { server: 'a', name: 'GREETING', value, store: 'keychain' });
    await setKey(ONE);
    await hubFor(user);
    const client = await attach(user, { env: { DBUS_SESSION_BUS_ADDRESS: user.env.DBUS_SESSION_BUS_ADDRESS } });
    expect((await client.about()).env).toMatchObject({ GREETING: ONE, PATCHBAY_RUN: expect.any(String) });
    await setKey(TWO);
    await client.call('crash');
    expect((await client.about()).env.GREETING).toBe(TWO);
    const stored = spawnSync('grep', ['-r', '-D', 'skip', '-l', '-e', ONE, '-e', TWO, user.env.PATCHBAY_HOME]);
    expect([stored.status, String(stored.stdout)]).toEqual([1, '']);
  },
);

test('a missing item and a locked keychain are named, and never an empty value', async () => {
  const { user, app, keychain } = await withKeychain((user) => ({ a: recording(user, 'a'), b: fixture() }));
  for (const server of ['a', 'b'])
    await app.ok('secrets.set', { server, name: 'GREETING', value: ONE, store: 'keychain' });
  const [item] = await idsOf(app, 'a');
  execFileSync('secret-tool', ['clear', 'account', item.replace('keychain:', '')], { env: user.env });
  await keychain.lock();

  await app.ok('servers.check', {});
  const causes = (await app.ok('snapshot')).servers.map(({ result }) => result.problems[0].code);
  expect(causes).toEqual(['key-not-in-keychain', 'key-locked']);
  expect((await app.ok('secrets.keys')).map(({ problem }) => problem.code)).toEqual(causes);
  const { command, args } = parse(user.read()).mcp_servers.a;
  const direct = spawnSync(command, args, { env: user.env, encoding: 'utf8' });
  expect([direct.status, direct.stderr]).toEqual([78, 'The keychain is locked, or has no key for GREETING\n']);
  expect(() => seenBy(user, 'a')).toThrow('ENOENT');

  const config = user.read();
  expect((await app.refused('secrets.set', { server: 'b', name: 'OTHER', value: ONE, store: 'keychain' })).code).toBe(
    'key-locked',
  );
  expect((await app.refused('secrets.remove', { ids: await idsOf(app, 'b') })).code).toBe('key-locked');
  expect(user.read()).toBe(config);
});

test('a key follows a rename and a duplicate, and its removal gives back the bytes', async () => {
  const { user, app, config } = await withKeychain(() => ({
    a: { command: 'x' },
    other: { command: 'y', env_vars: ['LANG'] },
  }));
  const set = (server: string, value: string, more = {}) =>
    app.ok('secrets.set', { server, name: 'TOKEN', value, ...more });
  const users = async () => (await app.ok('secrets.keys')).map((key) => key.users.map(({ server }) => server).join());
  await set('a', ONE, { store: 'keychain' });
  await set('other', ONE, { store: 'keychain' });
  await app.ok('secrets.remove', { ids: await idsOf(app) });
  expect([user.read(), keychainValues(user)]).toEqual([config, []]);

  await set('a', ONE, { store: 'keychain' });
  await app.ok('definitions.rename', { server: 'a', name: 'b' });
  await app.ok('definitions.duplicate', { server: 'b', name: 'c' });
  await set('b', TWO, { forAll: true });
  expect([await users(), keychainValues(user)]).toEqual([['b,c'], [TWO]]);
  await set('c', THREE);
  expect([await users(), keychainValues(user)]).toEqual([
    ['b', 'c'],
    [TWO, THREE],
  ]);

  await app.ok('history.undo');
  expect(await users()).toEqual(['b,c', '']);
  expect((await app.ok('doctor.examine')).problems.map(({ code }) => code)).toEqual(['key-left-over']);
  expect((await patchbay(user, ['secrets'])).stdout).toContain('remove-secret --unused');
  await patchbay(user, ['remove-secret', '--unused']);
  await patchbay(user, ['remove', 'b', '--remove-secrets']);
  expect(keychainValues(user)).toEqual([TWO]);
  await patchbay(user, ['remove', 'c', '--remove-secrets']);
  expect([await openApp(user).ok('secrets.keys'), keychainValues(user)]).toEqual([[], []]);
});

test('a key moves between the stores, and an undo takes its value from the keychain', async () => {
  const { user, app, config } = await withKeychain(() => ({ a: { command: 'x', env: { TOKEN: ONE } } }));
  await app.ok('servers.switch', { server: 'a', enabled: false });
  await app.ok('secrets.move', { server: 'a' });
  await app.ok('secrets.moveTo', { server: 'a', store: 'keychain' });
  expect(user.read('.codex/.env') + user.read() + decoded(user.env.PATCHBAY_HOME)).not.toContain('planted');

  await app.ok('secrets.moveTo', { server: 'a', name: 'TOKEN', store: 'dotenv' });
  expect(user.read('.codex/.env')).toBe(`TOKEN='${ONE}'\n`);
  expect(parse(user.read()).mcp_servers.a).toEqual({ command: 'x', enabled: false, env_vars: ['TOKEN'] });
  for (let edits = 0; edits < 4; edits++) await app.ok('history.undo');
  expect(user.read()).toBe(config);
});

test('new secrets go straight to the keychain, and to .env for a server that cannot use it', async () => {
  const { user, app } = await withKeychain(() => ({}));
  const site = project(user, 'site', '');
  user.write(user.configFile, trusting(site.folder));
  await patchbay(user, ['add', 'a', '--keychain', '--env', `TOKEN=${ONE}`, '--', 'x', `--password=${THREE}`]);
  expect(keychainValues(user)).toEqual([THREE, ONE]);
  expect(user.read() + decoded(user.env.PATCHBAY_HOME)).not.toContain('planted');
  expect((await patchbay(user, ['show', 'a'])).stdout).toContain('--password={keychain:PASSWORD}');

  const inProject = ['add', 'b', '--scope', 'project', '--keychain', '--env', `B_TOKEN=${ONE}`, '--json', '--', 'x'];
  const { json } = await patchbay(user, inProject, { cwd: site.folder });
  expect(json.notes.map(({ code }) => code)).toEqual(['keychain-instead', 'keys-moved']);
  expect(user.read(site.file)).not.toContain('planted');

  const tooLong = { server: 'a', name: 'TOKEN', value: 'x'.repeat(9000) };
  expect((await app.refused('secrets.set', tooLong)).code).toBe('key-unfit');
  expect(keychainValues(user)).toEqual([THREE, ONE]);
});

test('without the tool, or with a Codex that ignores the helper, a key goes to .env', async () => {
  const { user } = await withKeychain(() => ({
    a: { command: 'x' },
    b: { command: 'y' },
    docs: { url: 'http://localhost/' },
  }));
  const old = user.write(
    'old-codex',
    `#!/bin/sh\n[ "$1" = --version ] && echo codex-cli 0.140.0 || exec ${codexBinary} "$@"`,
    0o755,
  );
  const remote = setSecret(user, ['docs', 'token', '--keychain'], ONE, { PATCHBAY_CODEX: old });
  expect(remote.notes[0].message).toContain('Codex 0.140.0 cannot take a remote server’s key from the keychain');
  expect(parse(user.read()).mcp_servers.docs.bearer_token_env_var).toBe('MCP_DOCS_TOKEN');

  const noTool = { PATH: user.home };
  expect(setSecret(user, ['a', 'TOKEN', '--keychain'], ONE, noTool).notes[0].message).toContain(
    'secret-tool is not installed',
  );
  expect(setSecret(user, ['b', 'TOKEN', '--keychain'], THREE, noTool).error.code).toBe('key-one-value');
  expect([user.read('.codex/.env'), keychainValues(user)]).toEqual([`MCP_DOCS_TOKEN='${ONE}'\nTOKEN='${ONE}'\n`, []]);
});

test('a key in .env is replaced in place and removed, but stays while anything else uses it', async () => {
  const user = scratch();
  const site = project(user, 'site', '[mcp_servers.far]\ncommand = "x"\nenv_vars = ["FAR_TOKEN"]\n');
  const servers = { a: { command: 'x', env_vars: ['TOKEN', 'FAR_TOKEN'] }, b: { command: 'y', env_vars: ['TOKEN'] } };
  user.write(user.configFile, serversToml(servers) + trusting(site.folder));
  user.write('.codex/.env', 'TOKEN=old # mine\r\nOPENAI_API_KEY=codex\r\nFAR_TOKEN=far\r\n');
  const app = openApp(user);
  const set = { server: 'a', name: 'TOKEN', value: ONE };
  expect((await app.refused('secrets.set', set)).code).toBe('key-one-value');
  expect((await app.refused('secrets.set', { ...set, value: ' \n' })).code).toBe('key-empty');
  expect((await app.refused('secrets.set', { ...set, name: `${ONE}=` })).message).not.toContain('planted');
  await app.ok('secrets.set', { ...set, forAll: true });
  expect(user.read('.codex/.env')).toBe(`TOKEN='${ONE}' # mine\r\nOPENAI_API_KEY=codex\r\nFAR_TOKEN=far\r\n`);

  await app.ok('secrets.remove', { server: 'a', ids: await idsOf(app, 'a') });
  expect(user.read('.codex/.env')).toContain(ONE);
  await app.ok('secrets.remove', { ids: ['dotenv:TOKEN', 'dotenv:OPENAI_API_KEY'] });
  expect(user.read('.codex/.env')).toBe('OPENAI_API_KEY=codex\r\nFAR_TOKEN=far\r\n');
  expect(parse(user.read()).mcp_servers).toEqual({ a: { command: 'x' }, b: { command: 'y' } });
});

test('a key whose marker is edited out of the arguments is neither fetched nor counted as used', async () => {
  const { user, app } = await withKeychain((user) => ({
    a: recording(user, 'a', {}, `--token=${ONE}`, `--api-key=${THREE}`),
  }));
  const [script] = parse(user.read()).mcp_servers.a.args;
  await app.ok('secrets.moveTo', { server: 'a', store: 'keychain' });
  user.write(user.configFile, user.read().replace('--token={keychain:TOKEN}', '--open'));

  const later = openApp(user);
  const idle = (await later.ok('secrets.keys', {})).filter(({ users }) => users.length === 0);
  expect(idle).toMatchObject([{ name: 'a TOKEN', usedElsewhere: false }]);
  execFileSync('secret-tool', ['clear', 'service', 'patchbay', 'account', idle[0].id.replace('keychain:', '')], {
    env: user.env,
  });
  expect(keychainValues(user)).toEqual([THREE]);
  expect((await later.ok('servers.check', {})).servers).toMatchObject([{ status: 'ready' }]);
  expect(seenBy(user, 'a').args).toEqual(['--open', `--api-key=${THREE}`]);

  await later.ok('settings.change', { server: 'a', changes: [{ path: ['args'], value: [script] }] });
  expect(parse(user.read()).mcp_servers.a).toEqual({ command: process.execPath, args: [script], required: true });
});
