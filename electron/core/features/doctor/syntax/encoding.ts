import { isUtf8 } from 'node:buffer';
import { readableText, utf16Of } from '../../../config/readable.ts';
import { type Problem, problem } from '../../../contract/problem.ts';
import { choice, type Remedy, safe } from '../finding.ts';

/** A file's text, and why Codex would not read its bytes as that text. */
export type Decoded = {
  readonly text: string;
  readonly flaw?: { readonly line: number; readonly problem: Problem; readonly remedy: Remedy<Buffer> };
};

const LONE_CR = /\r(?!\n)/;
/** No encoding of text has this many in a row. They are a block that a crash kept from reaching the disk. */
const LOST_BLOCK = /\0{8}|^\0+$/;

function lineAt(text: string, index: number): number {
  return text.slice(0, index).split('\n').length - 1;
}

export function decode(bytes: Buffer): Decoded {
  const raw = bytes.toString();
  const text = readableText(bytes);
  const flawed = (at: number, cause: Problem, remedy: Remedy<Buffer>): Decoded => ({
    text: remedy.work.toString(),
    flaw: { line: lineAt(raw, at), problem: cause, remedy },
  });
  const mended = Buffer.from(text);
  if (LOST_BLOCK.test(raw)) {
    const isWhole = text.trim() === '';
    const remedy = choice(mended, isWhole ? 'remedy.start-empty' : 'remedy.keep-rest');
    return flawed(raw.search(LOST_BLOCK), problem('content-lost', { isWhole }), remedy);
  }
  if (utf16Of(bytes))
    return flawed(0, problem('utf-16'), safe(choice(mended, 'remedy.utf-8'), !text.includes('\uFFFD')));
  if (!isUtf8(bytes)) {
    // The bytes do not say which code page they are in, so the user has to look at the result.
    const western = Buffer.from(new TextDecoder('windows-1252').decode(bytes));
    return flawed(raw.indexOf('\uFFFD'), problem('not-utf8'), choice(western, 'remedy.from-western'));
  }
  if (raw.includes('\0'))
    return flawed(raw.indexOf('\0'), problem('null-bytes'), safe(choice(mended, 'remedy.remove-invisible')));
  if (LONE_CR.test(raw))
    return flawed(raw.search(LONE_CR), problem('lone-cr'), safe(choice(mended, 'remedy.line-ends')));
  return { text };
}
