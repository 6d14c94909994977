import { join } from 'node:path';
import * as z from 'zod/mini';
import type { ServerId } from '../config/server.ts';
import type { Language } from '../contract/messages/index.ts';
import { ProblemError, problem } from '../contract/problem.ts';
import { type NamedScope, scopes } from '../contract/scopes.ts';
import { reportIncident } from '../system/incidents.ts';
import { format } from '../system/stored.ts';

export type ServerPreferences = {
  /** It starts only when the user asks. */
  readonly manualStart?: boolean;
  /** Set if its new tools get a suggested limit: the tools that have had their turn. */
  readonly seeded?: readonly string[];
  /** The advice about it that the user has put away. */
  readonly dismissed?: readonly string[];
};

/** Patchbay's own settings. "Settings" alone always means Codex's. */
export type Preferences = {
  /** The user has pressed Check all, and so agreed that servers may start by themselves. */
  readonly checkedOnce?: boolean;
  /** Read and written through `Memory`. */
  readonly servers?: readonly { readonly server: ServerId; readonly preferences: ServerPreferences }[];
  /** What the window looks at. While `held`, that is newly chosen and nothing starts by itself. */
  readonly view?: {
    readonly project?: string;
    readonly profile?: string;
    readonly scope?: NamedScope;
    readonly held?: boolean;
  };
  /** Project folders that were chosen or written to. Edits keep them loadable, like the ones that Codex lists. */
  readonly knownFolders?: readonly string[];
  /** Files that git tracks, and that the user has been told of. */
  readonly trackedFiles?: readonly string[];
  /** Codex's records of calls are not read. */
  readonly activityOff?: boolean;
  /** The advice about no single server that the user has put away. */
  readonly dismissed?: readonly string[];
  /** Without one, the app follows the system. */
  readonly language?: Language;
  readonly codexHome?: string;
  readonly codexProgram?: string;
  /** The login shell's `CODEX_HOME` when last asked, so that a launch need not wait for the shell. */
  readonly shellCodexHome?: string;
  /** These two go by name alone, and are only read, to migrate them. */
  readonly neverAutoStart?: readonly string[];
  readonly seeding?: readonly { readonly server: string; readonly seen: readonly string[] }[];
};

export type PreferenceStore = {
  readonly file: string;
  get(): Preferences;
  /** Takes up what another process has stored. */
  reload(): void;
  /**
   * The changes are made from what is stored now, since the app and the CLI share the file.
   * They hold at once. Those that cannot be saved are reported, and hold for as long as this process runs.
   */
  update(changes: (stored: Preferences) => Preferences): Promise<void>;
};

const stored = format<Preferences>(1, 'record', () => {
  const text = z.optional(z.string());
  const flag = z.optional(z.boolean());
  const texts = z.optional(z.array(z.string()));
  return z.object({
    checkedOnce: flag,
    activityOff: flag,
    servers: z.optional(
      z.array(
        z.object({
          server: z.object({ file: z.string(), name: z.string() }),
          preferences: z.object({ manualStart: flag, seeded: texts, dismissed: texts }),
        }),
      ),
    ),
    neverAutoStart: texts,
    view: z.optional(z.object({ project: text, profile: text, scope: z.optional(z.enum(scopes)), held: flag })),
    knownFolders: texts,
    trackedFiles: texts,
    dismissed: texts,
    seeding: z.optional(z.array(z.object({ server: z.string(), seen: z.array(z.string()) }))),
    codexHome: text,
    codexProgram: text,
    shellCodexHome: text,
    language: text,
  });
});

type Changes = Parameters<PreferenceStore['update']>[0];

function changed(preferences: Preferences, changes: Changes): Preferences {
  return { ...preferences, ...changes(preferences) };
}

export function openPreferences(dataFolder: string): PreferenceStore {
  const file = join(dataFolder, 'preferences.json');
  let unsaved: Changes[] = [];
  const withUnsaved = (saved: Preferences = {}): Preferences => unsaved.reduce(changed, saved);
  let current = withUnsaved(stored.read(file));

  async function update(changes: Changes): Promise<void> {
    unsaved.push(changes);
    current = changed(current, changes);
    let saved: Changes[] = [];
    try {
      await stored.update(file, (latest) => {
        saved = [...unsaved];
        current = withUnsaved(latest);
        return current;
      });
      unsaved = unsaved.filter((one) => !saved.includes(one));
    } catch (error) {
      const reason = (error as Error).message;
      const cause = error instanceof ProblemError ? error.problem : problem('own-file-not-saved', { file, reason });
      reportIncident(file, { ...cause, severity: 'warning' });
    }
  }

  return {
    file,
    get: () => current,
    reload() {
      current = withUnsaved(stored.read(file));
    },
    update,
  };
}

export function withItems<T>(list: readonly T[] | undefined, ...items: readonly T[]): T[] {
  return [...new Set([...(list ?? []), ...items])];
}
