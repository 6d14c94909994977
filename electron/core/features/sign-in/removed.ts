import type { Server } from '../../config/server.ts';
import type { Core } from '../../core.ts';

/** The server that was removed last. Codex leaves its sign-in behind, and deleting that takes its URL. */
export const lastRemoved = new WeakMap<Core, Server>();
