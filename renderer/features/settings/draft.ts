import type { Scope, SettingChange } from '../../../electron/core/contract/commands/inputs.ts';
import { describeLayer } from '../../../electron/core/contract/describe.ts';
import { listKeys, type NamedKey, serverKeys, type TransportType } from '../../../electron/core/contract/keys.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { KeyPath } from '../../../electron/core/contract/problem.ts';
import type { Json, Setting } from '../../../electron/core/contract/reports.ts';
import { isEqual } from '../../store/identity.ts';
import { isWritable } from '../../store/scopes.ts';

/**
 * What the user entered for one value, and nothing of the others: those may be masked, or changed by another program.
 * Null removes the value. A number is its text, a list has null for a row not yet typed in, and a name-value table has
 * only its new rows.
 */
type Entry = { readonly path: KeyPath; readonly value: Json };

export type NewRow = [name: string, value: string];
export type Draft = { readonly transport?: TransportType; readonly entries: readonly Entry[] };
export type Fault = { readonly path: KeyPath; readonly text: string };

/** What a draft is laid over. The top level has no transport. */
export type Base = {
  readonly keys: readonly NamedKey[];
  readonly saved: readonly Setting[];
  readonly scope: Scope;
  readonly transport?: TransportType;
};

export const emptyDraft: Draft = { entries: [] };
export const keysOfServer = listKeys(serverKeys);

const transportKeys = { stdio: 'command', streamable_http: 'url' } as const;

export function startsWith(path: KeyPath, start: KeyPath): boolean {
  return start.every((key, index) => path[index] === key);
}

export function at<T extends { readonly path: KeyPath }>(items: readonly T[], path: KeyPath): T | undefined {
  return items.find((item) => isEqual(item.path, path));
}

/** Undefined takes the entry back. */
export function withEntry(draft: Draft, path: KeyPath, value: Json | undefined): Draft {
  const others = draft.entries.filter((entry) => !isEqual(entry.path, path));
  return { ...draft, entries: value === undefined ? others : [...others, { path, value }] };
}

export function isRemovable({ layer }: Setting, scope: Scope): boolean {
  return isWritable(layer) && (scope === 'effective' || scope === layer.kind);
}

export function keysInUse({ keys, transport }: Base, draft: Draft): NamedKey[] {
  return keys.filter(({ only }) => !only || only === (draft.transport ?? transport));
}

/** The saved keys that the draft's transport does not take. */
export function droppedKeys({ keys, saved, transport }: Base, draft: Draft): NamedKey[] {
  const old = keys.filter(({ only, path }) => only && only !== (draft.transport ?? only) && path.length === 1);
  return old.filter((key) => key.only === transport && saved.some(({ path }) => startsWith(path, key.path)));
}

function newRows({ value }: Entry): NewRow[] {
  const rows = (value as NewRow[]).map(([name, text]): NewRow => [name.trim(), text]);
  return rows.filter((row) => row.some(Boolean));
}

export function isNameValueTable(key: NamedKey | undefined): boolean {
  return key?.kind === 'map' && !key.perTool;
}

/** Text that is no number goes to the core as it is, which then says what the key takes. */
function typedValue(entered: Json, key: NamedKey | undefined, setting: Setting | undefined, scope: Scope): Json {
  if (!key || key.perTool) return entered;
  if (Array.isArray(entered)) {
    const items = entered.filter((item) => item !== null);
    const masksLower = setting && (setting.overrides.length > 0 || !isRemovable(setting, scope));
    return items.length > 0 || masksLower ? items : null;
  }
  if (typeof entered !== 'string') return entered;
  if (entered.trim() === '') return null;
  return (key.kind === 'integer' || key.kind === 'seconds') && Number.isFinite(+entered) ? +entered : entered;
}

function entriesInUse(base: Base, draft: Draft): Entry[] {
  const inUse = keysInUse(base, draft);
  const unused = base.keys.filter((key) => !inUse.includes(key));
  const rank = ({ path }: Entry): number => base.keys.findLastIndex((key) => startsWith(path, key.path));
  return draft.entries
    .filter(({ path }) => !unused.some((key) => startsWith(path, key.path)))
    .sort((a, b) => rank(a) - rank(b));
}

/** Codex rejects these tables when they are empty, so they go with their last values. */
function emptiedTables({ keys, saved, scope }: Base, changes: readonly SettingChange[]): NamedKey[] {
  return keys.filter((key) => {
    if (key.kind !== 'table' || !key.needs || key.path.length > 1) return false;
    const members = saved.filter(({ path }) => startsWith(path, key.path));
    const own = changes.filter(({ path }) => startsWith(path, key.path));
    const isGone = (member: Setting): boolean => isRemovable(member, scope) && !!at(own, member.path);
    return members.length > 0 && members.every(isGone) && own.every(({ value }) => value === undefined);
  });
}

/** Only what differs from the saved values, in the order of the key table. */
export function changesOf(base: Base, draft: Draft): SettingChange[] {
  const values = entriesInUse(base, draft).flatMap((entry): Entry[] => {
    const { path } = entry;
    const key = at(base.keys, path);
    if (isNameValueTable(key)) return newRows(entry).map(([name, value]) => ({ path: [...path, name], value }));
    return [{ path, value: typedValue(entry.value, key, at(base.saved, path), base.scope) }];
  });
  const changes = values
    .filter(({ path, value }) => !isEqual(value, at(base.saved, path)?.value ?? null))
    // A row that is removed and added again is only set.
    .filter(
      ({ path, value }) => value !== null || !values.some((other) => other.value !== null && isEqual(other.path, path)),
    )
    .map(({ path, value }) => ({ path: [...path], ...(value !== null && { value }) }));
  const gone = [...emptiedTables(base, changes), ...droppedKeys(base, draft)].map(({ path }) => ({ path: [...path] }));
  return [...changes.filter(({ path }) => !gone.some((key) => startsWith(path, key.path))), ...gone];
}

/** What is wrong with a draft in ways that the core could not tell from its changes. */
export function* faultsOf(base: Base, draft: Draft): Generator<Fault> {
  const changes = changesOf(base, draft);
  const transport = draft.transport ?? base.transport;
  if (transport) {
    const path = [transportKeys[transport]];
    const [change, setting] = [at(changes, path), at(base.saved, path)];
    const value = change ? (change.value ?? setting?.overrides[0]) : setting;
    if (value === undefined) yield { path, text: t('settings.fault.needed') };
  }
  for (const entry of entriesInUse(base, draft).filter(({ path }) => isNameValueTable(at(base.keys, path)))) {
    const { path } = entry;
    const names = newRows(entry).map(([name]) => name);
    const isKept = (name: string): boolean =>
      !!at(base.saved, [...path, name]) && at(draft.entries, [...path, name])?.value !== null;
    const name = names.find((one, index) => names.indexOf(one) < index || isKept(one));
    if (names.includes('')) yield { path, text: t('settings.fault.nameless') };
    else if (name) yield { path, text: t('settings.fault.twice', { name }) };
  }
  for (const { path, value } of changes) {
    const setting = value === undefined ? at(base.saved, path) : undefined;
    if (!setting || isRemovable(setting, base.scope)) continue;
    yield { path, text: t('settings.fault.elsewhere', { layer: describeLayer(setting.layer) }) };
  }
}
