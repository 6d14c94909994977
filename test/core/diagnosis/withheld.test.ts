import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, onTestFinished, test } from 'vitest';
import { cliProgram, openApp, patchbay } from '../../support/app.ts';
import { codexBinary, codexGet } from '../../support/codex.ts';
import { createScratch, scratch } from '../../support/scratch.ts';
import { serversToml, stdioFixture } from '../../support/servers.ts';
import { diagnose } from './faults/play.ts';
import { listen, npmrc, serveRegistry } from './reported/registry.ts';
import { SERVE, script } from './reported/stand-ins.ts';

const SERVER = `import(${JSON.stringify(stdioFixture)});\n`;

const published = createScratch();
const proxy = await serveRegistry(published, { shelf: { 'index.js': `#!/usr/bin/env node\n${SERVER}` } });
const firewalled = await listen(() => {});
const shelf = { command: 'npx', args: ['-y', 'shelf'], startup_timeout_sec: 3600 };

test('behind a proxy, check names the variables while the start still waits, and their fix needs no check', async () => {
  onTestFinished(published.remove);
  const user = scratch(serversToml({ shelf }));
  user.write('.npmrc', npmrc(firewalled));
  const env = { HTTP_PROXY: proxy, NO_PROXY: 'intranet' };
  const check = spawn(process.execPath, [cliProgram, 'check'], {
    cwd: user.home,
    env: { ...user.env, ...env, PATCHBAY_CODEX: codexBinary },
  });
  const [said] = await once(check.stderr, 'data');
  check.kill();
  await once(check, 'close');
  expect(String(said)).toContain('Pass HTTP_PROXY, NO_PROXY on: patchbay fix shelf pass-variables');
  const fixed = await patchbay(user, ['fix', 'shelf', 'pass-variables', '--json'], { env });
  expect(fixed.json.check.servers).toMatchObject([
    { status: 'ready', problems: expect.not.arrayContaining([expect.objectContaining({ code: 'proxy-not-passed' })]) },
  ]);
});

test('a runner that knows of a proxy in another way gets no such warning', async () => {
  const user = scratch(serversToml({ shelf, own: { ...shelf, env: { https_proxy: proxy } }, local: { command: 'x' } }));
  const app = openApp(user, { env: { HTTPS_PROXY: proxy } });
  const counts = () =>
    Promise.all(
      ['shelf', 'own', 'local'].map(async (server) => (await app.ok('diagnosis.problems', { server })).length),
    );
  expect(await counts()).toEqual([1, 0, 0]);
  user.write('.npmrc', `https-proxy=${proxy}\n`);
  expect(await counts()).toEqual([0, 0, 0]);
});

const KEYS = { VAULT_TOKEN: 'hunter1', DOPPLER_TOKEN: 'hunter2', OP_SESSION_my: 'hunter3', STRIPE_KEY: 'hunter4' };
const refusing = (name: string, words: string) => `[ "$${name}" ] || { echo '${words}' >&2; exit 1; }`;

const user = createScratch();
const doppler = script(user, 'bin/doppler', refusing('DOPPLER_TOKEN', 'Doppler Error: you must log in'));
const inNode = `if (!process.env.VAULT_TOKEN || process.env.EDITOR) throw new Error('Sealed');\n${SERVER}`;
const op = `${refusing('OP_SESSION_my', 'You are not currently signed in. Please run `op signin`')}\n${SERVE}`;
const wrappers = [
  ['in-node', { command: process.execPath, args: [user.write('wrap.mjs', inNode)] }, 'exited', 'VAULT_TOKEN'],
  ['calls', { command: script(user, 'wrap', `K=$(${doppler} get) || exit\n${SERVE}`) }, 'exited', 'DOPPLER_TOKEN'],
  ['inline', { command: 'sh', args: ['-c', `${doppler} get && ${SERVE}`] }, 'exited', 'DOPPLER_TOKEN'],
  ['session', { command: script(user, 'bin/op', op) }, 'tool-signed-out', 'OP_SESSION_my'],
];
const first = diagnose(
  'wrappers',
  user,
  wrappers.map((wrapper) => wrapper.with(3, 'pass-variables')),
  { env: { ...KEYS, EDITOR: 'vi', DOPPLER_THEME: 'dark' } },
);

test.for(wrappers)('%s is offered its own variable and no other', async ([name, , , variables]) => {
  expect((await first(name)).problems[0].params).toMatchObject({ variables });
});

test('a variable that the server has not asked for is passed on only when its fix is named', async () => {
  const user = scratch();
  const config = serversToml({ s: { command: script(user, 'wrap', `${refusing('STRIPE_KEY', 'No')}\n${SERVE}`) } });
  user.write(user.configFile, config);
  const { code, stdout } = await patchbay(user, ['fix', 's'], { env: KEYS });
  expect([code, user.read()]).toEqual([1, config]);
  expect(stdout).toContain('Pass STRIPE_KEY on: patchbay fix s pass-variables');
  expect((await patchbay(user, ['fix', 's', 'pass-variables'], { env: KEYS })).code).toBe(0);
  expect((await codexGet(user, 's')).transport.env_vars).toEqual(['STRIPE_KEY']);
});
