import { type Server, timeoutSec } from '../../config/server.ts';
import { canBeMeasured } from '../../contract/explain.ts';
import { type Problem, problem } from '../../contract/problem.ts';
import type { Supervisor } from '../../runtime/supervision/supervisor.ts';

const SHORTEST_PATIENCE_SEC = 60;
/** Codex waits only half of a short timeout for its first answer, and no two starts take the same time. */
export const TIMEOUT_MARGIN = 3;

/**
 * Starts a server that timed out once more, with a longer timeout that is not saved, and says how that went.
 * A timeout over 20 s also keeps Codex's way of starting from killing a slow server halfway.
 * Null if it was quick this time, as after a download that has since finished.
 */
export async function measureStart(
  supervisor: Supervisor,
  server: Server,
  signal: AbortSignal,
  patienceSec?: number,
): Promise<Problem | null> {
  const timeout = timeoutSec(server);
  const seconds = patienceSec ?? Math.max(SHORTEST_PATIENCE_SEC, 3 * timeout);
  const { result } = await supervisor.rehearse(
    {
      ...server,
      settings: { ...server.settings, startup_timeout_sec: seconds },
    },
    signal,
  );
  const [cause] = result.problems;
  if (result.status !== 'ready' && cause) {
    return canBeMeasured(cause) ? { ...problem('hangs', { seconds }), evidence: cause.evidence } : cause;
  }
  const took = (result.startupMs ?? 0) / 1000;
  if (TIMEOUT_MARGIN * took <= timeout) return null;
  const slow = problem('slow-start', { seconds: took, timeout });
  return { ...slow, evidence: { timeline: result.timing?.timeline } };
}
