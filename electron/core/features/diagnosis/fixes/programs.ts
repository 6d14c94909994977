import { existsSync } from 'node:fs';
import { delimiter, dirname, extname, isAbsolute } from 'node:path';
import { isScript } from '../../../config/path-words.ts';
import type { SettingChange } from '../../../contract/commands/inputs.ts';
import { phrase } from '../../../contract/messages/index.ts';
import type { Problem } from '../../../contract/problem.ts';
import { findProgram } from '../../../mcp/launch-problems.ts';
import { findOn, isPath } from '../../../system/programs.ts';
import { withoutWindows } from '../command-words.ts';
import { findInstalled, findLasting, newerFolder, successorOf } from '../installations.ts';
import { commandOf } from '../launch-context.ts';
import { interpreterOf } from '../paths.ts';
import type { CheckedServer } from '../ready-warnings.ts';
import { programName } from '../runners.ts';
import { type Fix, type Remedy, revising, setting } from './remedy.ts';

/** By a script's extension, the likeliest first. A script that was written for `sh` runs in bash too. */
const INTERPRETERS: readonly (readonly [RegExp, ...string[]])[] = [
  [/^\.[cm]?js$/, 'node'],
  [/^\.py$/, 'python3', 'python'],
  [/^(?:\.sh|\.bash|)$/, 'bash', 'sh'],
];

function leading(folder: string, path = ''): string {
  return [folder, ...path.split(delimiter).filter((other) => other && other !== folder)].join(delimiter);
}

/** A script such as `npx` looks for its interpreter on `PATH`, so its own full path is not always enough. */
function absolutePath(checked: CheckedServer, { code, params }: Problem): Fix | false {
  const { command, env } = commandOf(checked);
  const path = String(params.path);
  const narrow = (code === 'not-on-desktop-path' ? checked.desktopPath : env.PATH) ?? '';
  const isCommand = params.program === command;
  const needed = isCommand ? interpreterOf(path) : String(params.program);
  const lacks = needed !== undefined && !findOn(narrow, needed);
  const found = lacks && findLasting([dirname(path), checked.variables('PATH')].join(delimiter), needed);
  const changes: SettingChange[] = [
    ...(isCommand ? setting({ command: path }) : []),
    ...(found ? [{ path: ['env', 'PATH'], value: leading(dirname(found), narrow) }] : []),
  ];
  const label = isCommand
    ? phrase('fix.absolute-path', { path })
    : phrase('fix.extend-path', { folder: dirname(path) });
  return existsSync(path) && lacks === Boolean(found) && { label, changes };
}

/** The settings with `file` as the command. If its interpreter is beside it, that is the one that it was installed for. */
function running(checked: CheckedServer, file: string): Pick<CheckedServer['settings'], 'command' | 'env'> {
  const interpreter = interpreterOf(file);
  const isBeside = interpreter !== undefined && findOn(dirname(file), interpreter);
  const PATH = leading(dirname(file), commandOf(checked).env.PATH);
  return { command: file, env: { ...checked.settings.env, ...(isBeside && { PATH }) } };
}

/** Has the server use the installation that `params.path` is a program of, also if only its command calls that. */
function useInstallation(checked: CheckedServer, { params: { path } }: Problem): Fix | false {
  if (typeof path !== 'string' || !existsSync(path)) return false;
  const { command, env } = commandOf(checked);
  const twin = findOn(dirname(path), programName(command));
  const settings = twin
    ? running(checked, twin)
    : { env: { ...checked.settings.env, PATH: leading(dirname(path), env.PATH) } };
  return { label: phrase('fix.absolute-path', { path }), changes: revising(checked, settings) };
}

/** An update takes a whole folder away, so every setting that leads into it follows. */
function followMove(checked: CheckedServer): Fix | false {
  const { command = '', args, cwd, env = {} } = checked.settings;
  const gone = [command, ...(args ?? [])].find(
    (word) => isAbsolute(word) && !existsSync(word) && successorOf(checked, word),
  );
  const path = gone && successorOf(checked, gone);
  if (!path) return false;
  const { from, to } = newerFolder(gone) ?? { from: gone, to: path };
  const follow = (text: string): string => text.replaceAll(from, () => to);
  const settings = {
    command: follow(command),
    args: args?.map(follow),
    cwd: cwd && follow(cwd),
    env: Object.fromEntries(Object.entries(env).map(([name, value]) => [name, follow(value)])),
  };
  const moved = { ...checked, settings: { ...checked.settings, ...settings, url: undefined } };
  const started = gone === command ? running(moved, path) : {};
  return { label: phrase('fix.absolute-path', { path }), changes: revising(checked, { ...settings, ...started }) };
}

function plainCommand(checked: CheckedServer): Fix | false {
  const [name, ...args] = withoutWindows(checked) ?? [];
  if (name === undefined) return false;
  const { PATH, ...others } = checked.settings.env ?? {};
  const env = PATH === undefined || /[;\\]/.test(PATH) ? others : { ...others, PATH };
  const here = { ...checked, settings: { ...checked.settings, env } };
  const program = [name, ...(name === 'python' || name === 'py' ? ['python3'] : [])].find((one) =>
    findOn(commandOf(here).env.PATH, one),
  );
  const installed = program === undefined && findInstalled(checked, name);
  const started = installed ? running(here, installed) : { command: program, env };
  return (
    started.command !== undefined && {
      label: phrase('fix.run-program', { program: program ?? name }),
      changes: revising(checked, { ...started, args: args.length > 0 ? args : undefined }),
    }
  );
}

function withInterpreter(checked: CheckedServer, program: string, label: Fix['label']): Fix {
  const launch = commandOf(checked);
  const script = isPath(launch.command) ? launch.command : (findProgram(launch) ?? '');
  return { label, changes: setting({ command: program, args: [script, ...launch.args] }) };
}

export const programRemedies: readonly Remedy[] = [
  {
    id: 'absolute-path',
    mends: ['path-replaced', 'only-on-shell-path', 'not-on-path', 'not-on-desktop-path'],
    plan: absolutePath,
  },
  { id: 'use-version', mends: ['node-too-old', 'version-not-chosen'], plan: useInstallation },
  { id: 'follow-move', mends: ['command-moved'], plan: followMove },
  { id: 'plain-command', mends: ['windows-command'], plan: plainCommand },
  {
    id: 'use-venv',
    mends: ['venv-not-used'],
    plan(checked, { params }) {
      const path = String(params.path);
      const label = phrase('fix.absolute-path', { path });
      if (!existsSync(path)) return false;
      return isScript(checked.settings.command ?? '')
        ? withInterpreter(checked, path, label)
        : { label, changes: setting({ command: path }) };
    },
  },
  {
    id: 'use-interpreter',
    mends: ['not-executable', 'no-shebang', 'windows-line-ends'],
    plan(checked, { code }) {
      const launch = commandOf(checked);
      const script = findProgram(launch) ?? '';
      const [, ...usual] = INTERPRETERS.find(([extension]) => extension.test(extname(script))) ?? [];
      // A file without an extension or a #! line that may not be run is as likely a binary or a folder.
      const guessed = code === 'no-shebang' || extname(script) ? usual : [];
      const program = [interpreterOf(script) ?? guessed].flat().find((one) => findOn(launch.env.PATH, one));
      // A shell stumbles over each of a script's Windows line ends.
      if (!program || (code === 'windows-line-ends' && program.endsWith('sh'))) return undefined;
      return withInterpreter(checked, program, phrase('fix.use-interpreter', { program }));
    },
  },
];
