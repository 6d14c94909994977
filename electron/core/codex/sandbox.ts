import type { Variables } from '../system/environment.ts';

/** Whether Codex has started this process inside its sandbox, where servers and the daemon may be out of reach. */
export function isInsideSandbox(env: Variables): boolean {
  return Boolean(env.CODEX_SANDBOX || env.CODEX_SANDBOX_NETWORK_DISABLED);
}
