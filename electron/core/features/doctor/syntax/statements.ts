import { parse, TomlError } from 'smol-toml';
import { PATTERNS, pathOf } from '../../../config/toml/spelling.ts';
import { type TomlTable, type TomlValue, valueAt } from '../../../config/toml/values.ts';
import type { KeyPath } from '../../../contract/problem.ts';

/** The whole lines of one header, key or comment, sound or not. */
export type Statement = { readonly start: number; readonly end: number; readonly text: string };

/** A sound statement that is not a comment. `table` is the header that it stands under, or its own. */
export type Definition = Statement & { readonly table: KeyPath; readonly path: KeyPath } & (
    | { readonly kind: 'table' | 'array' }
    | { readonly kind: 'key'; readonly value: TomlValue }
  );

/** Whatever is not syntax. */
export const TEXT = `${PATTERNS.multilineString}|${PATTERNS.lineString}|#[^\\r\\n]*`;

const LANDMARK = new RegExp(`${TEXT}|[[\\]{}\\n]`, 'g');
const LEAD = new RegExp(`^[\\uFEFF \\t]*(\\[{0,2})[ \\t]*(${PATTERNS.key})`);
const KEY_LINE = new RegExp(`[ \\t]*${PATTERNS.key}[ \\t]*=`, 'y');
const HEADER_LINE = /[ \t]*\[+[ \t]*(?!(?:true|false|inf|nan)\b)(?:[a-z_]|["']mcp_servers["'][ \t]*\.)/iy;

function startsAt(pattern: RegExp, text: string, index: number): boolean {
  pattern.lastIndex = index;
  return pattern.test(text);
}

/** A bracket that is never closed ends at the first line which could not stand inside it. */
export function statementsOf(text: string): Statement[] {
  const statements: Statement[] = [];
  let open: string[] = [];
  let [from, start, line] = [0, 0, 0];
  for (const { 0: token, index } of text.matchAll(LANDMARK)) {
    if (token === '[' || token === '{') open.push(token);
    else if (token === ']' || token === '}') open.pop();
    else line += token.split('\n').length - 1;
    if (token !== '\n') continue;
    const next = index + 1;
    const isInside = open.length > 0 && !startsAt(HEADER_LINE, text, next);
    if (isInside && !(open.at(-1) === '[' && startsAt(KEY_LINE, text, next))) continue;
    statements.push({ start, end: line, text: text.slice(from, next) });
    [from, start, open] = [next, line, []];
  }
  const end = text.endsWith('\n') ? line : line + 1;
  return from < text.length ? [...statements, { start, end, text: text.slice(from) }] : statements;
}

/** Bypasses `parseToml`, whose few remembered texts would all give way to fragments. */
export function parseFragment(text: string): TomlTable | TomlError {
  try {
    return parse(text, { integersAsBigInt: true });
  } catch (error) {
    if (error instanceof TomlError) return error;
    throw error;
  }
}

export function isSound(text: string): boolean {
  return !(parseFragment(text) instanceof TomlError);
}

export function definitionsOf(text: string): Definition[] {
  let table: KeyPath = [];
  return statementsOf(text).flatMap((statement): Definition | [] => {
    const [, brackets, key] = LEAD.exec(statement.text) ?? [];
    if (key === undefined) return [];
    if (brackets) {
      table = pathOf(key);
      return { ...statement, kind: brackets === '[' ? 'table' : 'array', table, path: table };
    }
    const parsed = parseFragment(statement.text);
    const value = parsed instanceof TomlError ? undefined : valueAt(parsed, pathOf(key));
    return value === undefined ? [] : { ...statement, kind: 'key', table, path: [...table, ...pathOf(key)], value };
  });
}
