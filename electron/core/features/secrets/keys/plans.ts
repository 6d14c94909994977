import { withoutVariable } from '../../../config/dotenv.ts';
import { dotenvFile, dotenvValues, readDotenv, withVariable } from '../../../config/dotenv-file.ts';
import type { Stack } from '../../../config/layers.ts';
import type { Config } from '../../../config/load.ts';
import { valueAt } from '../../../config/toml/values.ts';
import { markerOf } from '../../../config/wrappers/keychain.ts';
import type { Plan } from '../../../config/writing/plan.ts';
import { type ChosenStore, isLeftOver, type StoredKey } from '../../../contract/api-keys.ts';
import { describeProblem } from '../../../contract/describe.ts';
import { spellPath } from '../../../contract/key-path.ts';
import { MASK } from '../../../contract/mask.ts';
import { phrase } from '../../../contract/messages/index.ts';
import type { Change } from '../../../contract/outcome.ts';
import { type Problem, ProblemError, problem, problemOf, refuse, warning } from '../../../contract/problem.ts';
import { withheld } from '../../../system/masking.ts';
import { hidingRewrites } from '../hiding.ts';
import { detailsOf, isReserved, moveOf } from '../moves.ts';
import { movedNote, movingRewrites } from '../plan.ts';
import { followsScheme } from './arguments.ts';
import { inventoryOf, nameIn } from './inventory.ts';
import { detach, respellArgument, Steps } from './steps.ts';
import { fillFromKeychain, type KeychainAccess, obstacleToFetching, secretIn, storeValue } from './to-keychain.ts';
import { idOf, isAuthorization, type Slot, slotName, type Use, usesIn, usesOf } from './uses.ts';

/** What an edit of keys is planned on. `stacks` are the other known views. */
export type Situation = { readonly config: Config; readonly stacks: readonly Stack[]; readonly access: KeychainAccess };

type Setting = { readonly slot: Slot; readonly value: string; readonly store?: ChosenStore; readonly forAll?: boolean };

/** An edit of keys under way. */
class KeyEdit extends Steps {
  readonly situation: Situation;
  readonly keys: readonly StoredKey[];
  readonly notes: Problem[] = [];
  dotenv: string;

  constructor(situation: Situation, plan: Plan, asked?: readonly string[]) {
    super(situation.config, plan);
    this.situation = situation;
    this.keys = inventoryOf(this.config, situation.stacks, asked);
    this.dotenv = readDotenv(this.config.view.codexHome);
  }

  /** Whether something besides this server gets the same value. */
  isShared(use: Use): boolean {
    const key = this.keys.find(({ id }) => id === idOf(use));
    return !!key && (key.usedElsewhere || key.users.some(({ server }) => server !== use.server.name));
  }

  writeDotenv(text: string): void {
    if (text !== this.dotenv) this.rewrite({ file: dotenvFile(this.config.view.codexHome), bytes: Buffer.from(text) });
    this.dotenv = text;
  }

  finish(change = this.plan.change): Plan {
    const { plan, notes } = this;
    return { ...plan, change, notes: (result) => [...(plan.notes?.(result) ?? []), ...notes] };
  }
}

function begin(situation: Situation, asked?: readonly string[]): KeyEdit {
  // Each plan says what it did once it is finished.
  const change: Change = phrase('change.keys-removed', { keys: '' });
  return new KeyEdit(situation, { change, rewrites: [] }, asked);
}

/** Empties a slot. What `.env` held for it alone goes too, while a keychain item stays for an undo to find. */
function vacate(edit: KeyEdit, slot: Slot, uses: readonly Use[]): void {
  for (const use of uses) {
    detach(edit, use);
    if (use.store === 'dotenv' && !edit.isShared(use)) edit.writeDotenv(withoutVariable(edit.dotenv, use.variable));
    if (use.store === 'keychain' && !edit.isShared(use))
      edit.notes.push(warning('key-item-stays', { name: slotName(slot) }));
  }
  // The config may also hold a value that does not look secret, such as a README's sample.
  if (slot.path[0] !== 'args') edit.unset(slot.server, slot.path);
}

function placeInKeychain(edit: KeyEdit, slot: Slot, uses: readonly Use[], value: string): void {
  const { stacks, access } = edit.situation;
  const obstacle = obstacleToFetching(edit.config, stacks, slot, access);
  if (obstacle) throw new ProblemError(obstacle);
  vacate(edit, slot, uses);
  const [first] = uses;
  if (slot.path[0] === 'args' && first) respellArgument(edit, first, markerOf(slotName(slot)));
  fillFromKeychain(edit, slot, value, access);
}

/** The value is spelled out in the config, in memory only, and moves from there as any other would. */
function placeInDotenv(edit: KeyEdit, slot: Slot, uses: readonly Use[], value: string): void {
  const { server, path } = slot;
  const name = slotName(slot);
  if (path[0] !== 'env' && path[0] !== 'http_headers') refuse('key-not-movable', { key: spellPath(path) });
  const namesake = edit.keys.find(({ id }) => path[0] === 'env' && id === `dotenv:${name}`);
  if (namesake && isLeftOver(namesake)) edit.writeDotenv(withoutVariable(edit.dotenv, name));
  vacate(edit, slot, uses);
  edit.assign(server, [path, value]);
  const taken = { dotenv: new Map(dotenvValues(edit.dotenv)), inherited: edit.situation.access.env, replaceable: [] };
  const move = moveOf(edit.config, edit.current(server), path, taken);
  if ('obstacle' in move) {
    const other = namesake?.users.find((user) => user.server !== server.name)?.server;
    throw new ProblemError(other ? problem('key-one-value', { variable: name, other }) : move.obstacle);
  }
  edit.rewrite(...movingRewrites(edit.config, edit.situation.stacks, [move], edit.dotenv));
  edit.dotenv = withVariable(edit.dotenv, move.variable, move.value) ?? edit.dotenv;
  edit.notes.push(movedNote([move]));
  for (const use of uses)
    if (use.store === 'keychain') edit.changeKeychain({ tool: use.tool, secrets: [secretIn(value)] });
}

/** Gives a variable that the server reads already its value in `.env`. False if that would not be this server's alone. */
function replaceVariable(edit: KeyEdit, use: Use, { value, forAll }: Setting): boolean {
  if (!('variable' in use)) return false;
  const { variable } = use;
  const isInherited = use.store === 'environment' && !!edit.situation.access.env[variable];
  if (isReserved(edit.config, variable) || isInherited || (edit.isShared(use) && !forAll)) return false;
  const text = withVariable(edit.dotenv, variable, use.isBearer ? value.replace(/^Bearer /, '') : value);
  edit.writeDotenv(text ?? refuse('key-unquotable', { key: variable }));
  edit.rewrite(...hidingRewrites([edit.config, ...edit.situation.stacks], [variable]));
  return true;
}

/** For a key that is part of a setting which Codex takes from nowhere else. */
function replaceInConfig(edit: KeyEdit, use: Use & { store: 'config' }, value: string): void {
  const { server, path } = use;
  const masked = valueAt(Object(withheld(server.settings)), path);
  const around = typeof masked === 'string' ? masked.split(MASK) : [];
  if (path[0] === 'args') respellArgument(edit, use, value);
  // Some services hand out a whole new address in place of a key.
  else if (path[0] === 'url' && /^https?:\/\//.test(value)) edit.assign(server, [path, value]);
  // Of several secrets in one setting, nothing says which is meant.
  else if (around.length === 2) edit.assign(server, [path, around.join(value)]);
  else refuse('key-is-part', { key: spellPath(path) });
}

/** Where a keychain is not to be had at all, `.env` stands in for it. One that is out of reach for now is an error. */
function fallsBack({ code }: Problem): boolean {
  return code === 'keychain-no-tool' || code === 'keychain-old-codex';
}

function insteadNote(obstacle: Problem): Problem {
  return warning('keychain-instead', { reason: describeProblem(obstacle) });
}

/** People paste a token with or without `Bearer`. A header needs that word, and an argument may have it already. */
function fitted(slot: Slot | Use, value: string): string {
  if (isAuthorization(slot)) return value.includes(' ') ? value : `Bearer ${value}`;
  const inArgument = 'value' in slot ? slot.value : markerOf(slotName(slot));
  return slot.path[0] === 'args' && followsScheme(slot.server.settings.args ?? [], inArgument)
    ? secretIn(value)
    : value;
}

export function planSet(situation: Situation, setting: Setting): Plan {
  const { config, stacks, access } = situation;
  const { slot, forAll } = setting;
  const edit = begin(situation);
  const uses = usesOf(usesIn(config), slot);
  const [use] = uses;
  const value = fitted(use ?? slot, setting.value);
  if (value.includes('\0') || (slot.path[0] === 'http_headers' && /\p{Cc}/u.test(value))) refuse('key-has-control');

  let store: ChosenStore | 'config' = setting.store ?? (use?.store === 'keychain' ? 'keychain' : 'dotenv');
  const obstacle = store === 'keychain' && obstacleToFetching(config, stacks, slot, access);
  if (obstacle && fallsBack(obstacle)) {
    edit.notes.push(insteadNote(obstacle));
    store = 'dotenv';
  }
  const isAlone = uses.length === 1;
  if (store === 'keychain' && use?.store === 'keychain' && isAlone && (forAll || !edit.isShared(use))) {
    storeValue(edit, slot, value, { ...access, tool: use.tool }, use.item);
    if (slot.server.shared) edit.notes.push(warning('key-in-shared', { server: slot.server.name }));
  } else if (store === 'keychain') {
    placeInKeychain(edit, slot, uses, value);
  } else if (use?.store === 'config' && !setting.store && !['env', 'http_headers'].includes(String(slot.path[0]))) {
    replaceInConfig(edit, use, value);
    store = 'config';
  } else if (!(use && isAlone && replaceVariable(edit, use, { ...setting, value }))) {
    placeInDotenv(edit, slot, uses, value);
  }
  return edit.finish(phrase('change.key-set', { server: slot.server.name, name: slotName(slot), store }));
}

/** A key's slot and its value, as the slot takes it. */
export type Carried = { readonly use: Use; readonly value: string };

/** Moves those that can move, and gives the reason for each of the others. `first` is an edit to build on. */
function moveEach(
  situation: Situation,
  first: Plan,
  carried: readonly Carried[],
  store: ChosenStore,
): { edit: KeyEdit; stuck: Map<Use, Problem> } {
  const edit = new KeyEdit(situation, first);
  const all = usesIn(edit.config);
  const stuck = new Map<Use, Problem>();
  // From the end, so that the places of the keys in one argument stay true.
  for (const { use, value } of carried.toSorted((a, b) => startOf(b.use) - startOf(a.use))) {
    try {
      (store === 'keychain' ? placeInKeychain : placeInDotenv)(edit, use, usesOf(all, use), value);
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      const others = moveEach(
        situation,
        first,
        carried.filter((one) => one.use !== use),
        store,
      );
      return { edit: others.edit, stuck: new Map([[use, problemOf(error)], ...others.stuck]) };
    }
  }
  return { edit, stuck };
}

function startOf(use: Use): number {
  return use.store === 'config' ? (use.span?.start ?? 0) : 0;
}

export function planMoveTo(situation: Situation, carried: readonly Carried[], store: ChosenStore): Plan {
  const { edit, stuck } = moveEach(situation, begin(situation).plan, carried, store);
  const moved = carried.map(({ use }) => use).filter((use) => !stuck.has(use));
  const [cause] = stuck.values();
  const inConfig = carried.filter(({ use }) => use.store === 'config');
  if (cause && moved.length === 0 && fallsBack(cause) && inConfig.length > 0) {
    const plan = planMoveTo(situation, inConfig, 'dotenv');
    return { ...plan, notes: (result) => [insteadNote(cause), ...(plan.notes?.(result) ?? [])] };
  }
  if (cause && moved.length === 0) throw new ProblemError(cause);
  for (const [use, obstacle] of stuck) edit.notes.push(warning('key-not-moved', detailsOf({ ...use, obstacle })));
  const params = {
    server: moved[0]?.server.name ?? '',
    keys: moved.map(({ path }) => spellPath(path)).join(', '),
    store,
  };
  return edit.finish(phrase('change.keys-moved-to', params));
}

/** `plan` with the keys that it would write into the config in the keychain instead, as far as they can go there. */
export function planKeeping(situation: Situation, plan: Plan, fresh: readonly Carried[]): Plan {
  const { edit, stuck } = moveEach(situation, plan, fresh, 'keychain');
  const [cause] = [...stuck.values()].filter(({ code }) => code !== 'key-not-movable');
  if (cause?.code === 'keychain-unreachable') throw new ProblemError(cause);
  if (cause) edit.notes.push(insteadNote(cause));
  return edit.finish();
}

export function planRemove(situation: Situation, ids: readonly string[], server?: string): Plan {
  const edit = begin(situation, ids);
  const chosen = ids.map((id) => edit.keys.find((key) => key.id === id) ?? refuse('key-gone'));
  const all = usesIn(situation.config);
  for (const { id, name, store, usedElsewhere } of chosen) {
    const uses = all.filter((use) => idOf(use) === id);
    const leaving = uses.filter((use) => (server ?? use.server.name) === use.server.name);
    for (const use of leaving) {
      detach(edit, use);
      if (use.path[0] === 'args') respellArgument(edit, use);
    }
    if (store !== 'keychain' && store !== 'dotenv') continue;
    if (usedElsewhere || leaving.length < uses.length) edit.notes.push(warning('key-still-used', { name }));
    else if (store === 'dotenv') edit.writeDotenv(withoutVariable(edit.dotenv, nameIn(id)));
    else {
      edit.changeKeychain({ tool: situation.access.tool, deleted: [{ item: nameIn(id), name }] });
      edit.notes.push(warning('key-deleted', { name }));
    }
  }
  return edit.finish(phrase('change.keys-removed', { keys: chosen.map(({ name }) => name).join(', ') }));
}
