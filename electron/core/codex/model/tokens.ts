export const BYTES_PER_TOKEN = 4;

/** Counts as Codex does, which is by size and not with the model's tokenizer. */
export function tokensIn(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / BYTES_PER_TOKEN);
}
