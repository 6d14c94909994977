import { textParts } from '../../codex/model/result-text.ts';
import { tokensIn } from '../../codex/model/tokens.ts';
import type { Message } from '../../mcp/message.ts';
import { isFields } from '../../mcp/peer.ts';
import type { ServerMemory } from '../../runtime/memory/memory.ts';
import type { CallCounts } from '../../runtime/memory/parts.ts';

/** A call that a shared process has answered. */
export type Call = { readonly tool: string; readonly ms: number; readonly tokens: number; readonly isError: boolean };

/** As many as Codex takes of one server. */
const MOST_TOOLS = 2048;

function tokensOf(result: unknown): number {
  if (!isFields(result)) return 0;
  const { structuredContent } = result;
  return tokensIn(structuredContent == null ? textParts(result).join('') : JSON.stringify(structuredContent));
}

export function callOf(tool: string, ms: number, { result }: Message): Call {
  return { tool, ms, tokens: tokensOf(result), isError: !isFields(result) || result.isError === true };
}

function count(tools: CallCounts[], { tool, ms, tokens, isError }: Call): void {
  let counts = tools.find((counted) => counted.tool === tool);
  if (!counts) {
    counts = { tool, calls: 0, errors: 0, totalMs: 0, longestMs: 0, totalTokens: 0, largestTokens: 0 };
    if (tools.length < MOST_TOOLS) tools.push(counts);
  }
  counts.calls++;
  counts.errors += Number(isError);
  counts.totalMs += ms;
  counts.longestMs = Math.max(counts.longestMs, ms);
  counts.totalTokens += tokens;
  counts.largestTokens = Math.max(counts.largestTokens, tokens);
}

/** Starts the count for a server that has none. */
export function addCalls({ read, write }: ServerMemory, calls: readonly Call[]): void {
  const usage = read('usage') ?? { since: Date.now(), tools: [] };
  for (const call of calls) count(usage.tools, call);
  write('usage', usage);
}
