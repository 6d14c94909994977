import { shell } from 'electron';

/** Opens a file in the system's editor, or shows it in its folder when no program handles it. */
export async function openFile(file: string): Promise<void> {
  const reveal = (): void => shell.showItemInFolder(file);
  if (process.platform !== 'linux') {
    const failure = await shell.openPath(file);
    if (failure) reveal();
    return;
  }
  // On Linux `shell.openPath` never settles. `xdg-open` may run as long as the editor does, so it is not awaited.
  const { spawn } = await import('node:child_process');
  spawn('xdg-open', [file], { detached: true, stdio: 'ignore' })
    .once('error', reveal)
    .once('exit', (code) => code && reveal());
}
