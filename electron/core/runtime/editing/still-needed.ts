import { dotenvValues, isDotenv } from '../../config/dotenv-file.ts';
import { variablesRead } from '../../config/server.ts';
import type { Draft } from '../../config/writing/draft.ts';
import { refuse } from '../../contract/problem.ts';

/** Refuses an undo that takes a value out of `.env` while another server has come to rely on it. */
export function keepNeededVariables({ revisions, result }: Draft): void {
  const { before, after } = revisions.find(({ file }) => isDotenv(file)) ?? {};
  const kept = dotenvValues(after?.toString() ?? '');
  for (const variable of dotenvValues(before?.toString() ?? '').keys()) {
    const reader =
      !kept.has(variable) &&
      result.servers.find(({ settings }) => !settings.env?.[variable] && variablesRead(settings).includes(variable));
    if (reader) refuse('variable-in-use', { variable, server: reader.name });
  }
}
