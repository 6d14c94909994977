import { policyIn } from '../../codex/model/policy-in-view.ts';
import { type MeasuredLimits, suggestionFor } from '../../codex/model/suggested-limits.ts';
import type { Config } from '../../config/load.ts';
import { serverNamed } from '../../config/lookup.ts';
import { destinationOf } from '../../config/plans/destination.ts';
import { parseLimit, planEnforcement, planLimits } from '../../config/plans/limits.ts';
import type { Server } from '../../config/server.ts';
import { idOf } from '../../config/server.ts';
import type { Plan } from '../../config/writing/plan.ts';
import type { Handlers } from '../../contract/commands/index.ts';
import type { Consent, Scope } from '../../contract/commands/inputs.ts';
import { phrase } from '../../contract/messages/index.ts';
import type { Problem } from '../../contract/problem.ts';
import type { Catalogue, Tool } from '../../mcp/catalogue.ts';
import type { Edit } from '../../runtime/editing/editor.ts';
import { confirmTracked } from '../../runtime/editing/tracked.ts';
import type { Memory } from '../../runtime/memory/memory.ts';
import { currentCatalogue, requireTools } from '../../runtime/memory/results.ts';
import type { PreferenceStore } from '../../runtime/preferences.ts';
import { withItems } from '../../runtime/preferences.ts';
import type { Workspace } from '../../runtime/workspace/workspace.ts';
import type { Variables } from '../../system/environment.ts';
import { costQuestions, limitNotes, toolNotes } from './notes.ts';

export type LimitsOptions = {
  readonly workspace: Workspace;
  readonly preferences: PreferenceStore;
  readonly memory: Memory;
  readonly env: Variables;
  readonly edit: Edit;
  activity(): Promise<{ measuredLimits(server: string, fresh: boolean): Promise<MeasuredLimits> }>;
};

type Limits = {
  readonly handlers: Pick<Handlers<'tools'>, 'tools.limit' | `tools.${'enforce' | 'suggest' | 'seed'}Limits`>;
  /** Gives the tools that a server offers for the first time their suggested limit, if the user has asked for that. */
  seedLimits(server: Server): Promise<void>;
};

type Suggestion = {
  readonly server: string;
  readonly tools: readonly Tool[];
  readonly measured?: MeasuredLimits;
  readonly enforce: boolean;
  readonly reason: 'suggested' | 'seeded';
};

/** With `canSkip`, the limits can be saved without making them work. */
type Asking = { readonly askCost?: boolean; readonly canSkip: boolean };

function enforces({ enforce = true, confirmed = [] }: Consent & { readonly enforce?: boolean }): boolean {
  return enforce && !confirmed.includes('unenforced');
}

/** A limit that any layer already sets is left alone. */
function planSuggestedLimits(
  config: Config,
  { server: name, tools, measured, enforce, reason }: Suggestion,
  scope?: Scope,
): Plan {
  const server = serverNamed(config, name);
  const policy = policyIn(config);
  const unlimited = tools.filter((tool) => server.settings.tools?.[tool.name]?.output_token_limit === undefined);
  const limits = new Map(
    unlimited
      .map((tool) => [tool.name, suggestionFor(tool, policy, measured)] as const)
      .filter(([, limit]) => limit !== null),
  );
  const change = phrase(`change.limits-${reason}`, { server: name, count: limits.size });
  return planLimits(config, server, { limits, enforce, change }, scope);
}

export function createLimits(options: LimitsOptions): Limits {
  const { workspace, memory, edit } = options;
  const catalogueOf = (server: Server): Catalogue | null => currentCatalogue(memory, server, workspace.where());

  async function seedLimits(server: Server): Promise<void> {
    const { preferences, prefer } = memory(idOf(server));
    const { seeded } = preferences();
    const tools = (seeded && catalogueOf(server)?.tools.filter(({ name }) => !seeded.includes(name))) ?? [];
    if (tools.length === 0) return;
    // Each tool has one turn, taken before the write, so that a limit which the user removes never comes back.
    await prefer((stored) => ({ seeded: stored.seeded && withItems(stored.seeded, ...tools.map(({ name }) => name)) }));
    const suggestion = { server: server.name, tools, enforce: false, reason: 'seeded' } as const;
    await edit({}, (config) => planSuggestedLimits(config, suggestion));
  }

  /** The one rule for every edit of limits: it says what making them work costs, and can ask first. */
  function withCost(plan: Plan, server: Server, { askCost, canSkip }: Asking, notes: Problem[] = []): Plan {
    const catalogue = catalogueOf(server);
    return {
      ...plan,
      questions: (result) => (askCost ? costQuestions(server, result, catalogue, canSkip) : []),
      notes: (result) => [...notes, ...limitNotes(server, result, catalogue)],
    };
  }

  const handlers: Limits['handlers'] = {
    'tools.limit': ({ server: name, tool, limit: typed, askCost, ...writing }) =>
      edit(writing, (config) => {
        const server = serverNamed(config, name);
        const limit = parseLimit(typed);
        const params = { server: name, tool };
        const change =
          limit === null ? phrase('change.limit-removed', params) : phrase('change.limit-set', { ...params, limit });
        const plan = planLimits(
          config,
          server,
          { limits: new Map([[tool, limit]]), enforce: enforces(writing), change },
          writing.scope,
        );
        return withCost(plan, server, { askCost, canSkip: true }, toolNotes(server, tool, catalogueOf(server)));
      }),

    'tools.enforceLimits': ({ server: name, enabled, askCost, ...writing }) =>
      edit(writing, (config) => {
        const server = serverNamed(config, name);
        const plan = planEnforcement(config, server, enabled, writing.scope);
        return withCost(plan, server, { askCost, canSkip: false });
      }),

    async 'tools.suggestLimits'({ server: name, askCost, ...writing }) {
      const measured = await (await options.activity()).measuredLimits(name, true);
      return edit(writing, (config) => {
        const server = serverNamed(config, name);
        const suggestion = {
          server: name,
          tools: requireTools(memory, server, workspace.where()),
          measured,
          enforce: enforces(writing),
          reason: 'suggested',
        } as const;
        const plan = planSuggestedLimits(config, suggestion, writing.scope);
        return withCost(plan, server, { askCost, canSkip: true });
      });
    },

    async 'tools.seedLimits'({ server: name, enabled, ...consent }) {
      const config = workspace.config();
      const server = serverNamed(config, name);
      if (enabled) await confirmTracked(options, [destinationOf(config, server, undefined, []).layer.file], consent);
      const { read, prefer } = memory(idOf(server));
      const seen = [...(read('results')?.outline?.toolNames ?? []), ...Object.keys(server.settings.tools ?? {})];
      await prefer(() => ({ seeded: enabled ? seen : undefined }));
    },
  };

  return { handlers, seedLimits };
}
