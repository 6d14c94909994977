import type { ChangeKey, Phrase } from './messages/index.ts';
import type { Problem } from './problem.ts';
import type { LayerRef } from './snapshot.ts';

/** What an edit did. With `undone`, the edit took that back. */
export type Change = Phrase<ChangeKey> & { readonly undone?: boolean };

/** A unified diff of one file, without file headers. */
export type FileDiff = { readonly file: string; readonly lines: readonly string[] };

/** How far an edit has got to Codex. In the window a second outcome follows a `pending` one. */
export type Delivery =
  | 'pending'
  | 'reloaded'
  /** No daemon runs, so a Codex that is open keeps its old settings. */
  | 'no-daemon'
  | 'reload-failed'
  /** `.env` changed, which Codex reads only when it starts. */
  | 'dotenv'
  /** The daemon has yet to read an earlier change to `.env`, and was not reloaded. */
  | 'restart'
  /** Only the keychain changed, which a server reads each time it starts. */
  | 'keychain'
  /** Only a profile changed, and a Codex started with one never uses the daemon. */
  | 'profile';

/** For whom an edit holds. One in a project's file is `private` if git ignores that, and for the `team` if git takes it. */
export type Audience = 'user' | 'profile' | 'project' | 'private' | 'team';

type Saved = {
  /** The history entry, for its diff and its undo. There is none if the layer already held the value. */
  readonly entry: string | null;
  readonly layers: readonly LayerRef[];
  readonly delivery: Delivery;
  /** Codex itself has read the value back. */
  readonly verified: boolean;
};

/** How an edit that was not refused ended. One that spans several kinds of file has no `audience`. */
export type Outcome = { readonly change: Change; readonly notes: readonly Problem[]; readonly audience?: Audience } & (
  | { readonly kind: 'unchanged' }
  | { readonly kind: 'preview'; readonly diff: readonly FileDiff[] }
  /** Something that is no edit, and that cannot be undone. */
  | { readonly kind: 'done' }
  /** A change to Patchbay's own data, of which Codex reads nothing. */
  | { readonly kind: 'recorded'; readonly entry: string }
  | (Saved & { readonly kind: 'applied' })
  /** The params of an `overridden` obstacle are the `LayerRef` of the layer that wins. */
  | (Saved & { readonly kind: 'overridden' | 'not-applied'; readonly obstacle: Problem })
);

export type HistoryEntry = {
  readonly id: string;
  readonly at: number;
  readonly change: Change;
  readonly files: readonly string[];
  /** A later entry has taken this one back. */
  readonly reverted: boolean;
};

/** The names that a rename, or its undoing, goes between. */
export function namesIn({ params: { server, name }, undone }: Change): { from: string; to: string } {
  return { from: String(undone ? name : server), to: String(undone ? server : name) };
}
