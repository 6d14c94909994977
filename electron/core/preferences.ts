import { join } from 'node:path';
import type { Language } from './contract/messages/index.ts';
import { format } from './stored.ts';

/** Patchbay's own settings. "Settings" alone always means Codex's. */
export type Preferences = {
  /** The user has pressed Check all, and so agreed that servers may start by themselves. */
  readonly checkedOnce?: boolean;
  readonly neverAutoStart?: readonly string[];
  /** What the window looks at. While `held`, that is newly chosen and nothing starts by itself. */
  readonly view?: { readonly project?: string; readonly profile?: string; readonly held?: boolean };
  /** Project folders that were chosen or written to. Edits keep them loadable, like the ones that Codex lists. */
  readonly knownFolders?: readonly string[];
  /** Files that git tracks, and that the user has been told of. */
  readonly trackedFiles?: readonly string[];
  /** The servers whose new tools get a suggested limit, each with the tools that have had their turn. */
  readonly seeding?: readonly { readonly server: string; readonly seen: readonly string[] }[];
  /** Without one, the app follows the system. */
  readonly language?: Language;
  readonly codexHome?: string;
  readonly codexProgram?: string;
  /** The login shell's `CODEX_HOME` when last asked, so that a launch need not wait for the shell. */
  readonly shellCodexHome?: string;
};

export type PreferenceStore = {
  get(): Preferences;
  /** The changes are made from what is stored now, since the app and the CLI share the file. */
  update(changes: (stored: Preferences) => Preferences): void;
};

const stored = format<Preferences>(1, 'record');

export function openPreferences(dataFolder: string): PreferenceStore {
  const file = join(dataFolder, 'preferences.json');
  let current = stored.read(file) ?? {};
  return {
    get: () => current,
    update(changes) {
      const latest = stored.read(file) ?? {};
      const next = { ...latest, ...changes(latest) };
      stored.write(file, next);
      current = next;
    },
  };
}

export function withItems<T>(list: readonly T[] | undefined, ...items: readonly T[]): T[] {
  return [...new Set([...(list ?? []), ...items])];
}
