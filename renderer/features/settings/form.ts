import type { SettingChange } from '../../../electron/core/contract/commands/inputs.ts';
import { spellPath } from '../../../electron/core/contract/key-path.ts';
import { type NamedKey, pluginKeys } from '../../../electron/core/contract/keys.ts';
import type { KeyPath, Problem } from '../../../electron/core/contract/problem.ts';
import type { Json, Setting } from '../../../electron/core/contract/reports.ts';
import { at, type Base, type Draft, type Fault, keysInUse, startsWith, withEntry } from './draft.ts';

/** What each row of a form works on. */
export type Form = Base & {
  readonly draft: Draft;
  readonly changes: readonly SettingChange[];
  readonly faults: readonly Fault[];
  /** The plugin that the server comes with, which leaves the user only a few keys. */
  readonly plugin?: string | null;
  onChange(draft: Draft): void;
  onReveal?(): void;
};

/** One value of a form. */
export type Slot = {
  readonly label: string;
  readonly setting: Setting | undefined;
  readonly entered: Json | undefined;
  /** What was entered or else saved. Once it is reset, there is none. */
  readonly value: Json | undefined;
  /** What holds without it. */
  readonly fallback: Json | undefined;
  readonly change: SettingChange | undefined;
  enter(value: Json | undefined): void;
};

export function slotAt({ keys, saved, draft, changes, onChange }: Form, path: KeyPath): Slot {
  const setting = at(saved, path);
  const entered = at(draft.entries, path)?.value;
  return {
    label: spellPath(path),
    setting,
    entered,
    value: entered === undefined ? setting?.value : (entered ?? undefined),
    fallback: setting?.overrides[0]?.value ?? at(keys, path)?.default,
    change: changes.find((change) => startsWith(path, change.path)),
    enter(value) {
      // An entry that merely repeats the saved value would later undo another program's edit of it.
      const isSaved = value !== null && spellValue(value) === spellValue(setting?.value);
      onChange(withEntry(draft, path, isSaved ? undefined : value));
    },
  };
}

/** Only the server's plugin can set the key. */
export function isPlugins({ plugin }: Form, { name }: NamedKey): boolean {
  return !!plugin && !Object.hasOwn(pluginKeys, name);
}

/** The core's refusal as the fault of a field, if it is about one. */
export function faultIn({ params, place }: Problem, base: Base, draft: Draft): Fault | undefined {
  const whole = place?.path ?? [];
  const table = whole.slice(0, whole[0] === 'plugins' ? 4 : whole[0] === 'mcp_servers' ? 2 : 0);
  const key = keysInUse(base, draft).findLast(({ path }) => startsWith(whole.slice(table.length), path));
  if (!key || params.reason === undefined) return undefined;
  const reason = String(params.reason);
  return { path: key.path, text: table.length > 0 ? reason.replace(`${spellPath(table)}.`, '') : reason };
}

export function spellValue(value: Json | undefined): string {
  return typeof value === 'string' ? value : (JSON.stringify(value) ?? '');
}
