import { useState } from 'react';
import type { ToolRow, ToolsOverview } from '../../../electron/core/contract/tools.ts';

/** With `left`, neither the server nor the config names the tool any more. */
export type SteadyRow = ToolRow & { readonly left?: true };

/** An edit can take the last mention of a tool out of the config. Its row stays until the tab is next entered. */
export function useSteadyRows(rows: readonly ToolRow[], { listMode }: ToolsOverview): SteadyRow[] {
  const [seen, setSeen] = useState<ReadonlyMap<string, ToolRow>>(new Map());
  const fresh = rows.filter(({ name, configOnly }) => configOnly && !seen.has(name));
  if (fresh.length > 0) setSeen(new Map([...seen, ...fresh.map((row) => [row.name, row] as const)]));

  const current = new Map(rows.map((row) => [row.name, row]));
  const unset = { enabled: listMode === 'deny', limit: null, approval: null, layers: {}, left: true } as const;
  const configOnly = [...seen.values()].map((row) => current.get(row.name) ?? { ...row, ...unset });
  return [...rows.filter((row) => !row.configOnly), ...configOnly.filter((row) => row.configOnly)];
}
