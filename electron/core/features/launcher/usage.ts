import { join } from 'node:path';
import * as z from 'zod/mini';
import { textParts } from '../../codex/model/result-text.ts';
import { tokensIn } from '../../codex/model/tokens.ts';
import { sharingFolder } from '../../config/launcher-entry.ts';
import { isFields, type Message } from '../../mcp/peer.ts';
import { format } from '../../system/stored.ts';

export type Counts = {
  readonly tool: string;
  calls: number;
  errors: number;
  totalMs: number;
  longestMs: number;
  totalTokens: number;
  largestTokens: number;
};

/** Counts only: no argument and no result is kept. */
export type Usage = { readonly server: string; readonly since: number; readonly tools: Counts[] }[];

/** As many as Codex takes of one server. */
const MOST_TOOLS = 2048;

const usages = format<Usage>(1, 'cache', () =>
  z.array(z.object({ server: z.string(), tools: z.array(z.object({ tool: z.string() })) })),
);

function fileOf(dataFolder: string): string {
  return join(sharingFolder(dataFolder), 'usage.json');
}

export function readUsage(dataFolder: string): Usage {
  return usages.read(fileOf(dataFolder)) ?? [];
}

export function writeUsage(dataFolder: string, usage: Usage): void {
  usages.write(fileOf(dataFolder), usage);
}

/** Starts the count for a server that has none. */
export function countsOf(usage: Usage, server: string): Counts[] {
  const known = usage.find((counted) => counted.server === server);
  if (known) return known.tools;
  const tools: Counts[] = [];
  usage.push({ server, since: Date.now(), tools });
  return tools;
}

function tokensOf(result: unknown): number {
  if (!isFields(result)) return 0;
  const { structuredContent } = result;
  return tokensIn(structuredContent == null ? textParts(result).join('') : JSON.stringify(structuredContent));
}

export function countCall(tools: Counts[], tool: string, ms: number, { result }: Message): void {
  let counts = tools.find((counted) => counted.tool === tool);
  if (!counts) {
    counts = { tool, calls: 0, errors: 0, totalMs: 0, longestMs: 0, totalTokens: 0, largestTokens: 0 };
    if (tools.length < MOST_TOOLS) tools.push(counts);
  }
  const tokens = tokensOf(result);
  counts.calls++;
  counts.errors += Number(!isFields(result) || result.isError === true);
  counts.totalMs += ms;
  counts.longestMs = Math.max(counts.longestMs, ms);
  counts.totalTokens += tokens;
  counts.largestTokens = Math.max(counts.largestTokens, tokens);
}
