import * as z from 'zod/mini';
import type { Batch } from '../import.ts';
import type { RegistryPage } from '../registry.ts';
import { flag, name, returns } from './inputs.ts';

export const registryCommands = {
  'import.registry.address': returns<{ address: string; isDefault: boolean }>()({}),
  /** An empty address goes back to the official registry. */
  'import.registry.setAddress': returns<void>()({ address: z.string() }),
  /** One page of the entries whose name holds the query. It cancels the request before it. */
  'import.registry.search': returns<RegistryPage>()({
    query: z.string(),
    cursor: z.optional(z.string()),
    refresh: flag,
  }),
  'import.registry.cancel': returns<void>()({}),
  /** An entry as a batch for `import.preview`. `way` is a kind or an index; by default, the first that Codex can use. */
  'import.registry.choose': returns<Batch>()({
    name,
    version: z.optional(z.string()),
    way: z.optional(z.union([z.string(), z.number()])),
  }),
};
