import { isMessageKey, say, t } from './messages/index.ts';
import type { Problem, Step } from './problem.ts';

/** Why a server's problem arises and what to do about it, where there is more to say than its own sentence. */
export function describeAdvice({ code, params, evidence }: Problem): string | undefined {
  const key = params.relative === undefined ? `advice.${code}` : 'advice.relative';
  const facts = { where: 'unknown', status: evidence?.httpStatus ?? 0, ...params };
  return isMessageKey(key) ? say({ key, params: facts }) : undefined;
}

/** How the start ended, unless the problem's own sentence says just that. */
export function describeEnd({ code, evidence = {} }: Problem): string | undefined {
  const { exitCode, signal, afterMs, httpStatus } = evidence;
  if (code === 'exited' || code === 'killed' || code === 'http-status') return undefined;
  if (httpStatus !== undefined) return t('http-status', { status: httpStatus });
  if (afterMs === undefined) return exitCode === undefined ? undefined : t('diagnosis.exit-code', { code: exitCode });
  const seconds = afterMs / 1000;
  return signal ? t('killed', { signal, seconds }) : t('exited', { code: exitCode ?? 0, seconds });
}

export function describeStep({ name, ms, answered }: Step): string {
  return t('step.line', { step: t(`step.${name}`), time: t('step.time', { seconds: ms / 1000, answered }) });
}

/** Whether only a start with more time can tell a slow server from one that hangs. */
export function canBeMeasured({ code }: Problem): boolean {
  return code === 'startup-timeout' || code === 'list-timeout';
}
