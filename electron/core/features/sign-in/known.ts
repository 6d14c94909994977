import { join } from 'node:path';
import * as z from 'zod/mini';
import { format } from '../../system/stored.ts';
import { type Account, sha256 } from './account.ts';
import { readStore, storesOf } from './stores.ts';
import type { Tokens } from './tokens.ts';

/** `refused` is a digest of the refresh token that the provider turned down. Codex keeps no trace of that. */
type Sighting = { readonly refused?: string };

const sightings = format<Sighting>(1, 'cache', () => z.object({ refused: z.optional(z.string()) }));

function fileOf({ dataFolder, key }: Account): string {
  return join(dataFolder, 'sign-ins', `${sha256(key).slice(0, 32)}.json`);
}

function digestOf({ refresh_token }: Tokens): string {
  return sha256(refresh_token ?? '').slice(0, 16);
}

/** Whether a sign-in has ever been seen for this name and address. This never asks the keychain. */
export async function isKnown(account: Account): Promise<boolean> {
  if (sightings.read(fileOf(account))) return true;
  return storesOf(account).includes('file') && Boolean(await readStore(account, 'file').catch(() => null));
}

export function noteSignIn(account: Account): void {
  if (!sightings.read(fileOf(account))) sightings.write(fileOf(account), {});
}

export function noteRefusal(account: Account, tokens: Tokens): void {
  sightings.write(fileOf(account), { refused: digestOf(tokens) });
}

export function wasRefused(account: Account, tokens: Tokens): boolean {
  return sightings.read(fileOf(account))?.refused === digestOf(tokens);
}
