import { BrowserWindow, dialog, type OpenDialogOptions } from 'electron';

export async function chooseFolder(): Promise<string | null> {
  const options: OpenDialogOptions = { properties: ['openDirectory'] };
  const parent = BrowserWindow.getFocusedWindow();
  const { filePaths } = await (parent ? dialog.showOpenDialog(parent, options) : dialog.showOpenDialog(options));
  return filePaths[0] ?? null;
}
