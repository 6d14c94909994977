import type { SettingChange } from '../../../contract/commands/inputs.ts';
import type { Phrase } from '../../../contract/messages/index.ts';
import type { Problem } from '../../../contract/problem.ts';
import type { Json } from '../../../contract/reports.ts';
import type { Standing } from '../standing.ts';

export type Repair = {
  readonly label: Phrase;
  readonly changes: readonly SettingChange[];
  /** The changes are to top-level keys. */
  readonly isGlobal?: true;
};

/** One way to mend some kinds of problem. It works from the settings as they are now, since a problem holds no secret. */
export type Remedy = {
  readonly id: string;
  readonly mends: readonly Problem['code'][];
  /** Nothing, where it would not help. Several, where the user has to choose. */
  plan(standing: Standing, problem: Problem): Repair | readonly Repair[] | undefined | false;
};

/** Changes of plain keys. An undefined value removes its key. */
export function setting(values: Readonly<Record<string, Json | undefined>>): SettingChange[] {
  return Object.entries(values).map(([key, value]) => ({ path: [key], value }));
}
