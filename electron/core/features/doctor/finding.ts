import type { Edit } from '../../config/toml/edit.ts';
import { type MessageArgs, type MessageKey, type Phrase, phrase } from '../../contract/messages/index.ts';
import type { KeyPath, Problem } from '../../contract/problem.ts';

/** Replaces the lines from `start` up to `end`. Lines count from 0 and keep their ends. */
export type Splice = {
  readonly start: number;
  readonly end: number;
  readonly text: string;
  /** The line that the text was taken from, if it is not one of those it replaces. */
  readonly origin?: number;
};

export type KeyEdit =
  | Edit
  | { readonly op: 'comment-out'; readonly path: KeyPath }
  | { readonly op: 'move'; readonly path: KeyPath; readonly to: KeyPath }
  /** Makes a list of tables a table of tables. Without `names`, the list's one table takes its place. */
  | { readonly op: 'unlist'; readonly path: KeyPath; readonly names?: readonly string[] };

export type RemedyKey = Extract<MessageKey, `remedy.${string}`>;

/** One way to mend a problem. It is safe if no other reading is sensible, and if it switches nothing on. */
export type Remedy<Work> = { readonly label: Phrase<RemedyKey>; readonly isSafe: boolean; readonly work: Work };

export function choice<Work, K extends RemedyKey>(work: Work, key: K, ...args: MessageArgs<K>): Remedy<Work> {
  return { label: phrase(key, ...args), isSafe: false, work };
}

export function safe<Work>(remedy: Remedy<Work>, isSafe = true): Remedy<Work> {
  return { ...remedy, isSafe };
}

/** An error in a file's syntax. Its first remedy is applied in memory, so that the errors behind it can be found. */
export type Flaw = {
  readonly line: number;
  readonly problem: Problem;
  readonly remedies: readonly Remedy<readonly Splice[]>[];
};

export type KeyRemedy = Remedy<readonly KeyEdit[]> & {
  /** Set if the edits go to another file than the one with the problem. */
  readonly file?: string;
};

/** A problem with what a file says, once it can be read. */
export type Mistake = {
  readonly file: string;
  readonly path: KeyPath;
  readonly problem: Problem;
  readonly remedies: readonly KeyRemedy[];
  /** The value at `path` is a key, and can be stored as one. */
  readonly holdsKey?: true;
};

/** A mistake before it is given its place. */
export type Explanation = Pick<Mistake, 'problem' | 'remedies'>;

/** What a remedy does to a file. `base` is the text that it was worked out on. */
export type Work = { readonly file: string } & (
  | { readonly kind: 'bytes'; readonly bytes: Buffer }
  | { readonly kind: 'lines'; readonly base: readonly string[]; readonly splices: readonly Splice[] }
  | { readonly kind: 'keys'; readonly edits: readonly KeyEdit[] }
  | { readonly kind: 'store'; readonly path: KeyPath }
);

/** A problem at its place in the file as it is on disk. */
export type Finding = { readonly problem: Problem; readonly remedies: readonly Remedy<Work>[] };

export function commentOut(path: KeyPath): KeyRemedy {
  return choice([{ op: 'comment-out', path }], 'remedy.comment-out');
}
