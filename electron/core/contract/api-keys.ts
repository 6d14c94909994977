import type { KeyPath, Problem } from './problem.ts';
import type { LayerRef } from './snapshot.ts';

/** A literal secret in a config file. It never holds the secret itself. */
export type ApiKey = {
  readonly server: string;
  /** Within the server's table. */
  readonly path: KeyPath;
  readonly layer: LayerRef;
  /** The variable that it would become in `.env`, or why it cannot move there. */
  readonly move: { readonly variable: string } | { readonly obstacle: Problem };
};
