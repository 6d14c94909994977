import * as z from 'zod/mini';
import { approvalModes } from './keys.ts';
import type { FileDiff, HistoryEntry, Outcome } from './outcome.ts';
import type { Problem } from './problem.ts';
import type {
  CallReport,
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
} from './reports.ts';
import type { LogLine } from './server-status.ts';
import type { Snapshot } from './snapshot.ts';
import type { ToolRow, ToolsOverview } from './tools.ts';

type Command<Shape extends z.core.$ZodShape, Result> = { readonly input: Shape; readonly result?: [Result] };

function returns<Result>(): <Shape extends z.core.$ZodShape>(input: Shape) => Command<Shape, Result> {
  return (input) => ({ input });
}

export const scopes = ['user', 'project', 'profile'] as const;

const server = z.string();
const tool = z.string();
const name = z.string();
const enabled = z.boolean();
const flag = z.optional(z.boolean());
const json = z.json() as z.ZodMiniType<Json>;
const settings = z.record(z.string(), json);

/** Without a scope, an edit goes to the layer that defines the server; `effective`, to the one that decides the key. */
const scope = z.enum([...scopes, 'effective']);

/**
 * An edit may be refused with a `confirm-*` problem. Asking again with the user's answer here lets it through:
 * `env-vars` answers `confirm-secret` by passing the variables by name instead.
 */
const confirmed = z.optional(z.array(z.enum(['tracked', 'other-files', 'secret', 'env-vars'])));
const writing = { dryRun: flag, confirmed };
const scoped = { ...writing, scope: z.optional(scope) };

/** A new value as JSON, or as the text that a person typed. With neither, the key is removed. */
const settingChange = z.strictObject({
  path: z.array(z.string()).check(z.minLength(1)),
  value: z.optional(json),
  text: z.optional(z.string()),
});

export const commands = {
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
  /** The kept lines whose id is above `after`. */
  'server.log': returns<LogLine[]>()({ server, after: z.optional(z.number()) }),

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
  'tool.call': returns<CallReport>()({ server, tool, args: z.record(z.string(), z.unknown()) }),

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

export type CommandName = keyof typeof commands;
export type Input<N extends CommandName> = z.infer<z.ZodMiniObject<(typeof commands)[N]['input']>>;
export type Result<N extends CommandName> = NonNullable<(typeof commands)[N]['result']>[0];
export type Reply<T> = { readonly ok: true; readonly value: T } | { readonly ok: false; readonly problem: Problem };

export type Scope = z.infer<typeof scope>;
export type Writing = z.infer<z.ZodMiniObject<typeof scoped>>;
export type Confirmation = NonNullable<Writing['confirmed']>[number];
export type SettingChange = z.infer<typeof settingChange>;
