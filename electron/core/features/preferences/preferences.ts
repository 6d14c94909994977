import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { findCodex } from '../../codex/find.ts';
import type { Feature, Handlers } from '../../contract/commands/index.ts';
import { type Language, languages, speak } from '../../contract/messages/index.ts';
import { refuse } from '../../contract/problem.ts';
import { compareReleases } from '../../contract/releases.ts';
import type { Events } from '../../runtime/events.ts';
import type { PreferenceStore } from '../../runtime/preferences.ts';
import type { Workspace } from '../../runtime/workspace/workspace.ts';
import type { Variables } from '../../system/environment.ts';
import { expandHome, homeFolder } from '../../system/folders.ts';

type Options = {
  readonly workspace: Workspace;
  readonly preferences: PreferenceStore;
  readonly events: Events;
  readonly env: Variables;
  systemLanguages?(): readonly string[];
};

export function createPreferences({
  workspace,
  preferences,
  events,
  env,
  systemLanguages,
}: Options): Feature<'preferences'> {
  /** Makes the core speak the chosen language, else the first of the system's that Patchbay knows. */
  async function settle(): Promise<Language> {
    const wanted = [preferences.get().language, ...(systemLanguages?.() ?? []).map((tag) => tag.split(/[-_]/)[0])];
    const language = wanted.flatMap((code) => languages.find((known) => known === code) ?? [])[0] ?? 'en';
    await speak(language);
    return language;
  }

  const handlers: Handlers<'preferences'> = {
    'preferences.language': async () => ({
      chosen: preferences.get().language ?? null,
      spoken: await settle(),
    }),

    async 'preferences.setLanguage'({ language }) {
      await preferences.update(() => ({ language: language ?? undefined }));
      events.emit({ type: 'language', language: await settle() });
      await events.publish();
    },

    async 'preferences.paths'() {
      const { codexHome = null, codexProgram = null } = preferences.get();
      const ifSet = (variable: string): string | null => (env[variable] ? variable : null);
      const [codex, copies] = await Promise.all([workspace.codex(), workspace.codexCopies()]);
      const { program = null, version = null } = codex ?? {};
      return {
        codexHome: { inUse: workspace.config().view.codexHome, chosen: codexHome, variable: ifSet('CODEX_HOME') },
        codexProgram: { inUse: program, chosen: codexProgram, variable: ifSet('PATCHBAY_CODEX') },
        codexVersion: version,
        otherVersions: copies.filter((copy) => version && compareReleases(copy.version, version) !== 0),
      };
    },

    async 'preferences.setPaths'({ codexHome, codexProgram }) {
      const [folder, program] = [codexHome, codexProgram].map((path) => path && expandHome(path, homeFolder(env)));
      if (folder && !existsSync(`${folder}/`)) refuse('no-such-folder', { folder });
      const found =
        program &&
        (findCodex(program, (await workspace.environment()).variables) ?? refuse('no-such-program', { program }));
      await preferences.update(({ view }) => ({
        // Another home has other servers, which nobody has agreed to start yet.
        ...(folder !== undefined && { codexHome: folder ? resolve(folder) : undefined, view: { ...view, held: true } }),
        ...(program !== undefined && { codexProgram: found ? resolve(found) : undefined }),
      }));
      workspace.reload();
      await workspace.judge();
      await events.publish();
    },
  };
  return { handlers };
}
