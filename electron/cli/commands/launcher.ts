import { once } from 'node:events';
import { type Command, Option } from 'commander';
import type { ToolUsage, Usage } from '../../core/contract/activity.ts';
import { describeCopy, type SharingReport } from '../../core/contract/launcher.ts';
import { t } from '../../core/contract/messages/index.ts';
import { QUIT_SIGNALS } from '../../core/host.ts';
import { addCommand, type CommonOptions, EXIT, type Report, run, type Session } from '../action.ts';
import { misuse, onOrOff } from '../arguments.ts';
import { problemJson, problemText } from '../problems.ts';
import { type Painted, paint, print, printJson, table } from '../terminal.ts';
import { addWritingCommand, runEdit, type WritingOptions } from '../writing.ts';

type InstantOptions = WritingOptions & { readonly all?: boolean };
type ServeOptions = CommonOptions & { readonly background?: boolean };
type ShareOptions = WritingOptions & { readonly pin?: boolean };

type ServerUsage = SharingReport & Usage;

const COLUMNS = ['tool', 'calls', 'errors', 'time', 'size', 'limit'] as const;

function usageRow({ tool, calls, errors, meanMs, longestMs, meanTokens, largestTokens, limit }: ToolUsage): string[] {
  return [
    tool,
    t('launcher.cli.count', { count: calls }),
    t('launcher.cli.count', { count: errors }),
    t('launcher.cli.mean-and-most', { mean: Math.round(meanMs), most: Math.round(longestMs) }),
    t('launcher.cli.mean-and-most', { mean: meanTokens, most: largestTokens }),
    t(largestTokens > limit ? 'launcher.cli.over-limit' : 'launcher.cli.count', { count: limit }),
  ];
}

/** Without a server: those that are instant or shared, and any other that was called. */
async function usageOf({ call }: Session, server?: string): Promise<ServerUsage[]> {
  const usages = await call('activity.usage', {});
  const called = usages.flatMap((usage) => (usage.tools.length > 0 ? usage.server : []));
  const reports = await call('launcher.report', { server, including: called });
  return reports.flatMap((report) =>
    usages.flatMap((usage) => (usage.server === report.server ? { ...report, ...usage } : [])),
  );
}

function reportText({
  server,
  start,
  clients,
  obstacle,
  failure,
  asks,
  copies,
  tools,
  unused,
}: ServerUsage): Painted[] {
  const head = COLUMNS.map((column) => t(`launcher.cli.column.${column}`));
  const rows = tools.map(usageRow);
  return [
    paint(t('launcher.cli.server', { server, start, clients }), 'bold'),
    ...(failure && copies.length === 0 ? [paint(problemText(failure), 'yellow')] : []),
    ...(asks ? [paint(t('launcher.asks', { server }), 'yellow')] : []),
    ...(obstacle ? [paint(problemText(obstacle), 'yellow')] : []),
    ...copies.flatMap((copy) => [
      paint(`${copy.folder}: ${describeCopy(copy)}`),
      ...(copy.failure ? [paint(problemText(copy.failure), 'yellow')] : []),
    ]),
    ...(rows.length > 0 ? table(head, rows) : [paint(t('launcher.cli.no-calls'), 'dim')]),
    ...(unused.length > 0 ? [paint(t('launcher.cli.unused', { server, tools: unused.join(', ') }))] : []),
  ];
}

function usageReport(reports: readonly ServerUsage[]): Report {
  const json = reports.map((report) => ({
    ...report,
    obstacle: report.obstacle && problemJson(report.obstacle),
    failure: report.failure && problemJson(report.failure),
    copies: report.copies.map((copy) => ({ ...copy, failure: copy.failure && problemJson(copy.failure) })),
  }));
  function text(): Painted[] {
    const [first] = reports;
    if (!first) return [paint(t('launcher.cli.none'))];
    const needsHub = reports.some(({ start }) => start !== 'usual');
    const hub = first.hubPid === null ? t('share-not-served') : t('launcher.cli.hub', { pid: String(first.hubPid) });
    return [
      ...reports.flatMap((report) => [...reportText(report), paint('')]),
      ...(needsHub ? [paint(hub, 'dim')] : []),
    ];
  }
  return { json, text };
}

/** Runs an edit that always goes to the user's config. */
function runSharingEdit(
  command: Command,
  options: WritingOptions,
  editor: Parameters<typeof runEdit>[1],
): Promise<void> {
  if ((options.scope ?? 'user') !== 'user') misuse(command, t('launcher.cli.user-only'));
  return runEdit(options, (call, { scope: _, ...writing }) => editor(call, writing));
}

export function addLauncher(program: Command): void {
  addWritingCommand(program, 'instant [server]', t('launcher.cli.instant'))
    .addArgument(onOrOff().argOptional())
    .option('--all', t('launcher.cli.all'))
    .action((first: string | undefined, second: string | undefined, options: InstantOptions, command: Command) => {
      const [server, state] = options.all ? [second, first ?? 'on'] : [first, second];
      if ((options.all && server) || (state !== 'on' && state !== 'off'))
        misuse(command, t('launcher.cli.instant-usage'));
      return runSharingEdit(command, options, (call, writing) =>
        call('launcher.instant', { server, enabled: state === 'on', ...writing }),
      );
    });

  addWritingCommand(program, 'share <server>', t('launcher.cli.share'))
    .addArgument(onOrOff())
    .addOption(new Option('--pin', t('launcher.cli.pin')))
    .addOption(new Option('--no-pin', t('launcher.cli.no-pin')))
    .action((server: string, state: string, options: ShareOptions, command: Command) =>
      runSharingEdit(command, options, (call, writing) =>
        call('launcher.switch', { server, enabled: state === 'on', pinned: options.pin, ...writing }),
      ),
    );

  addWritingCommand(program, 'unshare-all', t('launcher.cli.unshare-all')).action(
    (options: WritingOptions, command: Command) =>
      runSharingEdit(command, options, (call, writing) => call('launcher.allOff', writing)),
  );

  addCommand(program, 'usage [server]', t('launcher.cli.usage')).action(
    (server: string | undefined, options: CommonOptions) =>
      run(options, async (session) => usageReport(await usageOf(session, server))),
  );

  addWritingCommand(program, 'disable-unused <server>', t('launcher.cli.disable-unused')).action(
    (server: string, options: WritingOptions) =>
      runEdit(options, (call, writing) => call('activity.unusedOff', { server, ...writing })),
  );

  addCommand(program, 'restart <server>', t('launcher.cli.restart')).action((server: string, options: CommonOptions) =>
    run(options, async ({ call }) => {
      await call('launcher.restart', { server });
      return { json: { restarted: true }, text: () => [paint(t('launcher.cli.restarted', { server }))] };
    }),
  );

  addCommand(program, 'serve', t('launcher.cli.serve'))
    .addOption(new Option('--background').hideHelp())
    .action((options: ServeOptions) =>
      run(options, async ({ call }) => {
        if (options.background) return { json: await call('launcher.serveWhileNeeded', {}), text: () => [] };
        const serving = await call('launcher.serve', {});
        if (options.json) printJson(serving);
        else print([paint(t(serving.standingBy ? 'launcher.cli.standing-by' : 'launcher.cli.serving'))]);
        // A signal is how this command is meant to end, and a service manager takes any other code for a failure.
        await Promise.race(QUIT_SIGNALS.map((signal) => once(process, signal)));
        process.on('exit', () => process.exit(EXIT.ok));
        return { json: null, text: () => [] };
      }),
    );
}
