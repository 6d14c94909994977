import { t } from '../../contract/messages/index.ts';
import type { Message } from '../../mcp/message.ts';
import { METHOD_NOT_FOUND } from '../../mcp/peer.ts';
import { readLines } from '../../mcp/streams.ts';
import { CANCELLED, type Frame, fieldAt, frameOf, readFrame } from './frames.ts';
import { isGreeting } from './reply-cache.ts';
import type { Channel } from './session.ts';

/** One launch of a server by a Codex. Sending to it never waits. */
export type Client = {
  /** Its handshake so far. */
  opening(): readonly string[];
  send(line: string): void;
  reply(id: Message['id'], line: string): void;
  /** Codex sees the server end. */
  close(): void;
  /** Leaves it to the next hub. */
  detach(): void;
};

/** What serves a client. `opening` is the part of the client's handshake that came before the frame. */
export type Handler = { onFrame(frame: Frame, opening: readonly string[]): void; onClose(): void };

/** How much may wait for a client or a server that does not read. */
export const BACKLOG_LIMIT = 64 * 1024 * 1024;

export const UNKNOWN_METHOD = { code: METHOD_NOT_FOUND, message: 'Method not found' };
const UNREADABLE = { code: -32700, message: 'Parse error' };
export const INTERNAL_ERROR = -32603;

export function fail(client: Client, id: Message['id'], error: Message['error']): void {
  client.reply(id, frameOf({ id, error }).line);
}

export function openClient(channel: Channel, handlerOf: (client: Client) => Handler): Client {
  const { input, output, journal, isReturning } = channel;
  function write(line: string, onWritten?: (error?: Error | null) => void): void {
    if (output.writableLength > BACKLOG_LIMIT) channel.close();
    else output.write(`${line}\n`, onWritten);
  }
  const client: Client = {
    opening: () => journal.opening,
    send: write,
    reply: (id, line) => write(line, (error) => error || journal.settled(id)),
    close: channel.close,
    detach: channel.detach,
  };
  const handler = handlerOf(client);

  // The last hub may have ended in the middle of a line, in either direction.
  let mayBeCut = isReturning;
  if (isReturning) write('');
  function take(text: string): void {
    const frame = readFrame(text);
    if (frame) {
      const opening = isGreeting(frame) ? [] : journal.opening;
      journal.received(frame);
      if (frame.method === CANCELLED) journal.settled(fieldAt(frame.params, 'requestId'));
      handler.onFrame(frame, opening);
    } else if (text.trim() && !mayBeCut) fail(client, null, UNREADABLE);
  }
  for (const { id, line } of journal.interrupted) {
    if (line) take(line);
    else fail(client, id, { code: INTERNAL_ERROR, message: t('launcher.error.interrupted') });
  }

  output.on('close', channel.close);
  void readLines(input, BACKLOG_LIMIT, (line) => {
    if (!output.destroyed) take(line.toString());
    mayBeCut = false;
  }).then(() => {
    channel.close();
    handler.onClose();
  });
  return client;
}
