import * as z from 'zod/mini';

const text = z.nullish(z.string());
const flag = z.nullish(z.boolean());
/** Publishers write numbers and booleans where the schema asks for their text. */
const scalar = z.pipe(z.union([z.string(), z.number(), z.boolean()]), z.transform(String));

const variable = z.object({
  description: text,
  isRequired: flag,
  isSecret: flag,
  format: text,
  value: z.nullish(scalar),
  default: z.nullish(scalar),
  placeholder: text,
  choices: z.nullish(z.array(scalar)),
});
const variables = z.nullish(z.record(z.string(), variable));
const input = z.extend(variable, { name: text, type: text, valueHint: text, isRepeated: flag, variables });
const inputs = z.nullish(z.array(input));

const remote = z.object({ type: z.string(), url: z.string(), headers: inputs, variables });
const pack = z.object({
  registryType: z.string(),
  registryBaseUrl: text,
  identifier: z.string(),
  version: text,
  transport: z.nullish(z.object({ type: z.string() })),
  runtimeArguments: inputs,
  packageArguments: inputs,
  environmentVariables: inputs,
});

const published = z.object({
  server: z.object({
    name: z.string(),
    version: z.string(),
    title: text,
    description: text,
    websiteUrl: text,
    repository: z.nullish(z.object({ url: text })),
    packages: z.nullish(z.array(pack)),
    remotes: z.nullish(z.array(remote)),
  }),
  _meta: z.nullish(z.object({ 'io.modelcontextprotocol.registry/official': z.nullish(z.object({ status: text })) })),
});

export const pageShape = z.object({
  servers: z.nullable(z.array(z.unknown())),
  metadata: z.nullish(z.object({ nextCursor: text })),
});

export type RegistryInput = z.infer<typeof input>;
export type Remote = z.infer<typeof remote>;
export type Package = z.infer<typeof pack>;
export type Published = z.infer<typeof published>['server'] & { readonly status?: string | null };

/** Undefined if the value is not in the registry's format. */
export function readPublished(value: unknown): Published | undefined {
  const { data } = z.safeParse(published, value);
  return data && { ...data.server, status: data._meta?.['io.modelcontextprotocol.registry/official']?.status };
}
