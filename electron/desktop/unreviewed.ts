import { app } from 'electron';
import type { Client } from '../core/contract/client.ts';
import type { Unreviewed } from '../core/contract/standing.ts';
import { NOTICES_QUIET_MS } from '../core/contract/standing.ts';

/** Gives a way to ask what waits for review, also while the window is closed. */
export function followUnreviewed(client: Client, onChange: () => void): () => Promise<Unreviewed> {
  let notices: number | undefined;
  let revision: number | undefined;

  const later = setTimeout(async () => {
    const reply = await client.call('projects.notices', { all: true });
    const count = reply.ok ? reply.value.length : (notices ?? 0);
    if (count === notices) return;
    notices = count;
    onChange();
  }, NOTICES_QUIET_MS);

  client.subscribe((event) => {
    const before = revision;
    if (event.type === 'snapshot') revision = event.snapshot.config.revision;
    if (event.type === 'outcome' || revision !== before) later.refresh();
  });
  app.on('browser-window-focus', () => later.refresh());
  app.once('before-quit', () => clearTimeout(later));

  return async () => {
    const reply = await client.call('changes.pending', {});
    const pending = new Map(reply.ok ? reply.value : []);
    return { notices: notices ?? 0, isKnown: notices !== undefined, hasChanged: ({ name }) => pending.has(name) };
  };
}
