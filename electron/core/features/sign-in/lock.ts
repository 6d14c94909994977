import { mkdir, open } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { refuse } from '../../contract/problem.ts';
import { type Account, sha256 } from './account.ts';

const WAIT_MS = 60_000;
const RETRY_MS = 25;

/** Holds one of Codex's locks. Only a real `flock` excludes Codex: lock folders and `fcntl` locks do not. */
export async function withLock<T>(codexHome: string, name: string, work: () => Promise<T>): Promise<T> {
  const { default: tryLock } = await import('fd-lock');
  const folder = join(codexHome, 'mcp-oauth-locks');
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const file = await open(join(folder, `${name}.lock`), 'a+', 0o600);
  try {
    const deadline = performance.now() + WAIT_MS;
    while (!tryLock(file.fd)) {
      if (performance.now() > deadline) refuse('sign-in-busy');
      await sleep(RETRY_MS);
    }
    return await work();
  } finally {
    await file.close();
  }
}

/** Keeps every Codex from refreshing, replacing or deleting this sign-in. */
export function withSignInLock<T>({ codexHome, key }: Account, work: () => Promise<T>): Promise<T> {
  return withLock(codexHome, sha256(key), work);
}
