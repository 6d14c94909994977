import { join } from 'node:path';
import * as z from 'zod/mini';
import { isSecretName, maskText } from '../../contract/mask.ts';
import { type Fields, isFields } from '../../mcp/peer.ts';
import { maskWord } from '../../system/masking.ts';
import { format } from '../../system/stored.ts';

type Entry = { readonly server: string; readonly tool: string; readonly args: Fields };

const KEPT_TOOLS = 100;
const KEPT_LENGTH = 4000;

const entries = format<Entry[]>(1, 'cache', () =>
  z.array(z.object({ server: z.string(), tool: z.string(), args: z.object({}) })),
);

function fileIn(dataFolder: string): string {
  return join(dataFolder, 'arguments.json');
}

function harmless(value: unknown, secrets: readonly string[]): unknown {
  if (typeof value === 'string') return maskWord(maskText(value, secrets)) === value ? value : undefined;
  if (Array.isArray(value)) return value.map((item) => harmless(item, secrets)).filter((item) => item !== undefined);
  if (!isFields(value)) return value;
  // Lists of headers and variables often spell an entry as a name and a value.
  const isSecretPair = [value.name, value.key].some((name) => typeof name === 'string' && isSecretName(name));
  return Object.fromEntries(
    Object.entries(value)
      .filter(([key]) => !isSecretName(key) && !(isSecretPair && key === 'value'))
      .map(([key, item]) => [key, harmless(item, secrets)]),
  );
}

export function rememberedArguments(dataFolder: string, server: string, tool: string): Fields | null {
  return entries.read(fileIn(dataFolder))?.find((kept) => kept.server === server && kept.tool === tool)?.args ?? null;
}

/** Keeps the arguments of the tools that were tested last. One that is too long to keep is left out. */
export function rememberArguments(dataFolder: string, { server, tool, args }: Entry, secrets: readonly string[]): void {
  let room = KEPT_LENGTH;
  const fitting = Object.entries(args).filter((entry) => {
    const { length } = JSON.stringify(entry);
    if (length > room) return false;
    room -= length;
    return true;
  });
  const file = fileIn(dataFolder);
  const kept = entries.read(file) ?? [];
  const latest = { server, tool, args: harmless(Object.fromEntries(fitting), secrets) as Fields };
  if (JSON.stringify(kept[0]) === JSON.stringify(latest)) return;
  const others = kept.filter((entry) => entry.server !== server || entry.tool !== tool);
  entries.write(file, [latest, ...others].slice(0, KEPT_TOOLS));
}
