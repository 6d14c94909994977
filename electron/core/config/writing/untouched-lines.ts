import { readBytes } from '../../system/bounded-file.ts';
import { isDotenv } from '../dotenv-file.ts';

// `.env` holds keys that are none of Patchbay's business. So history has only the lines that an edit changed, and for
// each other line a tag by which it is found again in the file.

const LINE = /[^\r\n]+/g;
const UNTOUCHED = /^<untouched [\da-f]{8}>$/;

/** Enough to tell a few texts apart, and far too little to stand in for a key. */
export function tagOf(text: string): string {
  return process.getBuiltinModule('node:crypto').createHash('sha256').update(text).digest('hex').slice(0, 8);
}

type Versions = { readonly file: string; readonly before: Buffer | null; readonly after: Buffer | null };

function linesOf(bytes: Buffer | null | undefined): string[] {
  return bytes?.toString('latin1').match(LINE) ?? [];
}

function markerFor(line: string): string {
  return UNTOUCHED.test(line) ? line : `<untouched ${tagOf(line)}>`;
}

function replacing({ file, before, after }: Versions, lines: ReadonlyMap<string, string>): Versions {
  const replaced = (bytes: Buffer | null): Buffer | null =>
    bytes &&
    Buffer.from(
      bytes.toString('latin1').replace(LINE, (line) => lines.get(line) ?? line),
      'latin1',
    );
  return { file, before: replaced(before), after: replaced(after) };
}

export function withoutUntouched(revision: Versions): Versions {
  if (!isDotenv(revision.file)) return revision;
  const earlier = new Set(linesOf(revision.before));
  const untouched = linesOf(revision.after).filter((line) => earlier.has(line));
  return replacing(revision, new Map(untouched.map((line) => [line, markerFor(line)])));
}

/** A line that has changed since stays a tag on both sides, which an undo takes for a later edit and leaves alone. */
export function withUntouched(revision: Versions): Versions {
  if (!isDotenv(revision.file)) return revision;
  try {
    return replacing(revision, new Map(linesOf(readBytes(revision.file)).map((line) => [markerFor(line), line])));
  } catch {
    // History opens even if `.env` cannot be read.
    return revision;
  }
}
