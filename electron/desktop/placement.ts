import { join } from 'node:path';
import { type BrowserWindow, type Rectangle, screen } from 'electron';
import * as z from 'zod/mini';
import { dataFolder } from '../core/host.ts';
import { format } from '../core/system/stored.ts';

type Placement = Rectangle & { readonly maximized: boolean };

const placements = format<Placement>(1, 'cache', () =>
  z.object({ x: z.int(), y: z.int(), width: z.int(), height: z.int(), maximized: z.boolean() }),
);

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

/** A file that cannot be used must not keep the window from opening or closing. */
function ifPossible(step: () => void): void {
  try {
    step();
  } catch (error) {
    console.error(error);
  }
}

/** Puts the window where it was last closed. */
export function keepPlacement(window: BrowserWindow): void {
  const file = join(dataFolder(process.env), 'window.json');
  ifPossible(() => {
    const last = placements.read(file);
    if (last) window.setBounds(onDisplay(last));
    if (last?.maximized) window.maximize();
  });
  window.on('close', () =>
    ifPossible(() => placements.write(file, { ...window.getNormalBounds(), maximized: window.isMaximized() })),
  );
}
