import { setTimeout as sleep } from 'node:timers/promises';
import { lazy } from '../../system/lazy.ts';
import { type Hub, type HubOptions, openHub } from './hub.ts';

export type Service = {
  /** Resolves when it is known whether this process is the hub at first. */
  readonly started: Promise<boolean>;
  /** Resolves when a process in the background should end. */
  unneeded(): Promise<void>;
  /** Resolves when no process is left. */
  close(): Promise<void>;
};

const STANDBY_MS = 500;

/** Opens the hub. If another Patchbay has it, waits to take over when that one ends. */
export function startService(options: HubOptions): Service {
  const closing = new AbortController();
  let hub: Hub | null = null;

  async function tryToOpen(): Promise<boolean> {
    hub = await openHub(options);
    return hub !== null;
  }

  async function standBy(): Promise<void> {
    do await sleep(STANDBY_MS, undefined, { signal: closing.signal });
    while (!(await tryToOpen().catch(() => false)));
  }

  const started = tryToOpen();
  const settled = started.then((isHub) => (isHub ? undefined : standBy())).catch(() => {});
  return {
    started,
    unneeded: () => started.then(() => hub?.unneeded()),
    close: lazy(async () => {
      closing.abort();
      await settled;
      await hub?.close();
    }),
  };
}
