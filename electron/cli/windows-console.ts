import { fstatSync, openSync } from 'node:fs';
import { ReadStream } from 'node:tty';

/** Gives a program with windows the input of the console that it writes to, unless a file or a pipe feeds it. */
export function takeConsoleInput(): void {
  try {
    if (!process.stderr.isTTY || process.stdin.isTTY || !fstatSync(0).isCharacterDevice()) return;
    Object.defineProperty(process, 'stdin', { value: new ReadStream(openSync('\\\\.\\CONIN$', 'r+')) });
  } catch {
    // Questions then need their answers as options.
  }
}
