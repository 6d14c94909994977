import { describePlacedProblem, describeProblem } from '../core/contract/describe.ts';
import type { Problem } from '../core/contract/problem.ts';

/** A problem as scripts get it: its evidence and place are further fields beside the code and the message. */
export function problemJson(problem: Problem): object {
  const { code, severity, params, place, evidence } = problem;
  return { code, message: describeProblem(problem), severity, params, ...place, ...evidence };
}

export function problemText(problem: Problem): string {
  const { excerpt, stderr = [] } = problem.evidence ?? {};
  const quoted = [...(excerpt?.split('\n') ?? []), ...stderr];
  return [describePlacedProblem(problem), ...quoted.map((line) => `  │ ${line}`)].join('\n');
}
