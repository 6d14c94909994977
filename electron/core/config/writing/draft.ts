import { describeProblem } from '../../contract/describe.ts';
import { type Problem, ProblemError, refuse } from '../../contract/problem.ts';
import { isDotenv } from '../dotenv-file.ts';
import { hasTransport } from '../entries.ts';
import { knownStacks, searchNotes } from '../known-views.ts';
import { type Reader, readStack, type Stack, type View } from '../layers.ts';
import { type Config, loadConfig } from '../load.ts';
import { holds, isPastLimit, readSource, type Source, sameBytes, sourceOf } from '../source.ts';
import { keepComments } from '../toml/comments.ts';
import type { Edit } from '../toml/edit.ts';
import { applyEdits } from '../toml/splice.ts';
import { valueAt } from '../toml/values.ts';
import { validate } from '../validate.ts';
import { isRepair, type Revision } from './history.ts';
import type { Plan, Planner, Rewrite } from './plan.ts';
import { definedIn, type Succession, successionsIn } from './succession.ts';

/** An edit worked out in memory and checked, with nothing written yet. */
export type Draft = {
  readonly plan: Plan;
  readonly revisions: readonly Revision[];
  readonly base: Config;
  /** The config as it will be. */
  readonly result: Config;
  /** A server that the edit defines, and a file out of view that has a server of its own by that name. */
  readonly overlap?: { readonly server: string; readonly file: string };
  readonly successions: readonly Succession[];
  /** Whether the files in view, and those to be written, are still what was read. */
  isCurrent(): boolean;
};

/** Only a server that goes takes its comments along. */
function edited({ text, table }: Source, edits: readonly Edit[]): string {
  const result = applyEdits(text, edits);
  const removesServer = edits.some(({ op, path }) => op === 'remove' && hasTransport(valueAt(table, path)));
  return removesServer ? result : keepComments(result, text);
}

function rewritten(source: Source, rewrite: Rewrite): Source {
  if ('bytes' in rewrite) return sourceOf(source.file, rewrite.bytes);
  if (rewrite.edits.length === 0) return source;
  if (source.problem) throw new ProblemError(source.problem);
  try {
    const text = edited(source, rewrite.edits);
    return text === source.text ? source : sourceOf(source.file, Buffer.from(text));
  } catch (error) {
    return refuse('edit-failed', { file: source.file, reason: (error as Error).message });
  }
}

function identityOf({ code, place }: Problem): string {
  return JSON.stringify([code, place?.path ?? place?.file]);
}

/** A problem that was there before is not this edit's doing. */
function firstNew(plan: Plan, problems: readonly Problem[], before: () => readonly Problem[]): Problem | undefined {
  const old = new Set(problems.length > 0 ? before().map(identityOf) : []);
  // A repair uncovers what lay behind the problem that it mends, and undoing it brings that problem back.
  if (isRepair(plan) && (old.size > 0 || plan.change.undone)) return undefined;
  return problems.find((cause) => !old.has(identityOf(cause)));
}

function checkElsewhere(plan: Plan, stack: Stack, readBefore: Reader): void {
  const cause = firstNew(plan, validate(stack).problems, () => validate(readStack(stack.view, readBefore)).problems);
  if (!cause) return;
  const { project, profile } = stack.view;
  const reason = describeProblem(cause);
  if (profile !== undefined) refuse('would-break-profile', { profile, reason });
  if (project !== undefined) refuse('would-break-project', { project, reason });
  refuse('would-break-home', { reason });
}

/** Codex merges two servers of one name, so the one in the higher layer would get the other's secrets. */
function overlapIn({ layers }: Stack, added: ReadonlyMap<string, readonly string[]>): Draft['overlap'] {
  const names = layers.flatMap(({ file }) => added.get(file) ?? []);
  for (const { file, table } of layers.filter((layer) => !added.has(layer.file))) {
    const server = names.find((name) => hasTransport(valueAt(table, ['mcp_servers', name])));
    if (server !== undefined) return { server, file };
  }
  return undefined;
}

function addedTo(before: Source, after: Source): string[] {
  const old = new Set(definedIn(before));
  return definedIn(after).filter((name) => !old.has(name));
}

/** `remembered` are project folders to keep loadable besides those that Codex lists. */
export function draftEdit(view: View, remembered: readonly string[], planner: Planner, recent?: Config): Draft {
  const sources = new Map<string, Source>();
  function read(file: string): Source {
    const source = sources.get(file) ?? readSource(file);
    sources.set(file, source);
    return source;
  }
  const revised = new Map<string, Source>();
  const readRevised: Reader = (file) => revised.get(file) ?? read(file);

  const base = loadConfig(view, read, recent);
  const plan = planner(base, () => knownStacks(base, remembered, read));
  for (const rewrite of plan.rewrites) revised.set(rewrite.file, rewritten(readRevised(rewrite.file), rewrite));
  // `.env` is replaced first, so that no crash between the files can lose a secret that is moving there.
  const revisions = [...revised.values()]
    .sort((a, b) => Number(isDotenv(b.file)) - Number(isDotenv(a.file)))
    .map(({ file, bytes }): Revision => ({ file, before: read(file).bytes, after: bytes }))
    .filter(({ before, after }) => !sameBytes(before, after));

  const excess = [...revised.values()].find((source) => source !== read(source.file) && isPastLimit(source))?.problem;
  if (excess) throw new ProblemError(excess);

  const result = revisions.length > 0 ? loadConfig(view, readRevised, base) : base;
  const cause = firstNew(plan, result.problems, () => base.problems);
  if (cause) refuse('would-break-codex', { reason: describeProblem(cause) });
  let overlap: Draft['overlap'];
  if (!plan.isContained && revisions.length > 0) {
    const added = new Map([...revised].map(([file, source]) => [file, addedTo(read(file), source)]));
    for (const stack of knownStacks(result, remembered, readRevised, read)) {
      if (!stack.layers.some(({ file }) => revised.has(file))) continue;
      checkElsewhere(plan, stack, read);
      overlap ??= overlapIn(stack, added);
    }
  }

  const restsOn = new Set([...base.sources.map(({ file }) => file), ...revised.keys()]);
  const isCurrent = (): boolean => [...restsOn].every((file) => holds(file, read(file).bytes));
  // A file that comes to override a server's command defines a server of its own, which starts out as the same one.
  const inView = new Map(base.servers.map((server) => [server.name, server]));
  const successions = successionsIn(
    revisions.map(({ file }) => [read(file), readRevised(file)]),
    (name) => plan.copyOf ?? inView.get(name),
  );
  const takesServerAway = successions.some(({ from, isCopy }) => from && !isCopy);
  const unsure = takesServerAway ? searchNotes(result, remembered) : [];
  const notes: Plan['notes'] = (config) => [...(plan.notes?.(config) ?? []), ...unsure];
  return { plan: { ...plan, notes }, revisions, base, result, overlap, successions, isCurrent };
}
