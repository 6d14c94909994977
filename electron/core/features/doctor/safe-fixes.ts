import { sameBytes, sourceOf } from '../../config/source.ts';
import { spellPath } from '../../contract/key-path.ts';
import type { KeyPath, Problem } from '../../contract/problem.ts';
import { type Examination, type ExamineOptions, examine } from './examination.ts';
import type { Finding, Work } from './finding.ts';
import { compatible } from './syntax/lines.ts';

const MAX_ROUNDS = 60;
/** How many fixes are tried one by one when they fail together. */
const MAX_SINGLES = 20;

/** New bytes by file, and the number of problems that they mend. */
export type Repaired = { readonly files: ReadonlyMap<string, Buffer>; readonly count: number };

/** Each edit was planned without the others, so two that touch the same key or table cannot be applied together. */
function independent(works: readonly (Work & { kind: 'keys' })[]): Work[] {
  const [edited, above] = [new Set<string>(), new Set<string>()];
  const lineage = (path: KeyPath): string[] => path.map((_, index) => spellPath(path.slice(0, index + 1)));
  return works.filter(({ edits }) => {
    const paths = edits.flatMap((edit) => {
      if (edit.op === 'rename') return [edit.path, edit.path.with(-1, edit.to)];
      return edit.op === 'move' ? [edit.path, edit.to] : [edit.path];
    });
    if (paths.some((path) => above.has(spellPath(path)) || lineage(path).some((key) => edited.has(key)))) return false;
    for (const path of paths) edited.add(spellPath(path));
    for (const key of paths.flatMap(lineage)) above.add(key);
    return true;
  });
}

/** Groups the edits into batches that can each be applied at once: encoding first, then syntax, then keys. */
function batchesOf(works: readonly Work[]): Work[][] {
  const ofLines = works.filter((work) => work.kind === 'lines');
  const ofKeys = works.filter((work) => work.kind === 'keys');
  return [
    ...works.filter(({ kind }) => kind === 'bytes').map((work) => [work]),
    ...[...new Set(ofLines.map(({ base }) => base))].map((base) =>
      compatible(
        ofLines.filter((work) => work.base === base),
        ({ splices }) => splices,
      ),
    ),
    ...[...new Set(ofKeys.map(({ file }) => file))].map((file) =>
      independent(ofKeys.filter((work) => work.file === file)),
    ),
  ];
}

function attempt({ apply }: Examination, batch: readonly Work[]): Buffer | undefined {
  try {
    return apply(batch);
  } catch {
    // The edited text did not read back as intended. The problem stays, and choosing its fix gives the reason.
    return undefined;
  }
}

/** Applies the fixes that `pick` takes, in memory and until none is left, since one can uncover the next. */
export function applyFixes(
  options: ExamineOptions,
  pick: (finding: Finding) => Finding['remedies'],
  start: Repaired = { files: new Map(), count: 0 },
): Repaired {
  const files = new Map(start.files);
  const read: ExamineOptions['read'] = (file) => {
    const bytes = files.get(file);
    return bytes ? sourceOf(file, bytes) : options.read(file);
  };
  function step(): number {
    const examination = examine({ ...options, read, rejection: undefined });
    const works = examination.findings.flatMap(pick).map(({ work }) => work);
    for (const batch of [...batchesOf(works), ...works.slice(0, MAX_SINGLES).map((work) => [work])]) {
      const [{ file } = { file: '' }] = batch;
      const bytes = attempt(examination, batch);
      if (!bytes || sameBytes(bytes, read(file).bytes)) continue;
      files.set(file, bytes);
      return batch.length;
    }
    return 0;
  }

  let { count } = start;
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const mended = step();
    if (mended === 0) break;
    count += mended;
  }
  return { files, count };
}

export function applySafeFixes(
  options: ExamineOptions,
  start?: Repaired,
  isWanted: (problem: Problem) => boolean = () => true,
): Repaired {
  return applyFixes(
    options,
    ({ problem, remedies }) => remedies.filter(({ isSafe }) => isSafe && isWanted(problem)),
    start,
  );
}
