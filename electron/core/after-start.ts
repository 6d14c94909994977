import type { Core } from './core.ts';
import { seedLimits } from './editing/seeding.ts';

/** Follows up on what a server offered. The app calls it on each change of a server's state, the CLI after a check. */
export function afterStart(core: Core, server: string): Promise<void> {
  return seedLimits(core, server);
}
