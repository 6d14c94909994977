import { reveal } from './invisible.ts';
import { t } from './messages/index.ts';
import type { Fields } from './test-calls.ts';

export const DAY_MS = 86_400_000;
/** Advice, and the counts in tool rows, look back this far. */
export const RECENT_DAYS = 30;

export type CallStatus = 'completed' | 'failed' | 'declined';

/** A decline is a call but no failure. Tokens are estimates, at four bytes each. */
export type Totals = {
  readonly calls: number;
  readonly failures: number;
  readonly declines: number;
  /** The calls that a script made. What it passed on to the model is not recorded. */
  readonly scriptCalls: number;
  /** The direct calls whose result Codex cut before the model got it. */
  readonly cutCalls: number;
  /** The size of the results. */
  readonly totalTokens: number;
  /** What the model got from direct calls. */
  readonly modelTokens: number;
};

/** A limit, and what it would have done to the tool's recent results. */
export type LimitProposal = {
  readonly limit: number;
  readonly calls: number;
  readonly cutCalls: number;
  /** At most: a script is taken to print its result whole. */
  readonly savedTokens: number;
  /** What making the limit work adds to each thread, and the recent threads that had the server. */
  readonly costPerThread: number;
  readonly threads: number;
};

/** Times and sizes leave out declined calls. "Typical" is the median. */
export type ToolActivity = Totals & {
  readonly name: string;
  readonly typicalMs: number;
  readonly slowestMs: number;
  readonly typicalTokens: number;
  readonly largestTokens: number;
  readonly lastCalled: number | null;
  readonly limit: number | null;
};

export type ServerActivity = Totals & {
  readonly name: string;
  /** The file or plugin that defines it. Null if none does any more. */
  readonly file: string | null;
  /** It is the server that has this name in the project in view, and so can be edited and tested. */
  readonly inView: boolean;
  /** The most called first, down to those that never were. */
  readonly tools: readonly ToolActivity[];
};

export type Advice = { readonly server: string } & (
  | { readonly kind: 'unused-server'; readonly tokens: number }
  | { readonly kind: 'unused-tools'; readonly tools: readonly string[]; readonly tokens: number }
  | ({ readonly kind: 'limit'; readonly tool: string } & LimitProposal)
  | {
      readonly kind: 'failing';
      readonly tool: string;
      readonly calls: number;
      readonly failures: number;
      readonly error: string;
    }
  | {
      readonly kind: 'timeout';
      readonly tool: string;
      readonly slowestMs: number;
      readonly timeoutSec: number;
      readonly proposedSec: number;
    }
);

/** `day` is the local midnight that starts it. */
export type Day = { readonly day: number; readonly calls: number; readonly failures: number };

export type ActivitySummary = {
  readonly totals: Totals;
  readonly days: readonly Day[];
  /** For the servers in view, from their recent calls in all projects, whatever period was asked for. */
  readonly advice: readonly Advice[];
};

export type ActivityReport = ActivitySummary & {
  readonly servers: readonly ServerActivity[];
  /** Where the period's calls were made, whichever folder was asked for. */
  readonly projects: readonly { readonly folder: string; readonly calls: number }[];
  readonly records: {
    /** When the oldest thread began. */
    readonly since: number | null;
    /** Damaged or oversized records, and files that could not be read. */
    readonly skipped: number;
    /** The period's threads from a Codex that did not record calls yet. */
    readonly unrecordedThreads: number;
  };
};

export type RecentCall = {
  /** Where Codex recorded it. */
  readonly place: { readonly thread: string; readonly offset: number };
  readonly server: string;
  readonly inView: boolean;
  readonly tool: string;
  readonly project: string;
  readonly at: number;
  readonly ms: number;
  readonly status: CallStatus;
  readonly tokens: number;
  readonly isScript: boolean;
  readonly modelTokens: number | null;
};

/** Masked and shortened. */
export type CallDetail = {
  readonly args: string;
  /** The result, or the error. */
  readonly output: string;
  /** The arguments that hold no secret, for the test form. */
  readonly reusable: Fields;
};

export type ToolUsage = {
  readonly tool: string;
  readonly calls: number;
  readonly errors: number;
  readonly meanMs: number;
  readonly longestMs: number;
  readonly meanTokens: number;
  readonly largestTokens: number;
  /** The tool's own limit if it binds, else the one that Codex applies. In tokens. */
  readonly limit: number;
};

/** All recorded calls of a server. */
export type Usage = {
  readonly server: string;
  /** When the oldest thread began. */
  readonly since: number | null;
  /** The most used first. */
  readonly tools: readonly ToolUsage[];
  /** The tools that are on and have never been called, once there are enough calls to tell. */
  readonly unused: readonly string[];
};

/** The local midnight that lies some days after the start of this time's day. */
export function midnight(at: number, days = 0): number {
  const date = new Date(at);
  return new Date(date.getFullYear(), date.getMonth(), date.getDate() + days).getTime();
}

export function describeTime(ms: number): string {
  return ms < 100 ? t('activity.ms', { ms: Math.round(ms) }) : t('activity.seconds', { seconds: ms / 1000 });
}

export function describeAdvice(advice: Advice): { title: string; reason: string } {
  const days = RECENT_DAYS;
  const { server } = advice;
  if (advice.kind === 'unused-server' || advice.kind === 'unused-tools') {
    const title =
      advice.kind === 'unused-server'
        ? t('activity.advice.unused-server', { server, days })
        : t('activity.advice.unused-tools', { server, days, count: advice.tools.length });
    return { title, reason: t('activity.advice.unused.why', { tokens: advice.tokens }) };
  }
  const named = { server, tool: reveal(advice.tool) };
  if (advice.kind === 'limit') {
    const cost = t('activity.advice.limit.cost', { ...advice, total: advice.costPerThread * advice.threads });
    const saving = t('activity.advice.limit.why', { ...advice, share: advice.cutCalls / advice.calls });
    const reason = advice.costPerThread > 0 ? `${saving} ${cost}` : saving;
    return { title: t('activity.advice.limit', { ...named, limit: advice.limit }), reason };
  }
  if (advice.kind === 'failing') {
    const reason = t('activity.advice.failing.why', { error: reveal(advice.error) });
    return { title: t('activity.advice.failing', { ...advice, ...named }), reason };
  }
  const reason = t('activity.advice.timeout.why', { ...advice, ...named, slowest: describeTime(advice.slowestMs) });
  return { title: t('activity.advice.timeout', advice), reason };
}

/** What the figures leave out. */
export function describeGaps({ skipped, unrecordedThreads }: ActivityReport['records']): string[] {
  return [
    ...(skipped > 0 ? [t('activity.skipped', { count: skipped })] : []),
    ...(unrecordedThreads > 0 ? [t('activity.unrecorded', { count: unrecordedThreads })] : []),
  ];
}
