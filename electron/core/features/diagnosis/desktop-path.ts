import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';

const MAC_PATH = '/usr/bin:/bin:/usr/sbin:/sbin';
const LINUX_PATH = '/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin:/snap/bin';

async function hasDesktopCodex(home: string): Promise<boolean> {
  if (process.platform === 'darwin')
    return ['/', home].some((root) => existsSync(join(root, 'Applications/Codex.app')));
  const folders = ['/usr/share', join(home, '.local/share')].map((share) => join(share, 'applications'));
  const launchers = await Promise.all(folders.map((folder) => readdir(folder).catch(() => [])));
  return launchers.flat().some((name) => /codex.*\.desktop$/i.test(name));
}

/**
 * The `PATH` of a Codex that is started from a dock or a launcher, or undefined if no such Codex is installed.
 * `ownPath` is Patchbay's, if it was started that way itself. Windows gives every program the same `PATH`.
 */
export async function desktopPath(home: string, ownPath: string | undefined): Promise<string | undefined> {
  if (process.platform === 'win32' || !(await hasDesktopCodex(home))) return undefined;
  return ownPath ?? (process.platform === 'darwin' ? MAC_PATH : LINUX_PATH);
}
