import { appendFileSync, closeSync, constants, openSync, rmSync, writeSync } from 'node:fs';
import { readText } from '../../system/bounded-file.ts';
import { type Frame, fieldAt } from './frames.ts';
import { INITIALIZED, isCached, isGreeting, LIST_TOOLS } from './reply-cache.ts';

/** A request without a reply. Only one that is safe to repeat has its `line`, so no argument of a call is stored. */
type Unanswered = { readonly id: Frame['id']; readonly line?: string };

function unansweredIn(file: string): Unanswered[] {
  try {
    return JSON.parse(readText(file)?.split('\n')[0] ?? '');
  } catch {
    return [];
  }
}

/** What the next hub needs to go on with a client if this one is killed. It lies beside the launcher's ticket. */
export class Journal {
  /** The client's handshake so far, to be replayed to a process that has missed it. */
  opening: readonly string[] = [];
  /** What the last hub left unanswered. */
  readonly interrupted: readonly Unanswered[] = [];
  readonly #ticket: string;
  readonly #unanswered = new Map<Frame['id'], Unanswered>();
  #file: number | undefined;

  constructor(ticket: string, isReturning: boolean) {
    this.#ticket = ticket;
    if (isReturning) {
      this.opening = readText(`${ticket}.opening`)?.split('\n').slice(0, -1) ?? [];
      this.interrupted = unansweredIn(`${ticket}.unanswered`);
    }
    for (const request of this.interrupted) this.#unanswered.set(request.id, request);
    this.#file = openSync(`${ticket}.unanswered`, constants.O_WRONLY | constants.O_CREAT, 0o600);
    this.#saveUnanswered();
  }

  received(frame: Frame): void {
    const { id, method, params, line } = frame;
    if (method !== undefined && id !== undefined) {
      this.#unanswered.set(id, isCached(frame) ? { id, line } : { id });
      this.#saveUnanswered();
    }
    const followsGreeting = method === INITIALIZED || (method === LIST_TOOLS && !fieldAt(params, 'cursor'));
    if (isGreeting(frame)) this.#saveOpening([], line);
    else if (followsGreeting && this.opening.every((kept) => JSON.parse(kept).method !== method))
      this.#saveOpening(this.opening, line);
  }

  settled(id: unknown): void {
    if (this.#unanswered.delete(id as Frame['id'])) this.#saveUnanswered();
  }

  close(): void {
    if (this.#file !== undefined) closeSync(this.#file);
    this.#file = undefined;
  }

  /** Replacing or truncating the file would have ext4 write it to the disk at once, while Codex waits. */
  #saveOpening(before: readonly string[], line: string): void {
    this.opening = [...before, line];
    this.#save(() => {
      if (before.length === 0) rmSync(`${this.#ticket}.opening`, { force: true });
      appendFileSync(`${this.#ticket}.opening`, `${line}\n`, { mode: 0o600 });
    });
  }

  /** This happens twice for each call, so it is one write in place. Only the file's first line counts. */
  #saveUnanswered(): void {
    this.#save((file) => writeSync(file, `${JSON.stringify([...this.#unanswered.values()])}\n`, 0));
  }

  #save(write: (file: number) => void): void {
    try {
      if (this.#file !== undefined) write(this.#file);
    } catch {
      // A full disk or a deleted folder must not cost a thread its server.
    }
  }
}
