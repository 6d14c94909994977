import { closeSync, constants, ftruncateSync, openSync, writeSync } from 'node:fs';
import { readText } from '../../system/bounded-file.ts';
import { type Frame, fieldAt } from './frames.ts';
import { INITIALIZED, isCached, isGreeting, LIST_TOOLS } from './reply-cache.ts';

/** A request without a reply. Only one that is safe to repeat has its `line`, so no argument of a call is stored. */
type Unanswered = { readonly id: Frame['id']; readonly line?: string };

type Files = { readonly opening: number; readonly unanswered: number };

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
  readonly #unanswered = new Map<Frame['id'], Unanswered>();
  /** They stay open, since ext4 writes a file that was emptied to the disk as it is closed, while Codex waits. */
  #files: Files | undefined;

  constructor(ticket: string, isReturning: boolean) {
    if (isReturning) {
      this.opening = readText(`${ticket}.opening`)?.split('\n').slice(0, -1) ?? [];
      this.interrupted = unansweredIn(`${ticket}.unanswered`);
    }
    for (const request of this.interrupted) this.#unanswered.set(request.id, request);
    // A launcher that was killed may have left files under the same pid.
    const flags = constants.O_WRONLY | constants.O_CREAT | (isReturning ? 0 : constants.O_TRUNC);
    const opening = openSync(`${ticket}.opening`, flags | constants.O_APPEND, 0o600);
    try {
      this.#files = { opening, unanswered: openSync(`${ticket}.unanswered`, flags, 0o600) };
    } catch (error) {
      closeSync(opening);
      throw error;
    }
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
    for (const file of Object.values(this.#files ?? {})) closeSync(file);
    this.#files = undefined;
  }

  #saveOpening(before: readonly string[], line: string): void {
    const startsOver = before.length < this.opening.length;
    this.opening = [...before, line];
    this.#save(({ opening }) => {
      if (startsOver) ftruncateSync(opening);
      writeSync(opening, `${line}\n`);
    });
  }

  /** This happens twice for each call, so it is one write in place. Only the file's first line counts. */
  #saveUnanswered(): void {
    this.#save(({ unanswered }) => writeSync(unanswered, `${JSON.stringify([...this.#unanswered.values()])}\n`, 0));
  }

  #save(write: (files: Files) => void): void {
    try {
      if (this.#files) write(this.#files);
    } catch {
      // A full disk or a deleted folder must not cost a thread its server.
    }
  }
}
