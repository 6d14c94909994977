import type { KeyPath, Problem } from './problem.ts';
import type { CheckResult } from './server-status.ts';
import type { LayerRef, Trust, Verdict } from './snapshot.ts';

export type Json = string | number | boolean | null | Json[] | { [key: string]: Json };

export type CheckReport = {
  readonly verdict: Verdict;
  /** Why Codex cannot load its config. */
  readonly problems: readonly Problem[];
  readonly warnings: readonly Problem[];
  readonly ms: number;
  readonly servers: readonly {
    readonly name: string;
    readonly status: CheckResult['status'] | 'disabled';
    readonly required: boolean;
    readonly startupMs: number | null;
    readonly tools: readonly { readonly name: string; readonly enabled: boolean }[];
    readonly problems: readonly Problem[];
  }[];
};

export type CheckSummary = {
  readonly ms: number;
  readonly counts: Readonly<Partial<Record<CheckReport['servers'][number]['status'], number>>>;
};

/** A server as `codex mcp get --json` spells it. */
export type ListedServer = {
  readonly name: string;
  readonly enabled: boolean;
  readonly disabled_reason: string | null;
  readonly transport: Readonly<Record<string, unknown>>;
  readonly startup_timeout_sec: number | null;
  readonly tool_timeout_sec: number | null;
  readonly enabled_tools: readonly string[] | null;
  readonly disabled_tools: readonly string[] | null;
  readonly required: boolean;
  /** The layer that defines it. */
  readonly layer: LayerRef;
  readonly plugin: string | null;
  readonly shared: boolean;
  readonly instant: boolean;
  /** Codex leaves it out, because its project is not trusted. */
  readonly ignored?: true;
  /** The command line or URL. */
  readonly target: string;
};

export type TrialReport = { readonly result: CheckResult; readonly tools: readonly string[] };

/** One value that is set. Tables are taken apart into their values; a list is one value. */
export type Setting = {
  readonly path: KeyPath;
  readonly value: Json;
  /** Part or all of the value is hidden. */
  readonly masked: boolean;
  /** Codex does not know the key, and ignores it. */
  readonly unknown: boolean;
  readonly layer: LayerRef;
  /** What the lower layers say, highest first. */
  readonly overrides: readonly { readonly layer: LayerRef; readonly value: Json }[];
};

export type ViewOptions = {
  readonly projects: readonly { readonly folder: string; readonly trust: Trust }[];
  readonly profiles: readonly string[];
};

/** What trusting the project in view would let it do to MCP servers. The user's own secrets are masked. */
export type TrustReview = {
  /** The folders whose entries under `projects` would be set. */
  readonly folders: readonly string[];
  readonly files: readonly string[];
  /** Why Codex could not load the project once trusted. */
  readonly problems: readonly Problem[];
  /** The folders that were too large to search whole, so that trust may let in more than is listed. */
  readonly unsearched: readonly string[];
  /** The project's top-level keys that are not about MCP servers, which trust lets in too. */
  readonly otherKeys: readonly string[];
  /** The servers that the project adds or changes, as they would then be. */
  readonly servers: readonly {
    readonly name: string;
    readonly enabled: boolean;
    readonly target: string;
    readonly cwd: string | null;
    /** The command that makes its HTTP headers. */
    readonly helper: string | null;
    /** The variables that it would read from the user's environment. */
    readonly readsVariables: readonly string[];
    /** The variables that its settings set, as `NAME=value`. */
    readonly setsVariables: readonly string[];
    /** The keys that the project sets. */
    readonly keys: readonly string[];
    /** The project changes what one of the user's own servers runs or talks to, and it keeps these of its secrets. */
    readonly redirect: { readonly from: string; readonly inherits: readonly string[] } | null;
  }[];
};

export type Dependents = {
  /** Codex checks an agent's servers, drops the agent if one is bad, and otherwise does not use them. */
  readonly agents: readonly {
    readonly name: string;
    readonly file: string;
    readonly servers: readonly string[];
    readonly problem: Problem | null;
  }[];
  readonly skills: readonly {
    readonly name: string;
    readonly file: string;
    readonly needs: readonly {
      readonly name: string;
      readonly target: string | null;
      /** The configured server that meets the need. */
      readonly metBy: string | null;
      /** What to add if none does, where the skill says. */
      readonly settings: Readonly<Record<string, Json>> | null;
    }[];
  }[];
};

export type RuntimeStatus =
  | 'notStarted'
  | 'starting'
  | 'connected'
  | 'authenticationRequired'
  | 'failed'
  | 'cancelled'
  | 'disabled'
  /** The entry has changed since the thread loaded it. */
  | 'outdated';

export type ThreadStatus = { readonly thread: string; readonly folder: string; readonly status: RuntimeStatus };

/** A path in use, what the user chose in Patchbay, and the variable that overrules that choice, if one is set. */
type ChosenPath = { readonly inUse: string | null; readonly chosen: string | null; readonly variable: string | null };

export type CodexCopy = {
  readonly kind: 'cli' | 'extension' | 'app';
  readonly program: string;
  readonly version: string;
};

export type ProgramPaths = {
  readonly codexHome: ChosenPath;
  readonly codexProgram: ChosenPath;
  readonly codexVersion: string | null;
  /** The installed copies that are of another release than the one in use. */
  readonly otherVersions: readonly CodexCopy[];
};
