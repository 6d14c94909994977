import { join } from 'node:path';
import { stringify } from 'smol-toml';
import * as z from 'zod/mini';
import { type Choice, choicesIn } from '../config/team/choices.ts';
import { siblingsOf } from '../config/team/standing.ts';
import { type TomlTable, tryParseToml, withValue } from '../config/toml/values.ts';
import { format } from '../system/stored.ts';

/** By project file. A file that is listed without choices has been dealt with, and is offered none of a sibling's. */
export type PrivateChoices = Map<string, readonly Choice[]>;

/** The choices rest as TOML, which tells an integer from a float as Codex does. */
const stored = format<Record<string, string>>(1, 'record', () => z.record(z.string(), z.string()));

function fileIn(dataFolder: string): string {
  return join(dataFolder, 'private-choices.json');
}

function decode(texts: Record<string, string> = {}): PrivateChoices {
  return new Map(Object.entries(texts).map(([file, text]) => [file, choicesIn(tryParseToml(text) ?? {})]));
}

function encode(choices: readonly Choice[]): string {
  const table = choices.reduce<TomlTable>((all, { path, value }) => withValue(all, path, value), {});
  return stringify(table, { numbersAsFloat: true });
}

/** What was chosen in files that git ignores, and so overwrites or deletes without a word. */
export function readPrivateChoices(dataFolder: string): PrivateChoices {
  return decode(stored.read(fileIn(dataFolder)));
}

export async function updatePrivateChoices(dataFolder: string, change: (all: PrivateChoices) => void): Promise<void> {
  await stored.update(fileIn(dataFolder), (texts) => {
    const all = decode(texts);
    change(all);
    return Object.fromEntries(Array.from(all, ([file, choices]) => [file, encode(choices)]));
  });
}

/** The choices that a file should hold: its own, or if it never had any, those of another checkout. */
export function choicesFor(file: string, all: PrivateChoices): readonly Choice[] {
  if (all.size === 0) return [];
  return (
    all.get(file) ??
    siblingsOf(file)
      .map((other) => all.get(other))
      .find((choices) => choices?.length) ??
    []
  );
}
