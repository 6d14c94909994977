import { accessSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { dotenvFile } from '../config/dotenv-file.ts';
import { ProblemError, refuse, warning } from '../contract/problem.ts';
import { SINCE, supports } from '../contract/releases.ts';
import type { RuntimeStatus, ThreadStatus } from '../contract/reports.ts';
import type { Codex } from './program.ts';
import type { CodexError, CodexRpc } from './rpc.ts';

type OpenThread = Omit<ThreadStatus, 'status'>;

/** Which daemon is meant, and the program that can reach it where Node cannot. */
export type DaemonAddress = { readonly codexHome: string; codex?(): Promise<Codex | null> };

/** The daemon turns requests away when too many are waiting. */
const QUESTIONS_AT_ONCE = 32;

export function controlSocket(codexHome: string): string {
  return join(codexHome, 'app-server-control', 'app-server-control.sock');
}

/** On Windows `existsSync` takes a socket for a broken link. */
export function hasControlSocket(codexHome: string): boolean {
  try {
    accessSync(controlSocket(codexHome));
    return true;
  } catch {
    return false;
  }
}

/** Null when no daemon runs. Rejects when one runs and does not answer. */
export async function connectDaemon({ codexHome, codex }: DaemonAddress, waitMs?: number): Promise<CodexRpc | null> {
  if (!hasControlSocket(codexHome)) return null;
  const { connectProxy, connectSocket } = await import('./socket.ts');
  // Windows has Unix sockets too, but Node opens only named pipes there.
  if (process.platform === 'win32') return connectProxy((await codex?.()) ?? null, waitMs);
  return connectSocket(controlSocket(codexHome), waitMs);
}

/** Null if no daemon runs. The connection lasts for one question. */
export async function askDaemon<T>(
  address: DaemonAddress,
  ask: (daemon: CodexRpc, codexHome: string) => Promise<T>,
  waitMs?: number,
): Promise<T | null> {
  const daemon = await connectDaemon(address, waitMs);
  return daemon && ask(daemon, address.codexHome).finally(daemon.close);
}

/** Codex reads `.env` only when it starts, which is when the daemon makes its socket. */
function hasReadDotenv(codexHome: string): boolean {
  const changedAt = statSync(dotenvFile(codexHome), { throwIfNoEntry: false })?.ctimeMs;
  const socket = controlSocket(codexHome);
  // On Windows a socket has no times that Node can read, but making it changes its folder.
  return (
    changedAt === undefined || changedAt <= statSync(process.platform === 'win32' ? dirname(socket) : socket).mtimeMs
  );
}

/**
 * Makes the open threads read the MCP settings again. A crashed server comes back when it is next used.
 * Refuses with `dotenv-unread` if that could restart a server without a key that it has now.
 */
export async function reloadDaemon(rpc: CodexRpc, codexHome: string): Promise<void> {
  if (!hasReadDotenv(codexHome)) {
    const folders = (await openThreads(rpc)).map(({ folder }) => folder);
    const variables = await (await import('./dotenv-readers.ts')).dotenvVariablesRead(rpc, codexHome, folders);
    if (variables.length > 0) throw new ProblemError(warning('dotenv-unread', { variables: variables.join(', ') }));
  }
  await rpc.request('config/mcpServer/reload');
}

/** Codex refuses to speak of a thread that has closed since it was listed. */
function noneIfClosed(error: CodexError): never[] {
  if (error.kind === 'refused' && /^thread not (found|loaded)/.test(error.message)) return [];
  throw error;
}

async function openThreads(rpc: CodexRpc): Promise<OpenThread[]> {
  async function read(threadId: string): Promise<OpenThread[]> {
    const { thread } = (await rpc.request('thread/read', { threadId })) as { thread: { cwd: string } };
    return [{ thread: threadId, folder: thread.cwd }];
  }
  const { data } = (await rpc.request('thread/loaded/list', {})) as { data: string[] };
  return (await Promise.all(data.map((threadId) => read(threadId).catch(noneIfClosed)))).flat();
}

/** Empty if the thread has no such server. */
async function statusIn(rpc: CodexRpc, open: OpenThread, serverName: string): Promise<ThreadStatus[]> {
  // Without both the thread and the server's name, Codex launches fresh copies to ask them.
  const params = { threadId: open.thread, serverName, detail: 'toolsAndAuthOnly' };
  try {
    const { data } = (await rpc.request('mcpServerStatus/list', params)) as {
      data: { runtimeStatus: RuntimeStatus | null }[];
    };
    return data.map(({ runtimeStatus }) => ({ ...open, status: runtimeStatus ?? 'outdated' }));
  } catch (caught) {
    const error = caught as CodexError;
    // Codex holds its answer back until the server's start has ended.
    return error.kind === 'silent' ? [{ ...open, status: 'starting' }] : noneIfClosed(error);
  }
}

/**
 * The state of each server in each open thread that has it. No second copy is launched, and no failed server is
 * tried again. But a thread that knows a server's tools puts off starting it until it is used, and being asked counts
 * as use: Codex has no question that leaves such a server asleep.
 */
export async function runtimeStatuses(rpc: CodexRpc, servers: readonly string[]): Promise<Map<string, ThreadStatus[]>> {
  const [{ version }, since] = [rpc, SINCE.statusOfOneServer];
  if (!supports(version, since)) refuse('status-too-new', { version, since });
  const [threads, { default: pLimit }] = await Promise.all([openThreads(rpc), import('p-limit')]);
  const limit = pLimit(QUESTIONS_AT_ONCE);
  async function statusesOf(server: string): Promise<[string, ThreadStatus[]]> {
    return [server, (await limit.map(threads, (thread) => statusIn(rpc, thread, server))).flat()];
  }
  return new Map(await Promise.all(servers.map(statusesOf)));
}
