import { readdirSync } from 'node:fs';
import type { Scratch } from '../../support/scratch.ts';

/** Locks, staged files and pending edits, anywhere in the scratch user's folders. */
export const litterOf = (user: Scratch) =>
  readdirSync(user.root, { recursive: true, encoding: 'utf8' }).filter((path) => /\.patchbay$|pending.\d/.test(path));
