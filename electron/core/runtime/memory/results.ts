import { idOf, type Server } from '../../config/server.ts';
import { refuse } from '../../contract/problem.ts';
import type { CheckResult } from '../../contract/server-status.ts';
import type { Catalogue, Tool } from '../../mcp/catalogue.ts';
import { maskKeys } from '../../system/mask-words.ts';
import { definitionOf, hashOf, isOutdated, launchOf, type Where } from './fingerprints.ts';
import type { Memory, ServerMemory } from './memory.ts';
import type { Outline } from './parts.ts';

const KEPT_RESULTS = 16;

/** What is known of a server without starting it. */
export type LastStart = {
  readonly result: CheckResult | null;
  readonly outline: (Outline & { readonly isOutdated: boolean }) | null;
};

export function lastStart(memory: Memory, server: Server, where: Where): LastStart {
  const stored = memory(idOf(server)).read('results');
  if (!stored) return { result: null, outline: null };
  const launch = hashOf(launchOf(server, where));
  return {
    result: stored.results.find((kept) => kept.launch === launch)?.result ?? null,
    outline: stored.outline && { ...stored.outline, isOutdated: isOutdated(stored.outline, server, where) },
  };
}

/** What the server offered when it last started, unless it has been defined differently since. */
export function currentCatalogue(memory: Memory, server: Server, where: Where): Catalogue | null {
  const stored = memory(idOf(server)).read('catalogue');
  return stored && !isOutdated(stored, server, where) ? stored.catalogue : null;
}

/** The tools that an edit of all of them may rest on. */
export function requireTools(memory: Memory, server: Server, where: Where): readonly Tool[] {
  const stored = memory(idOf(server)).read('catalogue') ?? refuse('no-catalogue', { server: server.name });
  if (isOutdated(stored, server, where)) refuse('catalogue-outdated', { server: server.name });
  return stored.catalogue.tools;
}

export function outlineOf(catalogue: Catalogue, server: Server, where: Where): Outline {
  const toolNames = catalogue.tools.map(({ name }) => name);
  return { toolNames, revision: hashOf(JSON.stringify(catalogue)), offeredBy: definitionOf(server, where) };
}

/** A server may print a key that it read from somewhere else, which nothing has masked yet. */
function withoutKeys(result: CheckResult): CheckResult {
  const problems = result.problems.map((problem) => {
    const { evidence } = problem;
    return evidence?.stderr
      ? { ...problem, evidence: { ...evidence, stderr: evidence.stderr.map(maskKeys) } }
      : problem;
  });
  return { ...result, problems };
}

function noteNewTools({ read, write }: ServerMemory, { toolNames }: Outline): void {
  const seen = new Map(read('firstSeen')?.map(({ tool, at }) => [tool, at]));
  if (toolNames.every((tool) => seen.has(tool))) return;
  write(
    'firstSeen',
    toolNames.map((tool) => ({ tool, at: seen.get(tool) ?? Date.now() })),
  );
}

/** A start that got no catalogue leaves the last one in place. */
export function saveStart(
  memory: Memory,
  server: Server,
  where: Where,
  result: CheckResult,
  offered?: { catalogue: Catalogue; outline: Outline },
): void {
  const { read, write } = memory(idOf(server));
  if (offered) write('catalogue', { offeredBy: offered.outline.offeredBy, catalogue: offered.catalogue });
  if (offered) noteNewTools(memory(idOf(server)), offered.outline);
  const { outline = null, results = [] } = read('results') ?? {};
  const launch = hashOf(launchOf(server, where));
  write('results', {
    outline: offered?.outline ?? outline,
    results: [{ launch, result: withoutKeys(result) }, ...results.filter((kept) => kept.launch !== launch)].slice(
      0,
      KEPT_RESULTS,
    ),
  });
}
