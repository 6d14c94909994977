import { dotenvValues, isDotenv } from '../../config/dotenv-file.ts';
import { secretsInVariable } from '../../config/held-secrets.ts';
import { literalSecrets } from '../../config/literal-secrets.ts';
import { variablesRead } from '../../config/server.ts';
import { tryParseToml } from '../../config/toml/values.ts';
import type { Entry } from '../../config/writing/history.ts';
import { holdsPurged } from '../../config/writing/purged.ts';
import { writtenSettings } from '../../config/written-settings.ts';
import { namesIn } from '../../contract/outcome.ts';

/** A shorter text is found all over a file. */
const SHORTEST_SECRET = 4;

/** The server's name, and those that it had before. `entries` are the newest first. */
function namesOf(server: string, entries: readonly Entry[]): Set<string> {
  const names = new Set([server]);
  for (const { change } of entries) {
    const { from, to } = namesIn(change);
    if (change.key === 'change.renamed' && names.has(to)) names.add(from);
  }
  return names;
}

/**
 * Each secret that a server has had, in the config or in `.env`, as far as history and the other texts tell.
 * Nothing if none of them knows the server.
 */
export function pastSecrets(
  server: string,
  entries: readonly Entry[],
  others: { configs: readonly string[]; dotenv: string },
): string[] | undefined {
  const [configs, dotenvs] = [new Set(others.configs), new Set([others.dotenv])];
  for (const { file, before, after } of entries.flatMap(({ revisions }) => revisions)) {
    (isDotenv(file) ? dotenvs : configs).add(before?.toString() ?? '').add(after?.toString() ?? '');
  }
  const names = [...namesOf(server, entries)];
  const versions = [...configs]
    .filter((text) => names.some((name) => text.includes(name)))
    .flatMap((text) => writtenSettings(tryParseToml(text)))
    .flatMap(([name, settings]) => (names.includes(name) ? settings : []));
  if (versions.length === 0) return undefined;
  const distinct = [...new Map(versions.map((settings) => [JSON.stringify(settings), settings])).values()];
  const variables = new Set(distinct.flatMap(variablesRead));
  const secrets = [
    ...distinct.flatMap(literalSecrets).flatMap(({ secrets }) => secrets),
    ...[...dotenvs]
      .flatMap((text) => [...dotenvValues(text)])
      .flatMap(([name, value]) => (variables.has(name) ? secretsInVariable(name, value) : [])),
  ];
  return [...new Set(secrets)].filter((secret) => secret.length >= SHORTEST_SECRET && !holdsPurged(secret));
}
