import { mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { homedir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';
import { processesOf } from './processes.ts';

// Codex behaves differently under the system's temporary folder, and inside this checkout it would see a project.
const scratchRoot = join(homedir(), '.cache', 'patchbay-tests');
const isWindows = process.platform === 'win32';

/** What programs on Windows cannot do without. Under Wine, native modules are on `NODE_PATH`. */
const windowsVariables = (home: string) => ({
  ...Object.fromEntries(
    ['SystemRoot', 'ComSpec', 'PATHEXT', 'TEMP', 'TMP', 'NODE_PATH'].map((name) => [name, process.env[name]]),
  ),
  USERPROFILE: home,
  APPDATA: join(home, 'AppData', 'Roaming'),
  LOCALAPPDATA: join(home, 'AppData', 'Local'),
});

/** A throw-away user: a home folder, a Codex home and a Patchbay folder. */
export function createScratch(config?: string | Uint8Array) {
  mkdirSync(scratchRoot, { recursive: true });
  const root = realpathSync(mkdtempSync(join(scratchRoot, 'user-')));
  const home = join(root, 'home');
  const codexHome = join(home, '.codex');
  const configFile = join(codexHome, 'config.toml');
  mkdirSync(codexHome, { recursive: true });
  if (config !== undefined) writeFileSync(configFile, config);
  return {
    root,
    home,
    codexHome,
    configFile,
    env: {
      PATH: process.env.PATH,
      ...(isWindows ? windowsVariables(home) : { SHELL: '/bin/sh' }),
      HOME: home,
      CODEX_HOME: codexHome,
      PATCHBAY_HOME: join(root, 'patchbay'),
    } as Record<string, string>,
    read: (file = configFile) => readFileSync(resolve(home, file), 'utf8'),
    /** Writes a file, given relative to the home folder, and returns its path. */
    write(file: string, content: string | Uint8Array, mode?: number) {
      const path = resolve(home, file);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content, { mode });
      return path;
    },
    remove() {
      const removeAll = () => rmSync(root, { recursive: true, force: true, maxRetries: 3 });
      // Windows keeps a folder for as long as a process works in it, and only the asynchronous removal waits for that.
      if (isWindows) return rm(root, { recursive: true, force: true, maxRetries: 20 });
      try {
        removeAll();
      } catch (error) {
        if (error.code !== 'ENOTEMPTY') throw error;
        // An app that closes does not wait for the Codex that is judging its config, and Codex writes as it starts.
        const deadline = Date.now() + 20_000;
        while (processesOf({ home }).length > 0) if (Date.now() > deadline) throw error;
        removeAll();
      }
    },
  };
}

export type Scratch = ReturnType<typeof createScratch>;

/** A throw-away user that is removed when the test ends. */
export function scratch(config?: string | Uint8Array) {
  const user = createScratch(config);
  onTestFinished(user.remove);
  return user;
}
