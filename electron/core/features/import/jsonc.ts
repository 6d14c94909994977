import { setImmediate as nextTurn } from 'node:timers/promises';
import { createScanner, getNodeValue, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { t } from '../../contract/messages/index.ts';
import { type Problem, ProblemError, problem } from '../../contract/problem.ts';
import type { Json } from '../../contract/reports.ts';

/** A text up to this long is parsed whole, in a few milliseconds. */
const SMALL = 256 * 1024;
const CHARACTERS_PER_TURN = 256 * 1024;
/** The parser takes a level of the stack for each level of the text. */
const DEEPEST = 200;

export function failAt(cause: Problem, file: string | undefined, line?: number): never {
  throw new ProblemError(file === undefined ? cause : { ...cause, place: { file, line } });
}

function* tokensOf(text: string, from = 0): Generator<{ sign: string; start: number; end: number }> {
  const scanner = createScanner(text, true);
  for (scanner.setPosition(from), scanner.scan(); scanner.getTokenOffset() < text.length; scanner.scan()) {
    const start = scanner.getTokenOffset();
    yield { sign: text.charAt(start), start, end: scanner.getPosition() };
  }
}

function depthChange(sign: string): number {
  return '{['.includes(sign) ? 1 : '}]'.includes(sign) ? -1 : 0;
}

/** Where the JSON that starts at `from` ends: one value, or members without their braces. */
export function jsonEnd(text: string, from: number): number {
  const areMembers = text[from] === '"';
  let [depth, last, previous] = [0, from, ''];
  for (const { sign, end } of tokensOf(text, from)) {
    const goesOn = sign === ',' || (areMembers && ('":'.includes(sign) || previous === ':'));
    if (depth <= 0 && previous && !goesOn) break;
    depth += depthChange(sign);
    [last, previous] = [end, sign];
  }
  return last;
}

/** Instructions write `...` for the reader's other settings. In a list it stands for something that is needed. */
export function withoutEllipses(text: string): string {
  if (!/\.{3}|…/.test(text)) return text;
  const open: string[] = [];
  let [kept, from, previous] = ['', 0, ''];
  for (const { sign, start, end } of tokensOf(text)) {
    const isEllipsis = open.at(-1) === '{' && previous !== ':' && /^(?:\.{3,}|…)$/.test(text.slice(start, end));
    if (isEllipsis || (previous === '…' && sign === ',')) [kept, from] = [kept + text.slice(from, start), end];
    if (depthChange(sign) > 0) open.push(sign);
    if (depthChange(sign) < 0) open.pop();
    previous = isEllipsis ? '…' : sign;
  }
  return kept + text.slice(from);
}

export function parseJsonc(text: string, file?: string, firstLine = 1): Json {
  const awaited: string[] = [];
  for (const { sign } of tokensOf(text)) {
    // The parser passes over a closing sign of the wrong kind.
    if (sign === awaited.at(-1)) awaited.pop();
    else if (depthChange(sign) > 0) awaited.push(sign === '{' ? '}' : ']');
    if (awaited.length > DEEPEST) failAt(problem('import-too-deep', { levels: DEEPEST }), file);
  }
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  const [first] = errors;
  // Unlike `parse`, `getNodeValue` keeps a member named `__proto__`.
  if (tree && !first) return getNodeValue(tree);
  const line = firstLine - 1 + text.slice(0, first?.offset).split(/\r\n?|\n/).length;
  const reason = first ? printParseErrorCode(first.error) : '';
  return failAt(problem('json-syntax', { reason }), file ?? t('import.pasted'), line);
}

/**
 * Empties the lists and objects of a long text that `matters` rejects, and keeps every line where it is.
 * It works in short turns, because Claude Code keeps its whole history beside its servers.
 */
export async function withoutBulk(text: string, matters: (path: readonly string[]) => boolean): Promise<string> {
  if (text.length <= SMALL || !/^\s*[{/]/.test(text)) return text;
  const scanner = createScanner(text, true);
  const path: string[] = [];
  let kept = '';
  let from = 0;
  let key = '';
  let skipped: { readonly depth: number; readonly line: number } | undefined;
  const linesSince = (line: number): string => '\n'.repeat(scanner.getTokenStartLine() - line);

  for (let pause = CHARACTERS_PER_TURN; scanner.getPosition() < text.length; ) {
    scanner.scan();
    const offset = scanner.getTokenOffset();
    const sign = text[offset];
    if (sign === '"') key = scanner.getTokenValue();
    else if (sign === '{' || sign === '[') {
      path.push(key);
      if (skipped || path.length > DEEPEST || matters(path.slice(1))) continue;
      skipped = { depth: path.length, line: scanner.getTokenStartLine() };
      kept += text.slice(from, offset + 1);
    } else if (sign === '}' || sign === ']') {
      if (skipped?.depth === path.length) {
        kept += linesSince(skipped.line);
        from = offset;
        skipped = undefined;
      }
      path.pop();
    }
    if (offset < pause) continue;
    pause = offset + CHARACTERS_PER_TURN;
    await nextTurn();
  }
  return kept + (skipped ? linesSince(skipped.line) : text.slice(from));
}
