import type { Command } from 'commander';
import type { DoctorReport, LastFailure } from '../../core/contract/commands/doctor.ts';
import { describeAge } from '../../core/contract/describe.ts';
import { say, t } from '../../core/contract/messages/index.ts';
import type { Outcome } from '../../core/contract/outcome.ts';
import type { Problem } from '../../core/contract/problem.ts';
import { addCommand, EXIT, type Report, run, type Session } from '../action.ts';
import { ask, hasTerminal } from '../ask.ts';
import { nextCommand } from '../next-command.ts';
import { otherReleases } from '../other-releases.ts';
import { problemJson, problemText } from '../problems.ts';
import { type Painted, paint, print, remark } from '../terminal.ts';
import { diffText, editWith, outcomeReport, type WritingOptions } from '../writing.ts';
import { causesText } from './servers/check.ts';

type Options = WritingOptions & { readonly fix?: string | true };

function problemLines(problem: Problem, safe: readonly string[]): Painted[] {
  const severity = paint(t(`cli.doctor.${problem.severity}`), problem.severity === 'error' ? 'red' : 'yellow');
  const fixes = (problem.fixes ?? []).map(({ id, label }) =>
    paint(safe.includes(id) ? t('cli.doctor.safe-fix', { id, fix: say(label) }) : `  ${id}  ${say(label)}`, 'cyan'),
  );
  return [`${severity} ${paint(problemText(problem))}` as Painted, ...fixes, paint('')];
}

function failedText(failed: LastFailure, options: Options): Painted[] {
  const title = paint(t('cli.doctor.failed-server', { server: failed.name, age: describeAge(failed.at) }), 'red');
  return [title, ...causesText(failed, options).map((text) => paint(text)), paint('')];
}

function reportText({ loads, problems, safe, alike, lastGood }: DoctorReport, options: Options): Painted[] {
  if (problems.length === 0) return [paint(t('doctor.healthy'), 'green')];
  const restores = lastGood.map(({ fix: id, file, at }) =>
    paint(t('cli.doctor.restore', { id, file, age: describeAge(at) }), 'cyan'),
  );
  const hasFixes = restores.length > 0 || problems.some(({ fixes }) => fixes?.length);
  return [
    ...problems.flatMap((problem) => problemLines(problem, safe)),
    ...(restores.length > 0 ? [paint(t('doctor.last-good')), ...restores, paint('')] : []),
    loads ? paint(t('doctor.misleading'), 'yellow') : paint(t('doctor.broken'), 'red'),
    ...(safe.length > 0 ? [paint(t('cli.doctor.next-safe', { count: safe.length }), 'dim')] : []),
    ...alike.map(({ code, count }) =>
      paint(t('cli.doctor.next-alike', { count, command: nextCommand(options, 'doctor', '--fix', code) }), 'dim'),
    ),
    ...(hasFixes ? [paint(t('cli.doctor.next-choice'), 'dim')] : []),
  ];
}

function reportJson({ loads, problems, safe, lastGood }: DoctorReport): object {
  const withFixes = (problem: Problem): object => ({
    ...problemJson(problem),
    fixes: problem.fixes?.map(({ id, label }) => ({ id, message: say(label), safe: safe.includes(id) })),
  });
  return {
    loads,
    problems: problems.map(withFixes),
    lastGood: lastGood.map(({ file, at, fix }) => ({ id: fix, file, at: new Date(at).toISOString() })),
  };
}

function applyFix(session: Session, options: Options, fix?: string): Promise<Outcome> {
  return editWith(options, session, (call, { scope: _, ...writing }) => call('doctor.fix', { fix, ...writing }));
}

async function chooseFix({ call }: Session, problem: Problem): Promise<string | undefined> {
  const { fixes = [] } = problem;
  remark(`\n${problemText(problem)}`);
  for (const [index, { id, label }] of fixes.entries()) {
    remark(`${index + 1}) ${say(label)}`, 'bold');
    const preview = await call('doctor.fix', { fix: id, dryRun: true }).catch(() => undefined);
    if (preview?.kind === 'preview') print(diffText(preview.diff), process.stderr);
  }
  const answer = await ask(t('cli.doctor.ask', { keys: fixes.map((_, index) => index + 1).join('/') }));
  return fixes[Number(answer) - 1]?.id;
}

/** Puts each error that needs a choice to the person. A choice can leave new safe fixes, and new choices. */
async function askAboutErrors(session: Session, options: Options): Promise<void> {
  const asked = new Set<string | undefined>([undefined]);
  for (;;) {
    const { problems } = await session.call('doctor.examine', {});
    const next = problems.find(({ severity, fixes }) => severity === 'error' && !asked.has(fixes?.[0]?.id));
    if (!next) return;
    asked.add(next.fixes?.[0]?.id);
    const fix = await chooseFix(session, next);
    for (const id of fix ? [fix, undefined] : []) {
      const outcome = await applyFix(session, options, id);
      if (outcome.kind !== 'unchanged') print(outcomeReport(outcome).text());
    }
  }
}

async function doctor(session: Session, options: Options): Promise<Report> {
  const { fix, dryRun, json } = options;
  const outcome =
    fix || dryRun ? await applyFix(session, options, typeof fix === 'string' ? fix : undefined) : undefined;
  const fixed = outcome && outcomeReport(outcome);
  if (fixed && outcome.kind !== 'unchanged' && !json) print([...fixed.text(), paint('')]);
  if (fix === true && !dryRun && !json && hasTerminal()) await askAboutErrors(session, options);
  const [report, others] = await Promise.all([session.call('doctor.examine', {}), otherReleases(session, options)]);
  const notices = await session.call('projects.notices', {});
  const failed = report.loads ? await session.call('doctor.failures', { withFixes: true }) : [];
  const wasIdle = outcome?.kind === 'unchanged' && report.problems.length > 0;
  return {
    json: {
      ...reportJson({ ...report, problems: [...report.problems, ...notices] }),
      servers: failed.map((one) => ({
        ...one,
        at: new Date(one.at).toISOString(),
        problems: one.problems.map(problemJson),
      })),
      fixed: fixed?.json,
    },
    text: () => [
      ...notices.flatMap((notice) => problemLines(notice, [])),
      ...failed.flatMap((one) => failedText(one, options)),
      ...reportText(report, options),
      ...(failed.length > 0
        ? [
            paint(
              t('cli.doctor.next-check', { count: failed.length, command: nextCommand(options, 'check') }),
              'yellow',
            ),
          ]
        : []),
      ...(wasIdle ? [paint(t('cli.doctor.nothing-safe'), 'dim')] : []),
      ...others,
    ],
    exitCode: report.loads ? EXIT.ok : EXIT.failed,
  };
}

export function addDoctor(program: Command): void {
  addCommand(program, 'doctor', t('cli.doctor'))
    .option('--fix [id]', t('cli.doctor.fix'))
    .option('--dry-run', t('cli.option.dry-run'))
    .option('--yes', t('cli.option.yes'))
    .action((options: Options) => run(options, (session) => doctor(session, options)));
}
