import type { Message } from '../../mcp/message.ts';
import { METHOD_NOT_FOUND } from '../../mcp/peer.ts';
import { readLines } from '../../mcp/streams.ts';
import { type Frame, frameOf, readFrame } from './frames.ts';
import type { Channel } from './session.ts';

/** One launch of a shared server by a Codex. */
export type Client = {
  /** Never waits. */
  send(line: string): void;
  close(): void;
};

/** How much may wait for a client or a server that does not read. */
export const BACKLOG_LIMIT = 64 * 1024 * 1024;

export const UNKNOWN_METHOD = { code: METHOD_NOT_FOUND, message: 'Method not found' };
const UNREADABLE = { code: -32700, message: 'Parse error' };
export const INTERNAL_ERROR = -32603;

export function fail(client: Client, id: Message['id'], error: Message['error']): void {
  client.send(frameOf({ id, error }).line);
}

export function openClient(
  { input, output }: Channel,
  events: { onFrame(frame: Frame): void; onClose(): void },
): Client {
  const client: Client = {
    send(line) {
      if (output.writableLength > BACKLOG_LIMIT) client.close();
      else output.write(`${line}\n`);
    },
    close() {
      input.destroy();
      output.destroy();
    },
  };
  output.on('close', client.close);
  void readLines(input, BACKLOG_LIMIT, (line) => {
    if (output.destroyed) return;
    const text = line.toString();
    const frame = readFrame(text);
    if (frame) events.onFrame(frame);
    else if (text.trim()) fail(client, null, UNREADABLE);
  }).then(() => {
    client.close();
    events.onClose();
  });
  return client;
}
