import type { Problem, Step } from './problem.ts';

/** What Patchbay's own copy of a server is doing now. */
export type ServerState = 'stopped' | 'starting' | 'ready' | 'needs-auth' | 'failed' | 'stopping';

/** How the last start ended. It outlives the process and the app, but not a change of launch settings. */
export type CheckResult = {
  readonly status: 'ready' | 'failed' | 'needs-auth' | 'unchecked';
  /** When, in epoch milliseconds. */
  readonly at: number;
  readonly startupMs: number | null;
  /** Of a ready server: where the time went, and the least that it would have taken with no other start beside it. */
  readonly timing?: { readonly timeline: readonly Step[]; readonly aloneMs: number };
  /** Of a ready server: it was sent a stored OAuth token. */
  readonly signedIn?: boolean;
  /** The cause comes first. A ready server may have warnings. */
  readonly problems: readonly Problem[];
  /** The failure comes from a relative path, and no project is chosen, so it says nothing about any project. */
  readonly dependsOnProject: boolean;
};

const SIGN_IN_CAUSES: readonly Problem['code'][] = [
  'sign-in-needed',
  'sign-in-expired',
  'sign-in-refused',
  'sign-in-rejected',
  'sign-in-scope',
  'sign-in-damaged',
  'sign-in-file-damaged',
  'keychain-locked',
  'keychain-missing',
];

export function callsForSignIn({ code }: Problem): boolean {
  return SIGN_IN_CAUSES.includes(code);
}

/** The result of a start that `cause` ended. A mere warning leaves the server unchecked. */
export function notReady(cause: Problem): CheckResult {
  const failure = callsForSignIn(cause) ? 'needs-auth' : 'failed';
  const status = cause.severity === 'warning' ? 'unchecked' : failure;
  return { status, at: Date.now(), startupMs: null, problems: [cause], dependsOnProject: false };
}

export type ToolHints = {
  readonly readOnlyHint?: boolean;
  readonly destructiveHint?: boolean;
  readonly idempotentHint?: boolean;
  readonly openWorldHint?: boolean;
};

export type LogLine = {
  /** Grows by one per line, across restarts, so a gap means that lines were dropped. */
  readonly id: number;
  readonly at: number;
  readonly kind: 'launch' | 'sent' | 'received' | 'stdout' | 'stderr' | 'exit' | 'note';
  readonly text: string;
};
