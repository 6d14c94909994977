export const isMac = navigator.platform.startsWith('Mac');

const MAC_MODIFIERS: Record<string, string> = { CmdOrCtrl: '⌘', Shift: '⇧', Alt: '⌥' };

/** An Electron accelerator as this system writes it. */
export function spellShortcut(shortcut: string): string {
  if (isMac) return shortcut.replace(/(\w+)\+/g, (_, modifier: string) => MAC_MODIFIERS[modifier] ?? modifier);
  return shortcut.replace('CmdOrCtrl', 'Ctrl').replaceAll('+', ' ');
}
