import * as z from 'zod/mini';
import { FRACTION, REPEATED } from '../system/json-quirks.ts';
import { lazy } from '../system/lazy.ts';

/** These accept what Codex accepts, which is more than the protocol allows in some places and less in others. */
export const replyShapes = lazy(() => {
  const text = z.nullish(z.string());
  const hint = z.nullish(z.boolean());
  const table = z.looseObject({});
  const _meta = z.nullish(table);
  const icons = z.nullish(
    z.array(
      z.object({
        src: z.string(),
        mimeType: text,
        sizes: z.nullish(z.array(z.string())),
        theme: z.nullish(z.enum(['light', 'dark'])),
      }),
    ),
  );
  const serverInfo = z.looseObject({
    name: z.string(),
    version: z.string(),
    title: text,
    description: text,
    websiteUrl: text,
    icons,
  });
  const integerIn = (least: number, end: number) =>
    z.custom(
      (value) =>
        (typeof value === 'bigint' || Number.isSafeInteger(value)) &&
        (value as number) >= least &&
        (value as number) < end,
    );
  const unsigned = integerIn(0, 2 ** 64);
  const number = z.union([z.number(), z.bigint(), z.object({ [FRACTION]: z.string() })]);
  const anyOnce = z.optional(z.custom((value) => value !== REPEATED));
  const cacheScope = z.enum(['public', 'private']);
  const listed = z.nullish(z.looseObject({ listChanged: hint, subscribe: hint }));
  // The server chooses these names, and of one that comes twice the last counts.
  const tables = z.nullish(z.record(z.string(), z.union([table, z.custom((value) => value === REPEATED)])));
  const capabilities = z.looseObject({
    tools: listed,
    prompts: listed,
    resources: listed,
    logging: z.nullish(table),
    completions: z.nullish(table),
    experimental: tables,
    extensions: tables,
  });
  const versions = z.array(z.string());
  const discovered = z.object({
    resultType: z.string(),
    supportedVersions: versions,
    capabilities,
    ttlMs: unsigned,
    cacheScope,
    instructions: text,
    _meta,
  });
  const initialized = z.object({ protocolVersion: z.string(), capabilities, serverInfo, instructions: text, _meta });
  const page = z.object({
    tools: z.array(z.unknown()),
    nextCursor: text,
    resultType: text,
    ttlMs: z.nullish(integerIn(-(2 ** 63), 2 ** 63)),
    cacheScope: z.nullish(cacheScope),
    _meta,
  });
  const tool = z.object({
    name: z.string(),
    title: text,
    description: text,
    inputSchema: table,
    outputSchema: z.nullish(table),
    annotations: z.nullish(
      z.object({ title: text, readOnlyHint: hint, destructiveHint: hint, idempotentHint: hint, openWorldHint: hint }),
    ),
    icons,
    _meta,
  });

  const annotations = z.nullish(
    z.object({
      audience: z.nullish(z.array(z.enum(['user', 'assistant']))),
      priority: z.nullish(number),
      lastModified: anyOnce,
    }),
  );
  const resource = z.union([
    z.object({ uri: z.string(), text: z.string(), mimeType: text, _meta }),
    z.object({ uri: z.string(), blob: z.string(), mimeType: text, _meta }),
  ]);
  const block = z.discriminatedUnion('type', [
    z.object({ type: z.literal('text'), text: z.string(), annotations, _meta }),
    z.object({ type: z.enum(['image', 'audio']), data: z.string(), mimeType: z.string(), annotations, _meta }),
    z.object({ type: z.literal('resource'), resource, annotations, _meta }),
    z.object({
      type: z.literal('resource_link'),
      uri: z.string(),
      name: z.string(),
      title: text,
      description: text,
      mimeType: text,
      size: z.nullish(unsigned),
      icons,
      annotations,
      _meta,
    }),
  ]);
  const callResult = z.object({
    content: z.nullish(z.array(block)),
    structuredContent: anyOnce,
    resultType: anyOnce,
    isError: z.nullish(z.boolean()),
    _meta,
  });
  return { serverInfo, versions, discovered, initialized, page, tool, callResult };
});
