import { join } from 'node:path';
import { notesOf, noting, RUN_COMMAND, SHELL, type Wrapper } from './wrapper.ts';

/** How a shared entry starts. With `addedCwd`, its `cwd` is not the user's, and goes with the launcher. */
export type Launcher = { readonly file: string; readonly addedCwd: boolean };

/** Configs hold this text, and a shared entry is known by it. It runs the server even where the launcher is missing. */
const SCRIPT = `[ -O "$0" ] && command . "$0"; ${RUN_COMMAND}`;

export const launcher: Wrapper<Launcher> = {
  words: ({ file, addedCwd }, addedArgs) => [SHELL, '-c', noting(SCRIPT, { args: addedArgs, cwd: addedCwd }), file],
  guess: ([, , script = '', file = '']) => ({ file, addedCwd: notesOf(script).includes('cwd') }),
};

export function sharingFolder(dataFolder: string): string {
  return join(dataFolder, 'sharing');
}

export function launcherFile(dataFolder: string): string {
  return join(sharingFolder(dataFolder), 'launcher.sh');
}
