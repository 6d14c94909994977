import { ACCESS_TOKEN } from './api-keys.ts';
import { isMessageKey, say, t } from './messages/index.ts';
import type { Fix, Problem, Step } from './problem.ts';

/** Why a server's problem arises and what to do about it, where there is more to say than its own sentence. */
export function describeAdvice({ code, params, evidence }: Problem): string | undefined {
  const keys =
    params.relative === undefined ? [`advice.${code}.${params.wording}`, `advice.${code}`] : ['advice.relative'];
  const key = keys.find(isMessageKey);
  return key && say({ key, params: { where: 'unknown', count: 0, status: evidence?.httpStatus ?? 0, ...params } });
}

/** How the start ended, unless the problem's own sentence says just that. */
export function describeEnd({ code, params, evidence = {} }: Problem): string | undefined {
  const { exitCode, signal, afterMs, httpStatus } = evidence;
  if (['exited', 'killed', 'http-status'].includes(code) && params.wording === undefined) return undefined;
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

/**
 * The fix that may be applied unseen: a problem's only one. One that gives keys away on no firm ground has to be read
 * first: the server's headers to another origin, or variables to a server that has not asked for them.
 */
export function obviousFix({ code, fixes: [only, ...others] = [] }: Problem): Fix | undefined {
  return others.length === 0 && only?.id !== 'trust-url' && code !== 'exited' ? only : undefined;
}

/** The keys that would mend a problem. */
export function keysAskedFor({ code, params }: Problem): string[] {
  if (['variable-unset', 'variable-empty', 'token-needed'].includes(code))
    return String(params.variables).split(', ').filter(Boolean);
  if (code === 'key-not-in-keychain') return [String(params.name)];
  if (code === 'header-left-out') return [String(params.header)];
  const isAboutToken = [
    'token-unset',
    'token-empty',
    'token-invalid',
    'token-rejected',
    'token-has-scheme',
    'token-as-name',
    'sign-in-needed',
  ];
  return isAboutToken.includes(code) ? [ACCESS_TOKEN] : [];
}
