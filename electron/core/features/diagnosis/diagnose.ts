import { isInsideSandbox } from '../../codex/sandbox.ts';
import { isRelative, looksLikePath } from '../../config/path-words.ts';
import { type CodexVariables, codexVariables } from '../../config/variables.ts';
import { canBeMeasured } from '../../contract/explain.ts';
import { type Problem, warning } from '../../contract/problem.ts';
import { type CheckResult, notReady } from '../../contract/server-status.ts';
import { loginEnvironment } from '../../system/environment.ts';
import { lazy } from '../../system/lazy.ts';
import { missingOperands } from './paths.ts';
import { httpRules, httpWarnings } from './rules/http.ts';
import { lastWordsRules, strayPlaceholders } from './rules/last-words.ts';
import { launchRules } from './rules/launch.ts';
import { protocolRules, protocolWarnings } from './rules/protocol.ts';
import type { Failure, Start } from './rules/rule.ts';

type Options = { readonly codexHome: string; readonly isProject: boolean };

const SHELL_TIMEOUT_MS = 3000;

/** Servers that fail together ask the shell once. */
const shells = new WeakMap<Start['environment'], ReturnType<typeof loginEnvironment>>();

async function loginShell({ environment, codexHome }: Start & Options): Promise<CodexVariables | undefined> {
  if (environment.source === 'login-shell') return undefined;
  const asked = shells.get(environment) ?? loginEnvironment(environment.variables, SHELL_TIMEOUT_MS);
  shells.set(environment, asked);
  const { source, variables } = await asked;
  return source === 'login-shell' ? codexVariables(variables, codexHome) : undefined;
}

async function explain(failure: Failure): Promise<Problem> {
  const { cause, settings, seen } = failure;
  const rules = settings.url === undefined ? [...launchRules, ...lastWordsRules, ...protocolRules] : httpRules;
  for (const rule of rules.filter(({ after }) => after.includes(cause.code))) {
    // If a rule throws on odd settings, the user still gets the plain cause.
    const found = await Promise.resolve(failure)
      .then(rule.find)
      .catch(() => undefined);
    if (found) return { ...found, evidence: { ...cause.evidence, ...found.evidence } };
  }
  return canBeMeasured(cause) ? { ...cause, evidence: { ...cause.evidence, timeline: seen.timeline } } : cause;
}

/** Whether the failure may come from a relative path, and so might not happen in another folder. */
function dependsOnFolder(start: Start, { code, params }: Problem): boolean {
  if (params.relative !== undefined) return true;
  const isLost = (word: string): boolean => isRelative(word) && looksLikePath(word) && !/\s/.test(word);
  return code === 'exited' && isRelative(start.settings.cwd ?? '.') && missingOperands(start).some(isLost);
}

/** The result of a start that `cause` ended. Where no rule knows better, `cause` stands, with its evidence. */
export async function diagnoseFailure(start: Start & Options, cause: Problem): Promise<CheckResult> {
  const { stderr = [], excerpt = '' } = cause.evidence ?? {};
  const said = [excerpt, ...stderr, String(cause.params.message ?? '')].filter(Boolean);
  const failure = { ...start, cause, said, loginShell: lazy(() => loginShell(start)) };
  const first = await explain(failure);
  const warnings = [...httpWarnings(start), ...strayPlaceholders(failure)].filter(({ code }) => code !== first.code);
  const found = isInsideSandbox(start.environment.variables)
    ? ([warning('in-codex-sandbox'), { ...first, severity: 'warning' }] as const)
    : ([first] as const);
  return {
    ...notReady(found[0]),
    problems: [...found, ...warnings].map((one) => start.log.cleanProblem(one)),
    dependsOnProject: !start.isProject && dependsOnFolder(start, first),
  };
}

/** The warnings about a start that succeeded. */
export function diagnoseSuccess(start: Start): Problem[] {
  return [...protocolWarnings(start), ...httpWarnings(start)].map((found) => start.log.cleanProblem(found));
}
