import { isInsideSandbox } from '../../codex/sandbox.ts';
import { isRelative, looksLikePath } from '../../config/path-words.ts';
import { type CodexVariables, codexVariables } from '../../config/variables.ts';
import { canBeMeasured } from '../../contract/explain.ts';
import { type Problem, problem, warning } from '../../contract/problem.ts';
import { type CheckResult, notReady } from '../../contract/server-status.ts';
import { loginEnvironment } from '../../system/environment.ts';
import { lazy } from '../../system/lazy.ts';
import { listed } from './launch-context.ts';
import { type Output, outputOf, quotesOf, type Statement, statedError } from './output.ts';
import { missingOperands } from './paths.ts';
import { httpRules, httpWarnings } from './rules/http.ts';
import { causeBehindWrappers, launchRules } from './rules/launch.ts';
import { messageRules, printedUsage } from './rules/messages.ts';
import { protocolRules, protocolWarnings } from './rules/protocol.ts';
import type { Failure, Start } from './rules/rule.ts';
import { strayPlaceholders, variableRules } from './rules/variables.ts';
import { npxOperandAt } from './runners.ts';
import { withheldFromWrapper } from './wrapper-variables.ts';

type Options = { readonly codexHome: string; readonly isProject: boolean };

const SHELL_TIMEOUT_MS = 3000;
/** The endings that give no reason, which leaves the server's output to tell it. */
const UNSPOKEN: readonly Problem['code'][] = ['exited', 'killed', 'output-closed', 'startup-timeout', 'list-timeout'];

/** Servers that fail together ask the shell once. */
const shells = new WeakMap<Start['environment'], ReturnType<typeof loginEnvironment>>();

async function loginShell({ environment, codexHome }: Start & Options): Promise<CodexVariables | undefined> {
  if (environment.source === 'login-shell') return undefined;
  const asked = shells.get(environment) ?? loginEnvironment(environment.variables, SHELL_TIMEOUT_MS);
  shells.set(environment, asked);
  const { source, variables } = await asked;
  return source === 'login-shell' ? codexVariables(variables, codexHome) : undefined;
}

/** Where no rule knows the cause, the server's own account of it leads. */
function unexplained(failure: Failure, stated: Statement | undefined): Problem {
  const { cause, seen, help } = failure;
  const params = { ...cause.params, ...(stated && { wording: 'stated', stated: stated.text }) };
  if (canBeMeasured(cause)) return { ...cause, params, evidence: { timeline: seen.timeline } };
  if (cause.code !== 'exited') return { ...cause, params, evidence: {} };
  if (!stated && help.length > 0) return printedUsage(failure);
  // npx keeps the output of a package's install script to itself, and passes on only its exit code.
  if (failure.said.length === 0 && cause.evidence?.exitCode && npxOperandAt(failure) !== undefined)
    return problem('npx-said-nothing');
  return { ...cause, params: { ...params, ...listed(withheldFromWrapper(failure)) }, evidence: {} };
}

async function firstFinding(failure: Failure): Promise<Problem | undefined> {
  const { cause, settings } = failure;
  const rules =
    settings.url === undefined ? [...launchRules, ...messageRules, ...variableRules, ...protocolRules] : httpRules;
  for (const rule of rules.filter(({ after }) => after.includes(cause.code))) {
    // If a rule throws on odd settings, the user still gets the plain cause.
    const found = await Promise.resolve(failure)
      .then(rule.find)
      .catch(() => undefined);
    if (found) return found;
  }
  return undefined;
}

async function explain(failure: Failure): Promise<Problem> {
  const { cause, said, help, log } = failure;
  const isOfOutput = UNSPOKEN.includes(cause.code) && hasPrinted(failure, cause);
  const hasFailed = help.length === 0 && Boolean(cause.evidence?.exitCode);
  const stated = isOfOutput ? statedError(said, hasFailed) : undefined;
  const { evidence, ...found } = (await firstFinding(failure)) ?? unexplained(failure, stated);
  const quotes = isOfOutput && quotesOf(log, stated?.line ?? help[0]);
  return { ...found, evidence: { ...cause.evidence, ...quotes, ...evidence } };
}

function hasPrinted({ settings }: Start, { evidence = {} }: Problem): boolean {
  return settings.url === undefined && (evidence.stderr ?? evidence.excerpt) !== undefined;
}

/** What the server said: all its output, or for a remote one the body of its answer, and then its error reply. */
function outputAfter(start: Start, cause: Problem): Output {
  const { said, help } = hasPrinted(start, cause)
    ? outputOf(start.log)
    : { said: [cause.evidence?.excerpt ?? ''], help: [] };
  return { said: [...said, String(cause.params.message ?? '')].filter(Boolean), help };
}

/** Whether the failure may come from a relative path, and so might not happen in another folder. */
function dependsOnFolder(start: Start, { code, params }: Problem): boolean {
  if (params.relative !== undefined) return true;
  const isLost = (word: string): boolean => isRelative(word) && looksLikePath(word) && !/\s/.test(word);
  return code === 'exited' && isRelative(start.settings.cwd ?? '.') && missingOperands(start).some(isLost);
}

/** The result of a start that `ending` ended. Where no rule knows better, that stands, with its evidence. */
export async function diagnoseFailure(start: Start & Options, ending: Problem): Promise<CheckResult> {
  const cause = causeBehindWrappers(start, ending);
  const failure = { ...start, ...outputAfter(start, cause), cause, loginShell: lazy(() => loginShell(start)) };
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
