import { existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { isRelative, isScript, looksLikePath } from '../../../config/path-words.ts';
import { spellPath } from '../../../contract/key-path.ts';
import { type Problem, problem } from '../../../contract/problem.ts';
import { findOn, isPath } from '../../../system/programs.ts';
import { commandOf } from '../launch-context.ts';
import { findInstalled, missingOperands } from '../paths.ts';
import { type UnexpandedValue, unexpandedValues } from '../placeholders.ts';
import type { Failure, Rule } from './rule.ts';

/** The programs that most servers are started with, by what has to be installed to get them. */
const RUNNERS = Object.entries({
  'Node.js': ['node', 'npx', 'npm'],
  uv: ['uv', 'uvx'],
  Docker: ['docker'],
  Bun: ['bun', 'bunx'],
  Deno: ['deno'],
  pnpm: ['pnpm', 'pnpx'],
  pipx: ['pipx'],
  Python: ['python', 'python3'],
});
const NOT_THERE =
  /no such|not found|cannot (?:find|access|open)|can't (?:open|find)|not exist|ENOENT|unable to access/i;
/** How `env`, a Unix shell and `cmd` report a program that is not on `PATH`. */
const NO_PROGRAM = [
  /\benv: [‘'"]?([\w.-]+)[’'"]?: No such file/,
  /: ([\w.-]+): (?:command )?not found$/,
  /^'([\w.-]+)' is not recognized as an internal/,
];

export function notExpanded({ path, variable = '' }: UnexpandedValue): Problem {
  return problem('not-expanded', { key: spellPath(path), variable, isTilde: !variable });
}

function placeholderAt(failure: Failure, key: string): Problem | undefined {
  const found = unexpandedValues(failure).find(({ path }) => path.join('.') === key);
  return found && notExpanded(found);
}

/** Where a program is that the server's `PATH` does not lead to. */
async function elsewhere(failure: Failure, program: string): Promise<Problem | undefined> {
  const { settings, variables } = failure;
  const hidden = settings.env?.PATH !== undefined && findOn(variables('PATH'), program);
  if (hidden) return placeholderAt(failure, 'env.PATH') ?? problem('path-replaced', { program, path: hidden });
  const inShell = findOn((await failure.loginShell())?.('PATH'), program);
  if (inShell) return problem('only-on-shell-path', { program, path: inShell });
  const installed = findInstalled(failure, program);
  if (installed) return problem('not-on-path', { program, path: installed });
  const [product] = RUNNERS.find(([, programs]) => programs.includes(program)) ?? [];
  return product ? problem('runner-missing', { program, product }) : undefined;
}

/** Marks a problem whose path Codex looks up in whatever folder it runs in. */
function ofPath(found: Problem, path: string, { settings, folder }: Failure): Problem {
  const movesWithCodex = isRelative(path) && isRelative(settings.cwd ?? '.');
  return movesWithCodex ? { ...found, params: { ...found.params, relative: path, folder } } : found;
}

/** A path with a space in it is no command line, unless its first word is a program. */
function hasArguments(failure: Failure): boolean {
  const { command, cwd } = commandOf(failure);
  const [first = '', ...rest] = command.trim().split(/\s+/);
  if (rest.length === 0) return false;
  return (
    /^["']/.test(first) ||
    !isPath(first) ||
    rest.some((word) => word.startsWith('-')) ||
    findOn(cwd, resolve(cwd, first)) !== null
  );
}

function complainsOf({ said }: Failure, word: string): boolean {
  return said.some((line) => NOT_THERE.test(line) && line.includes(word.replace(/^(?:\.\.?[\\/])+/, '')));
}

export const launchRules: readonly Rule[] = [
  {
    after: ['command-not-found'],
    find: (failure) => hasArguments(failure) && problem('arguments-in-command'),
  },
  {
    after: ['command-not-found'],
    async find(failure) {
      const { command } = commandOf(failure);
      const located = isPath(command)
        ? ofPath(failure.cause, command, failure)
        : command && elsewhere(failure, command);
      return placeholderAt(failure, 'command') ?? ((await located) || undefined);
    },
  },
  {
    after: ['cwd-not-found'],
    find: (failure) => placeholderAt(failure, 'cwd') ?? ofPath(failure.cause, failure.settings.cwd ? '.' : '', failure),
  },
  {
    after: ['exited'],
    async find(failure) {
      const last = failure.said.slice(-2);
      const [program] = last.flatMap((line) => NO_PROGRAM.flatMap((pattern) => pattern.exec(line)?.[1] ?? []));
      return (
        program !== undefined && ((await elsewhere(failure, program)) ?? problem('program-not-found', { program }))
      );
    },
  },
  {
    after: ['exited'],
    find(failure) {
      const { args, cwd } = commandOf(failure);
      const joined = args.find((arg) => {
        const [first = '', second] = arg.split(' ');
        const isTwo = /^--?[\w-]+$/.test(first) || (isScript(first) && existsSync(resolve(cwd, first)));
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
        if (looksLikePath(path) || complainsOf(failure, resolve(cwd, path)))
          return ofPath(problem(isScript(path) ? 'script-not-found' : 'path-not-found', { path }), path, failure);
      }
      return undefined;
    },
  },
  {
    after: ['exited', 'startup-timeout'],
    find({ settings: { command = '', args = [] }, cause }) {
      const runsContainer = /^(?:docker|podman)(?:\.exe)?$/.test(basename(command)) && args.includes('run');
      const keepsStdin = args.some((arg) => /^-[a-z]*i[a-z]*$|^--interactive/.test(arg));
      return runsContainer && !keepsStdin && !cause.evidence?.exitCode && problem('container-without-stdin');
    },
  },
];
