import { type KeychainLookup, nameOf } from '../../config/wrappers/keychain.ts';
import type { Variables } from '../../system/environment.ts';
import { schemeOf } from '../../system/harmless.ts';
import { readItem } from '../../system/keychain-items.ts';
import { echoesOf, SHORTEST_SECRET } from '../../system/masking.ts';

/** The values of an entry's keys, by the variable, header or marker that gets each. */
export type FetchedKeys = ReadonlyMap<string, string>;

/** Reads the keys that an entry fetches, with the variables that it will have. So a failure has its exact cause. */
export async function fetchKeys(
  { tool, keys }: KeychainLookup,
  env: Variables,
  signal?: AbortSignal,
): Promise<FetchedKeys> {
  const values = new Map<string, string>();
  // One after another, so that a locked keychain asks for its password once.
  for (const { item, target } of keys)
    values.set(target, await readItem({ tool, env, signal }, { item, name: nameOf(target) }));
  return values;
}

/** What to hide if a program echoes one of them. */
export function echoesOfKeys(keys: FetchedKeys): string[] {
  const lines = [...keys.values()].flatMap((value) => value.slice(schemeOf(value).length).split(/\r?\n/));
  return echoesOf(lines.filter(({ length }) => length >= SHORTEST_SECRET));
}

export function echoesOfFetchedKeys(lookup: KeychainLookup, env: Variables, signal?: AbortSignal): Promise<string[]> {
  return fetchKeys(lookup, env, signal).then(echoesOfKeys);
}
