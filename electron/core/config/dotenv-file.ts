import { isUtf8 } from 'node:buffer';
import { basename, join } from 'node:path';
import { ProblemError, problem } from '../contract/problem.ts';
import { readBytes } from '../system/bounded-file.ts';
import { applyDotenv, respelled } from './dotenv.ts';

export function dotenvFile(codexHome: string): string {
  return join(codexHome, '.env');
}

export function isDotenv(file: string): boolean {
  return basename(file) === '.env';
}

export function readDotenv(codexHome: string): string {
  const file = dotenvFile(codexHome);
  const bytes = readBytes(file) ?? Buffer.alloc(0);
  // Text that had to be decoded loosely could not be written back as it was.
  if (!isUtf8(bytes)) throw new ProblemError({ ...problem('not-utf8'), place: { file } });
  return bytes.toString();
}

export function dotenvValues(text: string): ReadonlyMap<string, string> {
  const values = new Map<string, string>();
  applyDotenv(text, values, (name) => name);
  return values;
}

/** Codex expands `$` everywhere but in single quotes, and these cannot hold a quote, a line end or a backslash. */
export function quoted(value: string): string {
  return /['\n\\]/.test(value) ? `"${value.replace(/[\\"$]/g, '\\$&').replaceAll('\n', '\\n')}"` : `'${value}'`;
}

/** The text with a variable replaced, or added at its end. Null if Codex would not read that as exactly this value. */
export function withVariable(text: string, name: string, value: string): string | null {
  const old = dotenvValues(text).get(name);
  if (old === value) return text;
  const eol = /\r?\n/.exec(text)?.[0] ?? '\n';
  const longer = `${text}${text === '' || text.endsWith('\n') ? '' : eol}${name}=${quoted(value)}${eol}`;
  const changed = old === undefined ? longer : respelled(text, name, quoted(value));
  return dotenvValues(changed).get(name) === value ? changed : null;
}
