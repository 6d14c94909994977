import { setImmediate as nextTurn } from 'node:timers/promises';
import { createScanner, getNodeValue, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser';
import { t } from '../../contract/messages/index.ts';
import { type Problem, ProblemError, problem } from '../../contract/problem.ts';
import type { Json } from '../../contract/reports.ts';

/** A text up to this long is parsed whole, in a few milliseconds. */
const SMALL = 256 * 1024;
const CHARACTERS_PER_TURN = 256 * 1024;

export function failAt(cause: Problem, file: string | undefined, line?: number): never {
  throw new ProblemError(file === undefined ? cause : { ...cause, place: { file, line } });
}

export function parseJsonc(text: string, file?: string): Json {
  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  const [first] = errors;
  // Unlike `parse`, `getNodeValue` keeps a member named `__proto__`.
  if (tree && !first) return getNodeValue(tree);
  const line = text.slice(0, first?.offset).split(/\r\n?|\n/).length;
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
      if (skipped || matters(path.slice(1))) continue;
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
