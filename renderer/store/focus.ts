import { create } from 'zustand';

const useFocus = create(() => ({ count: 0 }));

window.addEventListener('focus', () => useFocus.setState(({ count }) => ({ count: count + 1 })));

/** Grows each time the user comes back to the window: a revision for what no event reports. */
export function useFocusCount(): number {
  return useFocus(({ count }) => count);
}
