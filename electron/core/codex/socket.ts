import { once } from 'node:events';
import { realpathSync } from 'node:fs';
import { connect, type Socket } from 'node:net';
import { WebSocket } from 'ws';
import { CodexError, type CodexRpc, openRpc } from './rpc.ts';

/** What connecting gives when the daemon was killed and left its socket behind. */
const STALE = new Set(['ECONNREFUSED', 'ENOENT', 'ENOTSOCK']);

async function dial(link: string): Promise<Socket | null> {
  try {
    // The link's own path may be too long for a socket address. Codex keeps that of its target short.
    const socket = connect(realpathSync(link));
    await once(socket, 'connect');
    return socket;
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    if (STALE.has(code)) return null;
    throw new CodexError('gone', message);
  }
}

/** Speaks WebSocket over the daemon's Unix socket. Null if nothing listens there. */
export async function connectSocket(link: string, waitMs?: number): Promise<CodexRpc | null> {
  const socket = await dial(link);
  if (!socket) return null;
  // The host is never looked up. A `ws+unix:` address would do, but cannot hold a path with a colon.
  const webSocket = new WebSocket('ws://localhost/', { createConnection: () => socket, perMessageDeflate: false });
  const opened = new Promise((resolve) => webSocket.once('open', resolve));
  return openRpc(
    {
      send: (text) => opened.then(() => webSocket.send(text)),
      onText: (listener) => webSocket.on('message', (data) => listener(String(data))),
      ended: new Promise((resolve) => {
        webSocket.on('error', ({ message }) => resolve(message));
        webSocket.on('close', () => resolve(''));
      }),
      close: () => webSocket.terminate(),
    },
    waitMs,
  );
}
