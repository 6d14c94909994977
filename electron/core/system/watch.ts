import { existsSync, lstatSync, readlinkSync, realpathSync, statSync, watch } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';

/** An editor's save is several events: truncate and write, or write, rename and chmod. */
const SETTLE_MS = 40;
/** A file that is saved in place is empty for a moment, which a slow disk draws out. */
const EMPTY_MS = 250;
const MAX_LINKS = 8;
const POLL_MS = 2000;

type Watch = { close(): void };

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

/** Undefined for what is no link, or cannot be looked at, as a socket on Windows. */
function linkTarget(path: string): string | undefined {
  try {
    return resolve(realpathSync(dirname(path)), readlinkSync(path));
  } catch {
    return undefined;
  }
}

function inodeOf(path: string): number | undefined {
  try {
    return lstatSync(path).ino;
  } catch {
    return undefined;
  }
}

/**
 * The directory entries whose change can change what `path` reads: the file or its first missing ancestor,
 * the folder that holds it, and the same again behind each link.
 */
function entriesBehind(path: string, isFile = true, links = 0): { entry: string; isFile: boolean }[] {
  const parent = dirname(path);
  if (!existsSync(parent)) return entriesBehind(parent, false, links);
  const target = links < MAX_LINKS && linkTarget(path);
  const own = [
    { entry: path, isFile },
    { entry: parent, isFile: false },
  ];
  return target ? [...own, ...entriesBehind(target, isFile, links + 1)] : own;
}

/**
 * Watches folders rather than files, so that a file may be replaced, relinked, or not exist yet. A watch on macOS
 * reports all that happens anywhere below its folder, which may be `~` or `/`, so there a folder's coming and going
 * is polled.
 */
export function watchFiles(onChange: () => void, pollsFolders = process.platform === 'darwin'): Watcher {
  let files: readonly string[] = [];
  let watchers: Watch[] = [];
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

  function watchEntry(entry: string): Watch {
    const name = basename(entry);
    return watch(dirname(entry), (_event, changed) => (changed ?? name) === name && settle()).on('error', settle);
  }

  function pollEntry(entry: string): Watch {
    const before = inodeOf(entry);
    const polling = setInterval(() => inodeOf(entry) !== before && settle(), POLL_MS);
    return { close: () => clearInterval(polling) };
  }

  function arm(): void {
    const previous = watchers;
    watchers = files.flatMap((file) => {
      try {
        return entriesBehind(file).map(({ entry, isFile }) =>
          (pollsFolders && !isFile ? pollEntry : watchEntry)(entry),
        );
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
