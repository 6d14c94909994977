import { idOf, type Server } from '../config/server.ts';
import type { Memory } from './memory/memory.ts';
import type { PreferenceStore } from './preferences.ts';

/** The user's consent that servers start without being asked for. */
export type AutoStart = {
  allows(server: Server): boolean;
  /** Other servers have come into view. None of them starts until the user checks them all. */
  hold(): Promise<void>;
  /** The user has checked them all. */
  release(): Promise<void>;
};

/** For a process that ends with its command. */
export const NO_AUTO_START: AutoStart = { allows: () => false, async hold() {}, async release() {} };

export function openAutoStart(preferences: PreferenceStore, memory: Memory): AutoStart {
  const isReleased = (): boolean => preferences.get().checkedOnce === true && !preferences.get().view?.held;
  return {
    allows: (server) => isReleased() && !memory(idOf(server)).preferences().manualStart,
    hold: () => preferences.update(({ view }) => ({ view: { ...view, held: true } })),
    async release() {
      if (!isReleased())
        await preferences.update(({ view }) => ({ checkedOnce: true, view: { ...view, held: false } }));
    },
  };
}
