import { createHash } from 'node:crypto';
import { existsSync, readdirSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { format } from '../../system/stored.ts';
import { isWritable } from '../layers.ts';
import type { Config } from '../load.ts';
import { type History, isRepair } from './history.ts';
import { holdsPurged } from './purged.ts';

const MAX_FILES = 24;
const MAX_BYTES = 2 ** 20;

export type Version = { readonly file: string; readonly at: number; readonly bytes: Buffer };

const stored = format<{ readonly at: number; readonly text: string }>(1, 'cache', () =>
  z.object({ at: z.number(), text: z.string() }),
);

function copyOf(dataFolder: string, file: string): string {
  return join(dataFolder, 'last-good', `${createHash('sha256').update(file).digest('hex').slice(0, 32)}.json`);
}

function prune(folder: string): void {
  const copies = readdirSync(folder).map((name) => ({ name, at: statSync(join(folder, name)).mtimeMs }));
  for (const { name } of copies.sort((a, b) => b.at - a.at).slice(MAX_FILES))
    rmSync(join(folder, name), { recursive: true });
}

/** Keeps a copy of each file of a config that loads. An editor empties a file while saving it, so that does not count. */
export function keepLastGood(dataFolder: string, { layers }: Config): void {
  for (const { file, text } of layers.filter(isWritable)) {
    const copy = text.trim() && text.length <= MAX_BYTES && copyOf(dataFolder, file);
    if (!copy || stored.read(copy)?.text === text) continue;
    stored.write(copy, { at: Date.now(), text });
    prune(join(dataFolder, 'last-good'));
  }
}

/** The versions of a file that have loaded, newest first. Those before and after a repair may both be broken. */
export function* goodVersions(dataFolder: string, history: History, file: string): Generator<Version> {
  const copy = stored.read(copyOf(dataFolder, file));
  let seen = copy && { file, at: copy.at, bytes: Buffer.from(copy.text) };
  for (const entry of history.walk()) {
    const { before, after } = entry.revisions.find((revision) => revision.file === file) ?? {};
    if (isRepair(entry)) continue;
    if (seen && seen.at >= entry.at) {
      yield seen;
      seen = undefined;
    }
    for (const bytes of [after, before]) if (bytes && !holdsPurged(bytes)) yield { file, at: entry.at, bytes };
  }
  if (seen) yield seen;
}

/** Each file in the folder of copies. One that was set aside or never finished has no text, and is of no use. */
export function lastGoodCopies(dataFolder: string): { copy: string; text?: string }[] {
  const folder = join(dataFolder, 'last-good');
  const copies = existsSync(folder) ? readdirSync(folder).map((name) => join(folder, name)) : [];
  return copies.map((copy) => ({ copy, text: copy.endsWith('.json') ? stored.read(copy)?.text : undefined }));
}
