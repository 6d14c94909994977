import type { Stack } from '../layers.ts';
import { valueAt } from '../toml/values.ts';
import { type KeychainLookup, keychain } from './keychain.ts';
import { type Launcher, launcher } from './launcher.ts';
import { type Sandbox, sandbox } from './sandbox.ts';
import type { Wrapper } from './wrapper.ts';

type States = { launcher: Launcher; keychain: KeychainLookup; sandbox: Sandbox };
export type Kind = keyof States;

/** What stands around a server's own command. */
export type Wrappers = Readonly<Partial<States>>;

/** A program and its arguments, as a config gives them. */
export type Words = { readonly command: string; readonly args: readonly string[] };

/** A wrapped entry: the server's own words and what is around them. `addedArgs` says that it had no `args` before. */
export type Unwrapped = Words & { readonly wrappers: Wrappers; readonly addedArgs: boolean };

/** Outermost first. */
const WRAPPERS: { readonly [K in Kind]: Wrapper<States[K]> } = { launcher, keychain, sandbox };
const KINDS = Object.keys(WRAPPERS) as Kind[];

function wordsOf<K extends Kind>(kind: K, state: States[K] | undefined, addedArgs: boolean): string[] {
  return state ? WRAPPERS[kind].words(state, addedArgs) : [];
}

/** All that stands before the server's own command. The innermost wrapper is the one that notes `addedArgs`. */
export function wordsBefore(wrappers: Wrappers, addedArgs = false): string[] {
  const innermost = KINDS.findLast((kind) => wrappers[kind]);
  return KINDS.flatMap((kind) => wordsOf(kind, wrappers[kind], addedArgs && kind === innermost));
}

/** `entry` with one more wrapper taken off, if its words are exactly those of that wrapper and a command. */
function peeled(entry: Unwrapped, kind: Kind): Unwrapped {
  const line = [entry.command, ...entry.args];
  const state = WRAPPERS[kind].guess(line);
  for (const addedArgs of state ? [false, true] : []) {
    const words = wordsOf(kind, state, addedArgs);
    const [command, ...args] = line.slice(words.length);
    if (command !== undefined && words.every((word, index) => word === line[index])) {
      return { command, args, addedArgs, wrappers: { ...entry.wrappers, [kind]: state } };
    }
  }
  return entry;
}

/** Undefined unless `table` is an entry with one of these wrappers. */
export function unwrap(table: unknown, kinds: readonly Kind[] = KINDS): Unwrapped | undefined {
  const { command, args } = Object(table);
  if (!Array.isArray(args) || [command, ...args].some((word) => typeof word !== 'string')) return undefined;
  const whole: Unwrapped = { command, args, wrappers: {}, addedArgs: false };
  const entry = kinds.reduce(peeled, whole);
  return entry === whole ? undefined : entry;
}

/** Whether the user's entry has the launcher, even if another file overrides its words. */
export function hasLauncher({ layers }: Pick<Stack, 'layers'>, server: string): boolean {
  const user = layers.find(({ kind }) => kind === 'user');
  return unwrap(valueAt(user?.table ?? {}, ['mcp_servers', server]), ['launcher']) !== undefined;
}

/** An entry with the server's own `command` and `args`. */
export function withOwnWords<T extends object>(table: T, kinds?: readonly Kind[]): T {
  const entry = unwrap(table, kinds);
  if (!entry) return table;
  const own = Object.assign(Object.create(null), table, { command: entry.command, args: entry.args });
  if (entry.args.length === 0 && entry.addedArgs) delete own.args;
  return own;
}

/** The reverse of `withOwnWords`. */
export function wrap<T extends Partial<Words>>(settings: T, wrappers: Wrappers = {}): T {
  const [command, ...before] = wordsBefore(wrappers, settings.args === undefined);
  if (command === undefined || settings.command === undefined) return settings;
  const args = [...before, settings.command, ...(settings.args ?? [])];
  return Object.assign(Object.create(null), settings, { command, args });
}

/** The wrappers that the launcher runs, and so does a check. */
export function insideLauncher({ launcher: _, ...inner }: Wrappers = {}): Wrappers {
  return inner;
}
