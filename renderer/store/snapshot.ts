import { create } from 'zustand';
import type { ServerSummary, Snapshot } from '../../electron/core/contract/snapshot.ts';
import { keepIfEqual } from './identity.ts';

export const useMirror = create<{ snapshot: Snapshot | null }>(() => ({ snapshot: null }));

export function mirror(next: Snapshot): void {
  const previous = useMirror.getState().snapshot;
  const known = new Map(previous?.servers.map((server) => [server.id, server]));
  useMirror.setState({
    snapshot: {
      ...next,
      config: keepIfEqual(previous?.config, next.config),
      view: keepIfEqual(previous?.view, next.view),
      ignored: keepIfEqual(previous?.ignored, next.ignored),
      verdict: keepIfEqual(previous?.verdict, next.verdict),
      servers: next.servers.map((server) => keepIfEqual(known.get(server.id), server)),
    },
  });
}

/** For the parts of the window that are drawn only once the first snapshot is in. */
export function useSnapshot<T>(select: (snapshot: Snapshot) => T): T {
  return useMirror(({ snapshot }) => select(snapshot as Snapshot));
}

/** Nothing can be written while Codex cannot load its config. */
export function useLocked(): boolean {
  return useSnapshot((snapshot) => snapshot.config.problems.length > 0);
}

/** The same for one server's entry, which is also locked where Codex's desktop app would undo the edit. */
export function useEntryLocked(server: string): boolean {
  const isUndone = useSnapshot(({ servers }) => servers.some((one) => one.ofDesktopApp && one.name === server));
  return useLocked() || isUndone;
}

/** A revision for `useReply` that changes with any setting, also one outside the server, and with its catalogue. */
export function useConfigRevision(server?: string): string {
  return useSnapshot(
    ({ config, servers }) => `${config.revision}:${servers.find(({ name }) => name === server)?.revision}`,
  );
}

/** The server that a name stands for in the view of the moment. Commands go by name; what is kept goes by `id`. */
export function serverNamed(name: string): ServerSummary | undefined {
  return useMirror.getState().snapshot?.servers.find((server) => server.name === name);
}

/** Whether its name has come to stand for another server, as after a change of project. */
export function isReplaced(server: ServerSummary | undefined): boolean {
  const current = server && serverNamed(server.name);
  return current !== undefined && current.id !== server?.id;
}
