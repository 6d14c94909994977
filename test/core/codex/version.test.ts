import { readdirSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { createVersionReader } from '../../../electron/core/codex/version.ts';
import { compareReleases, NEWEST_CODEX } from '../../../electron/core/contract/releases.ts';
import { codexBinary } from '../../support/codex.ts';
import { scratch } from '../../support/scratch.ts';

const saying = (user, line) => user.write('codex', `#!/bin/sh\necho >> asked\necho '${line}'\n`, 0o755);
const read = (user, program) => createVersionReader(user.env.PATCHBAY_HOME)(program, user.env);

test('the pinned Codex is the newest that is tested, and asking it leaves its home alone', async () => {
  const user = scratch();
  expect(compareReleases(await read(user, codexBinary), NEWEST_CODEX)).toBe(0);
  expect(readdirSync(user.codexHome)).toEqual([]);
});

test('Codex is asked again only when its file has changed, or after an hour', async () => {
  const user = scratch();
  const program = saying(user, 'codex-cli 0.150.0');
  expect([await read(user, program), await read(user, program), user.read('asked')]).toEqual([
    '0.150.0',
    '0.150.0',
    '\n',
  ]);
  saying(user, 'codex-cli 0.151.0-alpha.2');
  expect(await read(user, program)).toBe('0.151.0-alpha.2');
  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 3_700_000);
  onTestFinished(() => clock.mockRestore());
  await read(user, program);
  expect(user.read('asked')).toBe('\n\n\n');
});

test.for(['Node.js 20.1.0 is too old', ''])('“%s” is no version', async (line) => {
  const user = scratch();
  expect(await read(user, saying(user, line))).toBeUndefined();
});

test('a Codex that gave no version is asked again after a minute', async () => {
  const user = scratch();
  const program = user.write('codex', '#!/bin/sh\n[ -e asked ] && echo codex-cli 0.150.0\ntouch asked\n', 0o755);
  const versionOf = createVersionReader(user.env.PATCHBAY_HOME);
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  expect([await versionOf(program, user.env), await versionOf(program, user.env)]).toEqual([undefined, undefined]);
  vi.advanceTimersByTime(60_000);
  expect(await versionOf(program, user.env)).toBe('0.150.0');
});
