import { type Command, InvalidArgumentError } from 'commander';
import { canBeMeasured, obviousFix } from '../../core/contract/explain.ts';
import { t } from '../../core/contract/messages/index.ts';
import { type Problem, ProblemError, refuse } from '../../core/contract/problem.ts';
import { addCommand, type CommonOptions, EXIT, type Report, run, type Session } from '../action.ts';
import { problemJson } from '../problems.ts';
import { paint, remark } from '../terminal.ts';
import { addWritingCommand, editWith, outcomeReport, type WritingOptions } from '../writing.ts';
import { causesText, checkReport } from './servers/check.ts';

type FixOptions = WritingOptions & { readonly patience?: number };

function seconds(text: string): number {
  if (Number(text) > 0 && Number.isFinite(Number(text))) return Number(text);
  throw new InvalidArgumentError(t('cli.bad-seconds'));
}

function fixesIn(problems: readonly Problem[]): string[] {
  return problems.flatMap(({ fixes = [] }) => fixes.map(({ id }) => id));
}

/** The last check stands if it has the fix that is asked for, since a server that times out is slow to check. */
async function problemsToFix(
  { call }: Session,
  server: string,
  id: string | undefined,
  options: FixOptions,
): Promise<readonly Problem[]> {
  const wantsTime = (problems: readonly Problem[]): boolean =>
    (id === undefined || id === 'raise-timeout') && problems.some(canBeMeasured);
  let problems: readonly Problem[] = await call('diagnosis.problems', { server });
  if (!wantsTime(problems) && !fixesIn(problems).includes(id ?? '')) {
    const report = await call('servers.check', { names: [server] });
    if (report.problems[0]) throw new ProblemError(report.problems[0]);
    if (report.servers[0]?.status === 'disabled') refuse('server-is-off', { server });
    problems = report.servers[0]?.problems ?? [];
  }
  if (!wantsTime(problems)) return problems;
  remark(t('diagnosis.measuring'), 'dim');
  return call('diagnosis.measure', { server, seconds: options.patience });
}

function unfixedReport(server: string, problems: readonly Problem[], options: FixOptions): Report {
  const verdict = problems.length === 0 ? 'nothing' : fixesIn(problems).length > 0 ? 'choose' : 'none';
  const message = t(`cli.fix-${verdict}`, { server });
  const causes = causesText({ name: server, status: 'failed', required: false, problems }, options);
  return {
    json: { outcome: 'unchanged', message, problems: problems.map(problemJson) },
    text: () => [...causes.map((text) => paint(`${text}\n`)), paint(message)],
    exitCode: problems.length === 0 ? EXIT.ok : EXIT.failed,
  };
}

async function fixAndRetry(
  session: Session,
  server: string,
  id: string | undefined,
  options: FixOptions,
): Promise<Report> {
  const problems = await problemsToFix(session, server, id, options);
  const isUnhelpful = id === 'raise-timeout' && !fixesIn(problems).includes(id);
  const fixable = problems.find(({ fixes }) => fixes?.length);
  const fix = isUnhelpful ? undefined : (id ?? (fixable && obviousFix(fixable)?.id));
  if (fix === undefined) return unfixedReport(server, problems, options);
  const outcome = await editWith(options, session, (call, writing) =>
    call('diagnosis.fix', { server, fix, ...writing }),
  );
  const edited = outcomeReport(outcome);
  const json = { fix, ...(edited.json as object) };
  if (options.dryRun) return { ...edited, json };
  const checked = await checkReport(session, await session.call('servers.check', { names: [server] }), options);
  return {
    json: { ...json, check: checked.json },
    text: () => [...edited.text(), paint(''), ...checked.text()],
    exitCode: checked.exitCode,
  };
}

export function addDiagnosis(program: Command): void {
  addWritingCommand(program, 'fix <server> [id]', t('cli.fix'))
    .option('--patience <seconds>', t('cli.option.patience'), seconds)
    .action((server: string, id: string | undefined, options: FixOptions) =>
      run(options, (session) => fixAndRetry(session, server, id, options)),
    );

  addCommand(program, 'report <server>', t('cli.report')).action((server: string, options: CommonOptions) =>
    run(options, async ({ call }) => {
      const { problems } = await call('servers.check', { names: [server] });
      if (problems[0]) throw new ProblemError(problems[0]);
      const report = await call('diagnosis.report', { server });
      return { json: { report }, text: () => [paint(report)] };
    }),
  );
}
