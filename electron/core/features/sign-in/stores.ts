import { existsSync } from 'node:fs';
import { readFile, realpath, rm } from 'node:fs/promises';
import { join, toNamespacedPath } from 'node:path';
import * as z from 'zod/mini';
import { problemOf, refuse } from '../../contract/problem.ts';
import type { TokenStore } from '../../contract/sign-in.ts';
import { stageFile } from '../../system/staged-file.ts';
import { type Account, sha256 } from './account.ts';
import { askKeychain } from './keychain.ts';
import { readOnce } from './keychain-memory.ts';
import { withLock } from './lock.ts';
import { fromEntry, fromItem, type Tokens, toEntry, toItem } from './tokens.ts';

export type Stored = { readonly store: TokenStore; readonly tokens: Tokens };

const SERVICE = 'Codex MCP Credentials';
const entriesSchema = z.record(z.string(), z.unknown());
const secretsSchema = z.object({ secrets: z.record(z.string(), z.string()) });

/** The encrypted file as it was last opened, since opening it takes seconds. */
let opened: { readonly file: Buffer; readonly text: Promise<string | null> } | undefined;

export function plainFile({ codexHome }: Account): string {
  return join(codexHome, '.credentials.json');
}

function encryptedFile({ codexHome }: Account): string {
  return join(codexHome, 'secrets', 'mcp_oauth.age');
}

function parseStore<T>(schema: z.ZodMiniType<T>, text: string, file: string): T {
  try {
    return z.parse(schema, JSON.parse(text));
  } catch {
    // The parser's message would quote the tokens.
    return refuse('sign-in-file-damaged', { file });
  }
}

async function readEntries(account: Account): Promise<Record<string, unknown>> {
  const file = plainFile(account);
  return existsSync(file) ? parseStore(entriesSchema, await readFile(file, 'utf8'), file) : {};
}

async function decrypt({ codexHome, env }: Account, file: Buffer): Promise<string | null> {
  // Rust's canonical paths are namespaced on Windows.
  const account = `secrets|${sha256(toNamespacedPath(await realpath(codexHome))).slice(0, 16)}`;
  return askKeychain(env, { action: 'decrypt', service: 'codex', account, file }).catch((error) => {
    opened = undefined;
    throw error;
  });
}

const readers: Record<TokenStore, (account: Account) => Promise<Tokens | null>> = {
  async keychain({ env, key }) {
    const item = { service: SERVICE, account: key };
    const read = (): Promise<string | null> => askKeychain(env, { action: 'read', ...item });
    const text = await (process.platform === 'darwin' ? readOnce(env, item, read) : read());
    return text === null ? null : fromItem(text);
  },

  async file(account) {
    const entry = (await readEntries(account))[account.key];
    return entry === undefined ? null : fromEntry(entry);
  },

  async encrypted(account) {
    const path = encryptedFile(account);
    if (!existsSync(path)) return null;
    const file = await readFile(path);
    if (!opened?.file.equals(file)) opened = { file, text: decrypt(account, file) };
    const { secrets } = parseStore(secretsSchema, (await opened.text) ?? '', path);
    const text = secrets[`global/MCP_OAUTH_${sha256(account.key).slice(0, 32).toUpperCase()}`];
    return text === undefined ? null : fromItem(text);
  },
};

export function readStore(account: Account, store: TokenStore): Promise<Tokens | null> {
  return readers[store](account);
}

/** The stores that Codex reads, in its order. */
export function storesOf({ storeSetting, safeStore }: Account): TokenStore[] {
  return { auto: [safeStore, 'file' as const], keyring: [safeStore], file: ['file' as const], disabled: [] }[
    storeSetting
  ];
}

/** Whether reading the sign-in would mean decrypting a file first. */
export async function needsDecrypting(account: Account): Promise<boolean> {
  const path = encryptedFile(account);
  return storesOf(account).includes('encrypted') && existsSync(path) && !opened?.file.equals(await readFile(path));
}

/** The sign-in that Codex would use. A store that cannot be read is an error only if no later one has the sign-in. */
export async function readSignIn(account: Account): Promise<Stored | null> {
  let failure: unknown;
  for (const store of storesOf(account)) {
    const tokens = await readStore(account, store).catch((error) => {
      if (account.storeSetting !== 'auto' || problemOf(error).code !== 'keychain-missing') failure ??= error;
      return null;
    });
    if (tokens) return { store, tokens };
  }
  if (failure) throw failure;
  return null;
}

async function writeEntry(account: Account, tokens: Tokens | null): Promise<void> {
  const { [account.key]: _replaced, ...others } = await readEntries(account);
  const entries = tokens ? { ...others, [account.key]: toEntry(account, tokens) } : others;
  const file = await realpath(plainFile(account));
  if (Object.keys(entries).length === 0) await rm(file);
  else stageFile(file, JSON.stringify(entries), { flush: true }).commit();
}

/** Replaces a sign-in or, with null, deletes it. The caller holds its lock. */
export async function writeStore(account: Account, store: 'keychain' | 'file', tokens: Tokens | null): Promise<void> {
  if (store === 'file') return withLock(account.codexHome, 'file-store', () => writeEntry(account, tokens));
  const change = tokens
    ? ({ action: 'write', text: toItem(account, tokens) } as const)
    : ({ action: 'delete' } as const);
  await askKeychain(account.env, { ...change, service: SERVICE, account: account.key });
}
