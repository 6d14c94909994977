import { type ChildProcess, execFileSync, type SpawnOptions } from 'node:child_process';
import { closeSync, constants, mkdtempSync, openSync, rmSync } from 'node:fs';
import { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import spawn from 'cross-spawn';

export type Piped = {
  readonly child: ChildProcess;
  readonly stdin: Writable;
  readonly stdout: Readable;
  readonly stderr: Readable;
};

type Pipe = { readonly read: number; readonly write: number };

/** Node has no `pipe()`, so these are FIFOs whose names are removed at once. Null if they cannot be made. */
function openPipes(): [Pipe, Pipe, Pipe] | null {
  const opened: number[] = [];
  let folder: string | undefined;
  function open(file: string, flags: number): number {
    const descriptor = openSync(file, flags | constants.O_NONBLOCK);
    opened.push(descriptor);
    return descriptor;
  }
  const pipeAt = (file: string): Pipe => ({
    read: open(file, constants.O_RDONLY),
    write: open(file, constants.O_WRONLY),
  });
  try {
    folder = mkdtempSync(join(tmpdir(), 'patchbay-pipes-'));
    const files = [join(folder, 'in'), join(folder, 'out'), join(folder, 'err')] as const;
    execFileSync('mkfifo', files, { env: { PATH: `/usr/bin:/bin:${process.env.PATH}` }, stdio: 'ignore' });
    return [pipeAt(files[0]), pipeAt(files[1]), pipeAt(files[2])];
  } catch {
    opened.forEach(closeSync);
    return null;
  } finally {
    if (folder) rmSync(folder, { recursive: true, force: true });
  }
}

/**
 * Starts a process with pipes for its three streams, as Codex does. Node would give it sockets, on which Linux cannot
 * open `/dev/stdin` and which Codex's sandbox forbids it to inspect. macOS opens those names on any descriptor, and
 * on Windows Node makes pipes itself. The streams stay open when the process exits: it may have handed them on.
 */
export function spawnPiped(command: string, args: readonly string[], options: SpawnOptions): Piped {
  const pipes = process.platform === 'linux' && openPipes();
  if (!pipes) {
    const child = spawn(command, args, options);
    const { stdin, stdout, stderr } = child;
    // Node closes the stdin that it knows of when the process exits.
    child.stdin = null;
    return { child, stdin, stdout, stderr } as Piped;
  }
  const [input, output, errors] = pipes;
  const theirs = [input.read, output.write, errors.write];
  try {
    return {
      child: spawn(command, args, { ...options, stdio: theirs }),
      stdin: new Socket({ fd: input.write, readable: false }),
      stdout: new Socket({ fd: output.read, writable: false }),
      stderr: new Socket({ fd: errors.read, writable: false }),
    };
  } catch (error) {
    [input.write, output.read, errors.read].forEach(closeSync);
    throw error;
  } finally {
    theirs.forEach(closeSync);
  }
}
