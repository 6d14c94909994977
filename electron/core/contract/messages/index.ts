import { IntlMessageFormat } from 'intl-messageformat';
import { auth } from './en/auth.ts';
import { authProblems } from './en/auth-problems.ts';
import { bench } from './en/bench.ts';
import { benchProblems } from './en/bench-problems.ts';
import { changes } from './en/changes.ts';
import { cli } from './en/cli.ts';
import { configProblems } from './en/config-problems.ts';
import { context } from './en/context.ts';
import { contextProblems } from './en/context-problems.ts';
import { desktop } from './en/desktop.ts';
import { diagnosis } from './en/diagnosis.ts';
import { doctor } from './en/doctor.ts';
import { importing } from './en/import.ts';
import { importProblems } from './en/import-problems.ts';
import { keys } from './en/keys.ts';
import { keysProblems } from './en/keys-problems.ts';
import { notes } from './en/notes.ts';
import { refusals } from './en/refusals.ts';
import { registry } from './en/registry.ts';
import { registryProblems } from './en/registry-problems.ts';
import { serverProblems } from './en/server-problems.ts';
import { sets } from './en/sets.ts';
import { setsProblems } from './en/sets-problems.ts';
import { settings } from './en/settings.ts';
import { sharing } from './en/sharing.ts';
import { sharingProblems } from './en/sharing-problems.ts';
import { status } from './en/status.ts';
import { toolChanges } from './en/tool-changes.ts';
import { toolChangesProblems } from './en/tool-changes-problems.ts';
import { tools } from './en/tools.ts';
import { values } from './en/values.ts';
import { window } from './en/window.ts';

const problems = {
  ...configProblems,
  ...refusals,
  ...notes,
  ...serverProblems,
  ...keysProblems,
  ...toolChangesProblems,
  ...contextProblems,
  ...setsProblems,
  ...registryProblems,
  ...importProblems,
  ...sharingProblems,
  ...authProblems,
  ...benchProblems,
};
const catalogue = {
  ...problems,
  ...changes,
  ...status,
  ...values,
  ...window,
  ...desktop,
  ...cli,
  ...tools,
  ...keys,
  ...toolChanges,
  ...context,
  ...sets,
  ...registry,
  ...importing,
  ...sharing,
  ...auth,
  ...settings,
  ...doctor,
  ...diagnosis,
  ...bench,
};

export type MessageKey = keyof typeof catalogue;
/** A problem's code is the key of its message. Scripts depend on these codes. */
export type ProblemCode = keyof typeof problems;
/** History stores these keys, so one that has been released never goes away. */
export type ChangeKey = Extract<MessageKey, `change.${string}`>;
export type Params = Readonly<Record<string, string | number | boolean>>;

type Word<S extends string> = S extends '' | `${string}${' ' | '{' | '}' | '#' | ',' | '.'}${string}`
  ? never
  : S & Uncapitalize<S>;
type Before<S extends string, End extends string> = S extends `${infer Head}${End}${string}` ? Word<Head> : never;
type Placeholders<S extends string, Found = never> = S extends `${string}{${infer Rest}`
  ? Placeholders<Rest, Found | Before<Rest, '}'> | Before<Rest, ','>>
  : Found;

/** The arguments that a message takes, read off its ICU text, so that a missing one does not compile. */
export type MessageArgs<K extends MessageKey> = [Placeholders<(typeof catalogue)[K]>] extends [never]
  ? [params?: Params]
  : [params: Record<Placeholders<(typeof catalogue)[K]> & string, Params[string]> & Params];

/** A message as data: it crosses IPC or rests in history, and is put into words where it is shown. */
export type Phrase<K extends MessageKey = MessageKey> = { readonly key: K; readonly params: Params };

const compiled = new Map<MessageKey, IntlMessageFormat>();

export function say({ key, params }: Phrase): string {
  const text = catalogue[key];
  // Most messages have no number or plural, and waking `Intl` takes a short command a quarter of its time.
  if (!/\{\w+,/.test(text)) return text.replace(/\{(\w+)\}/g, (_, name: string) => String(params[name]));
  const message = compiled.get(key) ?? new IntlMessageFormat(text, 'en', undefined, { ignoreTag: true });
  compiled.set(key, message);
  return String(message.format(params));
}

export function phrase<K extends MessageKey>(key: K, ...[params = {}]: MessageArgs<K>): Phrase<K> {
  return { key, params };
}

export function t<K extends MessageKey>(key: K, ...args: MessageArgs<K>): string {
  return say(phrase(key, ...args));
}
