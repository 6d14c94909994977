import type * as z from 'zod/mini';
import { type Quirks, REPEATED } from '../system/json-quirks.ts';

/** Codex takes whatever is inside these, and they are the bulk of a large message. */
export const FREE_FORM = new Set<unknown>([
  'structuredContent',
  'inputSchema',
  'outputSchema',
  '_meta',
  'params',
  'data',
]);

/** The quirks of the results that have any. They are kept aside, since a result is shown and stored as it came. */
export const resultQuirks = new WeakMap<object, Quirks>();

/** A copy with Codex's values in it: all of them, or the numbers at the `only` paths. */
function withQuirks(value: unknown, quirks: Quirks, only?: ReadonlySet<string>, path = ''): unknown {
  const copy = (Array.isArray(value) ? [...value] : { ...(value as object) }) as Record<string, unknown>;
  for (const [key, quirk] of quirks) {
    if (quirk instanceof Map) copy[key] = withQuirks(copy[key], quirk, only, `${path}${key}.`);
    else if (!only || (quirk !== REPEATED && only.has(path + key))) copy[key] = quirk;
  }
  return copy;
}

/** The value, changed as far as it takes for the shape to judge it as Codex would. */
export function asCodexReads(shape: z.ZodMiniType, value: unknown, quirks: Quirks | undefined): unknown {
  if (!quirks) return value;
  const theirs = withQuirks(value, quirks);
  if (!shape.safeParse(theirs).success) return theirs;
  const refused = shape.safeParse(value).error?.issues.map(({ path }) => path.join('.'));
  return refused ? withQuirks(value, quirks, new Set(refused)) : value;
}
