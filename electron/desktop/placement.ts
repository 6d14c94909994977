import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type BrowserWindow, type Rectangle, screen } from 'electron';
import { dataFolder } from '../core/host.ts';

type Placement = Rectangle & { readonly maximized: boolean };

/** Moves and shrinks `bounds` into the nearest display, since the one they were on may be gone. */
function onDisplay(bounds: Rectangle): Rectangle {
  const area = screen.getDisplayMatching(bounds).workArea;
  const [width, height] = [Math.min(bounds.width, area.width), Math.min(bounds.height, area.height)];
  return {
    x: Math.max(area.x, Math.min(bounds.x, area.x + area.width - width)),
    y: Math.max(area.y, Math.min(bounds.y, area.y + area.height - height)),
    width,
    height,
  };
}

/** Puts the window where it was last closed. That is before the core has loaded, so the file is the window's own. */
export function keepPlacement(window: BrowserWindow): void {
  const file = join(dataFolder(process.env), 'window.json');
  try {
    const data: Placement = JSON.parse(readFileSync(file, 'utf8')).data;
    window.setBounds(onDisplay(data));
    if (data.maximized) window.maximize();
  } catch {
    // Electron refuses bounds that are not whole numbers, and the window opens where the system puts it.
  }
  window.on('close', () => {
    const data = { ...window.getNormalBounds(), maximized: window.isMaximized() };
    try {
      writeFileSync(file, JSON.stringify({ version: 1, data }), { mode: 0o600 });
    } catch {
      // A full disk must not keep the window from closing.
    }
  });
}
