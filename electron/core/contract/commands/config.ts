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
  'config.open': returns<void>()({ file: z.optional(z.string()) }),
  'config.warnings': returns<readonly Problem[]>()({}),
  /** Custom agents and skills that name servers. */
  'config.dependents': returns<Dependents>()({}),

  'view.options': returns<ViewOptions>()({}),
  /** Starts nothing. Null is no project, or no profile. */
  'view.choose': returns<void>()({ project: z.nullable(z.string()), profile: z.nullable(z.string()) }),
  /** Asks the user for a folder. */
  'view.browse': returns<string | null>()({}),
  'project.review': returns<TrustReview>()({}),
  'project.trust': returns<Outcome>()({ trusted: z.boolean(), ...writing }),

  'servers.list': returns<ListedServer[]>()({ showSecrets: flag, withIgnored: flag }),
  /** Starts the named servers, or all enabled ones, afresh. */
  'servers.check': returns<CheckReport>()({ names: z.optional(z.array(server)) }),
  /** The servers whose name, target or tool names hold the query. */
  'servers.search': returns<{ name: string; matchingTools: number }[]>()({ query: z.string() }),

  'server.switch': returns<Outcome>()({ server, enabled, ...scoped }),
  'server.restart': returns<void>()({ server }),
  'server.autoStart': returns<void>()({ server, enabled }),

  /** A pasted command line or URL as settings, with a name to offer. */
  'definition.parse': returns<{ name: string; settings: Record<string, Json> }>()({ text: z.string() }),
  /** Starts settings that are not saved, and stops them again. */
  'definition.try': returns<TrialReport>()({ name, settings }),
  'definition.add': returns<Outcome>()({ name, settings, ...scoped }),
  'definition.duplicate': returns<Outcome>()({ server, name, ...scoped }),
  'definition.rename': returns<Outcome>()({ server, name, ...writing }),
  'definition.move': returns<Outcome>()({ server, to: z.enum(scopes), ...writing }),
  'definition.remove': returns<Outcome>()({ server, ...scoped }),

  /** Without a server, these two are about the top-level keys. */
  'settings.list': returns<Setting[]>()({ server: z.optional(server), showSecrets: flag }),
  'settings.change': returns<Outcome>()({ server: z.optional(server), changes: z.array(settingChange), ...scoped }),
  /** Without a tool, the server's default. Null removes the mode. */
  'settings.approval': returns<Outcome>()({
    server,
    tool: z.optional(tool),
    mode: z.nullable(z.enum(approvalModes)),
    ...scoped,
  }),

  'tools.list': returns<ToolRow[]>()({ server }),
  'tools.overview': returns<ToolsOverview>()({ server }),
  'tools.switch': returns<Outcome>()({ server, on: z.enum(['all', 'none', 'read-only']), ...scoped }),
  'tools.listMode': returns<Outcome>()({ server, mode: z.enum(['allow', 'deny']), ...scoped }),
  'tool.switch': returns<Outcome>()({ server, tool, enabled, ...scoped }),
  /** `limit` is what the user typed; empty removes the limit. Unless `enforce` is false, it is made to bind. */
  'tool.limit': returns<Outcome>()({ server, tool, limit: z.string(), enforce: flag, ...scoped }),

  'limits.enforce': returns<Outcome>()({ server, enabled, ...scoped }),
  /** Writes the suggested limit of each tool that has no limit. */
  'limits.suggest': returns<Outcome>()({ server, enforce: flag, ...scoped }),
  /** Whether tools that appear from now on get their suggested limit. */
  'limits.seed': returns<void>()({ server, enabled, confirmed }),

  /** The server's state in the open threads of Codex's daemon, or null if no daemon runs. */
  'codex.status': returns<ThreadStatus[] | null>()({ server }),
  /** Reloads the daemon, which brings its crashed servers back. */
  'codex.reload': returns<void>()({}),
  'codex.paths': returns<ProgramPaths>()({}),
  /** An empty path goes back to the default. */
  'codex.setPaths': returns<void>()({ codexHome: z.optional(z.string()), codexProgram: z.optional(z.string()) }),

  /** Newest first. */
  'history.list': returns<HistoryEntry[]>()({}),
  'history.diff': returns<FileDiff[]>()({ entry: z.string(), showSecrets: flag }),
  /** Takes back one entry, by default the latest edit that still stands. */
  'history.undo': returns<Outcome>()({ entry: z.optional(z.string()), ...writing }),
};
