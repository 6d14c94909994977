import type { ChangeKey, Phrase } from './messages/index.ts';

/** What an edit did. With `undone`, the edit took that back. */
export type Change = Phrase<ChangeKey> & { readonly undone?: boolean };

/** A unified diff of one file, without file headers. */
export type FileDiff = { readonly file: string; readonly lines: readonly string[] };

/** How an edit that was not refused ended. */
export type Outcome =
  | { readonly kind: 'unchanged'; readonly change: Change }
  | { readonly kind: 'preview'; readonly change: Change; readonly diff: readonly FileDiff[] }
  | {
      readonly kind: 'applied';
      readonly change: Change;
      /** The history entry, for its diff and its undo. */
      readonly entry: string;
      readonly files: readonly string[];
    };

export type HistoryEntry = {
  readonly id: string;
  readonly at: number;
  readonly change: Change;
  readonly files: readonly string[];
  /** A later entry has taken this one back. */
  readonly reverted: boolean;
};
