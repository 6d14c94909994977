import type { Command } from 'commander';
import type { ApprovalMode } from '../../../core/contract/keys.ts';
import { t } from '../../../core/contract/messages/index.ts';
import { claimOf, needsEffectSaid, type ToolRow, type ToolsOverview } from '../../../core/contract/tools.ts';
import { addCommand, type CommonOptions, run } from '../../action.ts';
import { type Cell, type Painted, paint, table } from '../../terminal.ts';

const COLUMNS = ['tool', 'switch', 'hints', 'approval', 'limit', 'tokens'] as const;

function describeClaim({ hints, configOnly }: ToolRow, isListed: boolean): string {
  if (configOnly) return isListed ? t('tools.config-only') : '';
  const claim = claimOf(hints);
  return claim ? t(`tools.hint.${claim}`) : '';
}

function withEffect(
  tool: ToolRow,
  overview: ToolsOverview,
): ToolRow & { mode: ApprovalMode; effect: ToolRow['effects']['auto'] } {
  const mode = tool.approval ?? overview.approval ?? 'auto';
  return { ...tool, mode, effect: tool.effects[mode] };
}

function row(tool: ReturnType<typeof withEffect>, { limitsBind }: ToolsOverview, isListed: boolean): Cell[] {
  const { name, enabled, limit, mode, effect, tokens } = tool;
  const approval = t(`approval.${mode}`);
  const cells = [
    name,
    t(enabled ? 'cli.on' : 'cli.off'),
    describeClaim(tool, isListed),
    needsEffectSaid(mode, tool) ? t('cli.approval-cell', { mode: approval, effect: t(`effect.${effect}`) }) : approval,
    limit === null ? t('cli.limit-default') : t(limitsBind ? 'cli.limit-bound' : 'cli.limit-unbound', { limit }),
    String(tokens),
  ];
  return enabled ? cells : cells.map((text) => ({ text, style: 'dim' }));
}

export function addTools(program: Command): void {
  addCommand(program, 'tools <server>', t('cli.tools')).action((server: string, options: CommonOptions) =>
    run(options, async ({ call }) => {
      // It refuses a config that Codex cannot load, as the other listings do.
      await call('settings.list', { server });
      const overview = await call('tools.overview', { server });
      const rows = await call('tools.list', { server, measure: options.json });
      const tools = rows.map((tool) => withEffect(tool, overview));
      function text(): Painted[] {
        if (tools.length === 0) return [paint(t('no-catalogue', { server }))];
        const isListed = tools.some(({ configOnly }) => !configOnly);
        return [
          ...(overview.outdated ? [paint(t('catalogue-outdated', { server }), 'yellow')] : []),
          ...table(
            COLUMNS.map((column) => t(`cli.column.${column}`)),
            tools.map((tool) => row(tool, overview, isListed)),
          ),
          paint(`\n${t('cli.tools-summary', { ...overview.cost, ...overview.defaultLimit })}`, 'dim'),
        ];
      }
      return { json: { ...overview, tools }, text };
    }),
  );
}
