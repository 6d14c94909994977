import { dirname } from 'node:path';
import { maskValue } from '../system/mask-words.ts';
import { hiddenParts } from '../system/masking.ts';
import { dotenvValues, isDotenv } from './dotenv-file.ts';
import { literalSecrets } from './literal-secrets.ts';
import { readSource } from './source.ts';
import { dotenvText } from './variables.ts';
import { writtenSettings } from './written-settings.ts';

/** What a variable's value holds that is not shown to be harmless. */
export function secretsInVariable(name: string, value: string): string[] {
  return hiddenParts(value, maskValue(name, value));
}

/** The secrets that a config file or `.env` holds now. */
export function secretsInFile(file: string): string[] {
  if (isDotenv(file))
    return [...dotenvValues(dotenvText(dirname(file)))].flatMap(([name, value]) => [
      value,
      ...secretsInVariable(name, value),
    ]);
  return writtenSettings(readSource(file).table).flatMap(([, settings]) =>
    literalSecrets(settings).flatMap(({ secrets }) => secrets),
  );
}
