import { t } from './messages/index.ts';
import type { Problem } from './problem.ts';

/** A `silent` one is frozen or very busy. After `failed`, only a request starts the server again. */
export type CopyState = 'starting' | 'ready' | 'silent' | 'restarting' | 'failed';

export const START_MODES = ['usual', 'instant', 'shared'] as const;
export type StartMode = (typeof START_MODES)[number];

/** A `broken` server is one that the launcher keeps from starting. A `failed` one did not start for a call. */
export type Trouble = { readonly server: string; readonly kind: 'broken' | 'failed'; readonly problem: Problem };

/** A server as it runs behind the launcher, for one folder and one environment. */
export type SharedCopy = {
  readonly folder: string;
  readonly state: CopyState;
  readonly pid: number | null;
  readonly clients: number;
  readonly restarts: number;
  /** Why its process last ended. */
  readonly failure: Problem | null;
  /** The resident memory of the process and its descendants. */
  readonly memoryBytes: number | null;
};

export type SharingReport = {
  readonly server: string;
  readonly start: StartMode;
  readonly shared: boolean;
  /** The threads that are connected, with or without a process. */
  readonly clients: number;
  /** Why it did not start for a thread that had been told of its tools. */
  readonly failure: Problem | null;
  /** It is shared, and has asked a question that could not be given to any thread. */
  readonly asks: boolean;
  /** Why it cannot have the launcher, or why that has no effect. */
  readonly obstacle: Problem | null;
  /** With `own`, the server has a `cwd` of the user's. */
  readonly pinned: 'yes' | 'no' | 'own';
  /** The process that serves instant and shared servers now. */
  readonly hubPid: number | null;
  readonly copies: readonly SharedCopy[];
};

export function describeCopy({ state, clients, restarts, memoryBytes }: SharedCopy): string {
  return [
    t(`launcher.state.${state}`),
    t('launcher.clients', { clients }),
    ...(memoryBytes === null ? [] : [t('launcher.memory', { megabytes: Math.round(memoryBytes / 1e6) })]),
    t('launcher.restarts', { restarts }),
  ].join(' · ');
}
