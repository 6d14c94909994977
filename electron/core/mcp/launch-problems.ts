import { closeSync, existsSync, openSync, readSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import which from 'which';
import { type Problem, problem } from '../contract/problem.ts';
import type { Command, Exit } from '../system/process-tree.ts';

export function isPath(word: string): boolean {
  return /[\\/]/.test(word);
}

export function findProgram({ command, cwd, env }: Omit<Command, 'args'>): string | null {
  if (!isPath(command)) return which.sync(command, { path: env.PATH ?? '', nothrow: true });
  return existsSync(resolve(cwd, command)) ? resolve(cwd, command) : null;
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** The first bytes of a file, or null if it cannot be read. */
export function headOf(file: string): string | null {
  const head = Buffer.alloc(128);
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
  // Node hands such a script to `sh`; Codex on Linux does not.
  const program = process.platform === 'linux' && findProgram(launch);
  const isBare = program && which.sync(program, { nothrow: true }) && isBareScript(program);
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
