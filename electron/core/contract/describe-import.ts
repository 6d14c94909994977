import { describeProblem } from './describe.ts';
import type { Candidate } from './import.ts';
import { say, t } from './messages/index.ts';

/** What speaks against importing a candidate. */
export function describeObjection({ problem, duplicate, reservation }: Candidate): string | undefined {
  if (problem) return describeProblem(problem);
  if (reservation && duplicate?.inBatch) return say(reservation);
  return duplicate ? t(`import.duplicate.${duplicate.by}`, duplicate) : reservation && say(reservation);
}
