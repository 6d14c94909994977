import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { TomlError } from 'smol-toml';
import { type Problem, problem } from '../contract/problem.ts';
import { readableText } from './readable.ts';
import { maskToml } from './toml/diff.ts';
import { parseToml, type TomlTable } from './toml/values.ts';

const MAX_MEGABYTES = 16;
const EXCERPT_LENGTH = 300;

/** A TOML file as it was read. One that is missing has no bytes; one with a problem has an empty table. */
export type Source = {
  readonly file: string;
  readonly bytes: Buffer | null;
  readonly text: string;
  readonly table: TomlTable;
  readonly problem?: Problem;
};

export function readBytes(file: string): Buffer | null {
  try {
    return readFileSync(file);
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '')) return null;
    throw error;
  }
}

export function sameBytes(a: Buffer | null, b: Buffer | null): boolean {
  return a && b ? a.equals(b) : a === b;
}

/** A file with many problems is masked once. */
let quoted: { readonly text: string; readonly lines: readonly string[] } | undefined;

function maskedLines(text: string): readonly string[] {
  if (quoted?.text !== text) quoted = { text, lines: maskToml(readableText(Buffer.from(text))).split('\n') };
  return quoted.lines;
}

/** Puts a problem on a line of a file, and quotes that line. */
export function onLine(cause: Problem, { file, text }: Pick<Source, 'file' | 'text'>, line?: number): Problem {
  const excerpt = line && maskedLines(text)[line - 1]?.trim().slice(0, EXCERPT_LENGTH);
  return { ...cause, place: { ...cause.place, file, line }, ...(excerpt && { evidence: { excerpt } }) };
}

export function syntaxProblem({ message }: TomlError): Problem {
  return problem('toml-syntax', { reason: message.replace(/^Invalid TOML document: |\n.*/gs, '') });
}

export function sourceOf(file: string, bytes: Buffer | null): Source {
  const empty = { file, bytes, text: bytes?.toString() ?? '', table: parseToml('') };
  if (bytes && !isUtf8(bytes)) {
    const line = empty.text.slice(0, empty.text.indexOf('\uFFFD')).split('\n').length;
    return { ...empty, problem: { ...problem('not-utf8'), place: { file, line } } };
  }
  try {
    return { ...empty, table: parseToml(empty.text) };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    return { ...empty, problem: onLine(syntaxProblem(error), empty, error.line) };
  }
}

export function readSource(file: string): Source {
  const unread = (cause: Problem): Source => ({ ...sourceOf(file, null), problem: { ...cause, place: { file } } });
  try {
    const tooLarge = (statSync(file, { throwIfNoEntry: false })?.size ?? 0) > MAX_MEGABYTES * 2 ** 20;
    return tooLarge ? unread(problem('file-too-large', { megabytes: MAX_MEGABYTES })) : sourceOf(file, readBytes(file));
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return code === 'ENOTDIR' ? sourceOf(file, null) : unread(problem('file-unreadable', { reason: message }));
  }
}
