import type { Problem } from './problem.ts';
import type { CheckResult, ServerState } from './server-status.ts';

/** A file that Codex reads settings from. */
export type LayerRef = {
  readonly kind: 'plugin' | 'system' | 'user' | 'profile' | 'project' | 'managed';
  readonly file: string;
};

export type Trust = 'trusted' | 'untrusted' | 'undecided';

export type ServerSummary = {
  readonly name: string;
  /** Stands for its file and its name: two projects' `db` differ in it. */
  readonly id: string;
  readonly enabled: boolean;
  readonly required: boolean;
  readonly transport: 'stdio' | 'streamable_http';
  /** The command line or URL, with secrets masked. */
  readonly target: string;
  /** The layer that defines the server. */
  readonly layer: LayerRef;
  /** The plugin that it comes with, as `PLUGIN@MARKET`. */
  readonly plugin: string | null;
  /** Codex's desktop app writes its entry anew at each start. */
  readonly ofDesktopApp: boolean;
  /** The administrator's allowlist that forces it off. */
  readonly blockedBy: string | null;
  readonly state: ServerState;
  readonly result: CheckResult | null;
  /** Counted on the last catalogue, if there is one. It is `outdated` once the server is started in another way. */
  readonly tools: { readonly total: number; readonly on: number; readonly outdated: boolean } | null;
  readonly autoStart: boolean;
  /** Codex attaches to Patchbay's warm copy. */
  readonly shared: boolean;
  readonly instant: boolean;
  /** Its entry runs it in Codex's sandbox. `sandbox.reach` tells what that holds it to. */
  readonly sandboxed: boolean;
  /** Docker or one of its kind starts it. */
  readonly inContainer: boolean;
  /** The `npx` or `uvx` package that it runs without naming a version. */
  readonly unpinned: string | null;
  /** Changes whenever the server's settings or catalogue do: what was fetched for it is then stale. */
  readonly revision: string;
};

export type Verdict = {
  readonly kind: 'will-start' | 'will-not-start' | 'checking' | 'not-checked';
  /** The required servers that stop Codex. */
  readonly blockedBy: readonly string[];
  /** False if Codex was asked about its config and gave no answer: it may then hold faults outside MCP. */
  readonly confirmed: boolean;
  readonly codexVersion: string | null;
  /** The folder and the environment that the verdict holds for. */
  readonly folder: string;
  readonly environment: 'login-shell' | 'process';
};

export type Snapshot = {
  readonly config: {
    /** The user's `config.toml`. */
    readonly file: string;
    readonly exists: boolean;
    /** Why Codex cannot load its config. While there are any, the servers are those that loaded last, if any did. */
    readonly problems: readonly Problem[];
    readonly warnings: readonly Problem[];
    /** Changes whenever any of the files in view does. */
    readonly revision: number;
  };
  readonly view: {
    readonly project: { readonly folder: string; readonly trust: Trust } | null;
    readonly profile: string | null;
    /** Where edits hold, if the user has chosen. */
    readonly scope?: 'user' | 'project' | 'profile';
    /** The project or profile is newly chosen: nothing starts by itself until Check all is pressed. */
    readonly held: boolean;
  };
  /** The servers that the project's files speak of, and that Codex ignores for lack of trust. */
  readonly ignored: readonly { readonly name: string; readonly target: string | null; readonly file: string }[];
  /** In byte order of names. */
  readonly servers: readonly ServerSummary[];
  readonly verdict: Verdict;
  /** Nothing starts by itself until the user has pressed Check all once. */
  readonly firstRun: boolean;
  readonly codex: 'searching' | 'found' | 'missing';
  /** Codex's daemon has its control socket open. */
  readonly daemon: boolean;
};
