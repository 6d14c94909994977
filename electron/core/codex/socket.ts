import { once } from 'node:events';
import { realpathSync } from 'node:fs';
import { connect, type Socket } from 'node:net';
import { Duplex } from 'node:stream';
import { text as readText } from 'node:stream/consumers';
import { WebSocket } from 'ws';
import { t } from '../contract/messages/index.ts';
import { type Codex, spawnCodex } from './program.ts';
import { CodexError, type CodexRpc, openRpc } from './rpc.ts';

/** What connecting gives when the daemon was killed and left its socket behind. */
const STALE = new Set(['ECONNREFUSED', 'ENOENT', 'ENOTSOCK']);
/** The same from the proxy, whose words are in the system's language: the numbers of Windows, Linux and macOS. */
const STALE_IN_PROXY = /\(os error (?:10061|111|61|2)\)/;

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

function speakOver(stream: Duplex, waitMs?: number): Promise<CodexRpc> {
  // The host is never looked up. A `ws+unix:` address would do, but cannot hold a path with a colon.
  const webSocket = new WebSocket('ws://localhost/', {
    createConnection: () => stream as Socket,
    perMessageDeflate: false,
  });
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

/** Speaks WebSocket over the daemon's Unix socket. Null if nothing listens there. */
export async function connectSocket(link: string, waitMs?: number): Promise<CodexRpc | null> {
  const socket = await dial(link);
  return socket && speakOver(socket, waitMs);
}

/** The same through `codex app-server proxy`, which only passes bytes on, and ends with its input. */
export async function connectProxy(codex: Codex | null, waitMs?: number): Promise<CodexRpc | null> {
  if (!codex) throw new CodexError('gone', t('proxy-needs-codex'));
  const proxy = spawnCodex(codex, ['app-server', 'proxy'], 0).on('error', () => {});
  const complaint = readText(proxy.stderr).catch(() => '');
  const stream = Duplex.from({ readable: proxy.stdout, writable: proxy.stdin }).on('close', () => proxy.kill());
  try {
    return await speakOver(stream, waitMs);
  } catch (error) {
    if ((error as CodexError).kind !== 'gone') throw error;
    const reason = (await complaint).trim();
    if (STALE_IN_PROXY.test(reason)) return null;
    throw reason ? new CodexError('gone', reason) : error;
  }
}
