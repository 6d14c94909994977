import { stripVTControlCharacters } from 'node:util';
import { describeProblem } from '../contract/describe.ts';
import type { Problem } from '../contract/problem.ts';
import type { LogLine } from '../contract/server-status.ts';
import { maskText } from '../secrets.ts';

const KEPT_LINES = 500;
const SHOWN_LENGTH = 1000;
/** More is read than shown, so that a secret that straddles the cut is still recognised. */
export const READ_LENGTH = 2 * SHOWN_LENGTH;
const ANNOUNCE_MS = 50;

/** A line as it arrived. Words are put together and masked only when it is read, which makes a flood cheap. */
type Entry = Omit<LogLine, 'text'> & { readonly content: string | Problem; readonly secrets: readonly string[] };

/** Makes what a server said fit to show: bounded, without secrets, and without terminal escapes. */
function cleanText(text: string, secrets: readonly string[]): string {
  const plain = stripVTControlCharacters(text.slice(0, READ_LENGTH)).replace(/(?![\t\n])\p{Cc}/gu, '');
  const masked = maskText(plain, secrets);
  const unsafeEnd = text.length < READ_LENGTH ? 0 : Math.max(0, ...secrets.map(({ length }) => length));
  const shown = masked.slice(0, Math.max(0, Math.min(SHOWN_LENGTH, masked.length - unsafeEnd)));
  return shown === masked ? shown : `${shown}…`;
}

/** The last lines of one server, across its runs. */
export class ServerLog {
  #entries: Entry[] = [];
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

  /** Masks these values from now on. */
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

  add(kind: LogLine['kind'], content: string | Problem): void {
    this.#entries.push({ id: ++this.#lastId, at: Date.now(), kind, content, secrets: this.#secrets });
    if (this.#entries.length >= 2 * KEPT_LINES) this.#entries = this.#entries.slice(-KEPT_LINES);
    this.#announcement ??= setTimeout(() => {
      this.#announcement = undefined;
      this.#onLines();
    }, ANNOUNCE_MS).unref();
  }

  read(after = 0): LogLine[] {
    return this.#entries
      .slice(-KEPT_LINES)
      .filter(({ id }) => id > after)
      .map(({ content, secrets, ...line }) => ({
        ...line,
        text: typeof content === 'string' ? cleanText(content, secrets) : describeProblem(content),
      }));
  }
}
