import { existsSync, type FSWatcher, lstatSync, readlinkSync, realpathSync, statSync, watch } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';

/** An editor's save is several events: truncate and write, or write, rename and chmod. */
const SETTLE_MS = 40;
/** A file that is saved in place is empty for a moment, which a slow disk draws out. */
const EMPTY_MS = 250;
const MAX_LINKS = 8;

export type Watcher = {
  follow(files: readonly string[]): void;
  /** Whether a file may be in the middle of being saved. If so, a change is reported once it no longer is. */
  isMidSave(): boolean;
  close(): void;
};

function isJustEmptied(file: string): boolean {
  try {
    const { size, mtimeMs } = statSync(file);
    return size === 0 && Math.abs(Date.now() - mtimeMs) < EMPTY_MS;
  } catch {
    return false;
  }
}

/**
 * The directory entries whose change can change what `path` reads: the file or its first missing ancestor,
 * the folder that holds it, and the same again behind each link.
 */
function entriesBehind(path: string, links = 0): string[] {
  const parent = dirname(path);
  if (!existsSync(parent)) return entriesBehind(parent, links);
  const isLink = links < MAX_LINKS && lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return [path, parent, ...(isLink ? entriesBehind(resolve(realpathSync(parent), readlinkSync(path)), links + 1) : [])];
}

/** Watches folders rather than files, so that a file may be replaced, relinked, or not exist yet. */
export function watchFiles(onChange: () => void): Watcher {
  let files: readonly string[] = [];
  let watchers: FSWatcher[] = [];
  let timer: NodeJS.Timeout | undefined;

  function settle(): void {
    clearTimeout(timer);
    timer = setTimeout(() => {
      arm();
      if (!isMidSave()) onChange();
    }, SETTLE_MS);
  }

  function isMidSave(): boolean {
    const isSo = files.some(isJustEmptied);
    if (isSo) settle();
    return isSo;
  }

  function watchEntry(entry: string): FSWatcher[] {
    const name = basename(entry);
    return [watch(dirname(entry), (_event, changed) => (changed ?? name) === name && settle()).on('error', settle)];
  }

  function arm(): void {
    const previous = watchers;
    watchers = files.flatMap((file) => {
      try {
        return entriesBehind(file).flatMap(watchEntry);
      } catch {
        // A folder that cannot be watched cannot be read either, and reading it reports that.
        return [];
      }
    });
    for (const watcher of previous) watcher.close();
  }

  return {
    follow(next) {
      if (next.join('\0') === files.join('\0')) return;
      files = next;
      arm();
    },
    isMidSave,
    close() {
      clearTimeout(timer);
      files = [];
      arm();
    },
  };
}
