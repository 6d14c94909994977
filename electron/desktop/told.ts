import type { Client } from '../core/contract/client.ts';
import type { Told } from '../core/contract/commands/servers.ts';
import type { ServerSummary, Snapshot } from '../core/contract/snapshot.ts';

type News = {
  /** Comes before anything is asked about the snapshot's servers. */
  recall(snapshot: Snapshot): Promise<void>;
  about(server: ServerSummary): readonly string[];
  note(server: ServerSummary, news: readonly string[]): void;
};

/** What notifications have told the user of each server, so that none is repeated, not even by the next launch. */
export function toldOf(client: Client, topic: keyof Told): News {
  let told = new Map<string, readonly string[]>();
  let recalled: string | undefined;
  return {
    async recall({ servers }) {
      const ids = servers.map(({ id }) => id).join();
      const reply = ids === recalled ? undefined : await client.call('servers.told', {});
      recalled = ids;
      if (reply?.ok) told = new Map(reply.value.map(([id, topics]) => [id, topics[topic] ?? []]));
    },
    about: ({ id }) => told.get(id) ?? [],
    note({ id, name }, news) {
      if ((told.get(id) ?? []).join() === news.join()) return;
      told.set(id, news);
      // On a full disk the worst outcome is one repeated notification.
      void client.call('servers.tell', { server: name, topic, news: [...news] });
    },
  };
}
