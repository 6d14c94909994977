import { create } from 'zustand';

/** Whether the list has been on screen. Everything else waits for that, so that the list is usable first. */
export const useDrawn = create(() => false);

export function markDrawnAfterFrame(): void {
  const mark = (): void => useDrawn.setState(true);
  // A hidden window draws no frames.
  if (document.hidden) mark();
  else requestAnimationFrame(() => setTimeout(mark));
}
