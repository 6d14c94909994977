import { mkdirSync } from 'node:fs';
import { isDeepStrictEqual } from 'node:util';
import { diffLines } from '../../config/toml/diff.ts';
import type { Entry, History } from '../../config/writing/history.ts';
import { t } from '../../contract/messages/index.ts';
import type { Change, FileDiff, Outcome } from '../../contract/outcome.ts';
import { refuse } from '../../contract/problem.ts';
import type { Events } from '../../runtime/events.ts';
import type { Workspace } from '../../runtime/workspace/workspace.ts';
import { whenUnlocked } from '../../system/folder-lock.ts';
import { freeName, readApplied, readSets, type SavedSet, setsFile, updateSets, writeApplied } from './store.ts';

/** One set before and after it is saved, renamed or removed. `current` is the name of the current set afterwards. */
type Step = { readonly before: SavedSet | null; readonly after: SavedSet | null; readonly current: string | null };
/** As history keeps it. */
type TakenStep = Step & { readonly wasCurrent: string | null };

export type StepsOptions = {
  readonly workspace: Workspace;
  readonly events: Events;
  readonly dataFolder: string;
  history(): History;
};

export type Steps = {
  /** Changes one set and enters that in history, so that Undo takes back this very action. */
  take(change: Change, stepIn: (all: readonly SavedSet[], current: string | null) => Step): Promise<Outcome>;
  undo(entry: Entry, dryRun?: boolean): Promise<Outcome>;
  diffOf(entry: Entry): FileDiff[];
};

function spelled(set: SavedSet | null): string {
  const line = (name: string, enabled: boolean): string => `${t(enabled ? 'sets.is-on' : 'sets.is-off', { name })}\n`;
  const lines = set?.servers.flatMap(({ name: server, enabled, off }) => [
    line(server, enabled),
    ...off.map((tool) => line(t('sets.tool-of', { tool, server }), false)),
  ]);
  return set ? `${set.name}\n${lines?.join('')}` : '';
}

/** A rename goes back whatever the set holds by now. Anything else would lose what was saved since. */
function inverse(
  { before, after, current, wasCurrent }: TakenStep,
  all: readonly SavedSet[],
  now: string | null,
): Step {
  const found = all.find(({ name }) => name === after?.name) ?? null;
  const isRename = before && after && before.name !== after.name;
  if (after && (isRename ? !found : !isDeepStrictEqual(found, after))) refuse('set-changed', { set: after.name });
  const others = all.filter((set) => set !== found);
  const restored = before && { ...((isRename && found) || before), name: freeName(before.name, others) };
  return { before: found, after: restored, current: now === current ? wasCurrent : now };
}

export function createSteps({ workspace, events, dataFolder, history }: StepsOptions): Steps {
  const diffOf = ({ before, after }: Step): FileDiff[] => [
    { file: setsFile(dataFolder), lines: diffLines(spelled(before), spelled(after), { showSecrets: true }) },
  ];

  /** Entries are numbered under the writer's lock. */
  async function record(entry: Omit<Entry, 'id' | 'at'>): Promise<string> {
    const { codexHome } = workspace.config().view;
    mkdirSync(codexHome, { recursive: true });
    const done = await whenUnlocked(codexHome, () => history().announce(entry).confirm());
    return done ? done.value : refuse('file-busy', { file: codexHome });
  }

  async function take(change: Change, stepIn: Parameters<Steps['take']>[1], reverts?: string): Promise<Outcome> {
    let setStep!: TakenStep;
    await updateSets(dataFolder, (all) => {
      const wasCurrent = readApplied(dataFolder);
      setStep = { ...stepIn(all, wasCurrent), wasCurrent };
      const { before, after } = setStep;
      return [...all.filter((set) => set !== before), ...(after ? [after] : [])];
    });
    writeApplied(dataFolder, setStep.current);
    const outcome: Outcome = isDeepStrictEqual(setStep.before, setStep.after)
      ? { kind: 'unchanged', change, notes: [] }
      : { kind: 'recorded', change, notes: [], entry: await record({ change, reverts, revisions: [], setStep }) };
    events.emit({ type: 'outcome', outcome });
    return outcome;
  }

  return {
    take,
    diffOf: ({ setStep }) => diffOf(setStep as Step),
    async undo({ id, change: done, setStep }, dryRun) {
      const change = { ...done, undone: !done.undone };
      const stepIn = (all: readonly SavedSet[], now: string | null): Step => inverse(setStep as TakenStep, all, now);
      if (!dryRun) return take(change, stepIn, id);
      return { kind: 'preview', change, notes: [], diff: diffOf(stepIn(readSets(dataFolder), null)) };
    },
  };
}
