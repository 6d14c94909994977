import {
  closeSync,
  constants,
  openSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  rmSync,
  statSync,
  unlinkSync,
} from 'node:fs';
import { Socket } from 'node:net';
import { unwrap, type Words } from '../../config/wrappers/nesting.ts';
import { SHELL_VARIABLES } from '../../config/wrappers/wrapper.ts';
import { signalProcess } from '../../system/process-tree.ts';
import type { Knock } from './door.ts';
import { INPUT_FD, OUTPUT_FD, WAKE } from './script.ts';

/** How Codex asked for a server to be started. */
export type LaunchRequest = Words & { readonly cwd: string; readonly env: Readonly<Record<string, string>> };

/** Both directions of a client's conversation. Destroying `input` ends the launcher. */
export type Channel = { readonly input: Socket; readonly output: Socket };

const READING = constants.O_RDONLY | constants.O_NONBLOCK;
const WRITING = constants.O_WRONLY | constants.O_NONBLOCK;
/** macOS does not report the end of a FIFO, so there the launcher's process is polled instead. */
const LOOK_MS = 2000;

function requestOf({ command, args }: Words, cwd: string, assignments: readonly string[]): LaunchRequest {
  // Node could not pass such bytes on unchanged.
  if ([cwd, ...assignments].some((text) => text.includes('\ufffd'))) throw new Error('Not UTF-8');
  const variables = assignments.flatMap((assignment) => {
    const [, name, value = ''] = /^([^=]+)=(.*)$/s.exec(assignment) ?? [];
    return name === undefined || SHELL_VARIABLES.includes(name) ? [] : [[name, value]];
  });
  return { command, args, cwd, env: Object.fromEntries(variables) };
}

function procList(pid: number, file: 'cmdline' | 'environ'): string[] {
  return readFileSync(`/proc/${pid}/${file}`, 'utf8').split('\0').slice(0, -1);
}

function launcherWords(pid: number): Words | undefined {
  try {
    const [command, ...args] = procList(pid, 'cmdline');
    return unwrap({ command, args }, ['launcher']);
  } catch {
    return undefined;
  }
}

/** In a container the same command means another program. */
function hasOurRoot(pid: number): boolean {
  const [theirs, ours] = [statSync(`/proc/${pid}/root/`), statSync('/')];
  return theirs.dev === ours.dev && theirs.ino === ours.ino;
}

/** Opens the files and removes the ticket, or does neither. `launcherScript` explains the ticket. */
function accept(ticket: string, ...files: [path: string, flags: number][]): Socket[] {
  const opened: number[] = [];
  try {
    for (const [path, flags] of files) opened.push(openSync(path, flags));
    unlinkSync(ticket);
  } catch (error) {
    for (const fd of opened) closeSync(fd);
    throw error;
  }
  return opened.map((fd, index) => socketOn(fd, files[index]?.[1]));
}

function socketOn(fd: number, flags: number | undefined): Socket {
  return new Socket({ fd, readable: flags === READING, writable: flags === WRITING }).on('error', () => {});
}

type Admit<T> = (request: LaunchRequest) => T | undefined;
type Session<T> = Channel & { readonly admitted: T };

function takeOver<T>({ pid, ticket }: Knock, admit: Admit<T>): Session<T> | undefined {
  const words = launcherWords(pid);
  const admitted =
    words && hasOurRoot(pid)
      ? admit(requestOf(words, readlinkSync(`/proc/${pid}/cwd`), procList(pid, 'environ')))
      : undefined;
  if (!admitted) return undefined;
  const [input, output] = accept(
    ticket,
    [`/proc/${pid}/fd/${INPUT_FD}`, READING],
    [`/proc/${pid}/fd/${OUTPUT_FD}`, WRITING],
  ) as [Socket, Socket];
  input.on('close', () => launcherWords(pid) && signalProcess(pid, 'SIGTERM'));
  return { input, output, admitted };
}

/**
 * The launcher sends its folder, the number of words, the words and its variables.
 * Each field ends in a zero byte, and an empty field ends the request.
 */
async function readRequest(input: Socket): Promise<LaunchRequest> {
  let received = Buffer.alloc(0);
  for await (const chunk of input.iterator({ destroyOnReturn: false })) {
    received = Buffer.concat([received, chunk]);
    const [cwd = '', count, command = '', ...rest] = received.toString().split('\0');
    const args = rest.splice(0, Number(count) - 1);
    if (rest.at(-2) === '') return requestOf({ command, args }, realpathSync(cwd), rest);
  }
  throw new Error('The launcher has gone');
}

async function relay<T>({ pid, ticket }: Knock, admit: Admit<T>): Promise<Session<T> | undefined> {
  const input = socketOn(openSync(`${ticket}.in`, READING), READING);
  if (process.platform === 'darwin') {
    const looking = setInterval(() => signalProcess(pid, 0) || input.destroy(), LOOK_MS).unref();
    input.on('close', () => clearInterval(looking));
  }
  let session: Session<T> | undefined;
  try {
    const admitted = admit(await readRequest(input));
    if (admitted) session = { input, output: accept(ticket, [`${ticket}.out`, WRITING])[0] as Socket, admitted };
    return session;
  } finally {
    if (!session) input.destroy();
    for (const end of ['in', 'out']) rmSync(`${ticket}.${end}`, { force: true });
  }
}

/**
 * Reads a launcher's request, and connects to it if `admit` returns something. On any failure the ticket stays, which
 * tells the launcher to run the server directly.
 */
export async function openSession<T>(knock: Knock, admit: Admit<T>): Promise<Session<T> | undefined> {
  let session: Session<T> | undefined;
  try {
    session = knock.way === 'pipes' ? takeOver(knock, admit) : await relay(knock, admit);
  } catch {
    // The launcher has given up, or the system keeps us from looking into it.
  }
  // A launcher that has handed over its pipes has nothing left to do, and waking it would take time from Codex.
  if (!session || knock.way === 'relay') signalProcess(knock.pid, WAKE);
  return session;
}
