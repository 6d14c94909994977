import { useState } from 'react';
import type { ChosenStore } from '../../../electron/core/contract/api-keys.ts';
import { type NamedScope, scopesIn } from '../../store/scopes.ts';
import { useSnapshot } from '../../store/snapshot.ts';
import { inChosenScope } from '../../store/write.ts';
import { useStoreChoice } from '../secrets/store-choice.tsx';

/** Where a new server and its keys go. It is the same for all tabs. */
export type Destination = {
  readonly scopes: readonly NamedScope[];
  /** Missing until the user chooses one. */
  readonly scope?: NamedScope;
  /** Missing until it is known whether the keychain works. */
  readonly store?: ChosenStore;
  /** Whether keys go to `store` instead of the config. */
  readonly keepsOut: boolean;
  setScope(scope: NamedScope): void;
  setKeepsOut(keepsOut: boolean): void;
};

export function useDestination(): Destination {
  const scopes = scopesIn(useSnapshot((snapshot) => snapshot.view));
  const [scope, setScope] = useState(scopes.find((one) => one === inChosenScope().scope));
  const [keepsOut, setKeepsOut] = useState(true);
  return { scopes, scope, store: useStoreChoice().store, keepsOut, setScope, setKeepsOut };
}
