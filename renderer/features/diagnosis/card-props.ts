import type { Problem } from '../../../electron/core/contract/problem.ts';
import type { ServerSummary } from '../../../electron/core/contract/snapshot.ts';

/** What each card about a check's result is given. The problems come with their fixes. */
export type CardProps = {
  readonly server: ServerSummary;
  readonly cause: Problem;
  readonly others: readonly Problem[];
};
