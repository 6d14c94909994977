import { join } from 'node:path';
import * as z from 'zod/mini';
import type { Language } from '../contract/messages/index.ts';
import { ProblemError, warning } from '../contract/problem.ts';
import { reportIncident } from '../system/incidents.ts';
import { format } from '../system/stored.ts';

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
  readonly file: string;
  get(): Preferences;
  /** Takes up what another process has stored. */
  reload(): void;
  /**
   * The changes are made from what is stored now, since the app and the CLI share the file.
   * Those that cannot be saved are reported, and hold for as long as this process runs.
   */
  update(changes: (stored: Preferences) => Preferences): void;
};

const stored = format<Preferences>(1, 'record', () => {
  const text = z.optional(z.string());
  const flag = z.optional(z.boolean());
  const texts = z.optional(z.array(z.string()));
  return z.object({
    checkedOnce: flag,
    neverAutoStart: texts,
    view: z.optional(z.object({ project: text, profile: text, held: flag })),
    knownFolders: texts,
    trackedFiles: texts,
    seeding: z.optional(z.array(z.object({ server: z.string(), seen: z.array(z.string()) }))),
    codexHome: text,
    codexProgram: text,
    shellCodexHome: text,
    language: text,
  });
});

export function openPreferences(dataFolder: string): PreferenceStore {
  const file = join(dataFolder, 'preferences.json');
  let current = stored.read(file) ?? {};
  let unsaved: Preferences = {};
  return {
    file,
    get: () => current,
    reload() {
      current = { ...stored.read(file), ...unsaved };
    },
    update(changes) {
      try {
        current = stored.update(file, (saved) => {
          const latest = { ...saved, ...unsaved };
          return { ...latest, ...changes(latest) };
        });
        unsaved = {};
      } catch (error) {
        unsaved = { ...unsaved, ...changes(current) };
        current = { ...current, ...unsaved };
        const reason = (error as Error).message;
        reportIncident(
          file,
          error instanceof ProblemError
            ? { ...error.problem, severity: 'warning' }
            : warning('own-file-not-saved', { file, reason }),
        );
      }
    },
  };
}

export function withItems<T>(list: readonly T[] | undefined, ...items: readonly T[]): T[] {
  return [...new Set([...(list ?? []), ...items])];
}
