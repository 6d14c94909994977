import { MASK } from '../../../contract/mask.ts';
import { phrase } from '../../../contract/messages/index.ts';
import type { Problem } from '../../../contract/problem.ts';
import { npxEntryOf } from '../installations.ts';
import { homeOf } from '../launch-context.ts';
import type { CheckedServer } from '../ready-warnings.ts';
import { npxOperandAt, optionValue, programName, uvOptionsAt } from '../runners.ts';
import { type Fix, type Remedy, setting } from './remedy.ts';

const MOST_PROGRAMS = 5;
/** `npx` puts the package's programs on `PATH`, and Node cannot look a script up there by itself. */
const WITH_NODE = 'exec node "$(command -v "$0")" "$@"';

function withUvOption(checked: CheckedServer, label: Fix['label'], ...option: string[]): Fix | false {
  const at = uvOptionsAt(checked);
  return at !== undefined && { label, changes: setting({ args: checked.settings.args?.toSpliced(at, 0, ...option) }) };
}

function withPython(checked: CheckedServer, label: Fix['label'], version: string): Fix | false {
  const { args = [] } = checked.settings;
  const at = args.findIndex((arg) => arg === '--python' || arg === '-p');
  if (at < 0) return withUvOption(checked, label, '--python', version);
  return uvOptionsAt(checked) !== undefined && { label, changes: setting({ args: args.with(at + 1, version) }) };
}

function runWithNode(checked: CheckedServer, { params }: Problem): Fix | false {
  const { args = [] } = checked.settings;
  const at = npxOperandAt(checked);
  if (at === undefined) return false;
  const options = args.slice(0, at).filter((word) => word !== '--');
  const named = options.some((word) => /^(?:-p|--package)\b/.test(word)) ? [] : [`--package=${args[at]}`];
  const run = ['--', 'sh', '-c', WITH_NODE, String(params.program)];
  return {
    label: phrase('fix.use-interpreter', { program: 'node' }),
    changes: setting({ args: [...options, ...named, ...run, ...args.slice(at + 1)] }),
  };
}

function listedPrograms(checked: CheckedServer, { params }: Problem): Fix[] {
  const { args = [], command } = checked.settings;
  const naming = programName(command) === 'pipx' ? '--spec' : '--from';
  const isAsked = (arg: string, index: number): boolean =>
    args[index - 1] !== naming && arg.replace(/[@=<>[].*/, '') === params.program;
  const at = args.findIndex(isAsked);
  const from = optionValue(checked, naming) === undefined ? [naming, args[at] ?? ''] : [];
  const programs = at < 0 ? [] : String(params.programs).split(', ').filter(Boolean);
  return programs.slice(0, MOST_PROGRAMS).map((program) => ({
    label: phrase('fix.run-program', { program }),
    changes: setting({ args: args.toSpliced(at, 1, ...from, program) }),
  }));
}

export const packageRemedies: readonly Remedy[] = [
  {
    id: 'rename-package',
    mends: ['package-name-invalid'],
    plan({ settings: { args = [] } }, { params }) {
      const stray = params.wording === 'stray-at' && args.find((arg) => /^@[^/]+$/.test(arg));
      return (
        typeof stray === 'string' && {
          label: phrase('fix.rename-package', { name: stray.slice(1) }),
          changes: setting({ args: args.with(args.indexOf(stray), stray.slice(1)) }),
        }
      );
    },
  },
  {
    id: 'clear-cache',
    mends: ['npx-cache-damaged'],
    plan(_checked, { params }) {
      const folder = !String(params.folder).includes(MASK) && npxEntryOf(String(params.folder));
      return typeof folder === 'string' && { label: phrase('fix.clear-cache'), changes: [], clears: folder };
    },
  },
  { id: 'use-interpreter', mends: ['package-without-shebang'], plan: runWithNode },
  {
    id: 'set-cwd',
    mends: ['project-in-the-way'],
    plan: (checked) =>
      checked.folder !== homeOf(checked) && {
        label: phrase('fix.set-cwd', { folder: homeOf(checked) }),
        changes: setting({ cwd: homeOf(checked) }),
      },
  },
  {
    id: 'older-sdk',
    mends: ['python-sdk-too-new'],
    plan: (checked) =>
      !checked.settings.args?.includes('mcp<2') && withUvOption(checked, phrase('fix.older-sdk'), '--with', 'mcp<2'),
  },
  {
    id: 'newer-python',
    mends: ['python-too-old'],
    plan: (checked, { params: { needs = '' } }) =>
      withPython(checked, phrase('fix.newer-python', { version: needs }), `>=${needs}`),
  },
  {
    id: 'older-python',
    mends: ['python-too-new'],
    plan: (checked, { params: { version = '' } }) =>
      withPython(checked, phrase('fix.use-interpreter', { program: `Python ${version}` }), String(version)),
  },
  { id: 'run-program', mends: ['program-not-in-package'], plan: listedPrograms },
  {
    id: 'add-argument',
    mends: ['printed-usage'],
    plan: ({ settings: { args = [] } }, { params: { argument } }) =>
      typeof argument === 'string' && {
        label: phrase('fix.add-argument', { argument }),
        changes: setting({ args: [...args, argument] }),
      },
  },
];
