import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { cliProgram, patchbay } from '../../support/app.ts';
import { codexBinary } from '../../support/codex.ts';
import { authorize } from '../../support/provider.ts';
import { fakeBrowser, filesHolding, setUp } from './signing-in.ts';

test('the CLI signs in, shows it, signs out, and prints and keeps no token', async () => {
  const { provider, user, keychain } = await setUp();
  let printed = '';
  async function cli(...args) {
    const result = await patchbay(user, args, { env: browser.env });
    printed += result.stdout + result.stderr;
    return result;
  }
  const browser = fakeBrowser(user);
  expect(await cli('check')).toMatchObject({ code: 3, stdout: expect.stringContaining('patchbay login docs') });

  const [{ json }] = await Promise.all([cli('login', 'docs', '--scopes', 'read', '--json'), browser.finish()]);
  expect(json).toMatchObject({ name: 'docs', kind: 'signed-in', store: 'keychain', delivery: 'no-daemon' });
  expect((await cli('auth')).stdout).toMatch(
    /docs +Signed in · Permissions: read, offline_access · Token valid until .* · In the keychain/,
  );

  const pasting = spawn(process.execPath, [cliProgram, 'login', 'docs', '--no-browser'], {
    cwd: user.home,
    env: { ...user.env, PATCHBAY_CODEX: codexBinary },
  });
  const [link] = await once(createInterface({ input: pasting.stdout }), 'line');
  pasting.stdin.write(`not an address\n${await authorize(link)}\n`);
  expect(await once(pasting, 'exit')).toEqual([0, null]);

  const [token] = provider.seen.tokens.slice(-2);
  expect((await cli('call', 'docs', 'echo', '--args', JSON.stringify({ message: 'hello' }))).stdout).toBe('hello\n');
  expect(provider.seen.requests.at(-1).token).toBe(token);
  await provider.revoke();
  expect((await cli('check', '--json')).json.servers[0].problems).toMatchObject([{ excerpt: 'Rejected ••••••' }]);
  expect((await cli('auth', '--json')).json).toMatchObject([{ kind: 'refused' }]);
  expect((await cli('logout', 'docs')).stdout).toContain('Signed out of docs');
  expect(await keychain.count()).toBe(0);

  await keychain.lock();
  expect(await cli('login', 'docs')).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringContaining('--use-file'),
  });
  expect(provider.seen.tokens.filter((planted) => printed.includes(planted))).toEqual([]);
  expect(filesHolding(provider.seen.tokens, user.root)).toEqual([]);
});
