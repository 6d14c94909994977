import type { Choice } from '../../contract/commands/import.ts';
import type { Note, Origin, Question } from '../../contract/import.ts';
import type { Json } from '../../contract/reports.ts';

export type Settings = Record<string, Json>;
export type Answers = NonNullable<Choice['answers']>;

/** Where an answer is missing, the settings hold the question's id in angle brackets. */
export type Conversion = {
  readonly settings: Settings;
  readonly notes: readonly Note[];
  readonly questions: readonly Question[];
  readonly unanswered: readonly string[];
};

/** A server from elsewhere. `convert` throws the reason if Codex cannot run it. */
export type Offer = {
  readonly name: string;
  readonly origin: Origin;
  readonly digest?: string;
  /** Its text has already shown another way to run it. */
  readonly isAlternative?: boolean;
  convert(answers: Answers): Conversion;
};

/** The folders that placeholders stand for. */
export type Folders = { readonly home: string; readonly project?: string };

export function isObject(value: unknown): value is Settings {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function objectOr(value: unknown): Settings {
  return isObject(value) ? value : {};
}

export function textsIn(value: unknown): string[] {
  return Array.isArray(value) ? value.filter((item) => typeof item === 'string') : [];
}

/** An empty one means no tools. Codex's own `tools` is a table. */
function isAllowList(key: string, value: unknown): boolean {
  return Array.isArray(value) && /^(?:enabled_tools|includeTools|tools)$/.test(key);
}

/** Without the members that are undefined or empty: Codex rejects even an empty key of the other transport. */
export function compact(table: Readonly<Record<string, unknown>>): Settings {
  const isEmpty = (key: string, value: unknown): boolean =>
    value === undefined ||
    value === null ||
    (typeof value === 'object' && Object.keys(value).length === 0 && !isAllowList(key, value));
  return Object.fromEntries(Object.entries(table).filter(([key, value]) => !isEmpty(key, value))) as Settings;
}

export function variableNamed(...words: readonly string[]): string {
  return words
    .join('_')
    .replace(/\W+/g, '_')
    .replace(/^(?=\d)/, '_')
    .toUpperCase();
}
