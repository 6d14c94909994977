import { stripVTControlCharacters } from 'node:util';
import { describeProblem } from '../contract/describe.ts';
import { maskText } from '../contract/mask.ts';
import type { Problem } from '../contract/problem.ts';
import type { LogLine } from '../contract/server-status.ts';
import type { TraceLine } from '../contract/test-calls.ts';
import { masked, shorten } from './payload.ts';

const KEPT_LINES = 500;
const SHOWN_LENGTH = 1000;
/** More is read than shown, so that a secret that straddles the cut is still recognised. */
export const READ_LENGTH = 2 * SHOWN_LENGTH;
const ANNOUNCE_MS = 50;

/** A line as it arrived. Words are put together and masked only when it is read, which makes a flood cheap. */
type Entry = Omit<TraceLine, 'text' | 'hasPayload'> & {
  readonly content: string | Problem;
  readonly payload?: string;
};
type Details = { readonly message?: unknown; readonly subject?: string };

/** Gets each line as it arrives, not yet masked. */
export type LogWatcher = (kind: LogLine['kind'], content: string | Problem) => void;

/** Makes what a server said fit to show: bounded, without secrets, and without terminal escapes. */
export function cleanText(text: string, secrets: readonly string[]): string {
  const plain = stripVTControlCharacters(text.slice(0, READ_LENGTH)).replace(/(?![\t\n])\p{Cc}/gu, '');
  const safe = maskText(plain, secrets);
  const unsafeEnd = text.length < READ_LENGTH ? 0 : Math.max(0, ...secrets.map(({ length }) => length));
  const shown = safe.slice(0, Math.max(0, Math.min(SHOWN_LENGTH, safe.length - unsafeEnd)));
  return shown === safe ? shown : `${shown}…`;
}

/** The last lines of one server, across its runs. */
export class ServerLog {
  readonly watchers = new Set<LogWatcher>();
  /** What the process prints is kept apart, so that a flood of it cannot push out the messages around it. */
  readonly #output: Entry[] = [];
  readonly #events: Entry[] = [];
  #lastId = 0;
  #secrets: readonly string[] = [];
  #announcement: NodeJS.Timeout | undefined;
  readonly #onLines: () => void;

  constructor(onLines: () => void) {
    this.#onLines = onLines;
  }

  get secrets(): readonly string[] {
    return this.#secrets;
  }

  /** Masks these values from now on, also in the lines that it has already. */
  hide(secrets: readonly string[]): void {
    this.#secrets = [...new Set([...this.#secrets, ...secrets])].sort((a, b) => b.length - a.length);
  }

  clean(text: string): string {
    return cleanText(text, this.#secrets);
  }

  /** For a problem that quotes the config or the system. */
  cleanProblem(cause: Problem): Problem {
    const params = Object.entries(cause.params).map(([name, value]) => [
      name,
      typeof value === 'string' ? this.clean(value) : value,
    ]);
    return { ...cause, params: Object.fromEntries(params) };
  }

  /** `message` is the content of a protocol message, and `subject` a word on what it is about. */
  add(kind: LogLine['kind'], content: string | Problem, { message, subject }: Details = {}): void {
    const payload = message === undefined ? undefined : shorten(message, READ_LENGTH);
    const kept = kind === 'stderr' || kind === 'stdout' ? this.#output : this.#events;
    kept.push({
      id: ++this.#lastId,
      at: Date.now(),
      kind,
      content,
      subject: subject?.slice(0, READ_LENGTH),
      payload,
    });
    if (kept.length >= 2 * KEPT_LINES) kept.splice(0, KEPT_LINES);
    for (const watcher of this.watchers) watcher(kind, content);
    this.#announcement ??= setTimeout(() => {
      this.#announcement = undefined;
      this.#onLines();
    }, ANNOUNCE_MS).unref();
  }

  read(after = 0): TraceLine[] {
    return [...this.#events.slice(-KEPT_LINES), ...this.#output.slice(-KEPT_LINES)]
      .filter(({ id }) => id > after)
      .sort((a, b) => a.id - b.id)
      .map(({ content, subject, payload, ...line }) => ({
        ...line,
        subject: subject && this.clean(subject),
        text: typeof content === 'string' ? this.clean(content) : describeProblem(content),
        hasPayload: payload !== undefined,
      }));
  }

  /** The content of a line's message, shortened and masked. */
  payload(line: number): unknown {
    const json = this.#events.find(({ id }) => id === line)?.payload;
    return json && masked(json, (text) => this.clean(text));
  }
}
