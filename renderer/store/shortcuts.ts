import type { ActionName } from '../../electron/core/contract/actions.ts';

export const isMac = navigator.platform.startsWith('Mac');

export async function act(action: ActionName): Promise<void> {
  (await import('../features/palette/perform.tsx')).performUnlessBusy(action);
}

/** The native menu has every shortcut, but it is made after the first frame. These two work from the start. */
export function takeShortcut(event: KeyboardEvent): void {
  // `code` is for layouts that have no Latin letters.
  const is = (letter: string): boolean =>
    (isMac ? event.metaKey : event.ctrlKey) && (event.key.toUpperCase() === letter || event.code === `Key${letter}`);
  if (is('K')) focusSearch();
  else if (is('P') && event.shiftKey) void act('palette');
  else return;
  event.preventDefault();
}

export function focusSearch(): void {
  const field = document.querySelector<HTMLInputElement>('.search-field input');
  field?.focus();
  field?.select();
}
