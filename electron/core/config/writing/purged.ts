import { refuse } from '../../contract/problem.ts';
import { quoted } from '../dotenv-file.ts';
import type { Entry, Revision } from './history.ts';
import { tagOf } from './untouched-lines.ts';

// In history a purged value gives way to a marker, which has the value's tag and says how the file spelled it.

const MARKER = /<purged:([\da-f]{8}):(\d)>/g;
const LAST_KEY = /([\w.-]+)["']?[ \t]*=[^=]*$/;
const CONTEXT_LENGTH = 2000;

/** As it is, in a TOML string, in `.env`, and in a file with Windows' line ends. */
function spellingsOf(value: string): string[] {
  return [value, JSON.stringify(value).slice(1, -1), quoted(value).slice(1, -1), value.replaceAll('\n', '\r\n')];
}

/** Each way in which a file may spell the value, with the marker for it. */
export function markersFor(value: string): [spelling: string, marker: string][] {
  const spellings = spellingsOf(value);
  return [...new Set(spellings)].map((spelling) => [
    spelling,
    `<purged:${tagOf(value)}:${spellings.indexOf(spelling)}>`,
  ]);
}

export function holdsPurged(content: Buffer | string | null): boolean {
  return content?.includes('<purged:') ?? false;
}

/** The entry with its files' texts changed. A file that is left as it was keeps its bytes, whatever their encoding. */
export function withTexts<E extends Entry>(entry: E, change: (text: string, file: string) => string): E {
  function changed(bytes: Buffer | null, file: string): Buffer | null {
    const text = bytes?.toString() ?? '';
    const next = change(text, file);
    return next === text ? bytes : Buffer.from(next);
  }
  const revisions = entry.revisions.map(({ file, before, after }) => ({
    file,
    before: changed(before, file),
    after: changed(after, file),
  }));
  return { ...entry, revisions };
}

/** The text with the values put back that are known, by their tags. */
export function withValues(text: string, lookUp: (tag: string) => string | undefined): string {
  return text.replace(MARKER, (marker, tag: string, spelling: string) => {
    const value = lookUp(tag);
    return (value !== undefined && spellingsOf(value)[Number(spelling)]) || marker;
  });
}

/** Refuses an edit that would write a marker in place of a value, and says which value it needs. */
export function requirePurgedValues(revisions: readonly Revision[]): void {
  for (const { file, before, after } of revisions.filter((revision) => holdsPurged(revision.after))) {
    const text = String(after);
    for (const { 0: marker, 1: tag = '', index } of text.matchAll(MARKER)) {
      const [, key = ''] = LAST_KEY.exec(text.slice(Math.max(0, index - CONTEXT_LENGTH), index)) ?? [];
      if (!before?.includes(marker)) refuse('purged-value-needed', { file, key, tag });
    }
  }
}
