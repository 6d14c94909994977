import { statSync } from 'node:fs';
import Module from 'node:module';
import { join, resolve } from 'node:path';
import envPaths from 'env-paths';
import type { Variables } from './system/environment.ts';
import { makeFolder } from './system/ownership.ts';

/** Whether the system starts the app at login. */
export type LoginItem = { isOn(): boolean; turn(on: boolean): void };

/** What differs between the desktop app and one run of the CLI. */
export type Host = {
  readonly env: Variables;
  /** What the CLI looks at. The desktop app keeps its own choice. */
  readonly project?: string;
  readonly profile?: string;
  /** Has a private Codex confirm each edit when no daemon runs. The desktop app always does, in the background. */
  readonly verify?: boolean;
  /** Where the administrator's files are, if not in the system's usual place. */
  readonly systemFolder?: string;
  /** Set by a host that stays: the core then watches the config, supervises servers and asks the login shell. */
  readonly desktop?: {
    openFile(file: string): Promise<void>;
    chooseFolder(startIn: string): Promise<string | null>;
    /** The system's languages, the most wanted first. */
    languages?(): readonly string[];
    /** No process starts before this resolves, so that none competes with the window's first frame. */
    readonly headStart?: Promise<void>;
    readonly loginItem?: LoginItem;
  };
};

/** The signals on which a host stops its servers and ends. */
export const QUIT_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** Where Patchbay keeps its settings, history and caches. */
export function dataFolder(env: Variables): string {
  return resolve(env.PATCHBAY_HOME || envPaths('patchbay', { suffix: '' }).data);
}

/** The program that starts this app again. */
export function ownProgram(): string {
  // An AppImage is unmounted when its process ends. The terminal of another AppImage has these variables too.
  const { APPIMAGE, APPDIR } = process.env;
  return APPIMAGE && APPDIR && process.execPath.startsWith(APPDIR) ? APPIMAGE : process.execPath;
}

/** Has Node keep what it compiles from now on, so that the next start is quicker. Node has this since 22.8. */
export function useCompileCache(env: Variables): void {
  const { enableCompileCache } = Module as { enableCompileCache?(folder: string): void };
  // Node caches by path, and an AppImage is mounted at a new one each time.
  if (!enableCompileCache || ownProgram() !== process.execPath) return;
  const folder = join(dataFolder(env), 'compile-cache');
  try {
    // Node runs what it finds there, and would make the folders open to other users.
    makeFolder(folder, 0o700);
    // Root must neither run another user's cache nor leave its own files there.
    if (statSync(folder).uid === (process.geteuid?.() ?? 0)) enableCompileCache(folder);
  } catch {
    // Without the cache, starting only takes longer.
  }
}
