import type { Command } from 'commander';
import {
  describeProblem,
  describeToolCount,
  describeVerdict,
  describeVerdictScope,
} from '../../../core/contract/describe.ts';
import { canBeMeasured, keysAskedFor } from '../../../core/contract/explain.ts';
import { say, t } from '../../../core/contract/messages/index.ts';
import type { Problem } from '../../../core/contract/problem.ts';
import type { CheckReport } from '../../../core/contract/reports.ts';
import type { Verdict } from '../../../core/contract/snapshot.ts';
import { type CommonOptions, EXIT, type Report, type Session } from '../../action.ts';
import { nextCommand } from '../../next-command.ts';
import { otherReleases } from '../../other-releases.ts';
import { problemJson, problemText } from '../../problems.ts';
import { type Cell, type Painted, paint, remark, table } from '../../terminal.ts';
import { addTracedCommand, runTraced, type TracedOptions } from './trace.ts';

type Checked = CheckReport['servers'][number];

const STATUS_STYLES = {
  ready: 'green',
  failed: 'red',
  'needs-auth': 'yellow',
  unchecked: 'dim',
  disabled: 'dim',
} as const;
/** By now a server that needs no download has usually answered. */
const USUAL_START_MS = 1000;
const WILL_START = { 'will-start': true, 'will-not-start': false, checking: null, 'not-checked': null };

function row({ name, required, status, startupMs, tools }: Checked): Cell[] {
  const on = tools.filter(({ enabled }) => enabled).length;
  return [
    required ? t('cli.required', { server: name }) : name,
    { text: t(`cli.status.${status}`), style: STATUS_STYLES[status] },
    ...(status === 'ready'
      ? [t('cli.seconds', { seconds: (startupMs ?? 0) / 1000 }), describeToolCount({ on, total: tools.length })]
      : []),
  ];
}

function verdictLine(verdict: Verdict): Painted {
  const { kind, blockedBy, confirmed } = verdict;
  if (kind === 'will-start') return paint(describeVerdict(verdict), confirmed ? 'green' : 'yellow');
  if (kind !== 'will-not-start') return paint(t('cli.not-checked'), 'yellow');
  return paint(
    blockedBy.length > 0 ? t('cli.blocked', { servers: blockedBy.join(', ') }) : t(`verdict.${kind}`),
    'red',
  );
}

/** Each cause, followed by the commands that would mend it in the view that was checked. */
export function causesText(
  { name: server, status, required, problems }: Omit<Checked, 'startupMs' | 'tools'>,
  options: CommonOptions,
): string[] {
  function offer(label: string, verb: string, ...rest: string[]): string {
    const command = nextCommand(options, verb, ...(server.startsWith('-') ? ['--'] : []), server, ...rest);
    return `  → ${t('cli.fix-line', { label, command })}`;
  }
  function offers(problem: Problem, index: number): string[] {
    const isFatal = index === 0 && (status === 'failed' || status === 'needs-auth');
    return [
      ...(problem.fixes ?? []).map(({ id, label }) => offer(say(label), 'fix', id)),
      ...(canBeMeasured(problem) ? [offer(t('cli.fix-measure'), 'fix', 'raise-timeout')] : []),
      ...(isFatal && status === 'needs-auth' ? [offer(t('cli.fix-sign-in'), 'login')] : []),
      ...keysAskedFor(problem).map((name) => offer(t('cli.fix-key', { name }), 'set-secret', name)),
      ...(isFatal && required ? [offer(t('cli.fix-optional'), 'set', 'required', 'false')] : []),
    ];
  }
  return problems.map((problem, index) => {
    const key = problem.severity === 'warning' && status !== 'unchecked' ? 'cli.server-warning' : 'cli.server-problem';
    return [t(key, { server, message: problemText(problem) }), ...offers(problem, index)].join('\n');
  });
}

/** A problem of the config, followed by the commands that would mend it. */
function findingText(problem: Problem, options: CommonOptions): string {
  const offers = (problem.fixes ?? []).map(({ id, label }) => ({
    label: say(label),
    command: nextCommand(options, 'doctor', '--fix', id),
  }));
  return [problemText(problem), ...offers.map((offer) => `  → ${t('cli.fix-line', offer)}`)].join('\n');
}

/** The doctor's warnings about the servers that were asked for, less those that the check has given already. */
function furtherWarnings({ servers, warnings }: CheckReport, found: readonly Problem[], isWhole: boolean): Problem[] {
  const said = new Set(warnings.map(problemText));
  const quoted = new Set(warnings.map(({ params }) => params.reason));
  return found.filter((finding) => {
    const [root, name] = finding.place?.path ?? [];
    const checked = root === 'mcp_servers' ? servers.find((server) => server.name === name) : undefined;
    const isTwin = ({ code, params, fixes }: Problem): boolean =>
      Boolean(fixes?.length) &&
      (code === finding.code || (code === 'not-expanded' && params.variable === finding.params.variable));
    if (finding.severity === 'error' || said.has(problemText(finding)) || quoted.has(describeProblem(finding)))
      return false;
    return checked ? !checked.problems.some(isTwin) : isWhole || root !== 'mcp_servers';
  });
}

function checkText(
  { verdict, problems, warnings, servers }: CheckReport,
  options: CommonOptions,
  changed: readonly string[],
): Painted[] {
  const head = [t('cli.column.server'), t('cli.column.status'), t('cli.column.start'), t('cli.column.tools')];
  const causes = servers.flatMap((server) => causesText(server, options));
  // The lines under the verdict say that Codex is too old.
  const general = [...problems, ...warnings].filter(({ code }) => code !== 'codex-too-old');
  return [
    ...(servers.length > 0 ? [...table(head, servers.map(row)), paint('')] : []),
    ...[...causes, ...general.map((one) => findingText(one, options))].map((text) => paint(`${text}\n`)),
    ...changed.map((server) => paint(`${t('cli.changes.found', { server })}\n`, 'yellow')),
    ...(problems.length > 0 ? [paint(`${t('cli.doctor.see', { command: nextCommand(options, 'doctor') })}\n`)] : []),
    verdictLine(verdict),
    paint(describeVerdictScope(verdict), 'dim'),
  ];
}

function checkJson({ verdict, problems, warnings, ms, servers }: CheckReport): object {
  return {
    codexWillStart: WILL_START[verdict.kind],
    confirmed: verdict.confirmed,
    codexVersion: verdict.codexVersion,
    blockedBy: verdict.blockedBy,
    folder: verdict.folder,
    ms,
    problems: [...problems, ...warnings].map(problemJson),
    servers: servers.map((server) => ({ ...server, problems: server.problems.map(problemJson) })),
  };
}

function exitCodeOf({ verdict, problems, servers }: CheckReport): number {
  if (verdict.kind === 'will-not-start' || problems.length > 0) return EXIT.failed;
  return servers.some(({ status }) => status === 'failed' || status === 'needs-auth') ? EXIT.optionalFailed : EXIT.ok;
}

export async function checkReport({ call }: Session, report: CheckReport, options: CommonOptions): Promise<Report> {
  const pending = new Map(await call('changes.pending', {}));
  const changed = report.servers.flatMap(({ name, status }) => (status === 'ready' && pending.has(name) ? name : []));
  return {
    hasWarned: true,
    json: { ...checkJson(report), changed },
    text: () => checkText(report, options, changed),
    exitCode: exitCodeOf(report),
  };
}

/** Says what holds a start up while it lasts, since its timeout may be minutes away. Returns the way to call that off. */
function warnWhileWaiting({ call }: Session, options: CommonOptions, beforeWarning?: () => void): () => void {
  const timer = setTimeout(async () => {
    const waiting = await call('diagnosis.waiting', {});
    const texts = waiting.flatMap((one) => causesText({ ...one, status: 'ready', required: false }, options));
    if (texts.length > 0) beforeWarning?.();
    for (const text of texts) remark(`${text}\n`, 'yellow');
  }, USUAL_START_MS);
  return () => clearTimeout(timer);
}

export function addCheck(program: Command): void {
  addTracedCommand(program, 'check [server...]', t('cli.check')).action((names: string[], options: TracedOptions) =>
    runTraced(options, async (session) => {
      const isWatched = process.stderr.isTTY && !options.json && !options.trace;
      const progress = isWatched ? (await import('./progress.ts')).showProgress(session) : undefined;
      const stopWarning = warnWhileWaiting(session, options, progress?.clear);
      const [report, others] = await Promise.all([
        session.call('servers.check', { names: names.length > 0 ? names : undefined }),
        otherReleases(session, options),
      ]).finally(() => {
        stopWarning();
        progress?.stop();
      });
      const found = report.problems.length > 0 ? [] : (await session.call('doctor.examine', {})).problems;
      const warnings = [
        ...report.warnings,
        ...furtherWarnings(report, found, names.length === 0),
        ...(await session.call('projects.notices', {})),
      ];
      const checked = await checkReport(session, { ...report, warnings }, options);
      return { ...checked, text: () => [...checked.text(), ...others] };
    }),
  );
}
