import { statSync } from 'node:fs';
import { join } from 'node:path';
import type { Variables } from '../system/environment.ts';
import { homeFolder } from '../system/folders.ts';
import { format } from '../system/stored.ts';

/** The file of a version manager's shim stays the same when Codex is upgraded, so no answer is kept for good. */
const KEPT_MS = 60 * 60_000;
const TIMEOUT_MS = 5000;
/** A Codex that gave no version may only have been slow, as at login. */
const RETRY_MS = 60_000;

type Asked = { readonly stamp: string; readonly at: number };

/** It needs no shape, since an entry counts only with the right stamp. */
const cache = format<Record<string, Asked & { readonly version: string }>>(1, 'cache');

function isFresh(asked: Asked, stamp: string): boolean {
  return asked.stamp === stamp && Math.abs(Date.now() - asked.at) < KEPT_MS;
}

/** Nothing if the program does not say. */
export type VersionReader = (program: string, env: Variables) => Promise<string | undefined>;

/** Asks a Codex for its version only when its file has changed, or the last answer is an hour old. */
export function createVersionReader(dataFolder: string): VersionReader {
  const file = join(dataFolder, 'codex-versions.json');
  const recent = new Map<string, Asked & { readonly version: ReturnType<VersionReader> }>();

  async function ask(program: string, env: Variables, stamp: string): ReturnType<VersionReader> {
    const { outputOf } = await import('./program.ts');
    // Codex writes into its home whenever it starts, unless that does not exist.
    const codex = { program, env, folder: homeFolder(env), codexHome: join(dataFolder, 'no-codex-home') };
    const { stdout } = await outputOf(codex, ['--version'], TIMEOUT_MS);
    const version = /^codex\S* (\d+\.\d+\.[\w.+-]+)/m.exec(stdout)?.[1];
    try {
      if (version) cache.write(file, { ...cache.read(file), [program]: { stamp, at: Date.now(), version } });
    } catch {
      // Without the cache, the next command only has to ask again.
    }
    return version;
  }

  async function askOrRetryLater(program: string, env: Variables, stamp: string): ReturnType<VersionReader> {
    const version = await ask(program, env, stamp).catch(() => undefined);
    if (!version) setTimeout(() => recent.delete(program), RETRY_MS).unref();
    return version;
  }

  return (program, env) => {
    const { ino, size, ctimeMs } = statSync(program, { throwIfNoEntry: false }) ?? {};
    const stamp = [ino, size, ctimeMs].join();
    const known = recent.get(program) ?? cache.read(file)?.[program];
    const entry =
      known && isFresh(known, stamp)
        ? { ...known, version: Promise.resolve(known.version) }
        : { stamp, at: Date.now(), version: askOrRetryLater(program, env, stamp) };
    recent.set(program, entry);
    return entry.version;
  };
}
