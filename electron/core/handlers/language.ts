import { type Language, languages, speak } from '../contract/messages/index.ts';
import type { Core } from '../core.ts';
import type { Handlers } from './handler.ts';

/** Makes the core speak the chosen language, else the first of the system's that Patchbay knows. */
async function settle({ preferences, host }: Core): Promise<Language> {
  const wanted = [
    preferences.get().language,
    ...(host.desktop?.languages?.() ?? []).map((tag) => tag.split(/[-_]/)[0]),
  ];
  const language = wanted.flatMap((code) => languages.find((known) => known === code) ?? [])[0] ?? 'en';
  await speak(language);
  return language;
}

export const handlers: Handlers = {
  'preferences.language': async (core) => ({
    chosen: core.preferences.get().language ?? null,
    spoken: await settle(core),
  }),

  async 'preferences.setLanguage'(core, { language }) {
    core.preferences.update(() => ({ language: language ?? undefined }));
    core.emit({ type: 'language', language: await settle(core) });
    await core.publish();
  },
};
