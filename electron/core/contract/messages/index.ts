import { IntlMessageFormat } from 'intl-messageformat';
import { en } from './en/index.ts';

export type { ProblemCode } from './en/index.ts';

export type MessageKey = keyof typeof en;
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
export type MessageArgs<K extends MessageKey> = [Placeholders<(typeof en)[K]>] extends [never]
  ? [params?: Params]
  : [params: Record<Placeholders<(typeof en)[K]> & string, Params[string]> & Params];

/** A message as data: it crosses IPC or rests in history, and is put into words where it is shown. */
export type Phrase<K extends MessageKey = MessageKey> = { readonly key: K; readonly params: Params };

export const languages = ['en', 'es', 'ru'] as const;
export type Language = (typeof languages)[number];

const translations: Record<Language, () => Promise<Partial<Record<MessageKey, string>>>> = {
  en: async () => en,
  es: async () => (await import('./es/index.ts')).es,
  ru: async () => (await import('./ru/index.ts')).ru,
};

const compiled = new Map<MessageKey, IntlMessageFormat>();
let spoken: { language: Language; texts: Partial<Record<MessageKey, string>> } = { language: 'en', texts: en };

/** From now on, this process words its messages in that language. */
export async function speak(language: Language): Promise<void> {
  spoken = { language, texts: await translations[language]() };
  compiled.clear();
}

export function spokenLanguage(): Language {
  return spoken.language;
}

export function isMessageKey(key: string): key is MessageKey {
  return typeof en[key as MessageKey] === 'string';
}

export function say({ key, params }: Phrase): string {
  const text = spoken.texts[key] ?? en[key];
  // Most messages have no number or plural, and waking `Intl` takes a short command a quarter of its time.
  if (!/\{\w+,/.test(text)) return text.replace(/\{(\w+)\}/g, (_, name: string) => String(params[name]));
  const message = compiled.get(key) ?? new IntlMessageFormat(text, spoken.language, undefined, { ignoreTag: true });
  compiled.set(key, message);
  return String(message.format(params));
}

export function phrase<K extends MessageKey>(key: K, ...[params = {}]: MessageArgs<K>): Phrase<K> {
  return { key, params };
}

export function t<K extends MessageKey>(key: K, ...args: MessageArgs<K>): string {
  return say(phrase(key, ...args));
}
