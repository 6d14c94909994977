import type { Command } from 'commander';
import { t } from '../../../core/contract/messages/index.ts';
import type { ToolRow, ToolsOverview } from '../../../core/contract/tools.ts';
import { addCommand, type CommonOptions, run } from '../../action.ts';
import { type Cell, type Painted, paint, table } from '../../terminal.ts';

const COLUMNS = ['tool', 'switch', 'hints', 'approval', 'limit', 'tokens'] as const;

function claim({ hints, configOnly }: ToolRow): string {
  if (configOnly) return t('cli.config-only');
  if (hints.readOnlyHint) return t('cli.hint-read-only');
  if (hints.destructiveHint) return t('cli.hint-destructive');
  return hints.readOnlyHint === false ? t('cli.hint-writes') : '';
}

function withEffect(
  tool: ToolRow,
  overview: ToolsOverview,
): ToolRow & { mode: string; effect: ToolRow['effects']['auto'] } {
  const mode = tool.approval ?? overview.approval ?? 'auto';
  return { ...tool, mode, effect: tool.effects[mode] };
}

function row(tool: ReturnType<typeof withEffect>, { limitsBind }: ToolsOverview): Cell[] {
  const { name, enabled, limit, mode, effect, tokens } = tool;
  const cells = [
    name,
    t(enabled ? 'cli.on' : 'cli.off'),
    claim(tool),
    t('cli.approval-cell', { mode, effect: t(`effect.${effect}`) }),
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
      const tools = (await call('tools.list', { server })).map((tool) => withEffect(tool, overview));
      function text(): Painted[] {
        if (tools.length === 0) return [paint(t('no-catalogue', { server }))];
        return [
          ...(overview.outdated ? [paint(t('catalogue-outdated', { server }), 'yellow')] : []),
          ...table(
            COLUMNS.map((column) => t(`cli.column.${column}`)),
            tools.map((tool) => row(tool, overview)),
          ),
          paint(`\n${t('cli.tools-summary', { ...overview.cost, ...overview.defaultLimit })}`, 'dim'),
        ];
      }
      return { json: { ...overview, tools }, text };
    }),
  );
}
