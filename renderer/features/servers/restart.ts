import type { ServerSummary } from '../../../electron/core/contract/snapshot.ts';
import { run } from '../../store/status.ts';

export function isRunning({ state }: ServerSummary): boolean {
  return state === 'ready' || state === 'starting';
}

/** Tests the server afresh. Where Codex's threads use a process of Patchbay's, that is started anew too. */
export function restart(server: ServerSummary): void {
  const { name, shared, instant } = server;
  if (isRunning(server) && (shared || instant)) void run('launcher.restart', { server: name, ifRunning: true });
  void run('servers.restart', { server: name });
}
