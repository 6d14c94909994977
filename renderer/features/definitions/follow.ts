import { useMirror } from '../../store/snapshot.ts';
import { showServer } from '../../store/view.ts';

/** Shows a server that was just saved, unless it went to a project that Codex ignores for lack of trust. */
export function follow(server: string): void {
  if (useMirror.getState().snapshot?.servers.some(({ name }) => name === server)) showServer(server);
}
