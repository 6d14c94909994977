import { join } from 'node:path';
import * as z from 'zod/mini';
import type { CheckResult } from '../../contract/server-status.ts';
import type { Catalogue, Tool } from '../../mcp/catalogue.ts';
import { format } from '../../system/stored.ts';

/** The little that the server list needs of a catalogue. The revision changes when the catalogue does. */
export type Outline = { readonly toolNames: readonly string[]; readonly revision: string };

/** `launch` is a hash of the launch settings and the folder: the settings themselves hold secrets. */
type LaunchResult = { readonly launch: string; readonly result: CheckResult };
type Summary = { readonly outline: Outline | null; readonly results: readonly LaunchResult[] };

const KEPT_RESULTS = 16;

const summaries = format<Summary>(1, 'cache', () => {
  const problems = z.array(z.object({ code: z.string(), params: z.object({}) }));
  return z.object({
    outline: z.nullable(z.object({ toolNames: z.array(z.string()), revision: z.string() })),
    results: z.array(z.object({ launch: z.string(), result: z.object({ status: z.string(), problems }) })),
  });
});
const catalogues = format<Catalogue>(1, 'cache', () =>
  z.object({ tools: z.array(z.object({ name: z.string(), inputSchema: z.object({}) })), capabilities: z.object({}) }),
);

/**
 * Each server has its own files, so the app and the CLI never overwrite what the other learned of another server.
 * Any text is a name, so the files go by its FNV-1a hash, which needs no crypto module.
 */
function fileOf(dataFolder: string, server: string, kind: 'results' | 'catalogue'): string {
  const hash = Buffer.from(server).reduce(
    (sum, byte) => BigInt.asUintN(64, (sum ^ BigInt(byte)) * 0x100000001b3n),
    0xcbf29ce484222325n,
  );
  return join(dataFolder, 'servers', `${hash.toString(16)}.${kind}.json`);
}

function readSummary(dataFolder: string, server: string): Summary {
  return summaries.read(fileOf(dataFolder, server, 'results')) ?? { outline: null, results: [] };
}

export function lastResult(
  dataFolder: string,
  server: string,
  launch: string,
): { result: CheckResult | null; outline: Outline | null } {
  const { outline, results } = readSummary(dataFolder, server);
  return { outline, result: results.find((kept) => kept.launch === launch)?.result ?? null };
}

export function lastCatalogue(dataFolder: string, server: string): Catalogue | null {
  return catalogues.read(fileOf(dataFolder, server, 'catalogue')) ?? null;
}

export function lastTools(dataFolder: string, server: string): readonly Tool[] | null {
  return lastCatalogue(dataFolder, server)?.tools ?? null;
}

/** A start that got no catalogue leaves the last one in place. */
export function saveResult(
  dataFolder: string,
  server: string,
  latest: LaunchResult,
  offered?: { catalogue: Catalogue; outline: Outline },
): void {
  if (offered) catalogues.write(fileOf(dataFolder, server, 'catalogue'), offered.catalogue);
  const { outline, results } = readSummary(dataFolder, server);
  summaries.write(fileOf(dataFolder, server, 'results'), {
    outline: offered?.outline ?? outline,
    results: [latest, ...results.filter(({ launch }) => launch !== latest.launch)].slice(0, KEPT_RESULTS),
  });
}

/** Lets a renamed or duplicated server show the tools and the result that it had under its old name. */
export function copyResults(dataFolder: string, from: string, to: string): void {
  const catalogue = lastCatalogue(dataFolder, from);
  if (catalogue) catalogues.write(fileOf(dataFolder, to, 'catalogue'), catalogue);
  summaries.write(fileOf(dataFolder, to, 'results'), readSummary(dataFolder, from));
}
