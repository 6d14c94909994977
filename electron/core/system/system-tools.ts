import { execFile } from 'node:child_process';
import { join } from 'node:path';

const TIMEOUT_MS = 5000;

export function inSystem32(program: string): string {
  return join(process.env.SystemRoot ?? 'C:\\Windows', 'System32', program);
}

/** What one of the system's own programs prints. Nothing if it fails. */
export function printedBy(program: string, args: string[]): Promise<string> {
  return new Promise((resolve) =>
    execFile(program, args, { timeout: TIMEOUT_MS, windowsHide: true }, (error, stdout) =>
      resolve(error ? '' : stdout),
    ),
  );
}
