/** A server's log has new lines. */
export type BenchEvent = { readonly type: 'log'; readonly server: string };

export type CallReport = {
  /** The MCP result, as the server sent it. */
  readonly result: Readonly<Record<string, unknown>>;
  readonly ms: number;
  readonly tokens: number;
  /** Codex would cut this result before the model sees it. */
  readonly truncated: boolean;
};
