import { join } from 'node:path';
import { format } from './stored.ts';

/** Patchbay's own settings. "Settings" alone always means Codex's. */
export type Preferences = {
  /** The user has pressed Check all, and so agreed that servers may start by themselves. */
  readonly checkedOnce?: boolean;
  readonly neverAutoStart?: readonly string[];
  readonly codexHome?: string;
  readonly codexProgram?: string;
  /** The login shell's `CODEX_HOME` when last asked, so that a launch need not wait for the shell. */
  readonly shellCodexHome?: string;
};

export type PreferenceStore = {
  get(): Preferences;
  update(changes: Preferences): void;
};

const stored = format<Preferences>(1, 'record');

export function openPreferences(dataFolder: string): PreferenceStore {
  const file = join(dataFolder, 'preferences.json');
  let current = stored.read(file) ?? {};
  return {
    get: () => current,
    update(changes) {
      const next = { ...stored.read(file), ...changes };
      stored.write(file, next);
      current = next;
    },
  };
}
