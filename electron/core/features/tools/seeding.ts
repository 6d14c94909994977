import type { Core } from '../../core.ts';
import { withItems } from '../../runtime/preferences.ts';

/** Gives the tools that a server offers for the first time their suggested limit, if the user has asked for that. */
export async function seedLimits(core: Core, server: string): Promise<void> {
  const seenSoFar = (): readonly string[] | undefined =>
    core.preferences.get().seeding?.find((one) => one.server === server)?.seen;
  if (!seenSoFar()) return;
  const supervisor = await core.supervisor();
  const seen = new Set(seenSoFar());
  const fresh = supervisor.status(server).toolNames?.filter((tool) => !seen.has(tool)) ?? [];
  if (fresh.length === 0) return;

  // Each tool has one turn, taken before the write, so that a limit which the user removes never comes back.
  core.preferences.update(({ seeding }) => ({
    seeding: seeding?.map((one) => (one.server === server ? { server, seen: withItems(one.seen, ...fresh) } : one)),
  }));
  const [{ edit }, { planSuggestedLimits }] = await Promise.all([
    import('../../runtime/editing/edit.ts'),
    import('./suggestions.ts'),
  ]);
  const tools = supervisor.catalogue(server)?.tools.filter(({ name }) => !seen.has(name)) ?? [];
  // Nobody is there to be told of a refusal. The tools keep their default limit, and still show a suggestion.
  await edit(core, {}, (config) =>
    planSuggestedLimits(config, { server, tools, enforce: false, reason: 'seeded' }),
  ).catch(() => {});
}
