import { isDeepStrictEqual } from 'node:util';
import type { SettingChange } from '../../../contract/commands/inputs.ts';
import type { Phrase } from '../../../contract/messages/index.ts';
import type { Problem } from '../../../contract/problem.ts';
import type { Json } from '../../../contract/reports.ts';
import type { CheckedServer } from '../ready-warnings.ts';

export type Fix = {
  readonly label: Phrase;
  readonly changes: readonly SettingChange[];
  /** The changes are to top-level keys. */
  readonly isGlobal?: true;
  /** A folder of a runner's cache, which the fix deletes in place of any change. */
  readonly clears?: string;
};

/** A way to fix some kinds of problem. It reads the current settings, since the problem's own values are masked. */
export type Remedy = {
  readonly id: string;
  readonly mends: readonly Problem['code'][];
  /** Returns nothing if it would not help, and several fixes if the user has to choose. */
  plan(checked: CheckedServer, problem: Problem): Fix | readonly Fix[] | undefined | false;
};

/** Changes of plain keys. An undefined value removes its key. */
export function setting(values: Readonly<Record<string, Json | undefined>>): SettingChange[] {
  return Object.entries(values).map(([key, value]) => ({ path: [key], value }));
}

type Launch = Partial<Pick<CheckedServer['settings'], 'command' | 'args' | 'cwd' | 'env'>>;

/** The changes that give a server these settings. What is the same already keeps its spelling. */
export function revising({ settings }: CheckedServer, { env = settings.env, ...plain }: Launch): SettingChange[] {
  const names = Object.keys({ ...settings.env, ...env }).filter((name) => env?.[name] !== settings.env?.[name]);
  return [
    ...setting(plain as Record<string, Json>).filter(
      ({ path: [key], value }) => !isDeepStrictEqual(value, settings[key as keyof Launch]),
    ),
    ...names.map((name) => ({ path: ['env', name], value: env?.[name] })),
  ];
}
