import * as z from 'zod/mini';
import { approvalModes } from '../keys.ts';
import type { FileDiff, HistoryEntry, Outcome } from '../outcome.ts';
import type { Problem } from '../problem.ts';
import type {
  CheckReport,
  Dependents,
  Json,
  ListedServer,
  ProgramPaths,
  Setting,
  ThreadStatus,
  TrialReport,
  TrustReview,
  ViewOptions,
} from '../reports.ts';
import { scopes } from '../scopes.ts';
import type { Snapshot } from '../snapshot.ts';
import type { ToolRow, ToolsOverview } from '../tools.ts';

import {
  confirmed,
  enabled,
  flag,
  name,
  returns,
  scoped,
  server,
  settingChange,
  settings,
  tool,
  writing,
} from './inputs.ts';

export const configCommands = {
  snapshot: returns<Snapshot>()({}),

  /** Opens one of Codex's config files, by default the user's, in the system's editor. */
  'settings.open': returns<void>()({ file: z.optional(z.string()) }),
  'settings.warnings': returns<readonly Problem[]>()({}),
  /** Custom agents and skills that name servers. */
  'projects.dependents': returns<Dependents>()({}),

  'projects.options': returns<ViewOptions>()({}),
  /** Starts nothing. Null is no project, or no profile. */
  'projects.choose': returns<void>()({ project: z.nullable(z.string()), profile: z.nullable(z.string()) }),
  /** Asks the user for a folder. */
  'projects.browse': returns<string | null>()({}),
  'projects.review': returns<TrustReview>()({}),
  'projects.trust': returns<Outcome>()({ trusted: z.boolean(), ...writing }),

  'servers.list': returns<ListedServer[]>()({ showSecrets: flag, withIgnored: flag }),
  /** Starts the named servers, or all enabled ones, afresh. */
  'servers.check': returns<CheckReport>()({ names: z.optional(z.array(server)) }),
  /** The servers whose name, target or tool names hold the query. */
  'servers.search': returns<{ name: string; matchingTools: number }[]>()({ query: z.string() }),

  'servers.switch': returns<Outcome>()({ server, enabled, ...scoped }),
  'servers.restart': returns<void>()({ server }),
  'servers.autoStart': returns<void>()({ server, enabled }),

  /** A pasted command line or URL as settings, with a name to offer. */
  'definitions.parse': returns<{ name: string; settings: Record<string, Json> }>()({ text: z.string() }),
  /** Starts settings that are not saved, and stops them again. */
  'definitions.try': returns<TrialReport>()({ name, settings }),
  'definitions.add': returns<Outcome>()({ name, settings, ...scoped }),
  'definitions.duplicate': returns<Outcome>()({ server, name, ...scoped }),
  'definitions.rename': returns<Outcome>()({ server, name, ...writing }),
  'definitions.move': returns<Outcome>()({ server, to: z.enum(scopes), ...writing }),
  'definitions.remove': returns<Outcome>()({ server, ...scoped }),

  /** Without a server, these two are about the top-level keys. */
  'settings.list': returns<Setting[]>()({ server: z.optional(server), showSecrets: flag }),
  'settings.change': returns<Outcome>()({ server: z.optional(server), changes: z.array(settingChange), ...scoped }),
  /** Without a tool, the server's default. Null removes the mode. */
  'tools.approval': returns<Outcome>()({
    server,
    tool: z.optional(tool),
    mode: z.nullable(z.enum(approvalModes)),
    ...scoped,
  }),

  'tools.list': returns<ToolRow[]>()({ server }),
  'tools.overview': returns<ToolsOverview>()({ server }),
  'tools.switchAll': returns<Outcome>()({ server, on: z.enum(['all', 'none', 'read-only']), ...scoped }),
  'tools.listMode': returns<Outcome>()({ server, mode: z.enum(['allow', 'deny']), ...scoped }),
  'tools.switch': returns<Outcome>()({ server, tool, enabled, ...scoped }),
  /** `limit` is what the user typed; empty removes the limit. Unless `enforce` is false, it is made to bind. */
  'tools.limit': returns<Outcome>()({ server, tool, limit: z.string(), enforce: flag, ...scoped }),

  'tools.enforceLimits': returns<Outcome>()({ server, enabled, ...scoped }),
  /** Writes the suggested limit of each tool that has no limit. */
  'tools.suggestLimits': returns<Outcome>()({ server, enforce: flag, ...scoped }),
  /** Whether tools that appear from now on get their suggested limit. */
  'tools.seedLimits': returns<void>()({ server, enabled, confirmed }),

  /** The server's state in the open threads of Codex's daemon, or null if no daemon runs. */
  'daemon.status': returns<ThreadStatus[] | null>()({ server }),
  /** Reloads the daemon, which brings its crashed servers back. */
  'daemon.reload': returns<void>()({}),
  'preferences.paths': returns<ProgramPaths>()({}),
  /** An empty path goes back to the default. */
  'preferences.setPaths': returns<void>()({ codexHome: z.optional(z.string()), codexProgram: z.optional(z.string()) }),

  /** Newest first. */
  'history.list': returns<HistoryEntry[]>()({}),
  'history.diff': returns<FileDiff[]>()({ entry: z.string(), showSecrets: flag }),
  /** Takes back one entry, by default the latest edit that still stands. */
  'history.undo': returns<Outcome>()({ entry: z.optional(z.string()), ...writing }),
};
