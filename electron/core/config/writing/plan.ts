import type { Change } from '../../contract/outcome.ts';
import type { Config } from '../load.ts';
import type { Edit } from '../toml/edit.ts';

export type Rewrite =
  { readonly file: string; readonly edits: readonly Edit[] } | { readonly file: string; readonly bytes: Buffer | null };

/** One step of history: what to do to which files. */
export type Plan = {
  readonly change: Change;
  readonly rewrites: readonly Rewrite[];
  readonly reverts?: string;
};

/** Runs again, on the new config, whenever a file changes before the write. */
export type Planner = (config: Config) => Plan;
