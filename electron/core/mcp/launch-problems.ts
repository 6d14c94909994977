import { closeSync, existsSync, openSync, readSync, statSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { type Problem, problem } from '../contract/problem.ts';
import type { Command, Exit } from '../system/process-tree.ts';
import { findOn, isPath } from '../system/programs.ts';

const isWindows = process.platform === 'win32';

/** Codex tries the server's `PATH` with every extension, and then Rust its own places with `.exe`. */
function findOnWindows({ command, cwd, env }: Omit<Command, 'args'>): string | null {
  if (isPath(command)) return findOn('', resolve(cwd, command));
  const { SystemRoot = 'C:\\Windows', PATH } = process.env;
  const ofRust = [join(SystemRoot, 'System32'), SystemRoot, PATH].join(delimiter);
  return findOn(env.PATH, command) ?? findOn(ofRust, command, '.EXE');
}

export function findProgram(launch: Omit<Command, 'args'>): string | null {
  const { command, cwd, env } = launch;
  const found = isWindows ? findOnWindows(launch) : !isPath(command) && findOn(env.PATH, command);
  return found || (isPath(command) && existsSync(resolve(cwd, command)) ? resolve(cwd, command) : null);
}

/** On Windows the program is given by its whole path, so that none in the working folder can take its place. */
export function located(launch: Command): Command {
  return isWindows ? { ...launch, command: findProgram(launch) ?? launch.command } : launch;
}

/** Node would hand these to `cmd.exe`, which exits with 9009 or opens the file in whatever program claims it. */
function obstacleOnWindows(launch: Command): Problem | null {
  const { command } = launch;
  const program = findProgram(launch);
  if (!program) return problem('command-not-found', { command });
  return /\.(?:exe|com|cmd|bat)$/i.test(program) ? null : problem('not-executable', { command });
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** The first bytes of a file, or null if it cannot be read. */
export function headOf(file: string, bytes = 256): string | null {
  const head = Buffer.alloc(bytes);
  try {
    const descriptor = openSync(file, 'r');
    const length = readSync(descriptor, head);
    closeSync(descriptor);
    return head.toString('latin1', 0, length);
  } catch {
    return null;
  }
}

function isBareScript(file: string): boolean {
  const head = headOf(file);
  return head !== null && !head.includes('\0') && !head.startsWith('#!');
}

/** What would stop Codex from launching the command, where Node would not say or would go ahead. */
export function obstacleTo(launch: Command): Problem | null {
  if (!isFolder(launch.cwd)) return problem('cwd-not-found', { cwd: launch.cwd });
  if (!launch.command) return problem('command-not-found', { command: '' });
  if (isWindows) return obstacleOnWindows(launch);
  // Node hands such a script to `sh`; Codex on Linux does not.
  const program = process.platform === 'linux' && findProgram(launch);
  const isBare = program && findOn('', program) && isBareScript(program);
  return isBare ? problem('no-shebang', { command: launch.command }) : null;
}

export function describeExit(exit: Exit, launch: Command, afterMs: number): Problem {
  const { command } = launch;
  if ('error' in exit) {
    const { code, message } = exit.error as NodeJS.ErrnoException;
    if (code === 'EACCES') return problem('not-executable', { command });
    if (code !== 'ENOENT' && code !== 'ENOTDIR') return problem('launch-failed', { detail: message });
    return problem(findProgram(launch) ? 'interpreter-not-found' : 'command-not-found', { command });
  }
  const { code, signal } = exit;
  const seconds = afterMs / 1000;
  return signal
    ? { ...problem('killed', { signal, seconds }), evidence: { signal, afterMs } }
    : { ...problem('exited', { code: code ?? 0, seconds }), evidence: { exitCode: code ?? 0, afterMs } };
}
