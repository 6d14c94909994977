import type { Server } from '../config/server.ts';
import type { Core } from '../core.ts';

export type Authorize = (server: Server) => Promise<undefined>;

export function authorizer(_core: Core): Authorize {
  return async () => undefined;
}
