import { useDeferredValue } from 'react';
import { create } from 'zustand';

export const useFirstFrame = create(() => false);

/** Whether the list has been on screen. Everything else waits for that, and then gives way to input. */
export function useDrawn(): boolean {
  return useDeferredValue(useFirstFrame());
}

export function onceDrawn(act: () => void): void {
  const stop = useFirstFrame.subscribe(() => {
    stop();
    act();
  });
}

export function markDrawnAfterFrame(): void {
  const mark = (): void => useFirstFrame.setState(true);
  // A hidden window draws no frames.
  if (document.hidden) mark();
  else requestAnimationFrame(() => setTimeout(mark));
}
