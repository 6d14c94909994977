import * as z from 'zod/mini';
import type { ActivityReport, ActivitySummary, CallDetail, RecentCall, Usage } from '../activity.ts';
import type { Outcome } from '../outcome.ts';
import { enabled, flag, returns, scoped, server } from './inputs.ts';

export type ActivityStatus = {
  readonly enabled: boolean;
  /** From 0 to 1, while a long reading is under way. */
  readonly progress: number | null;
  /** Changes whenever the figures may have. */
  readonly revision: number;
};

/**
 * `server` stands for every project's server of that name, or with `inView` only for the one in view.
 * `since` is in epoch milliseconds, and `folder` includes the folders below it.
 */
const filter = { server: z.optional(server), inView: flag, since: z.number(), folder: z.optional(z.string()) };

export type Filter = z.infer<z.ZodMiniObject<typeof filter>>;

/** Only `catchUp`, `usage` and `unusedOff` look for new records each time. The others do so once in a core's life. */
export const activityCommands = {
  /** Reads what is new. A long reading goes on after the reply, which then gives its progress. */
  'activity.catchUp': returns<ActivityStatus>()({}),
  /** Whether the records are read, after changing that if `enabled` is given. Off deletes the index. */
  'activity.switch': returns<boolean>()({ enabled: z.optional(enabled) }),
  'activity.report': returns<ActivityReport>()(filter),
  /** Of the last 30 days in all projects. Null while switched off. */
  'activity.summary': returns<ActivitySummary | null>()({}),
  /** The latest first. */
  'activity.calls': returns<RecentCall[]>()({ ...filter, failedOnly: flag }),
  'activity.call': returns<CallDetail>()({ thread: z.string(), offset: z.number() }),
  /** The tools that were called in the last 30 days. */
  'activity.counts': returns<{ tool: string; calls: number }[]>()({ server }),
  /** For each server in view. */
  'activity.usage': returns<Usage[]>()({}),
  'activity.unusedOff': returns<Outcome>()({ server, ...scoped }),
};
