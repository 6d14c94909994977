import { isSecretName, maskText } from '../../contract/mask.ts';
import { type Fields, isFields } from '../../mcp/peer.ts';
import type { ServerMemory } from '../../runtime/memory/memory.ts';
import type { Parts } from '../../runtime/memory/parts.ts';
import { maskArgs } from '../../system/mask-words.ts';

const KEPT_TOOLS = 100;
const KEPT_LENGTH = 4000;

function harmless(value: unknown, secrets: readonly string[]): unknown {
  if (typeof value === 'string') return maskArgs([maskText(value, secrets)])[0] === value ? value : undefined;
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

export function rememberedArguments(memory: ServerMemory, tool: string): Fields | null {
  return memory.read('arguments')?.find((kept) => kept.tool === tool)?.args ?? null;
}

/** Keeps the arguments of the tools that were tested last. One that is too long to keep is left out. */
export function rememberArguments(
  memory: ServerMemory,
  { tool, args }: Parts['arguments'][number],
  secrets: readonly string[],
): void {
  let room = KEPT_LENGTH;
  const fitting = Object.entries(args).filter((entry) => {
    const { length } = JSON.stringify(entry);
    if (length > room) return false;
    room -= length;
    return true;
  });
  const kept = memory.read('arguments') ?? [];
  const latest = { tool, args: harmless(Object.fromEntries(fitting), secrets) as Fields };
  if (JSON.stringify(kept[0]) === JSON.stringify(latest)) return;
  const others = kept.filter((entry) => entry.tool !== tool);
  memory.write('arguments', [latest, ...others].slice(0, KEPT_TOOLS));
}
