import { join } from 'node:path';
import { stringify } from 'smol-toml';
import * as z from 'zod/mini';
import { readStack, type View } from '../config/layers.ts';
import { folderOf } from '../config/project.ts';
import type { ServerId } from '../config/server.ts';
import { readSource } from '../config/source.ts';
import { type Choice, choicesIn } from '../config/team/choices.ts';
import { siblingsOf } from '../config/team/standing.ts';
import { type TomlTable, tryParseToml, withValue } from '../config/toml/values.ts';
import { definedIn } from '../config/writing/succession.ts';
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

/** Also reaches the choices that are gone from their file. A project that still has a server of the old name keeps them. */
export async function renameInChoices(dataFolder: string, from: ServerId, to: ServerId, view: View): Promise<void> {
  const isOld = ({ path }: Choice): boolean => path[0] === 'mcp_servers' && path[1] === from.name;
  function follows(file: string): boolean {
    const { layers } = readStack({ ...view, project: folderOf(file), asIfTrusted: true }, readSource);
    return layers.some((one) => one.file === to.file) && !layers.some((one) => definedIn(one).includes(from.name));
  }
  const files = [...readPrivateChoices(dataFolder)].flatMap(([file, choices]) =>
    choices.some(isOld) && follows(file) ? file : [],
  );
  if (files.length === 0) return;
  const renamed = (choice: Choice): Choice =>
    isOld(choice) ? { ...choice, path: choice.path.with(1, to.name) } : choice;
  await updatePrivateChoices(dataFolder, (all) => {
    for (const file of files) all.set(file, (all.get(file) ?? []).map(renamed));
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
