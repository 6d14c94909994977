import { describeProblem } from './describe.ts';
import type { Candidate } from './import.ts';
import { t } from './messages/index.ts';

/** What speaks against importing a candidate. */
export function describeObjection({ problem, duplicate }: Candidate): string | undefined {
  if (problem) return describeProblem(problem);
  return duplicate && t(`import.duplicate.${duplicate.by}`, duplicate);
}
