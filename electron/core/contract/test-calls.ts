import { isExactNumber } from './exact-json.ts';
import { t } from './messages/index.ts';
import type { Problem } from './problem.ts';
import type { LogLine } from './server-status.ts';

export type Fields = Record<string, unknown>;

export function isFields(value: unknown): value is Fields {
  return typeof value === 'object' && value !== null && !Array.isArray(value) && !isExactNumber(value);
}

export type Progress = { readonly done: number; readonly total: number | null; readonly message: string };

export function describeProgress({ done, total, message }: Progress): string {
  return total === null
    ? t('test-calls.progress', { done, message })
    : t('test-calls.progress-of', { done, total, message });
}

/** What a server wants from the user while it works: a form filled in, or a visit to an address. */
export type Question = { readonly message: string } & (
  | { readonly mode: 'form'; readonly schema: Fields }
  | { readonly mode: 'url'; readonly url: string }
);

export type TestCallEvent =
  /** A server's log has new lines. */
  | { readonly type: 'log'; readonly server: string }
  | { readonly type: 'progress'; readonly run: string; readonly progress: Progress }
  /** The question that a run waits on. Null when it has been answered or withdrawn. */
  | { readonly type: 'question'; readonly run: string; readonly question: (Question & { readonly id: number }) | null };

export type TraceLine = LogLine & {
  /** What a message is about, such as the tool that is called or the error that came back. */
  readonly subject?: string;
  readonly hasPayload: boolean;
};

export type ToolForm = {
  readonly description: string;
  readonly schema: Fields;
  readonly timeoutSec: number;
  /** The arguments of the last test, less those that looked secret. */
  readonly remembered: Fields | null;
};

/** One item of a result. A `link` has no content, and that of the last three kinds is base64. */
export type Block = {
  readonly kind: 'text' | 'structured' | 'link' | 'image' | 'audio' | 'binary';
  /** Who speaks, in a prompt. */
  readonly role?: string;
  readonly name?: string;
  readonly uri?: string;
  readonly mimeType?: string;
  /** Given for base64 content. */
  readonly bytes?: number;
};

/** A result without its content, which can be many megabytes and is fetched in pieces. */
export type RunReport = {
  /** Without the start of the server, and without the time that the user took to answer it. */
  readonly ms: number;
  readonly isError: boolean;
  readonly blocks: readonly Block[];
  /** The blocks beyond those that are listed. */
  readonly moreBlocks: number;
  readonly warnings: readonly Problem[];
};

export type WholeResult = {
  /** The MCP result, as the server sent it. */
  readonly result: Fields;
  readonly blocks: readonly (Block & { readonly content: string })[];
  /** Secrets were masked in the blocks. */
  readonly isMasked: boolean;
};

export type Piece = { readonly text: string; readonly pages: number };

export async function joinPieces(fetchPiece: (page: number) => Promise<Piece>): Promise<string> {
  let { text, pages } = await fetchPiece(0);
  for (let page = 1; page < pages; page++) text += (await fetchPiece(page)).text;
  return text;
}

/** A tool's result against the limit that Codex would apply to it. */
export type Weight = {
  readonly tokens: number;
  readonly limit: number;
  readonly source: 'tool' | 'global' | 'model' | 'script';
  /** Codex would cut this result before the model sees it. */
  readonly truncated: boolean;
  /** The tool's `output_token_limit`, and whether the configured model is held to one. */
  readonly toolLimit: number | null;
  readonly limitBinds: boolean;
  /** A round limit under which this result passes whole. */
  readonly proposed: number;
};

type Listed = { readonly name: string; readonly description: string };

export type Resource = Listed & { readonly uri: string; readonly isTemplate: boolean; readonly mimeType?: string };

export type Prompt = Listed & { readonly arguments: readonly (Listed & { readonly required: boolean })[] };

/** `stopped` is a server that would have to be started to tell. */
export type Listing<Item> =
  { readonly kind: 'stopped' } | { readonly kind: 'listed'; readonly items: readonly Item[]; readonly isCut: boolean };

export type Instructions = {
  readonly text: string;
  readonly characters: number;
  /** What the model is told before it looks a tool up, and where in `text` that lies. */
  readonly upFront: {
    readonly extent: 'line' | 'all' | 'hidden';
    readonly text: string;
    readonly start: number;
    readonly end: number;
  };
  /** Where in `text` the first 512 characters end. */
  readonly openingEnd: number;
};
