import type { KeyPath } from '../../contract/problem.ts';
import type { TomlValue } from './values.ts';

export type Edit =
  | { readonly op: 'set'; readonly path: KeyPath; readonly value: TomlValue }
  | { readonly op: 'remove'; readonly path: KeyPath }
  /** Gives the last segment of `path` a new name, wherever the file spells it. */
  | { readonly op: 'rename'; readonly path: KeyPath; readonly to: string };
