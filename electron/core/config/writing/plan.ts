import type { Change } from '../../contract/outcome.ts';
import type { Problem } from '../../contract/problem.ts';
import type { Item } from '../../system/keychain-items.ts';
import type { HeadersHelper } from '../keychain-folder.ts';
import type { Stack } from '../layers.ts';
import type { Config } from '../load.ts';
import type { Server } from '../server.ts';
import type { Edit } from '../toml/edit.ts';

export type Rewrite =
  { readonly file: string; readonly edits: readonly Edit[] } | { readonly file: string; readonly bytes: Buffer | null };

/** What an edit does to the keychain, with the path of the system's tool for it. */
export type KeychainChange = {
  readonly tool: string;
  readonly stored?: readonly (Item & { readonly server: string; readonly value: string; readonly isNew: boolean })[];
  readonly deleted?: readonly Item[];
  readonly helpers?: readonly HeadersHelper[];
  /** What the keychain holds, and so Patchbay's folder must not. */
  readonly secrets?: readonly string[];
};

/** One step of history: what to do to which files. */
export type Plan = {
  readonly change: Change;
  /** In order. A file may come more than once. */
  readonly rewrites: readonly Rewrite[];
  readonly keychain?: KeychainChange;
  readonly reverts?: string;
  /** The server that the edit duplicates. */
  readonly copyOf?: Server;
  /** What is valid in view is then valid in every project and profile, so they need not be read. */
  readonly isContained?: boolean;
  /** What the user has to agree to first. */
  questions?(result: Config): Problem[];
  /** Why the edit, though saved, does not have its effect on the resulting config. */
  obstacle?(result: Config): Problem | undefined;
  /** What else the user should know about the resulting config. */
  notes?(result: Config): Problem[];
};

/** Runs again, on the new config, whenever a file changes before the write. `known` reads the other views. */
export type Planner = (config: Config, known: () => Stack[]) => Plan;
