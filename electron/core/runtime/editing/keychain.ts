import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { itemFile, keychainFolder } from '../../config/keychain-folder.ts';
import type { KeychainChange } from '../../config/writing/plan.ts';
import { writing } from '../../config/writing/replace.ts';
import { problemOf } from '../../contract/problem.ts';
import type { Variables } from '../../system/environment.ts';
import { deleteItem, type Item, readItem, storeItem } from '../../system/keychain-items.ts';

/**
 * Makes an edit's changes to the keychain, and then has `write` change the files. So no value leaves a file before the
 * keychain has given it back, and a locked keychain stops the edit whole.
 */
export async function changingKeychain<T>(
  { tool, stored = [], deleted = [], helpers = [] }: KeychainChange,
  codexHome: string,
  env: Variables,
  write: () => Promise<T>,
): Promise<T> {
  const keychain = { tool, env };
  const folder = keychainFolder(codexHome);
  const added: Item[] = [];
  async function forget(unwanted: Item): Promise<void> {
    await deleteItem(keychain, unwanted);
    rmSync(itemFile(codexHome, unwanted.item), { force: true });
  }
  try {
    for (const { value, isNew, ...wanted } of stored) {
      await storeItem(keychain, wanted, value);
      if (isNew) added.push(wanted);
    }
    writing(folder, () => {
      mkdirSync(folder, { recursive: true, mode: 0o700 });
      for (const { item } of stored) writeFileSync(itemFile(codexHome, item), '');
      for (const { file, text } of helpers) writeFileSync(file, text, { mode: 0o700 });
    });
    for (const unwanted of deleted) await readable(unwanted);
    const written = await write();
    added.length = 0;
    for (const unwanted of deleted) await forget(unwanted);
    return written;
  } finally {
    await Promise.allSettled(added.map(forget));
  }

  /** Reading an item has the keychain unlocked, which deleting it needs. */
  async function readable(wanted: Item): Promise<void> {
    await readItem(keychain, wanted).catch((error) => {
      if (problemOf(error).code !== 'key-not-in-keychain') throw error;
    });
  }
}
