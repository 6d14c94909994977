// The records of Codex's thread files that bear on MCP calls.
import { textParts } from '../../codex/model/result-text.ts';
import { BYTES_PER_TOKEN, tokensIn } from '../../codex/model/tokens.ts';
import type { CallStatus } from '../../contract/activity.ts';
import { stringifyExact } from '../../contract/exact-json.ts';
import { type Fields, isFields } from '../../mcp/peer.ts';

/** Codex stores about 64 KiB of a result, so the marker in a much shorter one is the server's own text. */
const SHORTEST_CUT_RECORD = 32 * 1024;
const CUT_RECORD = /…(\d+) chars truncated…/;
const CUT_RECORD_HEADING = /^Truncated tool output:\n/;
/** A result with a picture or sound is cut as one JSON text, usually in the middle of its data. */
const ENCODED_DATA = /"data":"[\w+/=]*(?:…\d+ chars truncated…[\w+/=]*)?"/g;
const CUT_OUTPUT = /…\d+ (?:chars|tokens) truncated…|\[omitted \d+ text items/;
const DECLINED = /^user (?:rejected|cancelled) MCP tool call/;

export type RecordedCall = {
  readonly id: string;
  readonly server: string;
  readonly tool: string;
  readonly at: number;
  readonly ms: number;
  readonly status: CallStatus;
  readonly args: unknown;
  readonly result: Fields;
  readonly error?: string;
};

function fieldsOf(value: unknown): Fields {
  return isFields(value) ? value : {};
}

function parsed(line: string, parse: (text: string) => unknown): Fields {
  try {
    return fieldsOf(parse(line));
  } catch {
    return {};
  }
}

/** Older threads have an `mcp_tool_call_end` event where newer ones have an `McpToolCall` item. */
function asItem(payload: Fields): Fields {
  if (payload.type !== 'mcp_tool_call_end') return fieldsOf(payload.item);
  const { Ok: result, Err: message } = fieldsOf(payload.result);
  return {
    ...fieldsOf(payload.invocation),
    id: payload.call_id,
    duration: payload.duration,
    result,
    error: { message },
  };
}

/** Nothing if the line is damaged or has an unknown form. */
export function callIn(line: string, parse: (text: string) => unknown = JSON.parse): RecordedCall | undefined {
  const record = parsed(line, parse);
  const payload = fieldsOf(record.payload);
  const item = asItem(payload);
  const { id, server, tool } = item;
  const at = Number(payload.completed_at_ms) || Date.parse(String(record.timestamp));
  if (typeof id !== 'string' || typeof server !== 'string' || typeof tool !== 'string' || !at) return undefined;
  const { secs, nanos } = fieldsOf(item.duration);
  const { message } = fieldsOf(item.error);
  const error = typeof message === 'string' ? message : undefined;
  const result = fieldsOf(item.result);
  const hasFailed = item.status === 'failed' || error !== undefined || result.isError === true;
  const status = DECLINED.test(error ?? '') ? 'declined' : hasFailed ? 'failed' : 'completed';
  return {
    id,
    server,
    tool,
    at,
    ms: Number(secs) * 1000 + Number(nanos) / 1e6 || 0,
    status,
    args: item.arguments,
    result,
    error,
  };
}

/** As Codex passes it on: structured content takes the place of the text. */
export function resultText(result: Fields): string {
  return result.structuredContent == null ? textParts(result).join('\n') : stringifyExact(result.structuredContent);
}

/** The size of a result's text before Codex cut it for the record. */
export function resultTokens(result: Fields): number {
  const stored = resultText(result);
  if (stored.length < SHORTEST_CUT_RECORD || !CUT_RECORD.test(stored)) return tokensIn(stored);
  const text = stored.startsWith('{"content":')
    ? stored.replace(ENCODED_DATA, '')
    : stored.replace(CUT_RECORD_HEADING, '');
  const [marker = '', removed = 0] = CUT_RECORD.exec(text) ?? [];
  return Math.ceil((Buffer.byteLength(text) - Buffer.byteLength(marker) + Number(removed)) / BYTES_PER_TOKEN);
}

/** What the model got from a direct call, with Codex's header. */
export function outputIn(line: string): { tokens: number; hasMarker: boolean } | undefined {
  const { output } = fieldsOf(parsed(line, JSON.parse).payload);
  if (typeof output !== 'string' && !Array.isArray(output)) return undefined;
  const text = typeof output === 'string' ? output : output.flatMap((part) => fieldsOf(part).text ?? []).join('\n');
  return { tokens: tokensIn(text), hasMarker: CUT_OUTPUT.test(text) };
}

const SETTINGS = /"(timestamp|cwd|forked_from_id|cli_version)": ?"(?:[^"\\]|\\.)*"/g;

type Settings = Partial<Record<'timestamp' | 'cwd' | 'forked_from_id' | 'cli_version', string>>;

/** Reads them off the start of a record, which spares parsing the instructions that follow. The first of a name wins. */
export function settingsIn(head: string): Settings {
  return parsed(`{${head.match(SETTINGS)?.reverse().join() ?? ''}}`, JSON.parse);
}
