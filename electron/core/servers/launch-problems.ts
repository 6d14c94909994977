import { closeSync, existsSync, openSync, readSync, statSync } from 'node:fs';
import { isAbsolute, resolve } from 'node:path';
import which from 'which';
import { type Problem, problem } from '../contract/problem.ts';
import type { Command, Exit } from './process-tree.ts';

const SCRIPT_FILE = /\.(?:[cm]?[jt]s|py|rb|php|sh|ps1|jar|dll|csproj|json|ya?ml|toml|env)$/i;

function isPath(word: string): boolean {
  return /[\\/]/.test(word);
}

function findProgram({ command, cwd, env }: Command): string | null {
  if (!isPath(command)) return which.sync(command, { path: env.PATH ?? '', nothrow: true });
  return existsSync(resolve(cwd, command)) ? resolve(cwd, command) : null;
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

function isBareScript(file: string): boolean {
  const head = Buffer.alloc(128);
  try {
    const descriptor = openSync(file, 'r');
    const length = readSync(descriptor, head);
    closeSync(descriptor);
    return !head.subarray(0, length).includes(0) && head.toString('latin1', 0, 2) !== '#!';
  } catch {
    return false;
  }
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

/** `~` and `$VAR` are not relative to anything: Codex leaves them as they are, so they fail in every folder. */
function isRelative(path: string): boolean {
  return !isAbsolute(path) && !/^[~$%]/.test(path);
}

/** Whether the failure comes from a relative path, and so might not happen in another folder. */
export function comesFromRelativePath(
  { code, evidence }: Problem,
  { command, args = [], cwd = '.' }: { command: string; args?: readonly string[]; cwd?: string },
  folder: string,
): boolean {
  if (!cwd || !isRelative(cwd)) return false;
  if (code === 'cwd-not-found') return true;
  if (code === 'command-not-found') return isPath(command) && isRelative(command) && !/\s/.test(command);
  if (code !== 'exited') return false;
  const stderr = evidence?.stderr?.join('\n') ?? '';
  return args
    .map((arg) => arg.replace(/^--[\w-]+=/, ''))
    .filter((arg) => isRelative(arg) && !/^[-@]|[\s:]/.test(arg) && !existsSync(resolve(folder, cwd, arg)))
    .some(
      // A package or an image also has a slash in its name, so a bare word counts only if the server took it for a path.
      (arg) => /^\.\.?[\\/]/.test(arg) || SCRIPT_FILE.test(arg) || stderr.includes(resolve(folder, cwd, arg)),
    );
}
