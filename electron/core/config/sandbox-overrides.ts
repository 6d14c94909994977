import { type Problem, warning } from '../contract/problem.ts';
import type { Layer, Stack } from './layers.ts';
import { isTable, valueAt } from './toml/values.ts';
import { unwrap } from './wrappers/nesting.ts';

const REPLACING = ['command', 'args'];
/** The wrapper itself runs with these, before there is a sandbox. */
const ALTERING = ['env', 'env_vars', 'cwd'];

function overrideIn({ file, table }: Layer, server: string): Problem[] {
  const key = [...REPLACING, ...ALTERING].find((one) => valueAt(table, ['mcp_servers', server, one]) !== undefined);
  if (key === undefined) return [];
  return [warning(REPLACING.includes(key) ? 'sandbox-replaced' : 'sandbox-altered', { server, file, key })];
}

/** The files above the user's own that take a server out of its sandbox, or could. */
export function sandboxOverrides({ layers }: Pick<Stack, 'layers'>): Problem[] {
  const height = layers.findIndex(({ kind }) => kind === 'user');
  const [entries, above] = [layers[height]?.table.mcp_servers, layers.slice(height + 1)];
  return Object.entries(isTable(entries) ? entries : {}).flatMap(([server, entry]) => {
    const overrides = above.flatMap((layer) => overrideIn(layer, server));
    return overrides.length > 0 && unwrap(entry)?.wrappers.sandbox ? overrides : [];
  });
}
