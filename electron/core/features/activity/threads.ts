import { lstatSync, readdirSync, statSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { CallStatus } from '../../contract/activity.ts';
import { SINCE, supports } from '../../contract/releases.ts';
import { isCompressed, type Line, type LineReader, textOf } from './lines.ts';
import { callIn, outputIn, resultTokens, settingsIn } from './records.ts';

const THREAD_FILE = /^(rollout-.+)\.jsonl(?:\.zst)?$/;
/** A record says what it is within this many bytes, and most records need no closer look. */
const HEAD_BYTES = 320;
/** A thread's or a turn's folder lies within this many. */
const SETTINGS_BYTES = 4096;
const KIND = /"type": ?"(McpToolCall|mcp_tool_call_end|function_call_output|turn_context|session_meta)"/;
const CALL_ID = /"call_id": ?"([^"]*)"/;
const OPENING_BRACE = 123;

/** A thread keeps its `name` when it is archived or compressed. */
export type ThreadFile = {
  readonly name: string;
  readonly file: string;
  readonly inode: number;
  readonly size: number;
};

/** Counts and places only: the index holds no argument and no result. */
export type Call = {
  readonly id: string;
  readonly offset: number;
  readonly folder: string;
  readonly server: string;
  readonly tool: string;
  readonly at: number;
  readonly ms: number;
  readonly status: CallStatus;
  readonly tokens: number;
  /** Known for a direct call, once its output has been recorded. */
  modelTokens?: number;
  isCut?: boolean;
};

export type Thread = Omit<ThreadFile, 'file'> & {
  /** Where the next reading starts: after the last finished line. */
  offset: number;
  /** That of the latest turn, since a thread can be resumed elsewhere. */
  folder: string;
  began?: number;
  lastTurn?: number;
  /** It may start with a copy of its parent's records. */
  isFork?: boolean;
  /** Its Codex did not record calls yet. */
  isUnrecorded?: boolean;
  skipped: number;
  readonly calls: Call[];
};

export function isScript({ id }: Call): boolean {
  return id.startsWith('exec-');
}

/** Codex moves and removes files and folders at any time. */
function unlessGone<T>(look: () => T): T | undefined {
  try {
    return look();
  } catch {
    return undefined;
  }
}

export async function listThreads(codexHome: string, { giveWay }: LineReader): Promise<Map<string, ThreadFile>> {
  const found = new Map<string, ThreadFile>();
  async function visit(folder: string): Promise<void> {
    for (const entry of unlessGone(() => readdirSync(folder)) ?? []) {
      const file = folder + sep + entry;
      const name = THREAD_FILE.exec(entry)?.[1];
      if (!name && unlessGone(() => lstatSync(file))?.isDirectory()) await visit(file);
      // While Codex compresses or resumes a thread it has both files, and the plain one is whole.
      if (!name || (isCompressed(file) && found.has(name))) continue;
      const stats = unlessGone(() => statSync(file));
      if (stats?.isFile()) found.set(name, { name, file, inode: stats.ino, size: stats.size });
    }
    await giveWay();
  }
  for (const folder of ['archived_sessions', 'sessions']) await visit(join(codexHome, folder));
  return found;
}

function takeSettings(thread: Thread, head: string): void {
  const { cwd = thread.folder, timestamp = '', forked_from_id, cli_version } = settingsIn(head);
  thread.folder = cwd;
  thread.lastTurn = Date.parse(timestamp) || thread.lastTurn;
  // A fork repeats its parent's first record after its own.
  if (thread.began !== undefined) return;
  thread.began = thread.lastTurn;
  thread.isFork = forked_from_id !== undefined;
  thread.isUnrecorded = !supports(cli_version, SINCE.callRecords);
}

function recordTaker(thread: Thread): (line: Line) => void {
  const awaitingOutput = new Map(
    thread.calls.flatMap((call) => (call.modelTokens === undefined ? [[call.id, call]] : [])),
  );

  function takeCall(line: Line): void {
    const recorded = callIn(textOf(line));
    if (!recorded) return void thread.skipped++;
    const { id, server, tool, at, ms, status, result } = recorded;
    const call = {
      id,
      offset: line.offset,
      folder: thread.folder,
      server,
      tool,
      at,
      ms,
      status,
      tokens: resultTokens(result),
    };
    thread.calls.push(call);
    awaitingOutput.set(id, call);
  }

  function takeOutput(line: Line, id = ''): void {
    const call = awaitingOutput.get(id);
    const output = call && outputIn(textOf(line));
    if (!call || !output) return;
    awaitingOutput.delete(id);
    call.modelTokens = output.tokens;
    if (output.hasMarker && output.tokens < call.tokens) call.isCut = true;
  }

  return (line) => {
    const { bytes, start, end } = line;
    if (bytes[start] !== OPENING_BRACE && end - start > 1) return void thread.skipped++;
    const head = bytes.toString('latin1', start, Math.min(end, start + HEAD_BYTES));
    const kind = KIND.exec(head)?.[1];
    if (kind === 'session_meta' || kind === 'turn_context') takeSettings(thread, textOf(line, SETTINGS_BYTES));
    else if (kind === 'function_call_output') takeOutput(line, CALL_ID.exec(head)?.[1]);
    else if (kind) takeCall(line);
  };
}

/** Reads what Codex has appended since `known` was read, or all of a file that it has replaced. */
export async function readThread(reader: LineReader, { file, ...seen }: ThreadFile, known?: Thread): Promise<Thread> {
  const thread: Thread =
    known?.inode === seen.inode && known.size < seen.size && !isCompressed(file)
      ? { ...structuredClone(known), ...seen }
      : { ...seen, offset: 0, folder: '', skipped: 0, calls: [] };
  try {
    thread.offset = await reader.read(file, thread.offset, recordTaker(thread));
    return thread;
  } catch (error) {
    // With no such inode, it is read afresh next time. Only a damaged archive would fail in the same way again.
    const isDamaged = !(error as NodeJS.ErrnoException).syscall;
    return { ...thread, skipped: thread.skipped + 1, inode: isDamaged ? thread.inode : -1 };
  }
}
