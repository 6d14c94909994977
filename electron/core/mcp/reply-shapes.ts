import * as z from 'zod/mini';
import { isExactNumber } from '../contract/exact-json.ts';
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
  const number = z.union([z.number(), z.custom(isExactNumber)]);
  const cacheScope = z.enum(['public', 'private']);
  const listed = z.nullish(z.looseObject({ listChanged: hint, subscribe: hint }));
  const tables = z.nullish(z.record(z.string(), table));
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
    ttlMs: number,
    cacheScope,
    instructions: text,
    _meta,
  });
  const initialized = z.object({ protocolVersion: z.string(), capabilities, serverInfo, instructions: text, _meta });
  const page = z.object({
    tools: z.array(z.unknown()),
    nextCursor: text,
    resultType: text,
    ttlMs: z.nullish(number),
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
    }),
  );
  const resource = z.union([
    z.object({ uri: z.string(), text: z.string(), mimeType: text }),
    z.object({ uri: z.string(), blob: z.string(), mimeType: text }),
  ]);
  const block = z.discriminatedUnion('type', [
    z.object({ type: z.literal('text'), text: z.string(), annotations }),
    z.object({ type: z.enum(['image', 'audio']), data: z.string(), mimeType: z.string(), annotations }),
    z.object({ type: z.literal('resource'), resource, annotations }),
    z.object({
      type: z.literal('resource_link'),
      uri: z.string(),
      name: z.string(),
      size: z.nullish(z.int()),
      annotations,
    }),
  ]);
  const callResult = z.object({
    content: z.nullish(z.array(block)),
    isError: z.nullish(z.boolean()),
    _meta,
  });
  return { serverInfo, versions, discovered, initialized, page, tool, callResult };
});
