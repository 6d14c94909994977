import type { Problem } from './problem.ts';
import type { CheckResult, ToolHints } from './server-status.ts';
import type { Verdict } from './snapshot.ts';

/** A tool of the catalogue or of the config, with its settings. */
export type ToolRow = {
  readonly name: string;
  /** The first line of its description. */
  readonly summary: string;
  readonly hints: ToolHints;
  readonly enabled: boolean;
  readonly limit: number | null;
  /** The config names it, and the last catalogue, if there is one, does not. */
  readonly configOnly: boolean;
};

export type CheckReport = {
  readonly verdict: Verdict;
  /** Why Codex cannot load its config. */
  readonly problems: readonly Problem[];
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

export type CallReport = {
  /** The MCP result, as the server sent it. */
  readonly result: Readonly<Record<string, unknown>>;
  readonly ms: number;
  readonly tokens: number;
  /** Codex would cut this result before the model sees it. */
  readonly truncated: boolean;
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
  /** The command line or URL. */
  readonly target: string;
};
