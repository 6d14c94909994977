import type { Phrase } from './messages/index.ts';
import type { Problem } from './problem.ts';

export const otherClients = ['claude-code', 'claude-desktop', 'cursor', 'vscode', 'windsurf', 'gemini'] as const;
export const exportFormats = ['codex', ...otherClients] as const;

export type OtherClient = (typeof otherClients)[number];
export type ExportFormat = (typeof exportFormats)[number];

/** Where a server was found. With `project`, the client uses it only in that folder. */
export type Origin = { readonly client?: OtherClient; readonly file?: string; readonly project?: string };

/** Servers that have been read and wait in the core, so that what is imported is what was previewed. */
export type Batch = {
  readonly id: number;
  /** By these, a server is known again in an edited text. `digest` stands for all its settings. */
  readonly servers: readonly { readonly name: string; readonly digest?: string }[];
  /** `count` is the number of servers from each. */
  readonly clients: readonly { readonly client: OtherClient; readonly count: number }[];
  /** The files, or the parts of a text, that could not be read as servers. */
  readonly problems: readonly Problem[];
  /** Where its servers belong: in the project in view, if the other apps keep them all for that. */
  readonly scope: 'user' | 'project';
};

/** The question of how Codex is to reach an SSE server. Its answer is `direct`, or the name of the bridge. */
export const CONNECTION = 'connection';
export const BRIDGE = 'mcp-remote';

/** A value that only the user knows. */
export type Question = {
  readonly id: string;
  readonly kind: 'text' | 'secret' | 'yes-no';
  readonly required: boolean;
  /** Where the answer goes. */
  readonly purpose: Phrase;
  /** The variable, header or flag whose value it is, or with `isPart`, of whose value it is a part. */
  readonly name?: string;
  readonly isPart?: boolean;
  /** What the instructions show in its place. */
  readonly sample?: string;
  /** The source's own words. */
  readonly description?: string;
  readonly choices?: readonly string[];
  readonly default?: string;
  readonly example?: string;
  /** The variable that Codex can read the value from instead. */
  readonly variable?: string;
};

/** Whether a sample is a path that does not end in a file's name. */
export function isFolderSample(sample: string): boolean {
  return /^(?:[A-Z]:)?[\\/]|^path[\\/]to/i.test(sample) && !/\w\.\w+$|file$/i.test(sample);
}

export type Note = Phrase & { readonly kind: 'converted' | 'left-out' | 'secrets' };

/** A server of the config, or an earlier one of the batch, that a candidate repeats. */
export type Duplicate = {
  readonly by: 'everything' | 'name' | 'command' | 'url';
  readonly server: string;
  readonly inBatch: boolean;
};

export type Candidate = {
  /** Its place in the batch. */
  readonly id: number;
  readonly name: string;
  readonly origin: Origin;
  /** Only a `ready` one is imported. */
  readonly status: 'ready' | 'needs-answer' | 'duplicate' | 'skipped' | 'declined';
  /** Whether it is to be imported, by the user's choice or by default. */
  readonly wanted: boolean;
  /** Its command line or URL, and its table. Both are empty if it cannot be converted at all. */
  readonly target: string;
  readonly toml: string;
  /** A secret is spelled out in its settings, unless it goes to `.env`. */
  readonly holdsSecret: boolean;
  readonly notes: readonly Note[];
  readonly questions: readonly Question[];
  /** The ids of the required questions that have no answer. */
  readonly unanswered: readonly string[];
  readonly duplicate?: Duplicate;
  /** Why it is not wanted by default, though it is no duplicate. */
  readonly reservation?: Phrase;
  /** Why it is declined. */
  readonly problem?: Problem;
};

/** A value that an export leaves out unless it is released. It never holds the value itself. */
export type Withheld = {
  readonly id: string;
  readonly server: string;
  /** The setting that holds it. */
  readonly key: string;
  /** The variable or the stand-in that takes its place. */
  readonly name: string;
  readonly kind: 'variable' | 'stand-in';
  readonly isReleased: boolean;
};

export type Exported = {
  readonly withheld: readonly Withheld[];
  readonly text: string;
  /** Where the client expects the text, relative to a project or to the home folder. */
  readonly file: string;
  readonly notes: readonly Phrase[];
};
