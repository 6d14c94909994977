import type { Client } from '../core/contract/client.ts';
import type { Snapshot } from '../core/contract/snapshot.ts';

/** Calls the listener with the current snapshot, and then with each new one. */
export async function followSnapshots(client: Client, listener: (snapshot: Snapshot) => void): Promise<void> {
  const reply = await client.call('snapshot', {});
  if (reply.ok) listener(reply.value);
  client.subscribe((event) => event.type === 'snapshot' && listener(event.snapshot));
}
