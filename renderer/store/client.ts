import type { AppEvent, Bridge, Client } from '../../electron/core/contract/client.ts';

const bridge = (window as unknown as { patchbay: Bridge }).patchbay;
const listeners = new Set<(event: AppEvent) => void>();

bridge.subscribe((lines) => {
  for (const line of lines.split('\n')) {
    const event: AppEvent = JSON.parse(line);
    for (const listener of [...listeners]) listener(event);
  }
});

export const client: Client = {
  call: bridge.call,
  subscribe(listener) {
    listeners.add(listener);
    return () => listeners.delete(listener);
  },
};
