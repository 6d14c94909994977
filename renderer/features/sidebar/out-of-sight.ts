import { useDeferredValue } from 'react';
import type { ServerSummary } from '../../../electron/core/contract/snapshot.ts';

/** The servers whose rows the browser leaves undrawn, being far from the visible part of the list. */
const outOfSight = new Set<string | undefined>();

document.addEventListener(
  'contentvisibilityautostatechange',
  (event) => {
    const { server } = (event.target as HTMLElement).dataset;
    if ((event as ContentVisibilityAutoStateChangeEvent).skipped) outOfSight.add(server);
    else outOfSight.delete(server);
  },
  { capture: true },
);

/** A set or a check can change every row at once. Those in sight change now, and the others once there is time. */
export function useSightFirst(servers: readonly ServerSummary[]): readonly ServerSummary[] {
  const earlier = new Map(useDeferredValue(servers).map((server) => [server.name, server]));
  return servers.map((server) => (outOfSight.has(server.name) && earlier.get(server.name)) || server);
}
