import * as z from 'zod/mini';
import type { Fit } from '../matching.ts';
import type { Outcome } from '../outcome.ts';
import type { CheckReport, ListedServer } from '../reports.ts';

import { enabled, flag, returns, scoped, server } from './inputs.ts';

/** The cause of failure, and the changes of tools, that a notification has told of. */
export type Told = { readonly [Topic in 'failure' | 'changes' | 'launcher']?: readonly string[] };

export type FoundServer = { readonly name: string; readonly fit: Fit; readonly tools: readonly string[] };

/** Each list has the best first. */
export type SearchResult = {
  readonly query: string;
  readonly servers: readonly FoundServer[];
  /** The few tools that fit best, of all servers. */
  readonly best: readonly { readonly server: string; readonly tool: string; readonly fit: Fit }[];
};

export const serversCommands = {
  'servers.list': returns<ListedServer[]>()({ showSecrets: flag, withIgnored: flag }),
  /** Starts the named servers, or all enabled ones, afresh. */
  'servers.check': returns<CheckReport>()({ names: z.optional(z.array(server)) }),
  /** Searches names, commands, addresses, tools and their descriptions. An empty query only prepares for the next. */
  'servers.search': returns<SearchResult>()({ query: z.string() }),
  'servers.switch': returns<Outcome>()({ server, enabled, ...scoped }),
  'servers.restart': returns<void>()({ server }),
  'servers.autoStart': returns<void>()({ server, enabled }),
  /** What the user has been notified of, for each server in view by its id. */
  'servers.told': returns<[id: string, told: Told][]>()({}),
  'servers.tell': returns<void>()({
    server,
    topic: z.enum(['failure', 'changes', 'launcher']),
    news: z.array(z.string()),
  }),
};
