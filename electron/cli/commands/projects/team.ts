import type { Command } from 'commander';
import type { LintReport } from '../../../core/contract/commands/projects.ts';
import { t } from '../../../core/contract/messages/index.ts';
import type { Problem } from '../../../core/contract/problem.ts';
import { addCommand, type CommonOptions, EXIT, run } from '../../action.ts';
import { savedReport } from '../../arguments.ts';
import { problemJson, problemText } from '../../problems.ts';
import { type Painted, paint } from '../../terminal.ts';
import { addWritingCommand, runEdit, type WritingOptions } from '../../writing.ts';

function problemLines(problem: Problem): Painted[] {
  const { severity, code } = problem;
  const label = paint(t(`cli.doctor.${severity}`), severity === 'error' ? 'red' : 'yellow');
  const advice = code === 'no-transport' ? [paint(`  ${t('projects.cli.lint.no-transport')}`)] : [];
  return [`${label} ${paint(problemText(problem))}` as Painted, ...advice];
}

function lintText({ files, skipped, problems }: LintReport, folder: string): Painted[] {
  const errors = problems.filter(({ severity }) => severity === 'error').length;
  const counts = { count: files.length, errors, warnings: problems.length - errors };
  return [
    ...problems.flatMap(problemLines),
    ...skipped.map((file) => paint(t('projects.cli.lint.skipped', { file }), 'dim')),
    files.length + skipped.length > 0
      ? paint(t('projects.cli.lint.summary', counts), errors > 0 ? 'red' : 'green')
      : paint(t('projects.cli.lint.none', { folder })),
  ];
}

export function addTeam(program: Command): void {
  addCommand(program, 'lint [dir]', t('projects.cli.lint')).action((dir: string | undefined, options: CommonOptions) =>
    run(options, async ({ call }) => {
      const folder = dir ?? options.project ?? process.cwd();
      const report = await call('projects.lint', { folder });
      return {
        json: { ...report, problems: report.problems.map(problemJson) },
        text: () => lintText(report, folder),
        exitCode: report.problems.some(({ severity }) => severity === 'error') ? EXIT.failed : EXIT.ok,
      };
    }),
  );

  addWritingCommand(program, 'share-with-team', t('projects.cli.share')).action((options: WritingOptions) =>
    runEdit(options, (call, { scope: _, ...writing }) => call('projects.share', writing)),
  );

  addWritingCommand(program, 'reapply', t('projects.cli.reapply'))
    .option('--forget', t('projects.cli.option.forget'))
    .action((options: WritingOptions & { readonly forget?: boolean }) =>
      options.forget && !options.dryRun
        ? run(options, ({ call }) => call('projects.forget', {}).then(savedReport))
        : runEdit(options, (call, { scope: _, ...writing }) => call('projects.reapply', writing)),
    );
}
