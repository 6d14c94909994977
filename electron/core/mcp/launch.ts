import type { Server } from '../config/server.ts';
import type { CodexVariables } from '../config/variables.ts';
import type { StopTimings } from '../system/process-tree.ts';
import type { Bearer } from './http-sign-in.ts';
import type { ServerLog } from './log.ts';
import type { Observations } from './observations.ts';

/** All that one start of a server needs, on either transport. */
export type Launch = {
  readonly settings: Server['settings'];
  readonly wrappers?: Server['wrappers'];
  /** The release whose ways the start follows. Without it, the newest. */
  readonly codexVersion?: string;
  readonly folder: string;
  readonly variables: CodexVariables;
  readonly log: ServerLog;
  readonly timings: StopTimings;
  readonly seen: Observations;
  readonly bearer?: Bearer;
  /** Aborts the start. */
  readonly signal: AbortSignal;
};
