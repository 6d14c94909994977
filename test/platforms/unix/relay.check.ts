import { expect, test } from 'vitest';
import { attach, hubFor, server, sharingUser } from '../../core/launcher/clients.ts';

test('under the system’s own shell, the relay ends when its client closes the input', async () => {
  const user = await sharingUser({ one: server() });
  const hub = await hubFor(user);
  const client = await attach(user, { way: 'relay' });
  expect(hub.clients()).toBe(1);
  client.child.stdin.end();
  await expect.poll(() => client.child.exitCode).toBe(0);
});
