import { serverShape } from '../contract/keys.ts';
import type { Snapshot } from '../contract/snapshot.ts';
import { maskSettings } from '../system/masking.ts';
import { hasTransport } from './entries.ts';
import type { Stack } from './layers.ts';
import { readShape } from './shapes.ts';
import { targetOf } from './target.ts';
import { isTable } from './toml/values.ts';

export function ignoredServers({ ignored }: Stack): Snapshot['ignored'] {
  return ignored.flatMap(({ file, table: { mcp_servers: entries } }) =>
    Object.entries(isTable(entries) ? entries : {}).map(([name, entry]) => ({
      name,
      file,
      target: hasTransport(entry) ? targetOf(maskSettings(readShape(entry, serverShape, [], []) ?? {})) : null,
    })),
  );
}
