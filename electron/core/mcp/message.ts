import { isUtf8 } from 'node:buffer';
import { type Problem, problem } from '../contract/problem.ts';
import type { Fields } from '../contract/test-calls.ts';
import { type Quirks, quirksIn, quirksUnder, REPEATED } from '../system/json-quirks.ts';
import { FREE_FORM } from './quirks.ts';

export type Message = {
  readonly id?: string | number | null;
  readonly method?: string;
  readonly params?: object;
  readonly result?: unknown;
  readonly error?: { readonly code: number; readonly message: string; readonly data?: unknown };
  /** The text that it came as. */
  readonly line?: string;
  readonly quirks?: Quirks;
};

type Received = Message & { readonly line: string };

const SURROGATE_ESCAPE = /\\ud[89a-f]/i;
/** The group is half of a character. Other escapes are matched so that the search cannot begin inside one. */
const ESCAPE = /\\(?:ud[89ab]..\\ud[c-f]|(ud[89a-f])|.)/gi;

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

function hasLoneSurrogate(json: string): boolean {
  if (!SURROGATE_ESCAPE.test(json)) return false;
  for (const [, half] of json.matchAll(ESCAPE)) if (half) return true;
  return false;
}

function repeatsMember({ method }: Message, quirks: Quirks): boolean {
  const members = ['jsonrpc', 'id', ...(method === undefined ? ['result', 'error'] : ['method', 'params'])];
  const ofError = quirksUnder(quirks, 'error');
  return (
    members.some((name) => quirks.get(name) === REPEATED) ||
    ['code', 'message', 'data'].some((name) => ofError?.get(name) === REPEATED)
  );
}

/** Codex wants an integer of 32 bits, spelled as one. */
function isCode(code: number, quirks: Quirks | undefined): boolean {
  return (code | 0) === code && !quirksUnder(quirks, 'error')?.has('code');
}

/** Reads a message as Codex does, which refuses some JSON that JavaScript accepts. */
export function readMessage(data: Buffer | string): Reading {
  const text = data.toString();
  const fields = parseObject(text);
  const message = fields && messageOf(fields, text);
  if (!message) return {};
  const unreadable = (how: string): Reading => ({
    flaw: problem('message-unreadable', { how }),
    isReply: message.method === undefined,
  });
  if (typeof data !== 'string' && !isUtf8(data)) return unreadable('encoding');
  if (['method', 'result', 'error'].filter((key) => key in fields).length > 1) return unreadable('ambiguous');
  if (hasLoneSurrogate(text)) return unreadable('surrogate');
  const quirks = quirksIn(text, FREE_FORM);
  if (quirks === 'too-deep') return unreadable('depth');
  if (quirks && repeatsMember(message, quirks)) return unreadable('repeated');
  if (message.error && !isCode(message.error.code, quirks)) return unreadable('code');
  return { message: quirks ? { ...message, quirks } : message };
}
