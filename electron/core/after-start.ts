import type { Core } from './core.ts';
import { seedLimits } from './features/tools/seeding.ts';

/** Follows up on what a server offered. The app calls it on each change of a server's state, the CLI after a check. */
export async function afterStart(core: Core, server: string): Promise<void> {
  if ((await core.supervisor()).status(server).state === 'ready') {
    const { review } = await import('./features/changes/review.ts');
    // A full disk must not fail a check. Asking for the changes reviews them again, and reports it.
    if (!core.isDisposed()) await review(core, server).catch(() => {});
  }
  await seedLimits(core, server);
}
