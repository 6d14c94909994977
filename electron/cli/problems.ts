import { quote } from 'shell-quote';
import { describePlacedProblem, describeProblem } from '../core/contract/describe.ts';
import { describeAdvice, describeEnd, describeStep } from '../core/contract/explain.ts';
import { say, t } from '../core/contract/messages/index.ts';
import type { Problem } from '../core/contract/problem.ts';
import { nextCommand } from './next-command.ts';

/** A problem as scripts get it: its evidence and place are further fields beside the code and the message. */
export function problemJson(problem: Problem): object {
  const { code, severity, params, place, evidence } = problem;
  const fixes = problem.fixes?.map(({ id, label }) => ({ id, message: say(label) }));
  return {
    code,
    message: describeProblem(problem),
    advice: describeAdvice(problem),
    severity,
    params,
    ...place,
    ...evidence,
    fixes,
  };
}

/** What to type next, where the window would show a button. */
function nextStep({ code, params }: Problem): string[] {
  switch (code) {
    case 'confirm-secret':
    case 'confirm-overlap':
    case 'confirm-whole':
    case 'confirm-split':
    case 'confirm-grants':
    case 'confirm-purge':
    case 'confirm-other-files':
      return [t(params.canPassByName ? 'cli.needs-yes-or-env' : 'cli.needs-yes')];
    case 'sample-value':
      return params.name === undefined
        ? []
        : [
            t('cli.doctor.next-key', {
              command: nextCommand({}, 'set-secret', String(params.server), String(params.name)),
            }),
          ];
    case 'purged-value-needed':
      return [t('secrets.cli.hint.value')];
    case 'enforcement-unused':
    case 'limit-not-binding':
      return [t(`cli.hint.${code}`, { server: String(params.server) })];
    case 'kept-private':
    case 'partial-entries':
    case 'choices-lost':
    case 'choices-not-in-worktree':
    case 'project-file-ignored':
      return [t(`projects.cli.hint.${code}`, { folder: String(params.folder) })];
    case 'sandbox-denied-read':
    case 'sandbox-denied-write':
    case 'sandbox-denied-host':
    case 'sandbox-denied-program':
    case 'sandbox-denied-network':
      return [
        t(`sandbox.cli.hint.${code}`, {
          server: quote([String(params.server)]),
          target: quote([String(params.target)]),
        }),
      ];
    case 'sandbox-tools-differ':
      return [t('sandbox.cli.anyway')];
    default:
      return [];
  }
}

export function problemText(problem: Problem): string {
  const { excerpt, stderr = [], timeline = [] } = problem.evidence ?? {};
  const explained = [describeAdvice(problem) ?? [], describeEnd(problem) ?? [], timeline.map(describeStep)].flat();
  const quoted = [...(excerpt?.split('\n') ?? []), ...stderr];
  return [
    describePlacedProblem(problem),
    ...explained.map((line) => `  ${line}`),
    ...quoted.map((line) => `  │ ${line}`),
    ...nextStep(problem),
  ].join('\n');
}
