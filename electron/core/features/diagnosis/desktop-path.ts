import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { findInDesktopApp } from '../../codex/find.ts';
import { loginEnvironment, type Variables } from '../../system/environment.ts';
import { homeFolder } from '../../system/folders.ts';

const MAC_PATH = '/usr/bin:/bin:/usr/sbin:/sbin';
const LINUX_PATH = '/usr/local/sbin:/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin:/snap/bin';
/** The desktop app waits this long for the login shell, and then keeps the `PATH` that it was started with. */
const SHELL_WAIT_MS = 5000;

const answers = new WeakMap<Variables, Promise<string | undefined>>();

async function hasDesktopCodex(env: Variables): Promise<boolean> {
  const folders = ['/usr/share', join(homeFolder(env), '.local/share')].map((share) => join(share, 'applications'));
  const launchers = await Promise.all(folders.map((folder) => readdir(folder).catch(() => [])));
  return findInDesktopApp(env) !== null || launchers.flat().some((name) => /codex.*\.desktop$/i.test(name));
}

/**
 * The `PATH` that Codex's desktop app ends up with, or undefined if that app is not installed. `dockPath` is
 * Patchbay's own, if it was started from a dock too. Windows gives every program the same `PATH`.
 */
export async function desktopPath(env: Variables, dockPath: string | undefined): Promise<string | undefined> {
  if (process.platform === 'win32' || !(await hasDesktopCodex(env))) return undefined;
  const { HOME, USER, SHELL } = env;
  // Version managers skip their set-up where they find the variables of an outer shell.
  const fromDock = { HOME, USER, SHELL, PATH: dockPath ?? (process.platform === 'darwin' ? MAC_PATH : LINUX_PATH) };
  const answer = answers.get(env) ?? loginEnvironment(fromDock, SHELL_WAIT_MS).then(({ variables }) => variables.PATH);
  answers.set(env, answer);
  return answer;
}
