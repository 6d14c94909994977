import { isDesktopEntry } from '../../config/desktop-entries.ts';
import type { Config } from '../../config/load.ts';
import { sameValue, valueAt } from '../../config/toml/values.ts';
import type { Draft } from '../../config/writing/draft.ts';
import { type Problem, warning } from '../../contract/problem.ts';

function ownEntry({ layers }: Config, name: string): ReturnType<typeof valueAt> {
  return valueAt(layers.find(({ kind }) => kind === 'user')?.table ?? {}, ['mcp_servers', name]);
}

/** A note for each entry of Codex's desktop app that the edit changes. */
export function shortLivedIn({ plan, base, result }: Draft): Problem[] {
  return base.servers
    .filter((server) => !plan.reverts && isDesktopEntry(server))
    .filter(({ name }) => !sameValue(ownEntry(base, name), ownEntry(result, name)))
    .map(({ name }) => warning('desktop-entry', { server: name }));
}
