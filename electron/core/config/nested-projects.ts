import { readdirSync } from 'node:fs';
import { join } from 'node:path';

/** Enough for the packages of a large repository. Breadth comes first, so the limit cuts off the deepest folders. */
const MAX_FOLDERS = 3000;
const MAX_DEPTH = 4;
const SKIPPED = /^(?:\.|(?:node_modules|vendor|target|dist|build|venv|__pycache__)$)/;
/** A form asks for a preview on every key, and folders change far less often. */
const KEPT_MS = 10_000;

const found = new Map<string, { readonly at: number; readonly folders: string[] }>();

function foldersIn(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => (entry.isDirectory() ? entry.name : []));
  } catch {
    // Codex cannot work in a folder that cannot be read either.
    return [];
  }
}

function search(root: string, budget: number): string[] {
  const queue = [{ folder: root, depth: 0 }];
  const folders: string[] = [];
  for (const { folder, depth } of queue) {
    const names = foldersIn(folder);
    if (depth > 0 && names.includes('.codex')) folders.push(folder);
    const deeper = depth < MAX_DEPTH ? names.filter((name) => !SKIPPED.test(name)).slice(0, budget - queue.length) : [];
    queue.push(...deeper.map((name) => ({ folder: join(folder, name), depth: depth + 1 })));
  }
  return folders;
}

/** The folders below these that have a `.codex` of their own. The roots share one budget. */
export function nestedProjects(roots: readonly string[]): string[] {
  const key = roots.join('\0');
  for (const [other, { at }] of found) if (Date.now() - at > KEPT_MS) found.delete(other);
  const budget = Math.ceil(MAX_FOLDERS / roots.length);
  const entry = found.get(key) ?? { at: Date.now(), folders: roots.flatMap((root) => search(root, budget)) };
  found.set(key, entry);
  return entry.folders;
}
