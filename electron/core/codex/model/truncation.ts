import { BYTES_PER_TOKEN } from './tokens.ts';

export type Budget = { readonly amount: number; readonly unit: 'tokens' | 'bytes' };

const UNITS = { tokens: { bytes: BYTES_PER_TOKEN, word: 'tokens' }, bytes: { bytes: 1, word: 'chars' } };

function isInsideCharacter(byte = 0): boolean {
  return (byte & 0xc0) === 0x80;
}

/** Counts without making a copy, since the text may be many megabytes. */
function charactersIn(text: string): number {
  let count = 0;
  for (let index = 0; index < text.length; index++) if ((text.charCodeAt(index) & 0xfc00) !== 0xdc00) count++;
  return count;
}

/** The head and the tail, in whole characters, that share `room` bytes of a longer text. */
export function endsOf(text: string, room: number): [string, string] {
  // No character has fewer bytes than UTF-16 units, so the middle of a huge text is never encoded.
  const head = Buffer.from(text.slice(0, room + 1));
  const tail = Buffer.from(text.slice(-room - 1));
  let headEnd = Math.floor(room / 2);
  let tailStart = tail.length - (room - headEnd);
  while (isInsideCharacter(head[headEnd])) headEnd--;
  while (isInsideCharacter(tail[tailStart])) tailStart++;
  return [head.toString('utf8', 0, headEnd), tail.toString('utf8', tailStart)];
}

/** Keeps the two ends that fill the budget, around a marker that comes on top of it. */
export function cutMiddle(text: string, { amount, unit }: Budget): string {
  const { bytes, word } = UNITS[unit];
  const excess = Buffer.byteLength(text) - amount * bytes;
  if (excess <= 0) return text;
  const [head, tail] = endsOf(text, amount * bytes);
  const removed = unit === 'tokens' ? Math.ceil(excess / bytes) : charactersIn(text) - charactersIn(head + tail);
  return `${head}…${removed} ${word} truncated…${tail}`;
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
