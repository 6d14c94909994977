import { modelTools, serverCost } from '../../codex/model/definitions.ts';
import { type Policy, routeOf } from '../../codex/model/policy.ts';
import { policyIn } from '../../codex/model/policy-in-view.ts';
import { serverNamed } from '../../config/lookup.ts';
import { isToolEnabled, type Server } from '../../config/server.ts';
import type { ContextOverview, Overlap, ServerContext, ToolContext } from '../../contract/commands/context.ts';
import type { Feature, Handlers } from '../../contract/commands/index.ts';
import { refuse } from '../../contract/problem.ts';
import type { Cost } from '../../contract/tools.ts';
import type { Catalogue } from '../../mcp/catalogue.ts';
import type { Supervisor } from '../../runtime/supervision/supervisor.ts';
import type { Workspace } from '../../runtime/workspace/workspace.ts';
import { mapInSlices } from '../../system/slices.ts';

type Options = {
  readonly workspace: Workspace;
  supervisor(): Promise<Supervisor>;
};

/** All that is kept of a catalogue: its cost, and the tools that the model gets. */
type Count = { readonly cost: Cost | null; readonly shown: readonly string[] };

/** The tools that the model gets when they are on. */
function toolCosts({ name: server, settings }: Server, catalogue: Catalogue, policy: Policy): ToolContext[] {
  const route = routeOf(settings, policy);
  const isDeferred = route === 'script' || route === 'search';
  return modelTools(server, catalogue.tools, settings, policy, catalogue.instructions)
    .filter(({ fate }) => fate === 'shown' && route !== 'hidden')
    .map(({ name, tokens }) => ({
      name,
      enabled: isToolEnabled(settings, name),
      cost: isDeferred ? { upFront: 0, whenLoaded: tokens } : { upFront: tokens, whenLoaded: 0 },
    }));
}

function count(server: Server, catalogue: Catalogue | null, policy: Policy): Count {
  if (!catalogue) return { cost: null, shown: [] };
  const shown = toolCosts(server, catalogue, policy).flatMap(({ name, enabled }) => (enabled ? name : []));
  return { cost: serverCost(server.name, catalogue, server.settings, policy), shown };
}

function overlapsOf(servers: readonly (ServerContext & Count)[]): Overlap[] {
  const offerers = new Map<string, string[]>();
  for (const { name, shown } of servers) {
    for (const tool of shown) offerers.get(tool)?.push(name) ?? offerers.set(tool, [name]);
  }
  const overlaps = new Map<string, { servers: string[]; tools: string[] }>();
  for (const [tool, names] of offerers) {
    if (names.length < 2) continue;
    const key = names.join('\0');
    overlaps.get(key)?.tools.push(tool) ?? overlaps.set(key, { servers: names, tools: [tool] });
  }
  return [...overlaps.values()].sort((a, b) => b.tools.length - a.tools.length);
}

function weightOf({ cost }: ServerContext): number {
  return cost ? cost.upFront + cost.whenLoaded : -1;
}

export function createContext({ workspace, supervisor }: Options): Feature<'context'> {
  const known = new Map<string, Count & { readonly basis: string }>();

  async function rankedTools(name: string): Promise<ToolContext[]> {
    const config = await workspace.loadableConfig();
    const supervised = await supervisor();
    const server = serverNamed(config, name);
    const catalogue = supervised.catalogue(name) ?? refuse('no-catalogue', { server: name });
    return toolCosts(server, catalogue, policyIn(config)).sort((a, b) => weightOf(b) - weightOf(a));
  }

  /** A server is counted again only when its catalogue, its tools' settings or the model has changed. */
  async function contextOverview(): Promise<ContextOverview> {
    const config = await workspace.loadableConfig();
    const supervised = await supervisor();
    const policy = policyIn(config);

    const counted = await mapInSlices(config.servers, (server): ServerContext & Count => {
      const { name, enabled, settings } = server;
      const basis = JSON.stringify([supervised.status(name).catalogueRevision, { ...settings, enabled: true }, policy]);
      const last = known.get(name);
      const own = last?.basis === basis ? last : { ...count(server, supervised.catalogue(name), policy), basis };
      known.set(name, own);
      return { name, enabled, cost: own.cost, shown: own.shown };
    });

    const sent = counted.filter(({ enabled }) => enabled);
    const sum = (part: keyof Cost): number => sent.reduce((total, { cost }) => total + (cost?.[part] ?? 0), 0);
    return {
      model: policy.model,
      total: { upFront: sum('upFront'), whenLoaded: sum('whenLoaded') },
      servers: counted.map(({ shown: _, ...server }) => server).sort((a, b) => weightOf(b) - weightOf(a)),
      overlaps: overlapsOf(sent),
    };
  }

  const handlers: Handlers<'context'> = {
    'context.overview': contextOverview,
    'context.tools': ({ server }) => rankedTools(server),
  };
  return { handlers };
}
