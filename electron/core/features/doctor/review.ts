import { createHash } from 'node:crypto';
import type { Reader } from '../../config/layers.ts';
import { isWritable } from '../../config/layers.ts';
import { type Config, loadConfig } from '../../config/load.ts';
import { readSource, sameBytes, sourceOf } from '../../config/source.ts';
import { sameValue, valueAt } from '../../config/toml/values.ts';
import type { History } from '../../config/writing/history.ts';
import { goodVersions, type Version } from '../../config/writing/last-good.ts';
import type { Plan } from '../../config/writing/plan.ts';
import type { DoctorReport } from '../../contract/commands/doctor.ts';
import { phrase } from '../../contract/messages/index.ts';
import type { Change } from '../../contract/outcome.ts';
import { type KeyPath, type Problem, refuse } from '../../contract/problem.ts';
import { lazy } from '../../system/lazy.ts';
import { type ExamineOptions, examine } from './examination.ts';
import type { Finding, Work } from './finding.ts';
import { applyFixes, applySafeFixes, type Repaired } from './safe-fixes.ts';

const MAX_VERSIONS_TRIED = 10;

export type ReviewOptions = Pick<ExamineOptions, 'remembered' | 'offeredBy' | 'variables' | 'rejection'> & {
  readonly home: string;
  readonly dataFolder: string;
  readonly history: History;
  /** Codex has loaded these very files. Where Patchbay finds errors all the same, Codex is right. */
  readonly isAccepted: boolean;
};

/** What there is to say about a config, and what can be done about it. */
export type Review = {
  report(): DoctorReport;
  planSafe(): Plan;
  /** The id may also be a problem's code, which stands for the first fix of each such problem. */
  planFix(id: string, storeKeys: (paths: readonly KeyPath[]) => Plan): Plan;
};

function readerOf({ sources }: Config, revised?: Pick<Version, 'file' | 'bytes'>): Reader {
  return (file) =>
    file === revised?.file
      ? sourceOf(file, revised.bytes)
      : (sources.find((source) => source.file === file) ?? readSource(file));
}

/** A hash of the problem and its fix, so that an id from an older report can never select another fix. */
function idOf(...parts: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest('hex').slice(0, 8);
}

function fixId({ code, params, place }: Problem, { label }: Finding['remedies'][number]): string {
  return idOf(code, params, place?.file, place?.path ?? place?.line, label);
}

function planOf(change: Change, files: Iterable<readonly [string, Buffer]>): Plan {
  return { change, rewrites: Array.from(files, ([file, bytes]) => ({ file, bytes })) };
}

function isError({ severity }: Problem): boolean {
  return severity === 'error';
}

/** The newest version of a file that does away with its errors, or with all errors. */
function lastGood(config: Config, errors: readonly Problem[], file: string, options: ReviewOptions): Version[] {
  const own = errors.filter(({ place }) => (place?.file ?? file) === file);
  const now = readerOf(config)(file);
  let tried = 0;
  for (const version of goodVersions(options.dataFolder, options.history, file)) {
    if (sameBytes(version.bytes, now.bytes)) return [];
    const read = readerOf(config, version);
    const { problems } = loadConfig(config.view, read);
    const keepsCause = own.some(
      ({ code, place }) =>
        (code === 'codex-rejects' || code === 'missing-file') &&
        place?.path &&
        sameValue(valueAt(read(file).table, place.path), valueAt(now.table, place.path)),
    );
    const mendsAll = config.problems.length > 0 && problems.length === 0;
    const mendsOwn = own.length > 0 && problems.every(({ place }) => place?.file !== file);
    if (!keepsCause && (mendsAll || mendsOwn)) return [version];
    if (++tried === MAX_VERSIONS_TRIED) break;
  }
  return [];
}

/** Why Codex cannot load a config, each cause named as closely as it can be. */
export function causesOf(config: Config, rejection: Problem | undefined): Problem[] {
  const { findings } = examine({ view: config.view, read: readerOf(config), rejection });
  return findings.map(({ problem }) => problem).filter(isError);
}

export function warningsOf(config: Config, options: Pick<ExamineOptions, 'offeredBy' | 'variables'>): Problem[] {
  const { findings } = examine({ ...options, view: config.view, read: readerOf(config) });
  return findings.map(({ problem }) => problem).filter((problem) => !isError(problem));
}

export function reviewConfig(config: Config, options: ReviewOptions): Review {
  const examineOptions = { ...options, view: config.view, read: readerOf(config) };
  const examination = examine(examineOptions);
  const findings = examination.findings.map(
    (finding): Finding =>
      options.isAccepted && isError(finding.problem)
        ? { problem: { ...finding.problem, severity: 'warning' }, remedies: [] }
        : finding,
  );
  const errors = findings.map(({ problem }) => problem).filter(isError);
  const versions = lazy(() =>
    (errors.length > 0 ? config.layers.filter(isWritable) : [])
      .flatMap(({ file }) => lastGood(config, errors, file, options))
      .map((version) => ({ ...version, fix: idOf(version.file, version.at) })),
  );

  const alike = (code: string): Finding[] =>
    findings.filter(({ problem, remedies }) => problem.code === code && remedies.length > 0);
  const withId = (id: string): Work | undefined =>
    findings.flatMap(({ problem, remedies }) => remedies.filter((remedy) => fixId(problem, remedy) === id))[0]?.work;

  function applyOne(work: Work): Repaired {
    return { files: new Map([[work.file, examination.apply([work]) ?? refuse('repair-waits')]]), count: 1 };
  }

  function applyAlike(code: string): Repaired {
    return applyFixes(examineOptions, ({ problem, remedies }) => (problem.code === code ? remedies.slice(0, 1) : []));
  }

  return {
    report: () => ({
      loads: errors.length === 0,
      problems: findings.map(({ problem, remedies }) => ({
        ...problem,
        fixes: remedies.map((remedy) => ({ id: fixId(problem, remedy), label: remedy.label })),
      })),
      safe: findings.flatMap(({ problem, remedies }) =>
        remedies.filter(({ isSafe }) => isSafe).map((remedy) => fixId(problem, remedy)),
      ),
      alike: [...new Set(findings.map(({ problem }) => problem.code))]
        .map((code) => ({ code, count: alike(code).length }))
        .filter(({ count }) => count > 1),
      lastGood: versions().map(({ file, at, fix }) => ({ file, at, fix })),
    }),

    planSafe() {
      const { files, count } = applySafeFixes(examineOptions, undefined, (one) => !options.isAccepted || !isError(one));
      return planOf(phrase('change.repaired', { count }), files);
    },

    planFix(id, storeKeys) {
      const version = versions().find(({ fix }) => fix === id);
      if (version) return planOf(phrase('change.restored'), [[version.file, version.bytes]]);
      const work = withId(id);
      const works = work ? [work] : alike(id).flatMap(({ remedies }) => remedies[0]?.work ?? []);
      if (works.length === 0) refuse('unknown-repair', { id });
      const keys = works.flatMap((one) => (one.kind === 'store' ? [one.path] : []));
      if (keys.length > 0) return { ...storeKeys(keys), change: phrase('change.repaired', { count: keys.length }) };
      const chosen = work ? applyOne(work) : applyAlike(id);
      if (chosen.count === 0) refuse('repair-waits');
      // Settings that Codex ignored until now may hold mistakes, and a config that loads has to stay that way.
      const { files } = config.problems.length > 0 ? chosen : applySafeFixes(examineOptions, chosen, isError);
      return planOf(phrase('change.repaired', { count: works.length }), files);
    },
  };
}
