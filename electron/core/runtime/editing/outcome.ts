import { dirname } from 'node:path';
import { isDotenv } from '../../config/dotenv-file.ts';
import { refOf } from '../../config/layers.ts';
import { tooNewKeys, tooNewProfile } from '../../config/older-codex.ts';
import { sameValue, valueAt } from '../../config/toml/values.ts';
import type { Draft } from '../../config/writing/draft.ts';
import { isRepair } from '../../config/writing/history.ts';
import type { Written } from '../../config/writing/writer.ts';
import type { Consent } from '../../contract/commands/inputs.ts';
import type { Audience, Outcome } from '../../contract/outcome.ts';
import { type KeyPath, type Problem, warning } from '../../contract/problem.ts';
import { isAgreed } from '../../contract/questions.ts';
import type { LayerRef } from '../../contract/snapshot.ts';
import type { Workspace } from '../workspace/workspace.ts';
import { shortLivedIn } from './short-lived.ts';
import type { Arrangement } from './team.ts';

/** An edit that is ready to be written. */
export type Prepared = {
  /** The edit as it was asked for. `draft` adds what keeps Codex loading for the team. */
  readonly own: Draft;
  readonly draft: Draft;
  readonly questions: readonly Problem[];
  readonly team?: Arrangement;
  redraft(): Draft;
};

function layersOf({ base, revisions }: Draft): LayerRef[] {
  return revisions.flatMap(({ file }): LayerRef | [] => {
    if (isDotenv(file)) return [];
    const inView = base.layers.find((layer) => layer.file === file);
    return inView ? refOf(inView) : { kind: dirname(file) === base.view.codexHome ? 'profile' : 'project', file };
  });
}

export function projectFilesOf(draft: Draft): string[] {
  return layersOf(draft).flatMap(({ kind, file }) => (kind === 'project' ? file : []));
}

function audienceOf({ own, team }: Prepared): Audience | undefined {
  const [kind, ...others] = new Set(layersOf(own).map((layer) => layer.kind));
  // Trust is kept in the user's file, but is about one project.
  if (others.length > 0 || ['change.trusted', 'change.untrusted'].includes(own.plan.change.key)) return undefined;
  return kind === 'user' || kind === 'profile' ? kind : team?.audience;
}

/** What the edit has written in vain, since the Codex in use is too old for it. */
function tooNewIn({ plan, base, result, revisions }: Draft): Problem | undefined {
  if (plan.reverts) return undefined;
  const files = revisions.map(({ file }) => file);
  const isChanged = (path: KeyPath): boolean => !sameValue(valueAt(base.merged, path), valueAt(result.merged, path));
  return tooNewProfile(result, files) ?? tooNewKeys(result, isChanged);
}

function obstacleOf(workspace: Workspace, draft: Draft): Problem | undefined {
  const { plan, result, revisions, successions } = draft;
  const { ignored } = workspace.config();
  const unread = plan.reverts ? undefined : revisions.find(({ file }) => ignored.some((layer) => layer.file === file));
  if (unread) return warning('project-untrusted', { file: unread.file });
  // A server that is added or moved is there all the same, even if Codex ignores one of its keys.
  return plan.obstacle?.(result) ?? (successions.length === 0 ? tooNewIn(draft) : undefined);
}

export function outcomeOf(workspace: Workspace, { draft, entry, overwritten }: Written, prepared: Prepared): Outcome {
  const { plan, result } = draft;
  const obstacle = overwritten ? warning('changed-again', { file: overwritten }) : obstacleOf(workspace, draft);
  const stillBroken = isRepair(plan) && workspace.config().problems.length > 0;
  const notes = [
    ...shortLivedIn(draft),
    ...(plan.notes?.(result) ?? []),
    ...(obstacle ? [] : [tooNewIn(draft) ?? []].flat()),
    ...(stillBroken ? [warning('left-unloadable')] : []),
  ];
  const isDone = entry !== undefined || plan.keychain !== undefined;
  const common = { change: plan.change, notes: isDone ? notes : [] };
  const saved = {
    ...common,
    entry: entry ?? null,
    layers: layersOf(prepared.own),
    audience: audienceOf(prepared),
    delivery: !entry && plan.keychain ? 'keychain' : 'pending',
    verified: false,
  } as const;
  if (obstacle) return { ...saved, kind: obstacle.code === 'overridden' ? 'overridden' : 'not-applied', obstacle };
  return isDone ? { ...saved, kind: 'applied' } : { ...common, kind: 'unchanged' };
}

export async function preview(workspace: Workspace, prepared: Prepared, consent: Consent): Promise<Outcome> {
  const { draft, questions } = prepared;
  const { plan, result, revisions } = draft;
  const open = questions.filter((question) => !isAgreed(question, consent));
  const notes = [
    ...open,
    ...shortLivedIn(draft),
    ...[plan.obstacle?.(result) ?? tooNewIn(draft) ?? []].flat(),
    ...(plan.notes?.(result) ?? []),
  ];
  if (revisions.length === 0 && !plan.keychain) return outcomeOf(workspace, { draft }, prepared);
  const diff = (await import('./diffs.ts')).diffOf(revisions);
  return { kind: 'preview', change: plan.change, audience: audienceOf(prepared), notes, diff };
}
