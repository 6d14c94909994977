import { type KeychainLookup, nameOf } from '../../config/wrappers/keychain.ts';
import type { Variables } from '../../system/environment.ts';
import { schemeOf } from '../../system/harmless.ts';
import { readItem } from '../../system/keychain-items.ts';
import { echoesOf, SHORTEST_SECRET } from '../../system/masking.ts';

/**
 * Reads the keys that an entry is about to fetch, with the variables that it will have. So a failure has its exact
 * cause, and the result says what to hide if the server echoes a key.
 */
export async function echoesOfFetchedKeys(
  { tool, keys }: KeychainLookup,
  env: Variables,
  signal?: AbortSignal,
): Promise<string[]> {
  const lines: string[] = [];
  // One after another, so that a locked keychain asks for its password once.
  for (const { item, target } of keys) {
    const value = await readItem({ tool, env, signal }, { item, name: nameOf(target) });
    lines.push(...value.slice(schemeOf(value).length).split(/\r?\n/));
  }
  return echoesOf(lines.filter(({ length }) => length >= SHORTEST_SECRET));
}
