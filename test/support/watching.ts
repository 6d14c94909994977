import { expect } from 'vitest';
import { openApp } from './app.ts';
import type { Scratch } from './scratch.ts';

/** The core as the window has it. `sees` polls a part of the snapshot that it last sent. */
export async function watch(user: Scratch, options = {}) {
  const app = openApp(user, { desktop: true, ...options });
  let latest = await app.ok('snapshot');
  app.subscribe((event) => {
    if (event.type === 'snapshot') latest = event.snapshot;
  });
  const sees = (pick) => expect.poll(() => pick(latest), { interval: 10 });
  return { app, sees, names: () => sees(({ servers }) => servers.map(({ name }) => name)) };
}
