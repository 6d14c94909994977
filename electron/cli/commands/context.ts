import type { Command } from 'commander';
import type { ContextOverview, ServerContext } from '../../core/contract/commands/context.ts';
import { t } from '../../core/contract/messages/index.ts';
import { someNames } from '../../core/contract/some-names.ts';
import type { Cost } from '../../core/contract/tools.ts';
import { addCommand, type CommonOptions, run } from '../action.ts';
import { type Cell, type Painted, paint, table } from '../terminal.ts';

const BAR_WIDTH = 30;

type Line = Pick<ServerContext, 'name' | 'enabled' | 'cost'>;

function bar({ upFront, whenLoaded }: Cost, most: number): string {
  const cells = (tokens: number): number => Math.round((BAR_WIDTH * tokens) / most);
  return '█'.repeat(cells(upFront)) + '░'.repeat(cells(whenLoaded));
}

function chart(first: string, lines: readonly Line[]): Painted[] {
  const most = lines.reduce((top, { cost }) => Math.max(top, cost ? cost.upFront + cost.whenLoaded : 0), 1);
  const rows = lines.map(({ name, enabled, cost }): Cell[] => {
    const figures = cost
      ? [String(cost.upFront), String(cost.whenLoaded), bar(cost, most)]
      : [t('context.not-counted')];
    return [name, t(enabled ? 'cli.on' : 'cli.off'), ...figures].map((text) => ({
      text,
      style: enabled ? undefined : 'dim',
    }));
  });
  return table([first, t('cli.column.switch'), `█ ${t('context.up-front')}`, `░ ${t('context.on-demand')}`, ''], rows);
}

function overviewText({ model, total, servers, overlaps }: ContextOverview): Painted[] {
  const uncounted = servers.filter(({ cost }) => !cost).map(({ name }) => name);
  return [
    ...(servers.length > 0 ? chart(t('cli.column.server'), servers) : []),
    paint(`\n${t('cli.context.total', { model, ...total })}`),
    ...(uncounted.length > 0
      ? [paint(t('context.uncounted', { count: uncounted.length, servers: someNames(uncounted) }), 'yellow')]
      : []),
    ...overlaps.map((overlap) =>
      paint(t('context.overlap', { servers: someNames(overlap.servers), tools: someNames(overlap.tools) }), 'yellow'),
    ),
  ];
}

export function addContext(program: Command): void {
  addCommand(program, 'context [server]', t('cli.context')).action(
    (server: string | undefined, options: CommonOptions) =>
      run(options, async ({ call }) => {
        if (server === undefined) {
          const overview = await call('context.overview', {});
          return { json: overview, text: () => overviewText(overview) };
        }
        const tools = await call('context.tools', { server });
        return { json: tools, text: () => chart(t('cli.column.tool'), tools) };
      }),
  );
}
