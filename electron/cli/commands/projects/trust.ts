import type { Command } from 'commander';
import type { GridRow } from '../../../core/contract/commands/projects.ts';
import { t } from '../../../core/contract/messages/index.ts';
import type { TrustReview } from '../../../core/contract/reports.ts';
import { addCommand, type CommonOptions, EXIT, run } from '../../action.ts';
import { ask } from '../../ask.ts';
import { problemJson, problemText } from '../../problems.ts';
import { type Painted, paint, print, table } from '../../terminal.ts';
import {
  addWritingCommand,
  type Editor,
  editWith,
  outcomeReport,
  runEdit,
  type WritingOptions,
} from '../../writing.ts';

/** A project chooses these texts, so none may start a line of its own. */
function line(text: string, style?: 'bold' | 'red'): Painted {
  return paint(text.replace(/\n/g, '\\n'), style);
}

function serverText(server: TrustReview['servers'][number]): Painted[] {
  const { name, enabled, target, cwd, helper, readsVariables, setsVariables, redirect } = server;
  const lines = [
    line(t(enabled ? 'cli.review.server' : 'cli.review.server-off', { name, target }), 'bold'),
    cwd !== null && line(t('cli.review.cwd', { cwd })),
    helper !== null && line(t('cli.review.helper', { helper })),
    readsVariables.length > 0 && line(t('cli.review.reads', { names: readsVariables.join(', ') })),
    setsVariables.length > 0 && line(t('cli.review.sets', { names: setsVariables.join(', ') })),
    redirect && line(t('cli.review.redirect', { from: redirect.from }), 'red'),
    redirect?.inherits[0] && line(t('cli.review.inherits', { names: redirect.inherits.join(', ') }), 'red'),
  ];
  return lines.filter((one): one is Painted => Boolean(one));
}

function reviewText({ folders, servers, otherKeys, problems, unsearched }: TrustReview): Painted[] {
  return [
    line(t('cli.review.folders', { folders: folders.join(', ') })),
    ...(servers.length > 0 ? servers.flatMap(serverText) : [paint(t('cli.review.nothing'))]),
    ...(unsearched.length > 0 ? [line(t('review.unsearched', { projects: unsearched.join(', ') }))] : []),
    ...(otherKeys.length > 0 ? [line(t('cli.review.other', { keys: otherKeys.join(', ') }))] : []),
    ...problems.map((problem) => paint(problemText(problem), 'red')),
  ];
}

function trusting(trusted: boolean): Editor {
  return (call, { scope: _, ...writing }) => call('projects.trust', { trusted, ...writing });
}

function addTrust(program: Command): void {
  addWritingCommand(program, 'trust', t('cli.trust')).action((options: WritingOptions) =>
    run(options, async (session) => {
      const found = await session.call('projects.review', {});
      const review = { ...found, problems: found.problems.map(problemJson) };
      if (!options.json) print(reviewText(found));
      const answer =
        options.yes || options.dryRun ? 'y' : await ask(t('cli.ask', { question: t('cli.review.question') }));
      if (answer !== 'y') {
        const message = t('cli.needs-yes');
        return { json: { outcome: 'refused', message, review }, text: () => [paint(message)], exitCode: EXIT.failed };
      }
      const { json, text } = outcomeReport(await editWith(options, session, trusting(true)));
      return { json: { ...(json as object), review }, text };
    }),
  );
}

function rowJson(row: GridRow): object {
  return { ...row, problem: row.problem && problemJson(row.problem) };
}

export function addProjects(program: Command): void {
  addCommand(program, 'projects', t('cli.projects')).action((options: CommonOptions) =>
    run(options, async ({ call }) => {
      const { projects, profiles } = await call('projects.options', {});
      const [grid, notices] = await Promise.all([call('projects.grid', {}), call('projects.notices', { all: true })]);
      const rows = grid.flatMap(({ project, trust, cells }) => {
        const own = cells.filter(({ origin }) => origin.kind === 'project');
        const switches = own.map(({ server, enabled }) => t(`projects.cli.${enabled ? 'on' : 'off'}`, { server }));
        return project && trust ? [[project, t(`trust.${trust}`), switches.join(', ')]] : [];
      });
      return {
        json: { projects, profiles, grid: grid.map(rowJson), notices: notices.map(problemJson) },
        text: () => [
          ...table([t('cli.column.project'), t('cli.column.trust'), t('projects.cli.column.own')], rows),
          ...notices.map((notice) => paint(`\n${problemText(notice)}`, 'yellow')),
          ...(profiles.length > 0 ? [paint(`\n${t('cli.profiles', { profiles: profiles.join(', ') })}`)] : []),
        ],
      };
    }),
  );

  addTrust(program);
  addWritingCommand(program, 'untrust', t('cli.untrust')).action((options: WritingOptions) =>
    runEdit(options, trusting(false)),
  );
}
