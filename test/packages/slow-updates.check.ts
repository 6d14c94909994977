import { expect, test } from 'vitest';
import { patchbay } from '../support/app.ts';
import { npx, startNpmRegistry } from '../support/npm-registry.ts';
import { scratch } from '../support/scratch.ts';
import { serversToml } from '../support/servers.ts';

test('a version that is too slow for the server’s timeout even once it is downloaded is not taken', async () => {
  const user = scratch(serversToml({ notes: { ...npx('notes@1.2.0'), startup_timeout_sec: 2 } }));
  const config = user.read();
  (await startNpmRegistry(user)).publish('notes', '1.4.0', { tools: [], delayMs: 3000 });
  const { json, code } = await patchbay(user, ['update', 'notes', '--yes', '--json']);
  expect([code, json.error.code, user.read()]).toEqual([1, 'update-failed', config]);
});
