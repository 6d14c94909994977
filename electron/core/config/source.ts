import { isUtf8 } from 'node:buffer';
import { TomlError } from 'smol-toml';
import { type Problem, problem } from '../contract/problem.ts';
import { MAX_MEGABYTES, readBytes, readProblem } from '../system/bounded-file.ts';
import { readableText } from './readable.ts';
import { maskToml } from './toml/mask.ts';
import { isTable, parseToml, type TomlTable } from './toml/values.ts';

const MAX_DEPTH = 100;
const MAX_SERVERS = 5000;
const EXCERPT_LENGTH = 300;
const LARGE_KILOBYTES = 512;

/** A TOML file as it was read. One that is missing has no bytes; one with a problem has an empty table. */
export type Source = {
  readonly file: string;
  readonly bytes: Buffer | null;
  readonly text: string;
  readonly table: TomlTable;
  readonly problem?: Problem;
};

export function sameBytes(a: Buffer | null, b: Buffer | null): boolean {
  return a && b ? a.equals(b) : a === b;
}

/** Whether a file has these bytes now. One that cannot be read has none, as in its `Source`. */
export function holds(file: string, bytes: Buffer | null): boolean {
  try {
    return sameBytes(readBytes(file), bytes);
  } catch {
    return bytes === null;
  }
}

/** The file is past one of Patchbay's own limits, which says nothing of whether Codex loads it. */
export function isPastLimit({ problem: cause }: Pick<Source, 'problem'>): boolean {
  return ['not-a-file', 'file-too-large', 'nested-too-deeply', 'too-many-servers'].includes(cause?.code ?? '');
}

/** Masking such a file, or finding the lines of its keys, takes seconds. */
export function isLarge({ text }: Pick<Source, 'text'>): boolean {
  return text.length > LARGE_KILOBYTES * 1024;
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels < 0 || Object.values(value).some((member) => isDeeperThan(levels - 1, member));
}

/** A text that is read again gives the same table. */
const withinLimits = new WeakSet<TomlTable>();

function excessOf(table: TomlTable): Problem | undefined {
  if (withinLimits.has(table)) return undefined;
  const servers = isTable(table.mcp_servers) ? Object.keys(table.mcp_servers).length : 0;
  if (servers > MAX_SERVERS) return problem('too-many-servers', { limit: MAX_SERVERS });
  if (isDeeperThan(MAX_DEPTH, table)) return problem('nested-too-deeply', { limit: MAX_DEPTH });
  withinLimits.add(table);
  return undefined;
}

/** A file with many problems is masked once. */
let quoted: { readonly text: string; readonly lines: readonly string[] } | undefined;

function maskedLines(text: string): readonly string[] {
  if (quoted?.text !== text) quoted = { text, lines: maskToml(readableText(Buffer.from(text))).split('\n') };
  return quoted.lines;
}

/** Puts a problem on a line of a file, and quotes that line unless the file is large. */
export function onLine(cause: Problem, { file, text }: Pick<Source, 'file' | 'text'>, line?: number): Problem {
  const excerpt = line && !isLarge({ text }) && maskedLines(text)[line - 1]?.trim().slice(0, EXCERPT_LENGTH);
  return { ...cause, place: { ...cause.place, file, line }, ...(excerpt && { evidence: { excerpt } }) };
}

/** The parser's faults differ only in their English text. All that are not listed are about a value. */
const SYNTAX_FAULTS = {
  unfinished: /^unfinished (?:string|array|table)|^expected end of table/,
  comma: /^expected comma/,
  twice: /redefine/,
  trailing: /end-of-line/,
  escape: /escape/,
  control: /^control characters/,
  deep: /excessively nested/,
  name: /\bkey\b|unsafe property/,
};

export function syntaxProblem({ message }: TomlError): Problem {
  const fault = message.replace(/^Invalid TOML document: |\n.*/gs, '');
  const [reason = 'value'] = Object.entries(SYNTAX_FAULTS).find(([, pattern]) => pattern.test(fault)) ?? [];
  return problem('toml-syntax', { reason });
}

export function sourceOf(file: string, bytes: Buffer | null): Source {
  const empty = { file, bytes, text: bytes?.toString() ?? '', table: parseToml('') };
  const refused = (cause: Problem): Source => ({ ...empty, problem: { ...cause, place: { file } } });
  if (bytes && bytes.length > MAX_MEGABYTES * 2 ** 20)
    return refused(problem('file-too-large', { megabytes: MAX_MEGABYTES }));
  if (bytes && !isUtf8(bytes)) {
    const line = empty.text.slice(0, empty.text.indexOf('\uFFFD')).split('\n').length;
    return { ...empty, problem: { ...problem('not-utf8'), place: { file, line } } };
  }
  try {
    const table = parseToml(empty.text);
    const excess = excessOf(table);
    return excess ? refused(excess) : { ...empty, table };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    if (error.message.includes('excessively nested'))
      return refused(problem('nested-too-deeply', { limit: MAX_DEPTH }));
    return { ...empty, problem: onLine(syntaxProblem(error), empty, error.line) };
  }
}

export function readSource(file: string): Source {
  try {
    return sourceOf(file, readBytes(file));
  } catch (error) {
    return { ...sourceOf(file, null), problem: readProblem(file, error) };
  }
}
