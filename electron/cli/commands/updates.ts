import type { Command } from 'commander';
import type { Skipped, UpdateTrial, VersionCheck } from '../../core/contract/commands/updates.ts';
import { describeStart, factsOf } from '../../core/contract/describe-updates.ts';
import { t } from '../../core/contract/messages/index.ts';
import { addCommand, type CommonOptions, EXIT, type Report, run, type Session } from '../action.ts';
import { ask, hasTerminal } from '../ask.ts';
import { problemJson, problemText } from '../problems.ts';
import { type Cell, type Painted, paint, print, table } from '../terminal.ts';
import { addWritingCommand, editWith, outcomeReport, type WritingOptions } from '../writing.ts';
import { changesText } from './changes.ts';

type UpdateOptions = WritingOptions & { readonly ask?: boolean };

function rowOf(check: VersionCheck): Cell[] {
  const newest: Cell =
    check.status === 'unknown'
      ? { text: t('updates.cli.unknown'), style: 'red' }
      : check.status === 'current'
        ? { text: t('updates.current'), style: 'dim' }
        : { text: check.newest, style: 'green' };
  return [check.server, check.package, check.pinned ?? { text: t('safety.unpinned'), style: 'yellow' }, newest];
}

function outdatedReport(answers: readonly (VersionCheck | Skipped)[], areNamed: boolean): Report {
  const checks = answers.filter((one) => one.status !== 'skipped');
  const skipped = answers.filter((one) => one.status === 'skipped');
  const failed = checks.filter((check) => check.status === 'unknown');
  const canTry = checks.some(({ status }) => status === 'outdated' || status === 'unpinned');
  const head = [t('cli.column.server'), t('updates.cli.column.package'), t('safety.column.version')];
  return {
    json: answers.map((check) => ('problem' in check ? { ...check, problem: problemJson(check.problem) } : check)),
    exitCode: failed.length > 0 || (areNamed && skipped.length > 0) ? EXIT.failed : EXIT.ok,
    text: () =>
      answers.length === 0
        ? [paint(t('updates.cli.no-packages'))]
        : [
            ...(checks.length > 0 ? table([...head, t('updates.cli.column.newest')], checks.map(rowOf)) : []),
            ...(checks.length > 0 && skipped.length > 0 ? [paint('')] : []),
            ...skipped.map(({ problem }) => paint(problemText(problem), 'dim')),
            ...failed.map(({ server, problem }) => paint(`\n${server}: ${problemText(problem)}`, 'red')),
            ...(canTry ? [paint(`\n${t('updates.cli.how')}`)] : []),
          ],
  };
}

/** The summary comes last, next to the question. */
function trialText(trial: UpdateTrial): Painted[] {
  const changes = changesText(trial.changes, () => []);
  return [
    ...changes,
    paint(`${changes.length > 0 ? '\n' : ''}${describeStart(trial)}`, 'bold'),
    ...(trial.tokens.before ? [] : [paint(t('updates.no-present'))]),
    ...factsOf(trial).flatMap(({ label, lines, isWorrying }) => {
      const texts =
        lines.length > 1
          ? [`${label}:`, ...lines.map((line) => `  ${line}`)]
          : [t('updates.cli.fact', { label, value: lines.join() })];
      return texts.map((text) => paint(text, isWorrying ? 'yellow' : undefined));
    }),
    paint(''),
  ];
}

async function update(
  session: Session,
  server: string,
  wanted: string | undefined,
  options: UpdateOptions,
): Promise<Report> {
  const trial = await session.call('updates.try', { server, version: wanted });
  if (!trial) {
    const message = t('updates.not-needed', { server });
    return { json: { outcome: 'unchanged', message, notes: [], update: null }, text: () => [paint(message)] };
  }
  const { to: version, changes } = trial;
  const asks = !options.yes && !options.dryRun && hasTerminal();
  if (asks || !options.json) print(trialText(trial), options.json ? process.stderr : process.stdout);
  const isAgreed = asks ? (await ask(t('updates.cli.question', { server, version }))) === 'y' : options.yes;
  const outcome = await editWith({ ...options, dryRun: options.dryRun || !isAgreed }, session, (call, writing) =>
    call('updates.take', { server, version, revision: changes.revision, ask: options.ask, ...writing }),
  );
  const { json, text, exitCode } = outcomeReport(outcome);
  const hint = isAgreed ? [] : [paint(t('updates.cli.not-taken', { server, version }))];
  return {
    json: { ...(json as object), update: trial },
    exitCode,
    text: () => [...(isAgreed || options.dryRun ? text() : []), ...hint],
  };
}

export function addUpdates(program: Command): void {
  addCommand(program, 'outdated [servers...]', t('updates.cli.outdated')).action(
    (servers: string[], options: CommonOptions) =>
      run(options, async ({ call }) =>
        outdatedReport(
          await call('updates.look', { servers: servers.length > 0 ? servers : undefined }),
          servers.length > 0,
        ),
      ),
  );

  addWritingCommand(program, 'update <server> [version]', t('updates.cli.update'))
    .option('--ask', t('updates.cli.option.ask'))
    .action((server: string, version: string | undefined, options: UpdateOptions) =>
      run(options, (session) => update(session, server, version, options)),
    );
}
