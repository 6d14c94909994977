import { isUtf8 } from 'node:buffer';
import { createParser } from 'eventsource-parser';
import type { Dispatcher } from 'undici';
import { refuse } from '../contract/problem.ts';
import { READ_LENGTH } from './log.ts';
import { type Reading, readMessage } from './message.ts';
import { readUpTo } from './streams.ts';

const MESSAGE_LIMIT_MIB = 64;
export const MESSAGE_LIMIT = MESSAGE_LIMIT_MIB * 1024 * 1024;

/** Where a stream of events has got to, and how long to wait before resuming it. */
export type StreamPlace = { lastEvent?: string; retryMs: number };

/** A JSON body, or the data of one event. `text` is its beginning, for quoting. */
export type Part = Reading & { readonly text: string; readonly isOtherEvent?: boolean };

export function isJson({ headers }: Dispatcher.ResponseData): boolean {
  return String(headers['content-type']).startsWith('application/json');
}

function tooLarge(): never {
  return refuse('message-too-large', { mebibytes: MESSAGE_LIMIT_MIB });
}

function partOf(bytes: Buffer): Part {
  return { ...readMessage(bytes), text: bytes.toString('utf8', 0, READ_LENGTH) };
}

/** As in Codex, the stream ends at a line that is no field of an event, or is not UTF-8. */
async function* readEvents(body: AsyncIterable<Buffer>, place: StreamPlace): AsyncGenerator<Part> {
  const parts: Part[] = [];
  let isBroken = false;
  function add(bytes: Buffer, isOtherEvent?: boolean): void {
    if (!isBroken) parts.push({ ...partOf(bytes), isOtherEvent });
  }
  const parser = createParser({
    onEvent({ event = 'message', data, id }) {
      const bytes = Buffer.from(data, 'latin1');
      if (data.trim()) add(bytes, event !== 'message');
      isBroken ||= !isUtf8(bytes);
      if (id !== undefined && !isBroken) place.lastEvent = id;
    },
    onRetry(ms) {
      place.retryMs = ms;
    },
    onError({ line = '' }) {
      // Only to be quoted: outside an event, even a message counts for nothing.
      if (!isBroken) parts.push({ text: line.slice(0, READ_LENGTH) });
      isBroken = true;
    },
  });
  let unfinished = 0;
  let endsInReturn = false;
  for await (const chunk of body) {
    // Latin-1 keeps every byte, so that an event's encoding can be judged once it is whole.
    const text: string = chunk.toString('latin1').slice(endsInReturn && chunk[0] === 0x0a ? 1 : 0);
    // The parser would hold a line back until it knows whether a line feed follows its carriage return.
    endsInReturn = text.endsWith('\r');
    parser.feed(endsInReturn ? `${text}\n` : text);
    unfinished = parts.length > 0 ? 0 : unfinished + chunk.length;
    if (unfinished > MESSAGE_LIMIT) tooLarge();
    yield* parts.splice(0);
    if (isBroken) return;
  }
}

/** The parts of a response, which is either one JSON value or a stream of events. */
export async function* readBody(response: Dispatcher.ResponseData, place: StreamPlace): AsyncGenerator<Part> {
  if (!isJson(response)) return yield* readEvents(response.body, place);
  const { bytes, isCut } = await readUpTo(response.body, MESSAGE_LIMIT);
  yield isCut ? tooLarge() : partOf(bytes);
}
