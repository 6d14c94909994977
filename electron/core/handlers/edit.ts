import { loadable } from '../config/lookup.ts';
import type { Revision } from '../config/writing/history.ts';
import type { Planner } from '../config/writing/plan.ts';
import type { FileDiff, Outcome } from '../contract/outcome.ts';
import type { Core } from '../core.ts';

export async function diffOf(revisions: readonly Revision[], showSecrets = false): Promise<FileDiff[]> {
  const { diffLines } = await import('../config/toml/diff.ts');
  return revisions.map(({ file, before, after }) => ({
    file,
    lines: diffLines(before?.toString() ?? '', after?.toString() ?? '', { showSecrets }),
  }));
}

/** Writes an edit, or previews it, and reports what happened. */
export async function edit(core: Core, { dryRun }: { dryRun?: boolean }, planner: Planner): Promise<Outcome> {
  const { workspace } = core;
  const { view, problems } = workspace.config();
  const onLoadable: Planner = (config) => planner(loadable(config));
  if (problems.length > 0 && !workspace.reload()) loadable(workspace.config());

  if (dryRun) {
    const { plan, revisions } = (await import('../config/writing/draft.ts')).draftEdit(view, onLoadable);
    const { change } = plan;
    return revisions.length > 0
      ? { kind: 'preview', change, diff: await diffOf(revisions) }
      : { kind: 'unchanged', change };
  }

  const { writeEdit } = await import('../config/writing/writer.ts');
  const { draft, entry } = await writeEdit(view, onLoadable, await core.history());
  const { change } = draft.plan;
  const files = draft.revisions.map(({ file }) => file);
  const outcome: Outcome = entry ? { kind: 'applied', change, entry, files } : { kind: 'unchanged', change };
  workspace.reload();
  await core.publish();
  core.emit({ type: 'outcome', outcome });
  return outcome;
}
