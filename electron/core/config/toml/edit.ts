import type { KeyPath } from '../../contract/problem.ts';
import type { TomlValue } from './values.ts';

export type Edit =
  | { readonly op: 'set'; readonly path: KeyPath; readonly value: TomlValue }
  | { readonly op: 'remove'; readonly path: KeyPath }
  /** Gives the last segment of `path` a new name, wherever the file spells it. */
  | { readonly op: 'rename'; readonly path: KeyPath; readonly to: string }
  /** Writes a table of any document at `path`, with its comments and layout where both sides take headers. */
  | { readonly op: 'copy'; readonly path: KeyPath; readonly from: { readonly text: string; readonly path: KeyPath } };
