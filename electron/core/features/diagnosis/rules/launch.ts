import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { isRelative, isScript, looksLikePath } from '../../../config/path-words.ts';
import { insideLauncher } from '../../../config/wrappers/nesting.ts';
import { spellPath } from '../../../contract/key-path.ts';
import type { Params } from '../../../contract/messages/index.ts';
import { type Problem, problem } from '../../../contract/problem.ts';
import { findProgram, obstacleTo } from '../../../mcp/launch-problems.ts';
import { findOn, isPath } from '../../../system/programs.ts';
import { isWindowsCommand, readLine, unquoted } from '../command-words.ts';
import { findInstalled, findLasting, successorOf } from '../installations.ts';
import { commandOf } from '../launch-context.ts';
import { lostInterpreter, missingOperands } from '../paths.ts';
import { type UnexpandedValue, unexpandedValues } from '../placeholders.ts';
import { containerOptions, npxOperandAt, productOf } from '../runners.ts';
import type { Failure, Rule, Start } from './rule.ts';

const NOT_THERE =
  /no such|not found|cannot (?:find|access|open)|can't (?:open|find)|not exist|ENOENT|unable to access/i;

export function notExpanded({ path, variable = '' }: UnexpandedValue): Problem {
  return problem('not-expanded', { key: spellPath(path), variable, isTilde: !variable });
}

function placeholderAt(failure: Failure, key: string): Problem | undefined {
  const found = unexpandedValues(failure).find(({ path }) => path.join('.') === key);
  return found && notExpanded(found);
}

/** Where a program is that the server's `PATH` does not lead to. */
export async function elsewhere(failure: Failure, program: string): Promise<Problem | undefined> {
  const { settings, variables } = failure;
  if (program === 'nvm') return problem('nvm-is-no-program');
  const hidden = settings.env?.PATH !== undefined && findLasting(variables('PATH'), program);
  if (hidden) return placeholderAt(failure, 'env.PATH') ?? problem('path-replaced', { program, path: hidden });
  const inShell = findLasting((await failure.loginShell())?.('PATH'), program);
  if (inShell) return problem('only-on-shell-path', { program, path: inShell });
  const installed = findInstalled(failure, program);
  if (installed) return problem('not-on-path', { program, path: installed });
  const product = productOf(program);
  return product ? problem('runner-missing', { program, product }) : undefined;
}

/** Marks a problem whose path Codex looks up in whatever folder it runs in. */
function ofPath(found: Problem, path: string, { settings, folder }: Failure): Problem {
  const movesWithCodex = isRelative(path) && isRelative(settings.cwd ?? '.');
  return movesWithCodex ? { ...found, params: { ...found.params, relative: path, folder } } : found;
}

/** A path with a space in it is no command line, unless it begins with a program. */
function hasArguments(failure: Failure): boolean {
  const { command, cwd } = commandOf(failure);
  const [first = '', ...rest] = command.trim().split(/\s+/);
  if (rest.length === 0) return false;
  const [program = first, ...args] = readLine(failure, command)?.words ?? [first, ...rest];
  return (
    /^["']/.test(first) ||
    !isPath(first) ||
    rest.some((word) => word.startsWith('-')) ||
    (args.length > 0 && findOn(cwd, resolve(cwd, program)) !== null)
  );
}

function moved(failure: Failure, gone: string): Problem | undefined {
  const path = successorOf(failure, gone);
  return path === undefined ? undefined : problem('command-moved', { gone, path });
}

/** Names the interpreter that a script has lost, and the tool that installed the two together. */
export function interpreterGone({ settings: { command = '' } }: Failure, interpreter: string): Problem {
  if (interpreter.endsWith('\r')) return problem('windows-line-ends', { command });
  const [, installer, name] = /[\\/](pipx|uv)[\\/](?:venvs|tools)[\\/]([\w.-]+)/.exec(interpreter) ?? [];
  const reinstall = installer === 'uv' ? `uv tool install --reinstall ${name}` : `pipx reinstall ${name}`;
  const known: Params = installer ? { wording: 'installed', reinstall } : { wording: 'named' };
  return problem('interpreter-not-found', { command, interpreter, ...known });
}

/** A wrapper reports in a shell's words what Codex's own launch of the command would have met. */
export function causeBehindWrappers(start: Start, cause: Problem): Problem {
  if (cause.code !== 'exited' || Object.keys(insideLauncher(start.wrappers)).length === 0) return cause;
  const own = commandOf(start);
  const file = findProgram(own);
  if (!file) return cause;
  const code = findOn('', file) ? lostInterpreter(file) && 'interpreter-not-found' : 'not-executable';
  const found = code ? problem(code, { command: own.command }) : obstacleTo(own);
  return found ? { ...found, evidence: cause.evidence } : cause;
}

export function missingPath(failure: Failure, path: string): Problem {
  const missing = problem(isScript(path) ? 'script-not-found' : 'path-not-found', { path });
  return moved(failure, path) ?? ofPath(missing, path, failure);
}

function complainsOf({ said }: Failure, word: string): boolean {
  return said.some((line) => NOT_THERE.test(line) && line.includes(word.replace(/^(?:\.\.?[\\/])+/, '')));
}

export const launchRules: readonly Rule[] = [
  {
    after: ['command-not-found'],
    find: ({ settings: { command = '' } }) => isWindowsCommand(command) && problem('windows-command'),
  },
  {
    after: ['command-not-found'],
    find: (failure) => hasArguments(failure) && problem('arguments-in-command'),
  },
  {
    after: ['command-not-found'],
    async find(failure) {
      const { command } = commandOf(failure);
      const located = isPath(command)
        ? (moved(failure, command) ?? ofPath(failure.cause, command, failure))
        : command && elsewhere(failure, command);
      return placeholderAt(failure, 'command') ?? ((await located) || undefined);
    },
  },
  {
    after: ['cwd-not-found'],
    find: (failure) => placeholderAt(failure, 'cwd') ?? ofPath(failure.cause, failure.settings.cwd ? '.' : '', failure),
  },
  {
    after: ['interpreter-not-found'],
    find(failure) {
      const interpreter = lostInterpreter(findProgram(commandOf(failure)) ?? '');
      return interpreter !== undefined && interpreterGone(failure, interpreter);
    },
  },
  {
    after: ['exited'],
    find(failure) {
      const at = commandOf(failure).args.findIndex((arg) => arg !== unquoted(arg) && complainsOf(failure, arg));
      return at >= 0 && problem('quotes-in-argument', { position: at + 1 });
    },
  },
  {
    after: ['exited'],
    find(failure) {
      const { args, cwd } = commandOf(failure);
      const joined = args.find((arg) => {
        const [first = '', second] = arg.split(' ');
        const isPackage = args.indexOf(arg) === npxOperandAt(failure);
        const isTwo = isPackage || /^--?[\w-]+$/.test(first) || (isScript(first) && existsSync(resolve(cwd, first)));
        const isRefused = (line: string): boolean =>
          line.includes(arg) && (NOT_THERE.test(line) || /bad|unknown|unrecognized|unexpected|invalid/i.test(line));
        return second && isTwo && failure.said.some(isRefused);
      });
      return joined !== undefined && problem('arguments-joined', { position: args.indexOf(joined) + 1 });
    },
  },
  {
    after: ['exited'],
    find(failure) {
      const { cwd } = commandOf(failure);
      const placeholders = unexpandedValues(failure);
      for (const path of missingOperands(failure).filter((word) => complainsOf(failure, word))) {
        const placeholder = placeholders.find(({ text }) => text.endsWith(path));
        if (placeholder) return notExpanded(placeholder);
        if (looksLikePath(path) || complainsOf(failure, resolve(cwd, path))) return missingPath(failure, path);
      }
      return undefined;
    },
  },
  {
    after: ['exited', 'startup-timeout'],
    find(failure) {
      const at = containerOptions(failure);
      if (!at || failure.cause.evidence?.exitCode) return undefined;
      const options = failure.settings.args?.slice(at.from, at.to) ?? [];
      if (options.some((arg) => /^-[it]*d[it]*$|^--detach$/.test(arg))) return problem('container-detached');
      return !options.some((arg) => /^-[a-z]*i[a-z]*$|^--interactive/.test(arg)) && problem('container-without-stdin');
    },
  },
];
