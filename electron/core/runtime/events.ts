import type { AppEvent, Client } from '../contract/client.ts';
import type { Snapshot } from '../contract/snapshot.ts';

/** Changes that come in a burst make one snapshot per frame. */
const FRAME_MS = 16;

export type Events = Pick<Client, 'subscribe'> & {
  emit(event: AppEvent): void;
  /** Sends listeners a snapshot now. */
  publish(): Promise<void>;
  publishSoon(): void;
  close(): void;
};

export function createEvents(snapshot: () => Promise<Snapshot>): Events {
  const listeners = new Map<(event: AppEvent) => void, { readonly snapshots: boolean }>();
  const wantsSnapshots = (): boolean => [...listeners.values()].some(({ snapshots }) => snapshots);
  let frame: NodeJS.Timeout | undefined;

  function emit(event: AppEvent): void {
    for (const listener of listeners.keys()) listener(event);
  }

  async function publish(): Promise<void> {
    clearTimeout(frame);
    frame = undefined;
    if (wantsSnapshots()) emit({ type: 'snapshot', snapshot: await snapshot() });
  }

  return {
    emit,
    publish,
    publishSoon() {
      if (wantsSnapshots()) frame ??= setTimeout(publish, FRAME_MS).unref();
    },
    subscribe(listener, wanted = { snapshots: true }) {
      listeners.set(listener, wanted);
      return () => listeners.delete(listener);
    },
    close: () => listeners.clear(),
  };
}
