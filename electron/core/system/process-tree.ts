import { type ChildProcess, execFile } from 'node:child_process';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { settlesWithin } from './deadline.ts';
import { guard, OWNER, release } from './guardian.ts';
import { spawnPiped } from './pipes.ts';
import { listProcesses, MARKER, type ProcessRow } from './process-table.ts';

export type Command = {
  readonly command: string;
  readonly args: readonly string[];
  readonly cwd: string;
  readonly env: Readonly<Record<string, string>>;
  /** Run `command` as a line of the system's shell. */
  readonly shell?: boolean;
};

export type Exit = { readonly code: number | null; readonly signal: string | null } | { readonly error: Error };

export type StopTimings = {
  /** From closing stdin to SIGTERM. */
  readonly closeMs: number;
  /** From SIGTERM to SIGKILL. */
  readonly terminateMs: number;
};

const isWindows = process.platform === 'win32';
const POLL_MS = 40;
/** A process that is stuck in the kernel, or is not ours to signal, must not hold up quitting for ever. */
const KILL_MS = 2000;

let launches = 0;

/** False if the process has ended, or is another user's. Signal 0 only asks. */
export function signalProcess(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}

/** A process and everything that it starts. */
export class ProcessTree {
  readonly stdin: Writable;
  readonly stdout: Readable;
  readonly stderr: Readable;
  /** How the first process ended, or why it never ran. */
  readonly exited: Promise<Exit>;
  readonly #child: ChildProcess;
  readonly #marker = `${OWNER}/${++launches}/`;
  readonly #ward: { group: number | undefined } = { group: undefined };
  readonly #known = new Set<string>();
  #stopped: Promise<void> | undefined;

  constructor({ command, args, cwd, env, shell }: Command) {
    const variables = isWindows ? env : { ...env, [MARKER]: this.#marker };
    // On Windows a child that is not detached joins a job that the system ends together with Patchbay.
    const options = { cwd, env: variables, shell, detached: !isWindows, windowsHide: true };
    const { child, stdin, stdout, stderr } = spawnPiped(command, args, options);
    this.#child = child;
    this.exited = new Promise((resolve) =>
      child.on('exit', (code, signal) => resolve({ code, signal })).on('error', (error) => resolve({ error })),
    );
    this.stdin = stdin.on('error', () => {});
    this.stdout = stdout;
    this.stderr = stderr;
    if (isWindows) return;
    this.#ward.group = child.pid;
    guard(this.#ward);
    this.exited.then(() => (this.#stopped ? [] : this.#members()));
  }

  get pid(): number | undefined {
    return this.#child.pid;
  }

  /** Resolves when no process of the tree is left. */
  stop(timings: StopTimings): Promise<void> {
    this.#stopped ??= (isWindows ? this.#stopOnWindows(timings) : this.#stopOnUnix(timings)).finally(() => {
      for (const stream of [this.stdin, this.stdout, this.stderr]) stream.destroy();
    });
    return this.#stopped;
  }

  async #stopOnWindows({ closeMs, terminateMs }: StopTimings): Promise<void> {
    this.stdin.end();
    // There is no gentle signal here, so the closed stdin gets that time too.
    if (await settlesWithin(this.exited, closeMs + terminateMs)) return;
    const taskkill = join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', 'taskkill.exe');
    execFile(taskkill, ['/pid', String(this.#child.pid), '/t', '/f'], { windowsHide: true }, () => this.#child.kill());
    await settlesWithin(this.exited, KILL_MS);
  }

  async #stopOnUnix({ closeMs, terminateMs }: StopTimings): Promise<void> {
    // Look first: once a parent has exited, nothing else links it to a child that dropped the marker.
    let left = await this.#members();
    this.stdin.end();
    if (closeMs > 0) left = await settlesWithin(this.exited, closeMs).then(() => this.#members());
    const killAt = performance.now() + terminateMs;
    const asked = new Set<string>();
    for (; left.length > 0; left = await this.#members()) {
      const overdueMs = performance.now() - killAt;
      if (overdueMs > KILL_MS) break;
      for (const { pid, identity } of left) {
        if (overdueMs >= 0) signalProcess(pid, 'SIGKILL');
        else if (!asked.has(identity)) signalProcess(pid, 'SIGTERM');
        asked.add(identity);
      }
      const isFirstAlive = left.some(({ pid }) => pid === this.#child.pid);
      await (isFirstAlive ? settlesWithin(this.exited, POLL_MS) : sleep(POLL_MS));
    }
    await release(this.#ward);
  }

  /** The processes in its group, with its marker or seen before, and their descendants. */
  async #members(): Promise<ProcessRow[]> {
    const rows = await listProcesses();
    const ward = this.#ward;
    // The number of a group that has emptied may be given to a stranger.
    if (ward.group !== undefined && !rows.some(({ group }) => group === ward.group)) {
      ward.group = undefined;
      guard(ward);
    }
    const marked = `${MARKER}=${this.#marker}`;
    const members = new Set(
      rows.filter(
        (row) => row.group === ward.group || this.#known.has(row.identity) || row.environment().includes(marked),
      ),
    );
    for (const member of members) {
      this.#known.add(member.identity);
      for (const row of rows) if (row.parent === member.pid) members.add(row);
    }
    return [...members];
  }
}
