import type { ThreadStatus } from '../reports.ts';

import { returns, server } from './inputs.ts';

export const daemonCommands = {
  /** The server's state in the open threads of Codex's daemon, or null if no daemon runs. */
  'daemon.status': returns<ThreadStatus[] | null>()({ server }),
  /** Reloads the daemon, which brings its crashed servers back. */
  'daemon.reload': returns<void>()({}),
};
