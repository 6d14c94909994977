import * as z from 'zod/mini';
import type { Outcome } from '../outcome.ts';
import type { Problem } from '../problem.ts';
import type { Dependents, TrustReview, ViewOptions } from '../reports.ts';
import { scopes } from '../scopes.ts';
import type { LayerRef, Trust } from '../snapshot.ts';
import { flag, returns, server, writing } from './inputs.ts';

/** Codex at home, with one profile, or in one project. */
export type GridRow = {
  readonly project: string | null;
  readonly profile: string | null;
  readonly trust: Trust | null;
  /** The same folder in the repository's main checkout, if this one is in a linked worktree. */
  readonly worktreeOf: string | null;
  /** The project's file, if git ignores it because Patchbay has told it to. */
  readonly privateFile: string | null;
  /** Why Codex does not load there. The row then has no cells. */
  readonly problem: Problem | null;
  readonly cells: readonly {
    readonly server: string;
    readonly enabled: boolean;
    readonly blocked: boolean;
    /** The file that decides the switch. */
    readonly origin: LayerRef;
    /** The row's own file defines the server. */
    readonly isOwn: boolean;
  }[];
};

export type LintReport = {
  readonly files: readonly string[];
  /** The files that git ignores, and that nobody else gets. */
  readonly skipped: readonly string[];
  readonly problems: readonly Problem[];
};

/** A project's file. Without one, those of the project in view. */
const file = z.optional(z.string());

export const projectsCommands = {
  /** Custom agents and skills that name servers. */
  'projects.dependents': returns<Dependents>()({}),
  'projects.options': returns<ViewOptions>()({}),
  /** Starts nothing. Null is no project, or no profile. */
  'projects.choose': returns<void>()({ project: z.nullable(z.string()), profile: z.nullable(z.string()) }),
  /** Where edits from the window and the tray hold, for as long as that project or profile is in view. */
  'projects.chooseScope': returns<void>()({ scope: z.enum(scopes) }),
  /** Asks the user for a folder. */
  'projects.browse': returns<string | null>()({}),
  /** The first row is Codex at home. */
  'projects.grid': returns<GridRow[]>()({}),
  /** Switches a server for one row of the grid. Null takes the row's own switch away. */
  'projects.switch': returns<Outcome>()({
    project: z.nullable(z.string()),
    profile: z.nullable(z.string()),
    server,
    enabled: z.nullable(z.boolean()),
    ...writing,
  }),
  /** What is amiss with the files of the project in view, or of `all` known ones. Each has its `file` and `folder`. */
  'projects.notices': returns<Problem[]>()({ all: flag }),
  /** Makes the file's entries whole, and lets git see it. */
  'projects.share': returns<Outcome>()({ file, ...writing }),
  /** Applies the private choices that a file has lost, or that a new worktree lacks. */
  'projects.reapply': returns<Outcome>()({ file, ...writing }),
  /** Stops offering them. */
  'projects.forget': returns<void>()({ file }),
  /** Checks the project files in and below a folder as others would get them. */
  'projects.lint': returns<LintReport>()({ folder: z.string() }),
  'projects.review': returns<TrustReview>()({}),
  'projects.trust': returns<Outcome>()({ trusted: z.boolean(), ...writing }),
};
