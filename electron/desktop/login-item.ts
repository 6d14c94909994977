import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { app } from 'electron';
import type { LoginItem } from '../core/host.ts';
import { ownProgram } from '../core/host.ts';

const AT_LOGIN = '--at-login';

export function startedAtLogin(): boolean {
  return process.platform === 'darwin' ? app.getLoginItemSettings().wasOpenedAtLogin : process.argv.includes(AT_LOGIN);
}

/** A word of `Exec` is escaped twice: once as an argument, and once more as a value of the file. */
function execWord(word: string): string {
  const quoted = `"${word.replace(/["`$\\]/g, '\\$&').replaceAll('%', '%%')}"`;
  return quoted.replaceAll('\\', '\\\\').replaceAll('\n', '\\n');
}

function autostartFile(): string {
  return join(app.getPath('appData'), 'autostart', 'patchbay.desktop');
}

function autostartEntry(): string {
  const { env } = process;
  const words = [
    'env',
    ...['PATCHBAY_HOME', 'CODEX_HOME'].flatMap((name) => (env[name] ? `${name}=${env[name]}` : [])),
    ownProgram(),
    ...(app.isPackaged ? [] : [app.getAppPath()]),
    AT_LOGIN,
  ];
  return `[Desktop Entry]\nType=Application\nName=${app.name}\nExec=${words.map(execWord).join(' ')}\n`;
}

/** Electron has no login items on Linux, where desktops read the autostart folder. */
export const loginItem: LoginItem = {
  isOn: () => (process.platform === 'linux' ? existsSync(autostartFile()) : app.getLoginItemSettings().openAtLogin),
  turn(on) {
    if (process.platform !== 'linux') app.setLoginItemSettings({ openAtLogin: on });
    else if (!on) rmSync(autostartFile(), { force: true });
    else {
      mkdirSync(dirname(autostartFile()), { recursive: true });
      writeFileSync(autostartFile(), autostartEntry());
    }
  },
};
