import type { Server } from '../config/server.ts';
import { canBeMeasured } from '../contract/explain.ts';
import { type Problem, problem } from '../contract/problem.ts';
import { timeoutSec } from '../servers/connection.ts';
import type { Supervisor } from '../servers/supervisor.ts';

const SHORTEST_PATIENCE_SEC = 60;

/**
 * Starts a server that timed out once more, with a longer timeout that is not saved, and says how that went.
 * A timeout over 20 s also keeps Codex's way of starting from killing a slow server halfway.
 */
export async function measureStart(supervisor: Supervisor, server: Server, patienceSec?: number): Promise<Problem> {
  const timeout = timeoutSec(server);
  const seconds = patienceSec ?? Math.max(SHORTEST_PATIENCE_SEC, 3 * timeout);
  const { result } = await supervisor.trial({
    ...server,
    settings: { ...server.settings, startup_timeout_sec: seconds },
  });
  const [cause] = result.problems;
  if (result.status !== 'ready' && cause) {
    return canBeMeasured(cause) ? { ...problem('hangs', { seconds }), evidence: cause.evidence } : cause;
  }
  const slow = problem('slow-start', { seconds: (result.startupMs ?? 0) / 1000, timeout });
  return { ...slow, evidence: { timeline: result.timing?.timeline } };
}
