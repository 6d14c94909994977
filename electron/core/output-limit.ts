const BYTES_PER_TOKEN = 4;
/** Codex grants a limit a fifth more, and spends some of it on a header that gives the call's wall time. */
const ALLOWANCE = 1.2;
const HEADER_TOKENS = 9;
export const MODEL_LIMIT = 10_000;

/** Counts a tool's result as Codex does. Structured content, where there is any, replaces the text. */
export function resultTokens({ content, structuredContent }: Readonly<Record<string, unknown>>): number {
  const texts = Array.isArray(content)
    ? content.map((block) => (typeof block?.text === 'string' ? block.text : ''))
    : [];
  const seen = structuredContent == null ? texts.join('') : JSON.stringify(structuredContent);
  return Math.ceil(Buffer.byteLength(seen) / BYTES_PER_TOKEN);
}

export function isCut(tokens: number, limit: number): boolean {
  return tokens > Math.ceil(limit * ALLOWANCE) - HEADER_TOKENS;
}
