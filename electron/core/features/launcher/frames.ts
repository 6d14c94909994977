import { type Message, parseMessage } from '../../mcp/message.ts';
import { isFields } from '../../mcp/peer.ts';
import { endOfString } from '../../system/json-quirks.ts';

/**
 * A message with the line that it came as. Lines are passed on with only their ids replaced, because printing a
 * parsed message again would round large integers and reorder keys.
 */
export type Frame = Message & { readonly line: string };

export const CANCELLED = 'notifications/cancelled';

const STRUCTURE = /["{}[\],:]/g;

export function readFrame(text: string): Frame | null {
  return parseMessage(text.replace(/^\ufeff/, '')) ?? null;
}

export function frameOf(message: Message): Frame {
  return { ...message, line: JSON.stringify({ jsonrpc: '2.0', ...message }) };
}

export function fieldAt(value: unknown, ...path: string[]): unknown {
  return path.reduce((parent, key) => (isFields(parent) ? parent[key] : undefined), value);
}

/** Where the object that comes next after `from` has the value of `key`. Of two, the last counts, as in parsing. */
function spanOf(line: string, from: number, key: string): [start: number, end: number] {
  let span: [number, number] | undefined;
  let [depth, memberAt, valueAt] = [0, from, from];
  STRUCTURE.lastIndex = from;
  do {
    const { 0: mark, index } = STRUCTURE.exec(line) as RegExpExecArray;
    if (mark === '"') STRUCTURE.lastIndex = endOfString(line, index);
    else if (mark === '{' || mark === '[') memberAt = ++depth === 1 ? index + 1 : memberAt;
    else if (depth > 1) depth -= Number(mark === '}' || mark === ']');
    else if (mark === ':') valueAt = index + 1;
    else {
      if (valueAt > memberAt && JSON.parse(line.slice(memberAt, valueAt - 1)) === key) span = [valueAt, index];
      memberAt = index + 1;
      if (mark === '}') depth = 0;
    }
  } while (depth > 0);
  if (!span) throw new Error(`The message has no ${key}`);
  return span;
}

/** Makes copies of a line of valid JSON that have another value at `path`. */
export function replacer(line: string, ...path: string[]): (value: unknown) => string {
  const [start, end] = path.reduce<[number, number]>(([from], key) => spanOf(line, from, key), [0, line.length]);
  return (value) => line.slice(0, start) + JSON.stringify(value) + line.slice(end);
}
