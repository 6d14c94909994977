import { isPastLimit, onLine, type Source, sourceOf } from '../../config/source.ts';
import { splitLines } from '../../config/toml/hunks.ts';
import { revertLines } from '../../config/toml/revert.ts';
import type { Problem } from '../../contract/problem.ts';
import type { Finding, Flaw } from './finding.ts';
import { findBrokenStatements, findEscapedPaths, MAX_FLAWS } from './syntax/broken-statements.ts';
import { findConflicts } from './syntax/conflicts.ts';
import { decode } from './syntax/encoding.ts';
import { compatible, spliceLines } from './syntax/lines.ts';
import { findRedefinitions } from './syntax/redefinitions.ts';
import { isSound } from './syntax/statements.ts';

/** Mending one flaw can uncover another, so the text is read again, up to this many times. */
const MAX_PASSES = 12;

/** A file as it would read with the flaws in its text mended in memory. */
export type Reading = {
  readonly source: Source;
  readonly findings: readonly Finding[];
  /** No flaw had to be guessed at. */
  readonly isCertain: boolean;
  /** The mended text, without a byte order mark. */
  readonly text: string;
  /** Puts a problem on the line of the file that a line of the mended text stands for. */
  place(cause: Problem, line: number | undefined): Problem;
  /** Applies the change from `base` to `changed` to the real file, unless an ambiguous flaw has to be fixed first. */
  carryOver(base: string, changed: string): Buffer | undefined;
};

function nextFlaws(lines: readonly string[]): Flaw[] {
  if (isSound(lines.join(''))) return findEscapedPaths(lines).filter(({ remedies }) => remedies[0]?.isSafe);
  for (const find of [findConflicts, findBrokenStatements, findRedefinitions]) {
    const flaws = find(lines);
    if (flaws.length > 0) return flaws;
  }
  return [];
}

export function readThrough(onDisk: Source): Reading {
  const { file } = onDisk;
  const { bytes, text: asRead } = isPastLimit(onDisk) ? sourceOf(file, null) : onDisk;
  const { text: decoded, flaw: encoding } = bytes && onDisk.problem ? decode(bytes) : { text: asRead };
  const bom = decoded.startsWith('\uFEFF') ? '\uFEFF' : '';
  const original = decoded.slice(bom.length);
  let lines = splitLines(original);
  let origins = lines.map((_, index) => index);
  const placeAt = (cause: Problem, line: number | undefined): Problem =>
    onLine(cause, { file, text: original }, line === undefined ? undefined : (origins[line] ?? line) + 1);

  const findings: Finding[] = [];
  if (encoding) {
    const { line, problem, remedy } = encoding;
    findings.push({
      problem: placeAt(problem, line),
      remedies: [{ ...remedy, work: { file, kind: 'bytes', bytes: remedy.work } }],
    });
  }
  const isCertain = (some: readonly Finding[]): boolean => some.every(({ remedies }) => remedies[0]?.isSafe);
  /** For each intermediate text, whether it was reached without a guess. */
  const certainty = new Map([[original, isCertain(findings)]]);
  const assumed = ({ remedies }: Flaw): Flaw['remedies'][number]['work'] => remedies[0]?.work ?? [];

  const findingOf = ({ line, problem, remedies }: Flaw): Finding => ({
    problem: placeAt(problem, line),
    remedies: remedies.map((one) => ({ ...one, work: { file, kind: 'lines', base: lines, splices: one.work } })),
  });

  for (let pass = 0; pass < MAX_PASSES && findings.length < MAX_FLAWS; pass++) {
    const base = lines;
    const flaws = compatible(nextFlaws(base), assumed);
    if (flaws.length === 0) break;
    findings.push(...flaws.map(findingOf));
    const mended = spliceLines(base, flaws.flatMap(assumed));
    lines = mended.map(({ text }) => text);
    origins = mended.map(({ from }) => origins[from] ?? from);
    certainty.set(lines.join(''), isCertain(findings));
  }

  const text = lines.join('');
  // Such a string is valid TOML, so its fix is not applied in memory, and other fixes do not wait for it.
  const doubts = findEscapedPaths(lines).slice(0, MAX_FLAWS).map(findingOf);
  return {
    source: findings.length > 0 ? sourceOf(file, Buffer.from(text)) : onDisk,
    findings: [...findings, ...doubts],
    isCertain: isCertain(findings),
    text,
    place: (cause, line) => placeAt(cause, line === undefined ? undefined : line - 1),
    carryOver(base, changed) {
      if (!certainty.get(original)) return undefined;
      const alone = base === original ? changed : revertLines({ before: original, after: base }, changed);
      const result = alone ?? (certainty.get(base) ? changed : undefined);
      return result === undefined ? undefined : Buffer.from(bom + result);
    },
  };
}
