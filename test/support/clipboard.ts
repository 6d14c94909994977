import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { lock } from 'proper-lockfile';

const WAITING = { stale: 30_000, retries: { retries: 1000, factor: 1, minTimeout: 50 } };

/** All test files share one display, and so one clipboard. `work` has it to itself. */
export async function withClipboard<T>(work: () => Promise<T>) {
  const name = `patchbay-clipboard${process.env.DISPLAY ?? ''}`.replace(/[^\w-]/g, '-');
  const release = await lock(join(tmpdir(), name), { ...WAITING, realpath: false });
  return work().finally(release);
}
