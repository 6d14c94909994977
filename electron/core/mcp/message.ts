import { isUtf8 } from 'node:buffer';
import { type Problem, problem } from '../contract/problem.ts';
import type { Fields } from '../contract/test-calls.ts';

export type Message = {
  readonly id?: string | number | null;
  readonly method?: string;
  readonly params?: object;
  readonly result?: unknown;
  readonly error?: { readonly code: number; readonly message: string; readonly data?: unknown };
  /** The text that it came as. */
  readonly line?: string;
};

type Received = Message & { readonly line: string };

/** Codex's JSON parser gives up at this depth. */
const MAX_DEPTH = 128;
const SURROGATE_ESCAPE = /\\ud[89a-f]/i;
const LONE_SURROGATE = /\p{Surrogate}/u;

/** A message, or why Codex cannot read what was meant as one. Neither for other text, such as a banner. */
export type Reading = { readonly message?: Message; readonly flaw?: Problem; readonly isReply?: boolean };

function parseObject(text: string): Fields | undefined {
  try {
    return /^[ \t\r\n]*\{/.test(text) ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}

function messageOf(fields: Fields, line: string): Received | undefined {
  const { jsonrpc, id, method, params, result, error } = fields as Message & Fields;
  const hasId = typeof id === 'string' || Number.isInteger(id);
  if (jsonrpc !== '2.0' || (!hasId && id != null)) return undefined;
  if (typeof method === 'string') return { id, method, params, line };
  if (Number.isInteger(error?.code) && typeof error?.message === 'string') return { id, error, line };
  return result !== undefined && hasId ? { id, result, line } : undefined;
}

/** Nothing for text that is not a JSON-RPC message, such as a banner or a JSON log line. */
export function parseMessage(text: string): Received | undefined {
  const fields = parseObject(text);
  return fields && messageOf(fields, text);
}

function flawIn(value: unknown, mayHaveSurrogates: boolean, depth: number): 'surrogate' | 'depth' | undefined {
  if (typeof value === 'string') return mayHaveSurrogates && LONE_SURROGATE.test(value) ? 'surrogate' : undefined;
  if (typeof value !== 'object' || value === null) return undefined;
  if (depth >= MAX_DEPTH) return 'depth';
  for (const item of Array.isArray(value) ? value : Object.entries(value).flat()) {
    const flaw = flawIn(item, mayHaveSurrogates, depth + 1);
    if (flaw) return flaw;
  }
  return undefined;
}

/** Reads a message as Codex does, which refuses some JSON that JavaScript accepts. */
export function readMessage(data: Buffer | string): Reading {
  const text = data.toString();
  const fields = parseObject(text);
  const message = fields && messageOf(fields, text);
  if (!message) return {};
  const isAmbiguous = ['method', 'result', 'error'].filter((key) => key in fields).length > 1;
  const isMiscoded = typeof data !== 'string' && !isUtf8(data);
  const how = isMiscoded ? 'encoding' : isAmbiguous ? 'ambiguous' : flawIn(fields, SURROGATE_ESCAPE.test(text), 0);
  return how ? { flaw: problem('message-unreadable', { how }), isReply: message.method === undefined } : { message };
}
