import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDotenv } from '../../config/dotenv-file.ts';
import { refOf } from '../../config/layers.ts';
import { loadable } from '../../config/lookup.ts';
import { type Draft, draftEdit } from '../../config/writing/draft.ts';
import { isRepair } from '../../config/writing/history.ts';
import type { Planner } from '../../config/writing/plan.ts';
import { type Written, writeDraft } from '../../config/writing/writer.ts';
import type { Writing } from '../../contract/commands/inputs.ts';
import { type Change, namesIn, type Outcome } from '../../contract/outcome.ts';
import { type Problem, ProblemError, warning } from '../../contract/problem.ts';
import type { LayerRef } from '../../contract/snapshot.ts';
import type { Core } from '../../core.ts';
import { withItems } from '../preferences.ts';
import { openQuestions } from './consent.ts';
import { deliver, type SavedOutcome, verifyPrivately } from './deliver.ts';
import { confirmTracked } from './tracked.ts';

/** A private Codex costs more than an edit does, so in a run of edits only the last is confirmed by one. */
const QUIET_MS = 400;

const latestEdit = new WeakMap<Core, Draft>();

async function drafter(core: Core, { scope, confirmed = [] }: Writing, planner: Planner): Promise<() => Draft> {
  const { view } = core.workspace.config();
  // An untrusted project can be written to. The edit must be sound for the day when it is trusted.
  const where = scope === 'project' ? { ...view, asIfTrusted: true } : view;
  // A command has only just read the plugins, whereas the app, which does not watch them, may have hours ago.
  const recent = core.host.desktop ? undefined : core.workspace.unjudgedConfig();
  const draftWith = (plan: Planner): Draft => draftEdit(where, core.preferences.get().knownFolders ?? [], plan, recent);
  const answer = confirmed.find((one) => one === 'dotenv' || one === 'env-vars');
  if (!answer) return () => draftWith(planner);
  const { withoutSecrets } = await import('../../features/secrets/without-secrets.ts');
  const { variables } = await core.workspace.environment();
  return () => {
    const draft = draftWith(planner);
    return draftWith((_config, known) => withoutSecrets(draft, answer, known, variables) ?? draft.plan);
  };
}

function layersOf({ base, revisions }: Draft): LayerRef[] {
  return revisions.flatMap(({ file }): LayerRef | [] => {
    if (isDotenv(file)) return [];
    const inView = base.layers.find((layer) => layer.file === file);
    return inView ? refOf(inView) : { kind: dirname(file) === base.view.codexHome ? 'profile' : 'project', file };
  });
}

function obstacleOf({ workspace }: Core, { plan, result, revisions }: Draft): Problem | undefined {
  const { ignored } = workspace.config();
  const unread = plan.reverts ? undefined : revisions.find(({ file }) => ignored.some((layer) => layer.file === file));
  return unread ? warning('project-untrusted', { file: unread.file }) : plan.obstacle?.(result);
}

function outcomeOf(core: Core, { draft, entry, overwritten }: Written): Outcome {
  const { plan, result } = draft;
  const obstacle = overwritten ? warning('changed-again', { file: overwritten }) : obstacleOf(core, draft);
  const stillBroken = isRepair(plan) && core.workspace.config().problems.length > 0;
  const notes = [...(plan.notes?.(result) ?? []), ...(stillBroken ? [warning('left-unloadable')] : [])];
  const common = { change: plan.change, notes: entry ? notes : [] };
  const saved = {
    ...common,
    entry: entry ?? null,
    layers: layersOf(draft),
    delivery: 'pending',
    verified: false,
  } as const;
  if (obstacle) return { ...saved, kind: obstacle.code === 'overridden' ? 'overridden' : 'not-applied', obstacle };
  return entry ? { ...saved, kind: 'applied' } : { ...common, kind: 'unchanged' };
}

function rememberProjects({ preferences }: Core, draft: Draft): void {
  const folders = layersOf(draft).flatMap(({ kind, file }) => (kind === 'project' ? dirname(dirname(file)) : []));
  if (folders.every((folder) => preferences.get().knownFolders?.includes(folder))) return;
  preferences.update(({ knownFolders }) => ({ knownFolders: withItems(knownFolders, ...folders) }));
}

/** Sets go by name, so they follow a rename, and its undoing too. */
async function followRename({ dataFolder }: Core, change: Change): Promise<void> {
  const { from, to } = namesIn(change);
  (await import('../../features/sets/store.ts')).renameInSets(dataFolder, from, to);
}

/** Takes a saved edit to Codex. Listeners hear of each step, unless a later edit has their attention. */
async function followThrough(core: Core, draft: Draft, saved: SavedOutcome): Promise<Outcome> {
  const isLatest = (): boolean => latestEdit.get(core) === draft && !core.isDisposed();
  let outcome = await deliver(core, draft, saved);
  if (isLatest()) core.emit({ type: 'outcome', outcome });
  if (outcome.kind !== 'applied' || outcome.delivery !== 'no-daemon') return outcome;
  if (core.host.desktop) await sleep(QUIET_MS, undefined, { ref: false });
  if (core.host.desktop ? isLatest() : core.host.verify) outcome = await verifyPrivately(core, draft, outcome);
  if (isLatest()) core.emit({ type: 'outcome', outcome });
  return outcome;
}

/** Writes an edit, or previews it, and reports what happened. The config has to be one that Codex loads. */
export async function edit(core: Core, input: Writing, planner: Planner): Promise<Outcome> {
  const { workspace } = core;
  if (workspace.config().problems.length > 0) workspace.reload();
  const settled = await workspace.settledConfig();
  loadable(settled);
  const isExcused = settled.warnings.some(({ code }) => code === 'codex-disagrees');
  return editAsIs(core, input, (config, known) => planner(isExcused ? config : loadable(config), known));
}

/** The same for a repair or its undoing, which take the config as they find it. */
export async function editAsIs(core: Core, input: Writing, planner: Planner): Promise<Outcome> {
  const { workspace } = core;
  const { confirmed = [] } = input;
  const redraft = await drafter(core, input, planner);
  const first = redraft();
  if (first.plan.reverts) (await import('./still-needed.ts')).keepNeededVariables(first);
  const questions = openQuestions(first, confirmed);
  if (input.dryRun) {
    const { plan, result, revisions } = first;
    const notes = [...questions, ...[plan.obstacle?.(result) ?? []].flat(), ...(plan.notes?.(result) ?? [])];
    if (revisions.length === 0) return outcomeOf(core, { draft: first });
    return { kind: 'preview', change: plan.change, notes, diff: (await import('./diffs.ts')).diffOf(revisions) };
  }
  if (questions[0]) throw new ProblemError(questions[0]);
  await confirmTracked(
    core,
    first.revisions.map(({ file }) => file),
    confirmed,
  );

  const written = await writeDraft(first, redraft, await core.history());
  const { draft, entry } = written;
  latestEdit.set(core, draft);
  rememberProjects(core, draft);
  if (entry && draft.plan.change.key === 'change.renamed') await followRename(core, draft.plan.change);
  workspace.reload(draft.result);
  // Codex's verdict on the old text would stand until it is asked again.
  if (entry && isRepair(draft.plan)) await workspace.judgement();
  const outcome = outcomeOf(core, written);
  await core.publish();
  core.emit({ type: 'outcome', outcome });
  // Codex has nothing to take up from a config that it cannot load.
  if (!entry || !('delivery' in outcome) || outcome.notes.some(({ code }) => code === 'left-unloadable'))
    return outcome;
  const delivered = followThrough(core, draft, outcome);
  return core.host.desktop ? outcome : delivered;
}
