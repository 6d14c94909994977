import {
  closeSync,
  constants,
  linkSync,
  openSync,
  readFileSync,
  readlinkSync,
  readSync,
  realpathSync,
  rmSync,
  statSync,
  unlinkSync,
} from 'node:fs';
import { Socket } from 'node:net';
import { dirname, join } from 'node:path';
import { unwrap, type Words } from '../../config/wrappers/nesting.ts';
import { SHELL_VARIABLES } from '../../config/wrappers/wrapper.ts';
import { signalProcess } from '../../system/process-tree.ts';
import type { Knock } from './door.ts';
import { Journal } from './journal.ts';
import { INPUT_FD, OUTPUT_FD, WAKE } from './script.ts';

type Surroundings = Words & { readonly cwd: string; readonly env: Readonly<Record<string, string>> };

/** How Codex asked for a server to be started. */
export type LaunchRequest = Surroundings & { readonly umask: number; readonly entry?: string };

/** Both directions of a client's conversation. */
export type Channel = {
  readonly input: Socket;
  readonly output: Socket;
  readonly journal: Journal;
  /** It comes from a hub that has ended. */
  readonly isReturning: boolean;
  /** Ends the launcher too. */
  close(): void;
  /** Lets go of the pipes, and leaves the launcher and its journal to the next hub. */
  detach(): void;
};

const TICKET = /^(\d+)\n(new|again) ([\w-]*)\n$/;
const BESIDE_TICKET = ['life', 'opening', 'unanswered', 'ask', 'in', 'out'];
const READING = constants.O_RDONLY | constants.O_NONBLOCK;
const WRITING = constants.O_WRONLY | constants.O_NONBLOCK;
/** macOS does not report the end of a FIFO, so there it is polled. */
const LOOK_MS = 2000;
/** By then the handshake is over, which a look in vain would slow. */
const FIRST_LOOK_MS = 100;
const LOOK_BYTES = 2048;

function requestOf({ command, args }: Words, cwd: string, assignments: readonly string[]): Surroundings {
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

function inspect(pid: number): Surroundings | undefined {
  const words = launcherWords(pid);
  return words && hasOurRoot(pid)
    ? requestOf(words, readlinkSync(`/proc/${pid}/cwd`), procList(pid, 'environ'))
    : undefined;
}

function socketOn(fd: number, flags: number): Socket {
  return new Socket({ fd, readable: flags === READING, writable: flags === WRITING }).on('error', () => {});
}

/**
 * The launcher sends its folder, the number of words, the words and its variables.
 * Each field ends in a zero byte, and an empty field ends the request.
 */
async function readRequest(ticket: string): Promise<Surroundings | undefined> {
  let received = Buffer.alloc(0);
  for await (const chunk of inputOn(openSync(`${ticket}.ask`, READING))) {
    received = Buffer.concat([received, chunk]);
    const [cwd = '', count, command = '', ...rest] = received.toString().split('\0');
    const args = rest.splice(0, Number(count) - 1);
    const end = rest.indexOf('');
    if (end >= 0 && end < rest.length - 1) return requestOf({ command, args }, realpathSync(cwd), rest.slice(0, end));
  }
  return undefined;
}

/** No system reports the end of a FIFO that had ended before it was opened, so this looks for itself. */
function inputOn(fd: number): Socket {
  const input = socketOn(fd, READING);
  function look(): void {
    const buffer = Buffer.allocUnsafe(LOOK_BYTES);
    try {
      const length = readSync(fd, buffer);
      input.push(length > 0 ? buffer.subarray(0, length) : null);
      // What was left in the FIFO may hide its end.
      if (length > 0) look();
    } catch {
      // Nothing has come yet.
    }
  }
  setTimeout(() => input.destroyed || look(), FIRST_LOOK_MS).unref();
  if (process.platform === 'darwin') {
    const looking = setInterval(() => input.destroyed || look(), LOOK_MS).unref();
    input.on('close', () => clearInterval(looking));
  }
  return input;
}

/** Opens the pipes and removes the ticket, or does neither. `launcherScript` explains the ticket. */
function accept({ way, pid, ticket }: Knock, isReturning: boolean): Channel {
  const pipes = `/proc/${pid}/fd`;
  const opened: number[] = [];
  let journal: Journal | undefined;
  try {
    opened.push(openSync(way === 'pipes' ? `${pipes}/${INPUT_FD}` : `${ticket}.in`, READING));
    opened.push(openSync(way === 'pipes' ? `${pipes}/${OUTPUT_FD}` : `${ticket}.out`, WRITING));
    journal = new Journal(ticket, isReturning);
    rmSync(`${ticket}.life`, { force: true });
    linkSync(join(dirname(ticket), 'life'), `${ticket}.life`);
    unlinkSync(ticket);
  } catch (error) {
    for (const fd of opened) closeSync(fd);
    journal?.close();
    throw error;
  }
  const [input, output] = [inputOn(opened[0] as number), socketOn(opened[1] as number, WRITING)];
  let isOver = false;
  function detach(): void {
    isOver = true;
    for (const stream of [input, output]) stream.destroy();
    journal?.close();
  }
  function close(): void {
    if (isOver) return;
    if (process.platform !== 'linux' || launcherWords(pid)) signalProcess(pid, 'SIGTERM');
    detach();
    for (const name of BESIDE_TICKET) rmSync(`${ticket}.${name}`, { force: true });
  }
  return { input, output, journal, isReturning, close, detach };
}

/**
 * Reads a launcher's request, and connects to it if `admit` returns something. A knock may be an old one, whose
 * launcher has been served, has given up or is about to knock again. Such a knock has no whole ticket or request.
 */
export async function openSession<T>(
  knock: Knock,
  admit: (request: LaunchRequest) => T | undefined,
): Promise<(Channel & { readonly admitted: T }) | undefined> {
  const { way, pid, ticket } = knock;
  try {
    const [, umask, visit, entry] = TICKET.exec(readFileSync(ticket, 'utf8')) ?? [];
    if (umask === undefined) return undefined;
    const surroundings = way === 'pipes' ? inspect(pid) : await readRequest(ticket);
    if (!surroundings && way === 'relay') return undefined;
    const admitted =
      surroundings && admit({ ...surroundings, umask: Number.parseInt(umask, 8), entry: entry || undefined });
    const session = admitted ? { ...accept(knock, visit === 'again'), admitted } : undefined;
    // A new launcher that has lent its pipes has nothing to do, and waking it would take time from Codex.
    if (!session || way === 'relay' || session.isReturning) signalProcess(pid, WAKE);
    return session;
  } catch (error) {
    // A missing ticket is no refusal. Otherwise the system keeps us from looking into the launcher.
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') signalProcess(pid, WAKE);
    return undefined;
  }
}
