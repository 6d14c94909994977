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
import { readEntry, SHELL_VARIABLES, type Words } from '../../config/launcher-entry.ts';
import { signalProcess } from '../../system/process-tree.ts';
import type { Knock } from './door.ts';
import { INPUT_FD, OUTPUT_FD, WAKE } from './launcher.ts';

/** How Codex asked for a server to be started. */
export type Wish = Words & { readonly cwd: string; readonly env: Readonly<Record<string, string>> };

/** Both directions of a client's conversation. Destroying `input` ends the launcher. */
export type Channel = { readonly input: Socket; readonly output: Socket };

const READING = constants.O_RDONLY | constants.O_NONBLOCK;
const WRITING = constants.O_WRONLY | constants.O_NONBLOCK;
/** macOS does not report the end of a FIFO, so there the launcher is looked for instead. */
const LOOK_MS = 2000;

function wishOf({ command, args }: Words, cwd: string, assignments: readonly string[]): Wish {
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
    return readEntry({ command, args });
  } catch {
    return undefined;
  }
}

/** In a container the same command means another program. */
function hasOurRoot(pid: number): boolean {
  const [theirs, ours] = [statSync(`/proc/${pid}/root/`), statSync('/')];
  return theirs.dev === ours.dev && theirs.ino === ours.ino;
}

/** Opens the files and takes the ticket, or does neither. Nothing is read before the ticket is ours. */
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

type Host<T> = (wish: Wish) => T | undefined;
type Visit<T> = Channel & { readonly welcome: T };

function takeOver<T>({ pid, ticket }: Knock, host: Host<T>): Visit<T> | undefined {
  const words = launcherWords(pid);
  const welcome =
    words && hasOurRoot(pid)
      ? host(wishOf(words, readlinkSync(`/proc/${pid}/cwd`), procList(pid, 'environ')))
      : undefined;
  if (!welcome) return undefined;
  const [input, output] = accept(
    ticket,
    [`/proc/${pid}/fd/${INPUT_FD}`, READING],
    [`/proc/${pid}/fd/${OUTPUT_FD}`, WRITING],
  ) as [Socket, Socket];
  input.on('close', () => launcherWords(pid) && signalProcess(pid, 'SIGTERM'));
  return { input, output, welcome };
}

/** The folder, the number of words, the words and the variables each end in a zero byte, and one more ends them all. */
async function readWish(input: Socket): Promise<Wish> {
  let received = Buffer.alloc(0);
  for await (const chunk of input.iterator({ destroyOnReturn: false })) {
    received = Buffer.concat([received, chunk]);
    const [cwd = '', count, command = '', ...rest] = received.toString().split('\0');
    const args = rest.splice(0, Number(count) - 1);
    if (rest.at(-2) === '') return wishOf({ command, args }, realpathSync(cwd), rest);
  }
  throw new Error('The launcher has gone');
}

async function relay<T>({ pid, ticket }: Knock, host: Host<T>): Promise<Visit<T> | undefined> {
  const input = socketOn(openSync(`${ticket}.in`, READING), READING);
  if (process.platform === 'darwin') {
    const looking = setInterval(() => signalProcess(pid, 0) || input.destroy(), LOOK_MS).unref();
    input.on('close', () => clearInterval(looking));
  }
  let visit: Visit<T> | undefined;
  try {
    const welcome = host(await readWish(input));
    if (welcome) visit = { input, output: accept(ticket, [`${ticket}.out`, WRITING])[0] as Socket, welcome };
    return visit;
  } finally {
    if (!visit) input.destroy();
    for (const end of ['in', 'out']) rmSync(`${ticket}.${end}`, { force: true });
  }
}

/**
 * Finds out what a launcher wants, and accepts it if `host` has a welcome for that. Whatever goes wrong here, the
 * launcher still has its ticket, and runs the server directly.
 */
export async function answer<T>(knock: Knock, host: Host<T>): Promise<Visit<T> | undefined> {
  let visit: Visit<T> | undefined;
  try {
    visit = knock.way === 'pipes' ? takeOver(knock, host) : await relay(knock, host);
  } catch {
    // The launcher has given up, or the system keeps us from looking into it.
  }
  // A launcher that has handed over its pipes has nothing left to do, and waking it would take time from Codex.
  if (!visit || knock.way === 'relay') signalProcess(knock.pid, WAKE);
  return visit;
}
