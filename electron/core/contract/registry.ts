import type { Problem } from './problem.ts';

/** One way to run an entry: a package, or a remote address. */
export type RegistryWay = {
  /** `npm`, `pypi`, `oci`, `nuget`, `remote`, or a kind of package that Patchbay does not know. */
  readonly kind: string;
  readonly identifier: string;
  /** Why Codex cannot use it. */
  readonly problem?: Problem;
};

export type RegistryEntry = {
  readonly name: string;
  readonly version: string;
  readonly title?: string;
  readonly description: string;
  /** The address of its source or its site. It is only ever shown. */
  readonly source?: string;
  readonly deprecated: boolean;
  readonly ways: readonly RegistryWay[];
};

export type RegistryPage = {
  readonly entries: readonly RegistryEntry[];
  /** How many entries of the page were not in the registry's format. */
  readonly unreadable: number;
  readonly nextCursor?: string;
  readonly fetchedAt: number;
  /** Why the page is an old copy from the cache. */
  readonly offline?: Problem;
};
