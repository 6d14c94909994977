import type { Client } from '../core/contract/client.ts';
import type { Snapshot } from '../core/contract/snapshot.ts';

/** Calls the listener with the current snapshot, and then with each new one, once it has done with the last. */
export async function followSnapshots(client: Client, listener: (snapshot: Snapshot) => unknown): Promise<void> {
  const reply = await client.call('snapshot', {});
  let turn: Promise<unknown> = Promise.resolve(reply.ok && listener(reply.value));
  client.subscribe((event) => {
    if (event.type === 'snapshot') turn = Promise.allSettled([turn]).then(() => listener(event.snapshot));
  });
}
