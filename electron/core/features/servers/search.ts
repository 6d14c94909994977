import { configuredTools, type Server } from '../../config/server.ts';
import { targetOf } from '../../config/target.ts';
import type { SearchResult } from '../../contract/commands/servers.ts';
import { FIT, type Findable, findable, matcherFor, matching } from '../../contract/matching.ts';
import type { Supervisor } from '../../runtime/supervision/supervisor.ts';
import type { Workspace } from '../../runtime/workspace/workspace.ts';
import { maskSettings } from '../../system/masking.ts';
import { mapInSlices } from '../../system/slices.ts';

const BEST_TOOLS = 30;
/** A server decides how long its descriptions are, and they are kept in memory. */
const SEARCHED_LENGTH = 2000;

type IndexedTool = Findable & { readonly tool: string };
type Indexed = { readonly revision: string; readonly server: Findable; readonly tools: readonly IndexedTool[] };

/** Searches the servers in view, with the tools that they offered last and those that the config names. */
export function createSearch(workspace: Workspace, supervisor: Supervisor): (query: string) => Promise<SearchResult> {
  const index = new Map<string, Indexed>();

  function read({ name, settings }: Server, revision: string): Indexed {
    const descriptions = new Map(supervisor.catalogue(name)?.tools.map((tool) => [tool.name, tool.description]));
    const tools = [...new Set([...descriptions.keys(), ...configuredTools(settings)])].map((tool) => ({
      tool,
      ...findable(tool, `${name} ${descriptions.get(tool)?.slice(0, SEARCHED_LENGTH) ?? ''}`),
    }));
    return { revision, server: findable(name, targetOf(maskSettings(settings))), tools };
  }

  function indexed(server: Server): Indexed {
    const revision = JSON.stringify([supervisor.status(server.name).catalogueRevision, server.settings]);
    const known = index.get(server.name);
    if (known?.revision === revision) return known;
    const made = read(server, revision);
    index.set(server.name, made);
    return made;
  }

  return async (query) => {
    const { servers } = workspace.config();
    const entries = new Map(await mapInSlices(servers, (server) => [server.name, indexed(server)] as const));
    for (const name of index.keys()) if (!entries.has(name)) index.delete(name);
    if (query.trim() === '') return { query, servers: [], best: [] };

    const fitOf = matcherFor(query);
    const matches = await mapInSlices([...entries], ([name, entry]) => {
      const own = fitOf(entry.server);
      // Whoever types a server's name wants the server, and not each tool that mentions it.
      const isNamed = own !== undefined && own !== FIT.described;
      const tools = matching(entry.tools, query, (tool) => tool).filter(({ fit }) => !isNamed || fit < FIT.described);
      const fit = isNamed ? own : (tools[0]?.fit ?? own);
      return fit === undefined ? [] : { name, fit, isNamed, tools };
    });
    const found = matches.flat().sort((a, b) => a.fit - b.fit || Number(b.isNamed) - Number(a.isNamed));
    return {
      query,
      servers: found.map(({ name, fit, tools }) => ({ name, fit, tools: tools.map(({ item }) => item.tool) })),
      best: found
        .flatMap(({ name: server, tools }) =>
          tools.slice(0, BEST_TOOLS).map(({ item: { tool }, fit }) => ({ server, tool, fit })),
        )
        .sort((a, b) => a.fit - b.fit)
        .slice(0, BEST_TOOLS),
    };
  };
}
