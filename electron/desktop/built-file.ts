import { join } from 'node:path';
import { app } from 'electron';

/** The path of a file that the build made. */
export function builtFile(...path: string[]): string {
  return join(app.getAppPath(), 'dist', ...path);
}
