import type { Config } from '../../config/load.ts';
import { serverNamed } from '../../config/lookup.ts';
import { withReach } from '../../config/plans/reach.ts';
import { planListMode, planToolSwitches } from '../../config/plans/switches.ts';
import { configuredTools, isToolEnabled, type Server } from '../../config/server.ts';
import type { Plan } from '../../config/writing/plan.ts';
import type { Handlers } from '../../contract/commands/index.ts';
import type { Scope } from '../../contract/commands/inputs.ts';
import { reveal } from '../../contract/invisible.ts';
import { phrase, t } from '../../contract/messages/index.ts';
import type { Change } from '../../contract/outcome.ts';
import { type Problem, refuse, warning } from '../../contract/problem.ts';
import { someNames } from '../../contract/some-names.ts';
import type { Tool } from '../../mcp/catalogue.ts';
import { currentCatalogue, requireTools } from '../../runtime/memory/results.ts';
import type { LimitsOptions } from './limits.ts';
import { toolNotes } from './notes.ts';
import { claimedReaders, guessedReaders } from './read-only.ts';

type SwitchHandlers = Pick<Handlers<'tools'>, `tools.${'switch' | 'switchSeveral' | 'switchAll' | 'listMode'}`>;
type Switches = { readonly tools: readonly string[]; readonly enabled: boolean; readonly change: Change };

/** `*` stands for any text and `?` for one character. */
function matcherOf(pattern: string): RegExp {
  const literal = pattern.replace(/[\\^$.+()[\]{}|]/g, '\\$&');
  return new RegExp(`^${literal.replaceAll('?', '.').replace(/\*+/g, '.*')}$`, 'su');
}

function changeOf({ name: server }: Server, tools: readonly string[], enabled: boolean): Change {
  const [tool = '', other] = tools;
  const state = enabled ? 'on' : 'off';
  return other === undefined
    ? phrase(`change.tool-${state}`, { server, tool })
    : phrase(`change.several-${state}`, { server, count: tools.length, tools: someNames(tools) });
}

function splitQuestion({ name: server, settings }: Server, on: readonly string[], off: readonly string[]): Problem {
  const spelled = (tools: readonly string[]): string =>
    reveal(tools.filter((tool) => isToolEnabled(settings, tool)).join(', ')) || t('tools.split.none');
  return warning('confirm-split', { server, on: spelled(on), off: spelled(off) });
}

export function createSwitches({ workspace, preferences, memory, edit }: LimitsOptions): SwitchHandlers {
  const offeredBy = (server: Server): readonly Tool[] => requireTools(memory, server, workspace.where());

  /** The tools that the server offers, and those that only its list names and that are not so yet. */
  function allTools(server: Server, enabled: boolean): string[] {
    const { enabled_tools: allowed = [], disabled_tools: denied = [] } = server.settings;
    return [...new Set([...(enabled ? denied : allowed), ...offeredBy(server).map(({ name }) => name)])];
  }

  function matching(server: Server, pattern: string, enabled: boolean): string[] {
    if (!/[*?]/.test(pattern) || offeredBy(server).some(({ name }) => name === pattern)) return [pattern];
    const matcher = matcherOf(pattern);
    const found = allTools(server, enabled).filter((tool) => matcher.test(tool));
    return found.length > 0 ? found : refuse('no-tool-matches', { server: server.name, pattern });
  }

  function plan(
    config: Config,
    server: Server,
    { tools, enabled, change }: Switches,
    scope?: Scope,
    notes: Problem[] = [],
  ): Plan {
    const wanted = new Map(tools.map((tool) => [tool, enabled]));
    const planned = { ...planToolSwitches(config, server, { wanted, change }, scope), notes: () => notes };
    return withReach(planned, { server, wanted }, preferences.get().knownFolders);
  }

  /** It turns nothing on. `kept` is the user's own choice of the tools that only read. */
  function planReadOnly(config: Config, server: Server, kept?: readonly string[], scope?: Scope): Plan {
    const guessed = kept ? null : guessedReaders(server, offeredBy(server));
    const readers = kept ?? guessed ?? claimedReaders(offeredBy(server));
    const tools = allTools(server, false).filter((tool) => !readers.includes(tool));
    const change = phrase('change.tools-read-only', { server: server.name });
    const planned = plan(config, server, { tools, enabled: false, change }, scope);
    const asked = guessed ? [splitQuestion(server, readers, tools)] : [];
    return { ...planned, questions: (result) => [...asked, ...(planned.questions?.(result) ?? [])] };
  }

  const switchSeveral: SwitchHandlers['tools.switchSeveral'] = ({
    server: name,
    tools: given,
    patterns,
    enabled,
    ...writing
  }) =>
    edit(writing, (config) => {
      const server = serverNamed(config, name);
      const tools = [...new Set(patterns ? given.flatMap((word) => matching(server, word, enabled)) : given)];
      const catalogue = currentCatalogue(memory, server, workspace.where());
      const notes = tools.flatMap((tool) => toolNotes(server, tool, catalogue));
      return plan(config, server, { tools, enabled, change: changeOf(server, tools, enabled) }, writing.scope, notes);
    });

  return {
    'tools.switch': ({ tool, ...rest }) => switchSeveral({ ...rest, tools: [tool] }),
    'tools.switchSeveral': switchSeveral,

    'tools.switchAll': ({ server: name, on, kept, ...writing }) =>
      edit(writing, (config) => {
        const server = serverNamed(config, name);
        if (on === 'read-only') return planReadOnly(config, server, kept, writing.scope);
        const enabled = on === 'all';
        const change = phrase(`change.tools-${on}`, { server: name });
        return plan(config, server, { tools: allTools(server, enabled), enabled, change }, writing.scope);
      }),

    'tools.listMode': ({ server: name, mode, ...writing }) =>
      edit(writing, (config, known) => {
        const server = serverNamed(config, name);
        const { tools: _, ...lists } = server.settings;
        const tools = [...new Set([...offeredBy(server).map((tool) => tool.name), ...configuredTools(lists)])];
        return planListMode(config, server, { mode, tools, stacks: known() }, writing.scope);
      }),
  };
}
