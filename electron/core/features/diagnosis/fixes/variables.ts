import { namesPassed } from '../../../config/server.ts';
import type { SettingChange } from '../../../contract/commands/inputs.ts';
import { phrase } from '../../../contract/messages/index.ts';
import { withheld } from '../launch-context.ts';
import { expanded, leadOf, type UnexpandedValue, unexpandedValues } from '../placeholders.ts';
import type { CheckedServer } from '../ready-warnings.ts';
import { type Fix, type Remedy, setting } from './remedy.ts';

export function passing(checked: CheckedServer, names: readonly string[]): SettingChange[] {
  const added = names.filter((name) => !namesPassed(checked).includes(name));
  return added.length > 0 ? setting({ env_vars: [...(checked.settings.env_vars ?? []), ...added] }) : [];
}

/** Codex has keys of its own for a value that comes from a variable, and those keep it out of the file. */
function byName(checked: CheckedServer, { path, text, variable }: UnexpandedValue): SettingChange[] | undefined {
  const [key, name = ''] = path;
  const lead = leadOf(checked, text);
  if (!variable || !checked.variables(variable)) return undefined;
  if (key === 'bearer_token_env_var' && lead === '') return setting({ [key]: variable });
  if (key === 'env' && lead === '' && name === variable) return [{ path }];
  if (key !== 'http_headers') return undefined;
  if (lead === '') return [{ path }, { path: ['env_http_headers', name], value: variable }];
  const isBearer = /^authorization$/i.test(name) && lead === 'Bearer ';
  return isBearer ? [{ path }, ...setting({ bearer_token_env_var: variable })] : undefined;
}

/** Resolves every placeholder, or none: one that is left would fail the next start as well. */
function expand(checked: CheckedServer): Fix | undefined {
  const placeholders = unexpandedValues(checked);
  const changes: SettingChange[] = [];
  for (const placeholder of placeholders) {
    const { path, text } = placeholder;
    const named = byName(checked, placeholder);
    const value = expanded(checked, text);
    if (!named && value === undefined) return undefined;
    if (path[0] !== 'args') changes.push(...(named ?? [{ path, value }]));
  }
  const inArgs = placeholders.filter(({ path }) => path[0] === 'args').map(({ text }) => text);
  const args = checked.settings.args?.map((arg) => (inArgs.includes(arg) && expanded(checked, arg)) || arg);
  const removed = changes.filter(({ value }) => value === undefined).map(({ path }) => path);
  const moved = removed.flatMap(([key, name = '']) => (key === 'env' ? name : []));
  return {
    label: phrase(removed.length > 0 || checked.settings.url ? 'fix.by-name' : 'fix.expand'),
    changes: [...changes, ...(inArgs.length > 0 ? setting({ args }) : []), ...passing(checked, moved)],
  };
}

/** The changes that have Codex send these headers. One that holds a variable is read from that, as its author meant. */
export function sending(checked: CheckedServer, headers: Readonly<Record<string, string>>): SettingChange[] {
  const settings = { url: checked.settings.url ?? '', http_headers: headers };
  const placeholders = unexpandedValues({ ...checked, settings });
  return Object.entries(headers).flatMap(([name, value]) => {
    const placeholder = placeholders.find(({ path }) => path[1] === name);
    const named = placeholder && byName(checked, placeholder);
    return named?.filter((change) => change.value !== undefined) ?? { path: ['http_headers', name], value };
  });
}

export const variableRemedies: readonly Remedy[] = [
  { id: 'expand', mends: ['not-expanded'], plan: expand },
  {
    id: 'pass-variables',
    mends: [
      'variable-not-passed',
      'docker-not-running',
      'package-not-found',
      'download-failed',
      'module-not-found',
      'no-display',
      'proxy-not-passed',
      'registry-refused',
      'tool-signed-out',
      'exited',
    ],
    plan(checked, { params }) {
      const names = withheld(checked, String(params.variables).split(', '));
      return {
        label: phrase('fix.pass-variables', { variables: names.join(', ') }),
        changes: passing(checked, names),
      };
    },
  },
  {
    id: 'local-variables',
    mends: ['variable-remote'],
    plan: (checked) => ({
      label: phrase('fix.local-variables'),
      changes: setting({ env_vars: namesPassed(checked) }),
    }),
  },
];
