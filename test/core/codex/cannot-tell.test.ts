import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { cliProgram, patchbay } from '../../support/app.ts';
import { codexBinary, run } from '../../support/codex.ts';
import { authorize } from '../../support/provider.ts';
import { scratch } from '../../support/scratch.ts';
import { fixtureToml } from '../../support/servers.ts';
import { setUp } from '../sign-in/signing-in.ts';

const calling = (user, file, version) =>
  user.write(
    file,
    `#!/bin/sh\n[ "$1" = --version ] && echo codex-cli ${version} || exec "${codexBinary}" "$@"\n`,
    0o755,
  );

test('inside Codex’s sandbox, neither a healthy server nor the daemon is denied', async () => {
  const user = scratch(fixtureToml('kit', [], { required: true }));
  const sandboxed = [codexBinary, 'sandbox', '-P', ':read-only', '--', process.execPath, cliProgram];
  // Node cannot print to a socket in there.
  const inside = (command) =>
    run(user, 'sh', ['-c', '"$@" | cat', 'sh', ...sandboxed, command, '--json'], {
      env: { PATCHBAY_CODEX: codexBinary },
    });
  const [check, status] = await Promise.all([inside('check'), inside('status')]);
  expect(JSON.parse(check.stdout)).toMatchObject({
    codexWillStart: null,
    servers: [{ status: 'unchecked', problems: [{ code: 'in-codex-sandbox' }, {}] }],
  });
  expect(JSON.parse(status.stdout).error.code).toBe('in-codex-sandbox');
});

test('without an answer from Codex the verdict is unconfirmed, and its JSON and exit code stay', async () => {
  const user = scratch('sandbox_mode = "banana"\n');
  const env = { PATCHBAY_CODEX: user.write('codex', '#!/bin/sh\nexit 2\n', 0o755) };
  const { code, stdout } = await patchbay(user, ['check'], { env });
  expect([code, stdout]).toEqual([0, expect.stringContaining('Should start (unconfirmed)')]);
  expect((await patchbay(user, ['check', '--json'], { env })).json).toMatchObject({
    codexWillStart: true,
    confirmed: false,
    codexVersion: null,
  });
});

test.for([
  ['0.119.0', 'Codex 0.119.0 is older than 0.120'],
  ['1.2.0', 'Codex 1.2.0 is newer than 0.177'],
])('check says that Codex %s has not been tested', async ([version, words]) => {
  const user = scratch('');
  const { stdout } = await patchbay(user, ['check'], { env: { PATCHBAY_CODEX: calling(user, 'codex', version) } });
  expect(stdout).toContain('Codex will start');
  expect(stdout.split('\n').filter((line) => line.includes(words))).toHaveLength(1);
});

test('paths, check and doctor name the copies of Codex that are of another release', async () => {
  const user = scratch('');
  const cli = calling(user, 'bin/codex', '0.177.1');
  const system = process.platform === 'darwin' ? 'macos' : 'linux';
  calling(user, join('.vscode/extensions/openai.chatgpt-1.0.0/bin', system, 'codex'), '0.150.0-alpha.3');
  user.write('.cursor/extensions', 'not a folder');
  const env = { PATH: `${dirname(cli)}:${user.env.PATH}` };
  const lastLines = async (command) => (await patchbay(user, [command], { env })).stdout.split('\n').slice(-3, -1);
  const other = 'The IDE extension has Codex 0.150.0-alpha.3, which may read the config differently.';
  expect(await lastLines('paths')).toEqual(['Codex 0.177.4', other]);
  expect(await lastLines('check')).toEqual(['Codex 0.177.4', other]);
  expect(await lastLines('doctor')).toContain(other);
});

test.for([
  ['0.142.0', 'sign-in-bad-callback'],
  ['0.145.0', 'sign-in-codex-fault'],
  ['0.147.0', 'sign-in-bad-callback'],
])('when Codex %s misses the issuer in a provider’s answer, the cause is %s', async ([version, code]) => {
  const env = { PATCHBAY_CODEX: calling(scratch(), 'codex', version) };
  const { app } = await setUp({ env, keychain: false, top: 'mcp_oauth_credentials_store = "file"' });
  const callback = await authorize((await app.ok('sign-in.begin', { server: 'docs' })).link);
  callback.searchParams.delete('iss');
  await (await fetch(callback)).text();
  expect((await app.call('sign-in.wait', { server: 'docs' })).problem.code).toBe(code);
});
