import { isMessageKey, say, t } from './messages/index.ts';
import type { Change, Outcome } from './outcome.ts';
import type { Place, Problem } from './problem.ts';
import { NEWEST_CODEX, OLDEST_CODEX, supports } from './releases.ts';
import type { CheckSummary } from './reports.ts';
import type { LayerRef, ServerSummary, Verdict } from './snapshot.ts';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

export function describeProblem({ code, params }: Problem): string {
  // A problem that knows more than its code says names the wording for that.
  const exact = `cause.${code}.${params.wording}`;
  return say({ key: isMessageKey(exact) ? exact : code, params });
}

export function describePlace({ file, line }: Place): string {
  return line === undefined ? file : t('place.line', { file, line });
}

/** The problem, led by its file and line where it has them. */
export function describePlacedProblem(problem: Problem): string {
  const message = describeProblem(problem);
  return problem.place ? t('place.problem', { place: describePlace(problem.place), message }) : message;
}

export function describeVerdict({ kind, confirmed }: Verdict): string {
  return t(kind === 'will-start' && !confirmed ? 'verdict.unconfirmed' : `verdict.${kind}`);
}

export function describeRelease(version: string): string {
  if (!supports(version, OLDEST_CODEX)) return t('codex-too-old', { version, oldest: OLDEST_CODEX });
  return supports(NEWEST_CODEX, version)
    ? t('release.tested', { version })
    : t('release.newer', { version, newest: NEWEST_CODEX });
}

/** What the verdict holds for, a line each. */
export function describeVerdictScope({ environment, folder, confirmed, codexVersion }: Verdict): string {
  return [
    t(`verdict.scope.${environment}`, { folder }),
    ...(codexVersion ? [describeRelease(codexVersion)] : []),
    ...(confirmed ? [] : [t('verdict.unconfirmed.why')]),
  ].join('\n');
}

export function describeAge(at: number, now: number = Date.now()): string {
  const age = now - at;
  if (age < MINUTE) return t('age.now');
  if (age < HOUR) return t('age.minutes', { count: Math.floor(age / MINUTE) });
  if (age < DAY) return t('age.hours', { count: Math.floor(age / HOUR) });
  return t('age.days', { count: Math.floor(age / DAY) });
}

export function describeToolCount({ on, total }: { on: number; total: number }): string {
  return on === total ? t('state.tools', { total }) : t('state.some-tools', { on, total });
}

export type Tone = 'good' | 'warning' | 'bad' | 'busy' | 'neutral';

/** A server's state in a few words, as its row and the tray show it. */
export function describeServer(server: ServerSummary, now: number = Date.now()): { text: string; tone: Tone } {
  const { state, result, tools } = server;
  if (server.blockedBy) return { text: t('state.blocked'), tone: 'neutral' };
  if (!server.enabled) return { text: tools ? t('state.off-seen', tools) : t('state.off'), tone: 'neutral' };
  if (state === 'starting' || state === 'stopping') return { text: t(`state.${state}`), tone: 'busy' };
  if (!result) return { text: t('state.not-checked'), tone: 'neutral' };
  if (result.dependsOnProject) return { text: t('state.depends-on-project'), tone: 'neutral' };
  switch (result.status) {
    case 'failed':
      return { text: result.problems.slice(0, 1).map(describeProblem).join(), tone: 'bad' };
    case 'needs-auth':
      return { text: t('state.needs-auth'), tone: 'warning' };
    case 'unchecked':
      return { text: t('state.unchecked'), tone: 'neutral' };
    case 'ready': {
      const count = describeToolCount(tools ?? { on: 0, total: 0 });
      const text =
        state === 'ready'
          ? t('state.ready', { seconds: (result.startupMs ?? 0) / 1000, tools: count })
          : t('state.was-ready', { age: describeAge(result.at, now), tools: count });
      return { text, tone: 'good' };
    }
  }
}

/** A config key by its name on screen, with the key as it is spelled after it. */
export function describeKey(key: string): string {
  const label = [key, key.split('.')[0]].map((name) => `label.${name}`).find(isMessageKey);
  return label ? t('settings.named', { label: say({ key: label, params: {} }), key }) : key;
}

const SETTING_CHANGE = /^change\.(?:global-)?(?:un)?set$/;

export function describeChange({ key, params, undone }: Change): string {
  const keys = SETTING_CHANGE.test(key) && String(params.keys).split(', ').map(describeKey).join(', ');
  const change = say({ key, params: keys ? { ...params, keys } : params });
  return undone ? t('outcome.undid', { change }) : change;
}

export function describeLayer({ kind }: LayerRef): string {
  return t(`layer.${kind}`);
}

/** A file by as little of its path as tells it from the other layers' files. */
export function describeFile({ kind, file }: LayerRef): string {
  return file
    .split(/[\\/]/)
    .slice(kind === 'project' ? -3 : -1)
    .join('/');
}

export function describeOutcome(outcome: Outcome): string {
  const audience = outcome.audience && t(`audience.${outcome.audience}`);
  if (outcome.kind === 'preview' && audience) return t('outcome.preview-for', { audience });
  if (outcome.kind === 'unchanged' || outcome.kind === 'preview') return t(`outcome.${outcome.kind}`);
  const change = describeChange(outcome.change);
  if (outcome.kind === 'recorded' || outcome.kind === 'done') return t('outcome.recorded', { change });
  const files = outcome.layers.map(describeFile).join(', ');
  if (outcome.kind === 'applied' && outcome.delivery === 'dotenv' && !files)
    return t('outcome.restart', { change, files: '.env' });
  if (outcome.kind === 'applied')
    return t(`outcome.${outcome.delivery}`, { change, files: audience ? `${files} (${audience})` : files });
  const reason = describeProblem(outcome.obstacle);
  return outcome.entry ? t('outcome.hindered', { files, reason }) : t('outcome.already-hindered', { reason });
}

export function describeCheck({ ms, counts }: CheckSummary): string {
  const parts = (['ready', 'needs-auth', 'failed', 'unchecked'] as const)
    .map((status) => ({ status, count: counts[status] ?? 0 }))
    .filter(({ count }) => count > 0);
  if (parts.length === 0) return t('checked.nothing');
  return t('checked.summary', {
    count: parts.reduce((sum, { count }) => sum + count, 0),
    seconds: ms / 1000,
    counts: parts.map(({ status, count }) => t(`checked.${status}`, { count })).join(', '),
  });
}
