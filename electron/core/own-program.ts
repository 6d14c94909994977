/** The program that starts this app again. */
export function ownProgram(): string {
  // An AppImage is unmounted when its process ends. The terminal of another AppImage has these variables too.
  const { APPIMAGE, APPDIR } = process.env;
  return APPIMAGE && APPDIR && process.execPath.startsWith(APPDIR) ? APPIMAGE : process.execPath;
}
