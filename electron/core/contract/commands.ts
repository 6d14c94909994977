import * as z from 'zod/mini';
import type { FileDiff, HistoryEntry, Outcome } from './outcome.ts';
import type { Problem } from './problem.ts';
import type { CallReport, CheckReport, ListedServer, ToolRow } from './reports.ts';
import type { LogLine } from './server-status.ts';
import type { Snapshot } from './snapshot.ts';

type Command<Shape extends z.core.$ZodShape, Result> = { readonly input: Shape; readonly result?: [Result] };

function returns<Result>(): <Shape extends z.core.$ZodShape>(input: Shape) => Command<Shape, Result> {
  return (input) => ({ input });
}

const server = z.string();
const tool = z.string();
const flag = z.optional(z.boolean());
const writing = { dryRun: flag };

export const commands = {
  snapshot: returns<Snapshot>()({}),
  /** Opens one of Codex's config files, by default the user's, in the system's editor. */
  'config.open': returns<void>()({ file: z.optional(z.string()) }),

  'servers.list': returns<ListedServer[]>()({ showSecrets: flag }),
  /** Starts the named servers, or all enabled ones, afresh. */
  'servers.check': returns<CheckReport>()({ names: z.optional(z.array(server)) }),
  /** The servers whose name, target or tool names hold the query. */
  'servers.search': returns<{ name: string; matchingTools: number }[]>()({ query: z.string() }),

  'server.switch': returns<Outcome>()({ server, enabled: z.boolean(), ...writing }),
  'server.restart': returns<void>()({ server }),
  'server.autoStart': returns<void>()({ server, enabled: z.boolean() }),
  /** The kept lines whose id is above `after`. */
  'server.log': returns<LogLine[]>()({ server, after: z.optional(z.number()) }),

  'tools.list': returns<ToolRow[]>()({ server }),
  'tool.switch': returns<Outcome>()({ server, tool, enabled: z.boolean(), ...writing }),
  /** `limit` is what the user typed; empty removes the limit. */
  'tool.limit': returns<Outcome>()({ server, tool, limit: z.string(), ...writing }),
  'tool.call': returns<CallReport>()({ server, tool, args: z.record(z.string(), z.unknown()) }),

  /** Newest first. */
  'history.list': returns<HistoryEntry[]>()({}),
  'history.diff': returns<FileDiff[]>()({ entry: z.string(), showSecrets: flag }),
  /** Takes back one entry, by default the latest edit that still stands. */
  'history.undo': returns<Outcome>()({ entry: z.optional(z.string()), ...writing }),
};

export type CommandName = keyof typeof commands;
export type Input<N extends CommandName> = z.infer<z.ZodMiniObject<(typeof commands)[N]['input']>>;
export type Result<N extends CommandName> = NonNullable<(typeof commands)[N]['result']>[0];
export type Reply<T> = { readonly ok: true; readonly value: T } | { readonly ok: false; readonly problem: Problem };
