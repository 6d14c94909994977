import { dotenvFile } from '../../config/dotenv-file.ts';
import { secretsInFile } from '../../config/held-secrets.ts';
import type { Entry, History } from '../../config/writing/history.ts';
import { holdsPurged, withTexts, withValues } from '../../config/writing/purged.ts';
import { tagOf } from '../../config/writing/untouched-lines.ts';
import { refuse } from '../../contract/problem.ts';

/** The marker says how the old value was spelled, which suits another only if that needs no escape anywhere. */
const NEEDS_ESCAPE = /["'\\$\p{Cc}]/u;

/** History with the purged values put back that the user has given, by their tags, or that the files still hold. */
export function withPurgedValues(
  history: History,
  codexHome: string,
  given: Readonly<Record<string, string>> = {},
): History {
  if (Object.entries(given).some(([tag, value]) => tagOf(value) !== tag && NEEDS_ESCAPE.test(value)))
    refuse('purged-value-unquotable');

  function filled<E extends Entry>(entry: E): E {
    if (!entry.revisions.some(({ before, after }) => holdsPurged(before) || holdsPurged(after))) return entry;
    const files = new Set([dotenvFile(codexHome), ...entry.revisions.map(({ file }) => file)]);
    const held = new Map([...files].flatMap(secretsInFile).map((value) => [tagOf(value), value]));
    return withTexts(entry, (text) => withValues(text, (tag) => held.get(tag) ?? given[tag]));
  }

  return {
    ...history,
    get(id) {
      const entry = history.get(id);
      return entry && filled(entry);
    },
    *walk() {
      for (const entry of history.walk()) yield filled(entry);
    },
  };
}
