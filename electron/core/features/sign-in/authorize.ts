import type { Server } from '../../config/server.ts';
import type { Core } from '../../core.ts';
import type { Bearer } from '../../mcp/http-sign-in.ts';

/** Gives a check the server's stored sign-in, if Codex would send it one. `hide` learns each token before it is used. */
export type Authorize = (server: Server, hide: (secrets: string[]) => void) => Promise<Bearer | undefined>;

export function authorizer(core: Core): Authorize {
  return async (server, hide) =>
    server.settings.url === undefined ? undefined : (await import('./bearer.ts')).openBearer(core, server, hide);
}
