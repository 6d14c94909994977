import { useState } from 'react';

/** Tracks one request at a time: what is started while another is out is dropped. */
export function usePending(): [pending: boolean, start: (work: () => unknown) => Promise<void>] {
  const [pending, setPending] = useState(false);

  async function start(work: () => unknown): Promise<void> {
    if (pending) return;
    setPending(true);
    try {
      await work();
    } finally {
      setPending(false);
    }
  }

  return [pending, start];
}
