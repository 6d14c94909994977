import type { MessageArgs, Params, Phrase, ProblemCode } from './messages/index.ts';

export type KeyPath = readonly string[];

export type Place = { readonly file: string; readonly line?: number; readonly path?: KeyPath };

/** A part of a server's start. `launch` and `relaunch` last until `initialize` is answered. */
export type Step = {
  readonly name: 'discover' | 'initialize' | 'launch' | 'relaunch' | 'connect' | 'list';
  readonly ms: number;
  readonly answered: boolean;
};

/** What was observed, with secrets already masked. */
export type Evidence = {
  readonly exitCode?: number;
  readonly signal?: string;
  /** How long after its launch the process ended. */
  readonly afterMs?: number;
  readonly stderr?: readonly string[];
  readonly httpStatus?: number;
  /** Anything else worth quoting: a response body, a line of the file, Codex's own error. */
  readonly excerpt?: string;
  /** Where the time went. */
  readonly timeline?: readonly Step[];
};

/** A way to mend a problem. The command that reported the problem has a twin that previews or applies it by its id. */
export type Fix = { readonly id: string; readonly label: Phrase };

export type Problem = {
  readonly code: ProblemCode;
  readonly params: Params;
  readonly severity: 'error' | 'warning';
  readonly place?: Place;
  readonly evidence?: Evidence;
  readonly fixes?: readonly Fix[];
};

export function problem<C extends ProblemCode>(code: C, ...[params = {}]: MessageArgs<C>): Problem {
  return { code, params, severity: 'error' };
}

export function warning<C extends ProblemCode>(code: C, ...args: MessageArgs<C>): Problem {
  return { ...problem(code, ...args), severity: 'warning' };
}

/** Carries a problem up to `app.call`, which replies with it. */
export class ProblemError extends Error {
  readonly problem: Problem;

  constructor(cause: Problem) {
    super(cause.code);
    this.problem = cause;
  }
}

export function refuse<C extends ProblemCode>(code: C, ...args: MessageArgs<C>): never {
  throw new ProblemError(problem(code, ...args));
}

export function problemOf(error: unknown): Problem {
  if (error instanceof ProblemError) return error.problem;
  return problem('internal-error', { detail: error instanceof Error ? error.message : String(error) });
}

/** An unexpected error as it goes into the log. */
export function traceOf(error: unknown): string {
  return (error instanceof Error && error.stack) || String(error);
}
