import { phrase } from '../../../contract/messages/index.ts';
import { withheld } from '../launch-context.ts';
import type { CheckedServer } from '../ready-warnings.ts';
import { containerOptions } from '../runners.ts';
import { type Fix, type Remedy, setting } from './remedy.ts';
import { passing } from './variables.ts';

/** A fix of the options of `docker run`. What follows the image belongs to the server. */
function withOptions(
  checked: CheckedServer,
  label: Fix['label'],
  revise: (options: string[]) => string[],
): Fix | false {
  const { args = [] } = checked.settings;
  const at = containerOptions(checked);
  if (!at) return false;
  const revised = args.toSpliced(at.from, at.to - at.from, ...revise(args.slice(at.from, at.to)));
  return { label, changes: setting({ args: revised }) };
}

/** Codex needs the container's stdin, without a terminal and in the foreground. */
function attached(options: readonly string[]): string[] {
  return ['-i', ...options.filter((option) => !/^-[itd]+$|^--(?:interactive|tty|detach)(?:=\w+)?$/.test(option))];
}

export const containerRemedies: readonly Remedy[] = [
  {
    id: 'keep-stdin',
    mends: ['container-without-stdin', 'container-wants-terminal', 'container-detached'],
    plan: (checked) => withOptions(checked, phrase('fix.keep-stdin'), attached),
  },
  {
    id: 'remove-name',
    mends: ['container-name-taken'],
    plan: (checked) =>
      withOptions(checked, phrase('fix.remove-name'), (options) =>
        options.filter((option, index) => !/^--name(?:=|$)/.test(option) && options[index - 1] !== '--name'),
      ),
  },
  {
    id: 'pass-variables',
    mends: ['variable-not-in-container'],
    plan(checked, { params }) {
      const names = String(params.variables).split(', ');
      const label = phrase('fix.pass-variables', { variables: names.join(', ') });
      const fix = withOptions(checked, label, (options) => [...options, ...names.flatMap((name) => ['-e', name])]);
      const fetched = checked.server.wrappers?.keychain?.keys.map(({ target }) => target) ?? [];
      const kept = withheld(checked, names).filter((name) => !fetched.includes(name));
      return fix && { label, changes: [...fix.changes, ...passing(checked, kept)] };
    },
  },
];
