import { dotenvValues, isDotenv } from '../../config/dotenv-file.ts';
import { secretsInVariable } from '../../config/held-secrets.ts';
import { literalSecrets } from '../../config/literal-secrets.ts';
import { variablesRead } from '../../config/server.ts';
import { tryParseToml } from '../../config/toml/values.ts';
import type { Entry } from '../../config/writing/history.ts';
import { holdsPurged } from '../../config/writing/purged.ts';
import { writtenSettings } from '../../config/written-settings.ts';
import type { ServerSettings } from '../../contract/keys.ts';
import { namesIn } from '../../contract/outcome.ts';
import { hashOf } from '../../runtime/memory/fingerprints.ts';
import { SHORTEST_SECRET } from '../../system/masking.ts';

/** The server's name, and those that it had before. `entries` are the newest first. */
function namesOf(server: string, entries: readonly Entry[]): Set<string> {
  const names = new Set([server]);
  for (const { change } of entries) {
    const { from, to } = namesIn(change);
    if (change.key === 'change.renamed' && names.has(to)) names.add(from);
  }
  return names;
}

/** The texts of config files and of `.env` that are not in history. */
type Others = { readonly configs: readonly string[]; readonly dotenv: string };

/** Each secret that a server has had, in the config or in `.env`. Nothing if no text knows the server. */
type PastSecrets = (server: string, entries: readonly Entry[], others: Others) => string[] | undefined;

/** The window asks after every edit, and parsing a full history takes long, so the last answer's readings are kept. */
export function createPastSecrets(): PastSecrets {
  let readings = new Map<string, ServerSettings[]>();

  function versionsOf(names: readonly string[], configs: Iterable<string>): ServerSettings[] {
    const read = (text: string): ServerSettings[] =>
      writtenSettings(tryParseToml(text)).flatMap(([name, settings]) => (names.includes(name) ? settings : []));
    readings = new Map(
      Array.from(configs, (text) => {
        const key = hashOf(JSON.stringify(names) + text);
        return [key, readings.get(key) ?? read(text)];
      }),
    );
    return [...new Map([...readings.values()].flat().map((settings) => [JSON.stringify(settings), settings])).values()];
  }

  return (server, entries, others) => {
    const [configs, dotenvs] = [new Set(others.configs), new Set([others.dotenv])];
    for (const { file, before, after } of entries.flatMap(({ revisions }) => revisions)) {
      (isDotenv(file) ? dotenvs : configs).add(before?.toString() ?? '').add(after?.toString() ?? '');
    }
    const versions = versionsOf([...namesOf(server, entries)], configs);
    if (versions.length === 0) return undefined;
    const variables = new Set(versions.flatMap(variablesRead));
    const secrets = [
      ...versions.flatMap(literalSecrets).flatMap(({ secrets }) => secrets),
      ...[...dotenvs]
        .flatMap((text) => [...dotenvValues(text)])
        .flatMap(([name, value]) => (variables.has(name) ? secretsInVariable(name, value) : [])),
    ];
    return [...new Set(secrets)].filter((secret) => secret.length >= SHORTEST_SECRET && !holdsPurged(secret));
  };
}
