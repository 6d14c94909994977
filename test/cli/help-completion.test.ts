import { expect, test } from 'vitest';
import { AWKWARD, config, expectCompletion } from '../install/shells.ts';
import { patchbay } from '../support/app.ts';
import { scratch } from '../support/scratch.ts';
import { fixture, serversToml } from '../support/servers.ts';

test('bash completes names as text', () => expectCompletion('bash'));

test('completion follows --profile, knows choices, and leaves out names that cannot be typed', async () => {
  const user = scratch(config);
  user.write('.codex/work.config.toml', serversToml({ tickets: fixture() }));
  const offers = async (...words: string[]) =>
    (await patchbay(user, ['complete', 'fish', '--', ...words, ''])).stdout.split('\t\n').slice(0, -1);
  expect(await offers('check', '--profile', 'work', 'docs')).toEqual(['docs', 'other:one', 'tickets']);
  expect(await offers('share', 'docs')).toEqual(['on', 'off']);
  expect(await offers('enable', 'docs')).toEqual([AWKWARD]);
});
