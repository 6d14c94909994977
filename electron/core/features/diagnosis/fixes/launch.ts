import { existsSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { knownProjects } from '../../../config/known-views.ts';
import { valueAt } from '../../../config/toml/values.ts';
import { phrase } from '../../../contract/messages/index.ts';
import type { Problem } from '../../../contract/problem.ts';
import { readLine, unquoted } from '../command-words.ts';
import { homeOf } from '../launch-context.ts';
import { relativeProgram } from '../paths.ts';
import { expanded } from '../placeholders.ts';
import type { CheckedServer } from '../ready-warnings.ts';
import { type Fix, type Remedy, revising, setting } from './remedy.ts';

const MOST_FOLDERS = 3;

function splitCommand(checked: CheckedServer): Fix | undefined {
  const { command: line = '', args = [], env } = checked.settings;
  const read = readLine(checked, line);
  if (!read) return undefined;
  const [command, ...all] = [...read.words, ...args.map((arg) => expanded(checked, arg) ?? arg)];
  const changes = revising(checked, { command, args: all.length > 0 ? all : undefined, env: { ...env, ...read.env } });
  return { label: phrase('fix.split-command'), changes };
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
    plan(checked) {
      const { command = '', args = [] } = checked.settings;
      const isForShell = process.platform !== 'win32' && !readLine(checked, command) && args.length === 0;
      return (
        isForShell && { label: phrase('fix.run-in-shell'), changes: setting({ command: 'sh', args: ['-c', command] }) }
      );
    },
  },
  {
    id: 'split-argument',
    mends: ['arguments-joined'],
    plan(checked, { params }) {
      const { args = [] } = checked.settings;
      const index = Number(params.position) - 1;
      const words = readLine(checked, `program ${args[index]}`)?.words.slice(1);
      return (
        words && { label: phrase('fix.split-argument'), changes: setting({ args: args.toSpliced(index, 1, ...words) }) }
      );
    },
  },
  {
    id: 'remove-quotes',
    mends: ['quotes-in-argument'],
    plan: ({ settings: { args = [] } }) => ({
      label: phrase('fix.remove-quotes'),
      changes: setting({ args: args.map(unquoted) }),
    }),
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
];
