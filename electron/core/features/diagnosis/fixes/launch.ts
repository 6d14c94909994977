import { existsSync } from 'node:fs';
import { delimiter, dirname, extname, resolve } from 'node:path';
import { parseDefinition } from '../../../config/command-line.ts';
import { knownProjects } from '../../../config/known-views.ts';
import { valueAt } from '../../../config/toml/values.ts';
import type { SettingChange } from '../../../contract/commands/inputs.ts';
import { phrase } from '../../../contract/messages/index.ts';
import type { Problem } from '../../../contract/problem.ts';
import { findProgram } from '../../../mcp/launch-problems.ts';
import { findOn, isPath } from '../../../system/programs.ts';
import { commandOf, homeOf } from '../launch-context.ts';
import { interpreterOf, relativeProgram } from '../paths.ts';
import type { CheckedServer } from '../ready-warnings.ts';
import { type Fix, type Remedy, setting } from './remedy.ts';

const INTERPRETERS = new Map(
  Object.entries({ '.js': 'node', '.mjs': 'node', '.cjs': 'node', '.py': 'python3', '.sh': 'sh' }),
);
const MOST_FOLDERS = 3;

/** Undefined for a line that only a shell can run. */
function wordsIn(line: string): { command: string; args?: string[]; env?: Record<string, string> } | undefined {
  try {
    return parseDefinition(line).settings as ReturnType<typeof wordsIn>;
  } catch {
    return undefined;
  }
}

function splitCommand({ settings: { command: line = '', args = [] } }: CheckedServer): Fix | undefined {
  const words = wordsIn(line);
  if (!words) return undefined;
  const all = [...(words.args ?? []), ...args];
  const env = Object.entries(words.env ?? {}).map(([name, value]) => ({ path: ['env', name], value }));
  const changes = [...setting({ command: words.command, args: all.length > 0 ? all : undefined }), ...env];
  return { label: phrase('fix.split-command'), changes };
}

/** A script such as `npx` looks for its interpreter on `PATH`, so its own full path is not always enough. */
function absolutePath(checked: CheckedServer, { code, params }: Problem): Fix | false {
  const { command, env } = commandOf(checked);
  const path = String(params.path);
  const narrow = (code === 'not-on-desktop-path' ? checked.desktopPath : env.PATH) ?? '';
  const isCommand = params.program === command;
  const needed = isCommand ? interpreterOf(path) : String(params.program);
  const lacks = needed !== undefined && !findOn(narrow, needed);
  const found = lacks && findOn([dirname(path), checked.variables('PATH')].join(delimiter), needed);
  const changes: SettingChange[] = [
    ...(isCommand ? setting({ command: path }) : []),
    ...(found ? [{ path: ['env', 'PATH'], value: [dirname(found), narrow].join(delimiter) }] : []),
  ];
  const label = isCommand
    ? phrase('fix.absolute-path', { path })
    : phrase('fix.extend-path', { folder: dirname(path) });
  return existsSync(path) && lacks === Boolean(found) && { label, changes };
}

/** The folders from which the relative path does work. An untrusted project is never offered. */
function workingFolders(checked: CheckedServer, { code, params }: Problem): string[] {
  const { config, settings, server, folder, knownFolders } = checked;
  if (code === 'one-folder-only') return [resolve(folder, settings.cwd ?? '.')];
  if (params.relative === undefined) return [];
  const trusted = knownProjects(config, knownFolders).filter(
    (project) => valueAt(config.merged, ['projects', project, 'trust_level']) === 'trusted',
  );
  const beside = dirname(server.layer.file);
  return [...new Set([beside, dirname(beside), homeOf(checked), ...trusted])]
    .map((base) => resolve(base, settings.cwd ?? '.'))
    .filter((cwd) =>
      [String(params.relative), relativeProgram(checked) ?? '.'].every((path) => existsSync(resolve(cwd, path))),
    );
}

export const launchRemedies: readonly Remedy[] = [
  { id: 'split-command', mends: ['arguments-in-command'], plan: splitCommand },
  {
    id: 'run-in-shell',
    mends: ['arguments-in-command'],
    plan: ({ settings: { command = '', args = [] } }) =>
      process.platform !== 'win32' &&
      !wordsIn(command) &&
      args.length === 0 && {
        label: phrase('fix.run-in-shell'),
        changes: setting({ command: 'sh', args: ['-c', command] }),
      },
  },
  {
    id: 'split-argument',
    mends: ['arguments-joined'],
    plan({ settings: { args = [] } }, { params }) {
      const index = Number(params.position) - 1;
      const words = wordsIn(`program ${args[index]}`)?.args;
      return (
        words && { label: phrase('fix.split-argument'), changes: setting({ args: args.toSpliced(index, 1, ...words) }) }
      );
    },
  },
  {
    id: 'absolute-path',
    mends: ['path-replaced', 'only-on-shell-path', 'not-on-path', 'not-on-desktop-path'],
    plan: absolutePath,
  },
  {
    id: 'set-cwd',
    mends: ['command-not-found', 'cwd-not-found', 'script-not-found', 'path-not-found', 'one-folder-only'],
    plan: (checked, problem) =>
      workingFolders(checked, problem)
        .slice(0, MOST_FOLDERS)
        .map((cwd) => ({ label: phrase('fix.set-cwd', { folder: cwd }), changes: setting({ cwd }) })),
  },
  {
    id: 'remove-cwd',
    mends: ['cwd-not-found'],
    plan: (checked, { params }) =>
      params.relative === undefined &&
      !relativeProgram(checked) && { label: phrase('fix.remove-cwd'), changes: setting({ cwd: undefined }) },
  },
  {
    id: 'use-interpreter',
    mends: ['not-executable', 'no-shebang'],
    plan(checked) {
      const launch = commandOf(checked);
      const script = findProgram(launch) ?? '';
      const program = interpreterOf(script) ?? INTERPRETERS.get(extname(script));
      if (!program || !findOn(launch.env.PATH, program)) return undefined;
      const args = [isPath(launch.command) ? launch.command : script, ...launch.args];
      return { label: phrase('fix.use-interpreter', { program }), changes: setting({ command: program, args }) };
    },
  },
  {
    id: 'keep-stdin',
    mends: ['container-without-stdin'],
    plan: ({ settings: { args = [] } }) => ({
      label: phrase('fix.keep-stdin'),
      changes: setting({ args: args.toSpliced(args.indexOf('run') + 1, 0, '-i') }),
    }),
  },
];
