import { resolve } from 'node:path';
import { isScript } from '../../config/path-words.ts';
import { isLostInShell } from '../../config/wrappers/wrapper.ts';
import { findProgram } from '../../mcp/launch-problems.ts';
import { commandOf, type LaunchContext, withheld } from './launch-context.ts';
import { shortText } from './paths.ts';
import { fetchesPackage, productOf, programName } from './runners.ts';

const SHELL = /^(?:ba|z|da)?sh$/;
const SHELL_SCRIPT = /^#!.*\b(?:ba|z|da)?sh\b/;
const READ_BY_SHELL = /(?:\$\{?|\bprintenv )([A-Z]\w+)/g;
const READ_BY_PROGRAM = /\b(?:env|environ|getenv|ENV)(?:\.get|\.fetch)?(?:\.|[[(]['"])([A-Z]\w+)/g;
/** The first word of each command in a script. */
const CALLED = /(?:^|[;&|(`]|\bexec )[ \t"]*([\w./$~-]+)(?=["\s)])/gm;
const OPENS_ACCOUNT = /_(?:TOKEN|KEY|SECRET|SESSION|PASSWORD|AUTH|CREDENTIALS|PROFILE|ACCOUNT|ADDR)(?:_|$)/;

function namesIn(text: string, pattern: RegExp): string[] {
  return [...text.matchAll(pattern)].map(([, name = '']) => name);
}

/** Tools name their variables after themselves: `BW_SESSION`, `DOPPLER_TOKEN`. */
function variablesOf(programs: readonly string[]): string[] {
  return programs
    .map((program) => programName(program))
    .filter((name) => /^[a-z][\w-]+$/.test(name) && !productOf(name))
    .map((name) => `${name.replaceAll('-', '_').toUpperCase()}_*`);
}

/**
 * The variables that Codex withholds and that the command may have lacked: those that its script reads, and the
 * sessions of the tools that it runs. They are found by reading, since a trial would hand the server the user's keys.
 * A long file is a whole server, which names many variables that it can do without.
 */
export function withheldFromWrapper(context: LaunchContext): string[] {
  if (fetchesPackage(context)) return [];
  const launch = commandOf(context);
  const isShell = SHELL.test(programName(launch.command));
  const operand = launch.args.find((arg) => !arg.startsWith('-')) ?? '';
  const named = isShell || isScript(operand) ? shortText(resolve(launch.cwd, operand)) : '';
  const text = isShell ? named || operand : named || shortText(findProgram(launch));
  const isForShell = isShell || SHELL_SCRIPT.test(text);
  const isOwn = (name: string): boolean =>
    isLostInShell(name) || new RegExp(`\\b${name}=(?!"?\\$\\{?${name})`).test(text);
  const certain = isForShell ? namesIn(text, READ_BY_SHELL).filter((name) => !isOwn(name)) : [];
  const programs = [launch.command, ...(isForShell ? namesIn(text, CALLED) : [])];
  const likely = withheld(context, [...namesIn(text, READ_BY_PROGRAM), ...variablesOf(programs)]);
  return withheld(context, [...certain, ...likely.filter((name) => OPENS_ACCOUNT.test(name))]);
}
