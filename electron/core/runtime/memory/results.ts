import { idOf, type Server } from '../../config/server.ts';
import { type Problem, refuse } from '../../contract/problem.ts';
import type { CheckResult } from '../../contract/server-status.ts';
import type { Catalogue, Tool } from '../../mcp/catalogue.ts';
import { maskKeys } from '../../system/mask-words.ts';
import { definitionOf, hashOf, isOutdated, launchAnywhere, launchOf, type Where } from './fingerprints.ts';
import type { Memory, ServerMemory } from './memory.ts';
import type { Outline, Parts } from './parts.ts';

const KEPT_RESULTS = 16;
/** These come from files in the folder in which the server was started. */
const OF_FOLDER: readonly Problem['code'][] = [
  'mise-untrusted',
  'project-in-the-way',
  'version-not-chosen',
  'version-not-installed',
];

/** What is known of a server without starting it. */
export type LastStart = {
  readonly result: CheckResult | null;
  readonly outline: (Outline & { readonly isOutdated: boolean }) | null;
};

type Offered = Pick<Outline, 'offeredBy'>;

/** The last one, unless the server is back to the definition that it had before. */
function fitting<T extends Offered>(last: T, former: () => T | undefined, server: Server, where: Where): T {
  const earlier = isOutdated(last, server, where) ? former() : undefined;
  return earlier && !isOutdated(earlier, server, where) ? earlier : last;
}

export function lastStart(memory: Memory, server: Server, where: Where): LastStart {
  const stored = memory(idOf(server)).read('results');
  if (!stored) return { result: null, outline: null };
  const launch = hashOf(launchOf(server, where));
  const outline = stored.outline && fitting(stored.outline, () => stored.formerOutline, server, where);
  return {
    result: stored.results.find((kept) => kept.launch === launch)?.result ?? null,
    outline: outline && { ...outline, isOutdated: isOutdated(outline, server, where) },
  };
}

function hasFailed({ status }: CheckResult): boolean {
  return status === 'failed' || status === 'needs-auth';
}

function holdsAnywhere({ dependsOnProject, problems }: CheckResult): boolean {
  return !dependsOnProject && !problems.some(({ code, params }) => OF_FOLDER.includes(code) || 'relative' in params);
}

/** How the latest start with the present settings failed, here or in a folder that made no difference. */
export function lastFailure(memory: Memory, server: Server, where: Where): CheckResult | undefined {
  const { results = [] } = memory(idOf(server)).read('results') ?? {};
  // Telling which results are of the present settings takes the crypto module, which most commands never load.
  if (!results.some(({ result }) => hasFailed(result))) return undefined;
  const [launch, anywhere] = [hashOf(launchOf(server, where)), launchAnywhere(server, where)];
  const own = results.find((kept) => kept.launch === launch);
  const latest =
    own && !holdsAnywhere(own.result)
      ? own
      : results.find((kept) => kept === own || (kept.anywhere === anywhere && holdsAnywhere(kept.result)));
  return latest && hasFailed(latest.result) ? latest.result : undefined;
}

/** It may be outdated. */
export function storedCatalogue(memory: Memory, server: Server, where: Where): Parts['catalogue'] | undefined {
  const { read } = memory(idOf(server));
  const last = read('catalogue');
  return last && fitting(last, () => read('formerCatalogue'), server, where);
}

/** What the server offered when it last started, unless it has been defined differently since. */
export function currentCatalogue(memory: Memory, server: Server, where: Where): Catalogue | null {
  const stored = storedCatalogue(memory, server, where);
  return stored && !isOutdated(stored, server, where) ? stored.catalogue : null;
}

/** The tools that an edit of all of them may rest on. */
export function requireTools(memory: Memory, server: Server, where: Where): readonly Tool[] {
  const stored = storedCatalogue(memory, server, where) ?? refuse('no-catalogue', { server: server.name });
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
  const { outline = null, formerOutline, results = [] } = read('results') ?? {};
  const former = offered && outline && isOutdated(outline, server, where) && read('catalogue');
  if (former) write('formerCatalogue', former);
  if (offered) write('catalogue', { offeredBy: offered.outline.offeredBy, catalogue: offered.catalogue });
  if (offered) noteNewTools(memory(idOf(server)), offered.outline);
  const launch = hashOf(launchOf(server, where));
  write('results', {
    outline: offered?.outline ?? outline,
    formerOutline: former ? outline : formerOutline,
    results: [
      { launch, anywhere: launchAnywhere(server, where), result: withoutKeys(result) },
      ...results.filter((kept) => kept.launch !== launch),
    ].slice(0, KEPT_RESULTS),
  });
}
