import { setImmediate } from 'node:timers/promises';

const NEWLINE = 0x0a;
const RETURN = 0x0d;
const LINES_PER_TURN = 256;

/**
 * Calls `onLine` for each line, with at most `limit` bytes of it, and resolves when the stream is over.
 * It gives way to the event loop as it goes, so that a flood cannot hold up the window.
 */
export async function readLines(
  stream: AsyncIterable<Buffer>,
  limit: number,
  onLine: (line: Buffer, fullLength: number) => void,
): Promise<void> {
  let parts: Buffer[] = [];
  let length = 0;
  let count = 0;
  function take(part: Buffer): void {
    if (length < limit) parts.push(part.subarray(0, limit - length));
    length += part.length;
  }
  function finish(): void {
    onLine(Buffer.concat(parts), length);
    parts = [];
    length = 0;
  }
  try {
    for await (const chunk of stream) {
      let start = 0;
      for (let end = chunk.indexOf(NEWLINE); end >= 0; end = chunk.indexOf(NEWLINE, start)) {
        take(chunk.subarray(start, end));
        finish();
        start = end + 1;
        if (++count % LINES_PER_TURN === 0) await setImmediate();
      }
      if (start < chunk.length) take(chunk.subarray(start));
    }
  } catch {
    // A pipe that breaks or is destroyed has ended like any other.
  }
  if (length > 0) finish();
}

/** Passes a stream on, and closes it at the end of the first line that is not UTF-8. */
export async function* whileUtf8(stream: AsyncIterable<Buffer>, onClose: () => void): AsyncGenerator<Buffer> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  let isValid = true;
  function check(part: Buffer): void {
    try {
      if (isValid) decoder.decode(part, { stream: true });
    } catch {
      isValid = false;
    }
  }
  for await (const chunk of stream) {
    const linesEnd = chunk.lastIndexOf(NEWLINE) + 1;
    check(chunk.subarray(0, linesEnd));
    yield chunk;
    if (linesEnd > 0 && !isValid) return onClose();
    check(chunk.subarray(linesEnd));
  }
}

/** Passes a stream on with a line feed for each line's end. A progress display ends its lines with a carriage return. */
export async function* withLineFeeds(stream: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  let hasEnded = false;
  for await (const whole of stream) {
    const chunk: Buffer = hasEnded && whole[0] === NEWLINE ? whole.subarray(1) : whole;
    hasEnded = whole.at(-1) === RETURN;
    yield chunk.includes(RETURN) ? Buffer.from(chunk.toString('latin1').replace(/\r\n?/g, '\n'), 'latin1') : chunk;
  }
}

/** Reads a stream to its end, or gives it up after `limit` bytes. */
export async function readUpTo(
  stream: AsyncIterable<Buffer>,
  limit: number,
): Promise<{ bytes: Buffer; isCut: boolean }> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of stream) {
    chunks.push(chunk);
    length += chunk.length;
    if (length > limit) break;
  }
  return { bytes: Buffer.concat(chunks).subarray(0, limit), isCut: length > limit };
}
