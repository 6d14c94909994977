import type { ApprovalMode } from './keys.ts';
import type { ToolHints } from './server-status.ts';
import type { LayerRef } from './snapshot.ts';

/** What Codex does when the model calls a tool. */
export type ApprovalEffect = 'runs' | 'asks' | 'refuses';

/** A tool of the catalogue or of the config, with its settings. */
export type ToolRow = {
  readonly name: string;
  /** The first line of its description. */
  readonly summary: string;
  /** The server's own claim. */
  readonly hints: ToolHints;
  readonly enabled: boolean;
  readonly limit: number | null;
  /** Offered only where there is no limit. */
  readonly suggestedLimit: number | null;
  /** The tool's own mode; without one, the server's applies. */
  readonly approval: ApprovalMode | null;
  /** What each mode would lead to for this tool. */
  readonly effects: Readonly<Record<ApprovalMode, ApprovalEffect>>;
  /** What its definition costs when the model has it. */
  readonly tokens: number;
  /** Why Codex keeps it from the model even when it is on. */
  readonly hidden: 'bad-schema' | 'app-only' | null;
  /** The layers that its settings come from. */
  readonly layers: { readonly enabled?: LayerRef; readonly limit?: LayerRef; readonly approval?: LayerRef };
  /** The config names it, and the last catalogue, if there is one, does not. */
  readonly configOnly: boolean;
};

/** In tokens, for the tools that are on. */
export type Cost = { readonly upFront: number; readonly whenLoaded: number };

/** What holds for all of a server's tools. */
export type ToolsOverview = {
  /** The tools are those of an earlier command or address. */
  readonly outdated: boolean;
  /** The server's mode, which is `auto` if it has none. */
  readonly approval: ApprovalMode | null;
  /** With an allow-list, new tools stay off. */
  readonly listMode: 'allow' | 'deny';
  readonly cost: Cost;
  /** What Codex applies to a tool that has no limit of its own. */
  readonly defaultLimit: {
    readonly amount: number;
    readonly unit: 'tokens' | 'bytes';
    readonly source: 'global' | 'model' | 'script';
  };
  /** Whether a tool's limit has any effect on the configured model. */
  readonly limitsBind: boolean;
  /** Whether `omit_tools_from` holds `code_mode`. For a plugin's server it cannot be set. */
  readonly enforcement: 'on' | 'off' | 'impossible';
  readonly costIfEnforced: Cost;
  readonly seedsLimits: boolean;
  /** Where no tool claims to be read-only, those that are on and sound so. Else null. */
  readonly guessedReaders: readonly string[] | null;
};

/** What a tool says that it does, if anything. As in Codex, read-only wins over every other hint. */
export function claimOf({ readOnlyHint, destructiveHint }: ToolHints): 'read-only' | 'writes' | 'destructive' | null {
  if (readOnlyHint) return 'read-only';
  if (destructiveHint) return 'destructive';
  return readOnlyHint === false || destructiveHint === false ? 'writes' : null;
}

/** Whether the mode's name leaves open what Codex does: “Always ask” does not ask if Codex is set never to. */
export function needsEffectSaid(mode: ApprovalMode, { effects, configOnly }: ToolRow): boolean {
  return !configOnly && mode !== 'approve' && !(mode === 'prompt' && effects.prompt === 'asks');
}

/** The size beyond which Codex cuts a result: a fifth more than the limit, at four bytes a token. */
export function cutOff(limit: number): { tokens: number; bytes: number } {
  const tokens = Math.ceil(limit * 1.2);
  return { tokens, bytes: tokens * 4 };
}
