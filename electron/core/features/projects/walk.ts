import { readdirSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';

type Limits = { readonly depth: number; readonly hidden: boolean };

/** The files under the roots, each once however many links lead to it. Like Codex, it passes over what it cannot read. */
export function filesUnder(roots: readonly string[], limits: Limits): string[] {
  const seen = new Set<string>();
  const files: string[] = [];
  const queue = roots.map((path) => ({ path, depth: 0 }));
  for (const { path, depth } of queue) {
    try {
      const real = realpathSync.native(path);
      if (seen.has(real)) continue;
      seen.add(real);
      const stats = statSync(real);
      if (stats.isFile()) files.push(real);
      if (!stats.isDirectory() || depth > limits.depth) continue;
      const names = readdirSync(real).filter((name) => limits.hidden || !name.startsWith('.'));
      for (const name of names) queue.push({ path: join(real, name), depth: depth + 1 });
    } catch {}
  }
  return files.sort();
}
