import { BYTES_PER_TOKEN } from './tokens.ts';

export type Budget = { readonly amount: number; readonly unit: 'tokens' | 'bytes' };

const UNITS = { tokens: { bytes: BYTES_PER_TOKEN, word: 'tokens' }, bytes: { bytes: 1, word: 'chars' } };

function isInsideCharacter(byte = 0): boolean {
  return (byte & 0xc0) === 0x80;
}

function charactersIn(text: string): number {
  return text.replace(/[\udc00-\udfff]/g, '').length;
}

/** Keeps a head and a tail that fill the budget together, around a marker that comes on top of it. */
export function cutMiddle(text: string, { amount, unit }: Budget): string {
  const { bytes, word } = UNITS[unit];
  const room = amount * bytes;
  const size = Buffer.byteLength(text);
  if (size <= room) return text;
  // No character has fewer bytes than UTF-16 units, so the middle of a huge text is never encoded.
  const head = Buffer.from(text.slice(0, room + 1));
  const tail = Buffer.from(text.slice(-room - 1));
  let headEnd = Math.floor(room / 2);
  let tailStart = tail.length - (room - headEnd);
  while (isInsideCharacter(head[headEnd])) headEnd--;
  while (isInsideCharacter(tail[tailStart])) tailStart++;
  const [before, after] = [head.toString('utf8', 0, headEnd), tail.toString('utf8', tailStart)];
  const removed =
    unit === 'tokens' ? Math.ceil((size - room) / bytes) : charactersIn(text) - charactersIn(before + after);
  return `${before}…${removed} ${word} truncated…${after}`;
}

/** Spends the budget on the parts in order. The first that does not fit is cut, and the rest are only counted. */
export function cutParts(parts: readonly string[], { amount, unit }: Budget): string[] {
  const kept: string[] = [];
  let left = amount;
  for (const part of parts) {
    if (left <= 0) return [...kept, `[omitted ${parts.length - kept.length} text items ...]`];
    kept.push(cutMiddle(part, { amount: left, unit }));
    left -= Math.ceil(Buffer.byteLength(part) / UNITS[unit].bytes);
  }
  return kept;
}
