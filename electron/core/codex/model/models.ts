/** The fields of an entry in Codex's list of models that decide how the model meets MCP tools. */
export type Model = {
  readonly slug: string;
  readonly priority?: number;
  readonly visibility?: string;
  readonly tool_mode?: string | null;
  readonly supports_search_tool?: boolean;
  readonly truncation_policy: { readonly mode: 'tokens' | 'bytes'; readonly limit: number };
};

const BUNDLED = {
  visibility: 'list',
  supports_search_tool: true,
  truncation_policy: { mode: 'tokens', limit: 10_000 },
} as const;

/** The models of Codex 0.177.4, with its default first. */
export const bundledModels: readonly Model[] = [
  ...[
    'gpt-6.3-astra',
    'gpt-6.2-sol',
    'gpt-6.2-astra',
    'gpt-6.1-terra',
    'gpt-6.1-sol',
    'gpt-6-astra',
    'gpt-6-sol',
    'gpt-6-luna',
    'gpt-5.6-sol',
    'gpt-5.6-terra',
    'gpt-5.6-luna',
    'gpt-daybreak-blue-latest',
    'gpt-daybreak-red-latest',
    'codex-auto-review',
  ].map((slug) => ({ ...BUNDLED, slug, tool_mode: 'code_mode_only' })),
  { ...BUNDLED, slug: 'gpt-5.5' },
];

/** Codex takes the longest slug that begins the name, if need be after dropping a prefix such as `openai/`. */
export function modelNamed(name: string, models: readonly Model[]): Model {
  const longestFirst = models.toSorted((a, b) => b.slug.length - a.slug.length);
  const [known] = [name, name.replace(/^[\w-]+\/(?!.*\/)/, '')].flatMap((spelling) =>
    longestFirst.filter(({ slug }) => spelling.startsWith(slug)),
  );
  return { truncation_policy: { mode: 'bytes', limit: 10_000 }, ...known, slug: name };
}

export function defaultModelName(models: readonly Model[]): string {
  const ranked = models.toSorted((a, b) => (a.priority ?? 0) - (b.priority ?? 0));
  return (ranked.find(({ visibility }) => visibility === 'list') ?? ranked[0])?.slug ?? '';
}
