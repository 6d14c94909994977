import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import {
  type ActivityReport,
  DAY_MS,
  describeAdvice,
  describeGaps,
  describeTime,
  RECENT_DAYS,
  type ServerActivity,
} from '../../core/contract/activity.ts';
import { t } from '../../core/contract/messages/index.ts';
import { addCommand, type CommonOptions, run, type Session } from '../action.ts';
import { onOrOff, savedReport } from '../arguments.ts';
import { type Painted, paint, table } from '../terminal.ts';

const UNIT_MS: Record<string, number> = { h: DAY_MS / 24, d: DAY_MS, w: 7 * DAY_MS };
const COLUMNS = [
  'tool',
  'calls',
  'failures',
  'declines',
  'time',
  'slowest',
  'size',
  'largest',
  'total',
  'model',
] as const;

type Options = CommonOptions & { readonly since: number; readonly in?: string };

function startOfPeriod(period: string): number {
  if (period === 'all') return 0;
  const [, count, unit = ''] = /^(\d+)([hdw])$/.exec(period) ?? [];
  if (!UNIT_MS[unit]) throw new InvalidArgumentError(t('activity.cli.bad-period'));
  return Math.max(0, Date.now() - Number(count) * UNIT_MS[unit]);
}

/** A folder that is gone still has its calls. */
function folderPath(path: string): string {
  return existsSync(path) ? realpathSync(path) : resolve(path);
}

async function catchUpWithProgress({ call }: Session): Promise<void> {
  let { progress } = await call('activity.catchUp', {});
  if (progress === null) return;
  const update = (await import('log-update')).createLogUpdate(process.stderr, { showCursor: true });
  while (progress !== null) {
    update(t('activity.reading', { progress }));
    ({ progress } = await call('activity.catchUp', {}));
  }
  update.clear();
}

function serverText({ name, file, tools }: ServerActivity): Painted[] {
  const rows = tools
    .filter(({ calls }) => calls > 0)
    .map((tool) => [
      tool.name,
      ...[tool.calls, tool.failures, tool.declines].map(String),
      ...[tool.typicalMs, tool.slowestMs].map(describeTime),
      ...[tool.typicalTokens, tool.largestTokens, tool.totalTokens].map(String),
      tool.scriptCalls === tool.calls ? '?' : String(tool.modelTokens),
    ]);
  const idle = tools.flatMap((tool) => (tool.calls === 0 ? tool.name : []));
  const head = COLUMNS.map((column) => t(`activity.column.${column}`));
  return [
    paint(`${name} (${file ?? t('activity.removed')})`, 'bold'),
    ...(rows.length > 0 ? table(head, rows) : [paint(t('activity.none'), 'dim')]),
    ...(idle.length > 0 && rows.length > 0
      ? [paint(t('activity.cli.not-called', { tools: idle.join(', ') }), 'dim')]
      : []),
    paint(''),
  ];
}

function reportText({ servers, totals, advice, records }: ActivityReport): Painted[] {
  return [
    ...servers.flatMap(serverText),
    paint(t('activity.cli.totals', totals)),
    ...advice.map(describeAdvice).map(({ title, reason }) => paint(`→ ${title}. ${reason}`, 'cyan')),
    ...describeGaps(records).map((gap) => paint(gap, 'yellow')),
    paint(t('activity.caveat'), 'dim'),
  ];
}

export function addActivity(program: Command): void {
  const recent = `${RECENT_DAYS}d`;
  addCommand(program, 'activity [server]', t('activity.cli.about'))
    .addOption(
      new Option('--since <period>', t('activity.cli.since'))
        .argParser(startOfPeriod)
        .default(startOfPeriod(recent), recent),
    )
    .option('--in <dir>', t('activity.cli.in'), folderPath)
    .action((server: string | undefined, options: Options) =>
      run(options, async (session) => {
        if (process.stderr.isTTY) await catchUpWithProgress(session);
        const report = await session.call('activity.report', { server, since: options.since, folder: options.in });
        return { json: report, text: () => reportText(report) };
      }),
    );

  addCommand(program, 'activity-index', t('activity.cli.index'))
    .addArgument(onOrOff())
    .action((state: string, options: CommonOptions) =>
      run(options, ({ call }) => call('activity.switch', { enabled: state === 'on' }).then(savedReport)),
    );
}
