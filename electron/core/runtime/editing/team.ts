import { existsSync } from 'node:fs';
import { knownStacks } from '../../config/known-views.ts';
import type { Reader } from '../../config/layers.ts';
import { readSource, sourceOf } from '../../config/source.ts';
import { chainOf, partialIn } from '../../config/team/alone.ts';
import { choicesIn } from '../../config/team/choices.ts';
import { type Standing, setExcluded, siblingsOf, standingsOf } from '../../config/team/standing.ts';
import { askToMakeWhole, makeWhole, type Whole } from '../../config/team/whole.ts';
import { repeatInWorktrees } from '../../config/team/worktrees.ts';
import { sameValue, valueAt } from '../../config/toml/values.ts';
import type { Draft } from '../../config/writing/draft.ts';
import { type History, isRepair, type Revision } from '../../config/writing/history.ts';
import type { Rewrite } from '../../config/writing/plan.ts';
import { definedIn } from '../../config/writing/succession.ts';
import type { Audience } from '../../contract/outcome.ts';
import { type Problem, warning } from '../../contract/problem.ts';
import type { Variables } from '../../system/environment.ts';
import type { PreferenceStore } from '../preferences.ts';
import { choicesFor, readPrivateChoices, updatePrivateChoices } from '../private-choices.ts';

/** What an edit of a project's files takes, so that Codex still loads for everyone who gets them through git. */
export type Arrangement = {
  /** To be made along with the edit. */
  readonly rewrites: readonly Rewrite[];
  readonly notes: readonly Problem[];
  readonly questions: readonly Problem[];
  readonly audience: Audience;
  /** Runs the write, keeps private files out of git and remembers their choices. */
  around<T extends { readonly draft: Draft }>(write: () => Promise<T>): Promise<T>;
};

type Options = {
  readonly env: Variables;
  readonly dataFolder: string;
  readonly preferences: PreferenceStore;
  history(): History;
};

type Standings = ReadonlyMap<string, Standing>;

function readerOf(revisions: readonly Revision[], side: 'before' | 'after'): Reader {
  return (file) => {
    const revision = revisions.find((one) => one.file === file);
    return revision ? sourceOf(file, revision[side]) : readSource(file);
  };
}

/** The files of nested folders, whose entries may rest on a server that the edit takes out of a file above them. */
function filesBelow({ result, successions }: Draft, files: readonly string[], { preferences }: Options): string[] {
  const losing = files.filter((file) => successions.some(({ from, isCopy }) => !isCopy && from?.file === file));
  if (losing.length === 0) return [];
  return knownStacks(result, preferences.get().knownFolders ?? [], readSource)
    .flatMap(({ layers }) => layers.filter(({ kind, bytes }) => kind === 'project' && bytes).map(({ file }) => file))
    .filter((file) => chainOf(file).some((above) => losing.includes(above)));
}

/** The entries that were partial before the edit, under any name, or before the one that it takes back. */
function partialBefore(draft: Draft, file: string, isPrivate: (file: string) => boolean, options: Options): string[] {
  const undone = draft.plan.reverts === undefined ? undefined : options.history().get(draft.plan.reverts);
  const names = [draft, ...(undone ? [undone] : [])].flatMap(({ revisions }) =>
    partialIn(file, readerOf(revisions, 'before'), isPrivate),
  );
  const renamed = draft.successions.filter(({ from, isCopy }) => from && !isCopy && names.includes(from.name));
  return [...names, ...renamed.flatMap(({ to }) => to?.name ?? [])];
}

/** Whether the file is to be kept out of git from now on. */
function becomesPrivate({ plan, revisions }: Draft, file: string, standings: Standings): boolean {
  if (standings.get(file) !== 'untracked') return false;
  if (plan.change.key === 'change.shared-with-team') return plan.change.undone === true;
  const read = readerOf(revisions, 'after');
  const isNew = revisions.some((one) => one.file === file && !one.before);
  const isPrivate = (other: string): boolean => standings.get(other) === 'ignored';
  const isChoice = (): boolean => definedIn(read(file)).length === 0 || partialIn(file, read, isPrivate).length > 0;
  // The exclusion holds in every checkout, and would hide a file that someone there is about to commit.
  const hidesOther = (other: string): boolean => standings.get(other) === 'untracked' && existsSync(other);
  return isNew && isChoice() && !siblingsOf(file).some(hidesOther);
}

/** A choice that is gone from its file stays on offer, until an edit decides that key. To take up the offer does not. */
async function remember(
  { plan, revisions }: Draft,
  isPrivate: (file: string) => boolean,
  dataFolder: string,
): Promise<void> {
  const known = readPrivateChoices(dataFolder);
  const isOffer = plan.change.key === 'change.choices-reapplied';
  const concerned = revisions.filter(({ file }) => isPrivate(file) || choicesFor(file, known).length > 0);
  if (concerned.length === 0) return;
  await updatePrivateChoices(dataFolder, (all) => {
    for (const revision of concerned) {
      const { file } = revision;
      const [before, after] = [sourceOf(file, revision.before).table, sourceOf(file, revision.after).table];
      const kept = (all.get(file) ?? choicesFor(file, known)).filter(
        ({ path, value }) =>
          isOffer ||
          (sameValue(valueAt(before, path), valueAt(after, path)) && !sameValue(valueAt(after, path), value)),
      );
      all.set(file, [...kept, ...(isPrivate(file) ? choicesIn(after) : [])]);
    }
  });
}

function arrange(draft: Draft, files: readonly string[], standings: Standings, options: Options): Arrangement {
  const { plan, revisions, result } = draft;
  const [before, after] = [readerOf(revisions, 'before'), readerOf(revisions, 'after')];
  const isRevised = (file: string): boolean => revisions.some((one) => one.file === file);
  const isSharing = plan.change.key === 'change.shared-with-team' && !plan.change.undone;
  // A rename or a removal reaches every checkout by itself.
  const takesServerAway = draft.successions.some(({ from, isCopy }) => from && !isCopy);
  const isNewChoice =
    !plan.reverts && !isRepair(plan) && !takesServerAway && plan.change.key !== 'change.choices-reapplied';
  const excluded = files.filter((file) => becomesPrivate(draft, file, standings));
  const hidden = [...excluded, ...excluded.flatMap(siblingsOf)].filter((file) => standings.get(file) === 'untracked');
  const isPrivate = (file: string): boolean =>
    !isSharing && (standings.get(file) === 'ignored' || hidden.includes(file));
  const rewrites: Rewrite[] = [];
  const notes = excluded.slice(0, 1).map((file) => warning('kept-private', { file }));
  const wholes: Whole[] = [];

  for (const file of files.filter((one) => standings.get(one) !== 'no-repository')) {
    if (!isPrivate(file)) {
      const partial = partialIn(file, after, isPrivate);
      const known = partial.length === 0 || isRepair(plan) ? partial : partialBefore(draft, file, isPrivate, options);
      const [old, fresh] = [true, false].map((was) => partial.filter((name) => known.includes(name) === was));
      wholes.push(...makeWhole(file, fresh ?? [], result.view, after));
      if (old?.length) notes.push(warning('partial-entries', { file, servers: old.join(', ') }));
    } else if (isRevised(file) && isNewChoice) {
      const isTaken = (other: string): boolean => isRevised(other) || rewrites.some((one) => one.file === other);
      const siblings = siblingsOf(file).filter((other) => !isTaken(other));
      const tables = { before: before(file).table, after: after(file).table };
      const repeated = repeatInWorktrees(tables, { view: result.view, read: after, siblings, isPrivate });
      rewrites.push(...repeated.rewrites);
      notes.push(...repeated.notes);
    }
  }

  const revised = files.filter(isRevised);
  const isLocal = revised.every((file) => standings.get(file) === 'no-repository');
  return {
    rewrites: [...rewrites, ...wholes.map(({ file, edits }) => ({ file, edits }))],
    notes: [...notes, ...wholes.flatMap((whole) => whole.notes)],
    questions: wholes.length > 0 ? [askToMakeWhole(wholes)] : [],
    audience: isLocal ? 'project' : revised.every(isPrivate) ? 'private' : 'team',
    async around(write) {
      // The exclusion comes first, so that git never sees the file.
      for (const file of excluded) setExcluded(file, true);
      try {
        const written = await write();
        if (isSharing) for (const file of revised) setExcluded(file, false);
        // The edit is saved by now, and a full disk must not make it look refused.
        await remember(written.draft, isPrivate, options.dataFolder).catch(() => {});
        return written;
      } finally {
        const isGone = (file: string): boolean => ![file, ...siblingsOf(file)].some((one) => existsSync(one));
        for (const file of revised.filter(isGone)) setExcluded(file, false);
      }
    },
  };
}

/** Asks git about the project `files` that a draft revises. The result also serves when the draft is worked out again. */
export async function consultGit(
  first: Draft,
  files: readonly string[],
  options: Options,
): Promise<(draft: Draft) => Arrangement> {
  const concerned = [...new Set([...files, ...filesBelow(first, files, options)])];
  const above = concerned.flatMap((file) => chainOf(file)).filter((file) => existsSync(file));
  const standings = await standingsOf([...concerned, ...above, ...files.flatMap(siblingsOf)], options.env);
  return (draft) => arrange(draft, concerned, standings, options);
}
