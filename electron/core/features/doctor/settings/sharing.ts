import type { Stack } from '../../../config/layers.ts';
import type { Config } from '../../../config/load.ts';
import { brokenBySharing } from '../../../config/plans/sharing-obstacles.ts';
import { entryIn, unshared } from '../../../config/plans/wrapping.ts';
import { valueAt } from '../../../config/toml/values.ts';
import { choice, type KeyEdit, type Mistake } from '../finding.ts';

/** Shared servers that would start if they were not shared. */
export function findBrokenSharing(config: Config, known: () => Stack[], home: string): Mistake[] {
  return config.servers.flatMap(({ name }) => {
    const layer = config.layers.find((one) => entryIn(one, name));
    const problem = layer && brokenBySharing(config, name, known);
    if (!layer || !problem) return [];
    const plain = unshared(layer, name, home);
    const edits = ['command', 'args', 'cwd'].flatMap((key): KeyEdit[] => {
      const path = ['mcp_servers', name, key];
      const value = valueAt(plain.table, path);
      if (value === valueAt(layer.table, path)) return [];
      return [value === undefined ? { op: 'remove', path } : { op: 'set', path, value }];
    });
    const remedies = [choice(edits, 'remedy.unshare')];
    return { file: layer.file, path: ['mcp_servers', name, 'command'], problem, remedies };
  });
}
