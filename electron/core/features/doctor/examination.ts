import { knownStacks } from '../../config/known-views.ts';
import type { Reader, Stack, View } from '../../config/layers.ts';
import { isWritable } from '../../config/layers.ts';
import type { Config } from '../../config/load.ts';
import { loadConfig } from '../../config/load.ts';
import { brokenBySharing } from '../../config/plans/sharing-obstacles.ts';
import { lineOf } from '../../config/toml/locate.ts';
import { valueAt } from '../../config/toml/values.ts';
import type { CodexVariables } from '../../config/variables.ts';
import { unshared } from '../../config/wrappers/pin.ts';
import { wrappersIn } from '../../config/wrappers/rewrap.ts';
import type { Problem } from '../../contract/problem.ts';
import { lazy } from '../../system/lazy.ts';
import type { Finding, Work } from './finding.ts';
import { choice, type KeyEdit, type Mistake } from './finding.ts';
import { applyKeyEdits } from './key-edits.ts';
import { type Reading, readThrough } from './reading.ts';
import { explainFault } from './settings/faults.ts';
import { findMisleading, type OfferedTools } from './settings/misleading.ts';
import { explainRejection } from './settings/outside.ts';
import { splicedText } from './syntax/lines.ts';

/** Shared servers that would start if they were not shared. */
function findBrokenSharing(config: Config, known: () => Stack[], home: string): Mistake[] {
  return config.servers.flatMap(({ name }) => {
    const layer = config.layers.find((one) => wrappersIn(one, name).launcher);
    const problem = layer && brokenBySharing(config, name, known);
    if (!layer || !problem) return [];
    const plain = unshared(layer, name, home);
    const edits = ['command', 'args', 'cwd'].flatMap((key): KeyEdit[] => {
      const path = ['mcp_servers', name, key];
      const value = valueAt(plain.table, path);
      if (value === valueAt(layer.table, path)) return [];
      return [value === undefined ? { op: 'remove', path } : { op: 'set', path, value }];
    });
    const remedies = [choice(edits, 'remedy.unshare')];
    return { file: layer.file, path: ['mcp_servers', name, 'command'], problem, remedies };
  });
}

export type ExamineOptions = {
  readonly view: View;
  readonly read: Reader;
  /** Project folders besides those that Codex lists. */
  readonly remembered?: readonly string[];
  /** The user's home folder, by which a fix knows the `cwd` of a pin. Problems are found without it. */
  readonly home?: string;
  readonly offeredBy?: OfferedTools;
  readonly variables?: CodexVariables;
  /** Codex's own error about these very files. */
  readonly rejection?: Problem;
};

export type Examination = {
  /** Errors first, and then in the order of the layers and their lines. */
  readonly findings: readonly Finding[];
  /** A file's bytes after edits of one kind and one base. Undefined if an ambiguous flaw has to be fixed first. */
  apply(works: readonly Work[]): Buffer | undefined;
};

function findingOf(
  { file, path, problem, remedies, holdsKey }: Mistake,
  readingOf: (file: string) => Reading,
): Finding {
  const reading = readingOf(file);
  return {
    problem: reading.place({ ...problem, place: { file, path } }, lineOf(reading.source.text, path)),
    remedies: holdsKey
      ? [choice({ file, kind: 'store', path }, 'remedy.store-key')]
      : remedies.map(({ label, isSafe, work: edits, file: other = file }) => ({
          label,
          // A key that looks unused may belong to the other side of an unresolved merge conflict.
          isSafe: isSafe && (reading.isCertain || edits.every(({ op }) => op !== 'comment-out')),
          work: { file: other, kind: 'keys', edits },
        })),
  };
}

/** Codex reports only its first error. It is added to Patchbay's own findings only if it is about something else. */
function rejectionFindings(
  config: Config,
  rejection: Problem,
  own: readonly Finding[],
  readingOf: (file: string) => Reading,
): Finding[] {
  const errors = own.filter(({ problem }) => problem.severity === 'error').map(({ problem }) => problem);
  if (errors.some(({ place }) => !place?.path)) return [];
  const mistake = explainRejection(config, rejection);
  if (!mistake) return errors.length > 0 ? [] : [{ problem: rejection, remedies: [] }];
  // For a fault of the merged config, Codex points at the start of a file.
  const isVague = errors.length > 0 && /transport|mcp_servers/.test(String(rejection.params.reason));
  if (isVague || errors.some(({ place }) => place?.path?.[0] === mistake.path[0])) return [];
  return [findingOf(mistake, readingOf)];
}

function ordered(findings: readonly Finding[], { sources }: Config): Finding[] {
  const layerOf = ({ place }: Problem): number => sources.findIndex(({ file }) => file === place?.file);
  return findings.toSorted(
    ({ problem: a }, { problem: b }) =>
      a.severity.localeCompare(b.severity) || layerOf(a) - layerOf(b) || (a.place?.line ?? 0) - (b.place?.line ?? 0),
  );
}

/** Every problem of the files in view, also those that lie behind one at which Codex would stop. */
export function examine({
  view,
  read,
  remembered = [],
  home = '',
  offeredBy = () => null,
  variables = () => undefined,
  rejection,
}: ExamineOptions): Examination {
  const readings = new Map<string, Reading>();
  function readingOf(file: string): Reading {
    const reading = readings.get(file) ?? readThrough(read(file));
    readings.set(file, reading);
    return reading;
  }
  const config = loadConfig(view, (file) => readingOf(file).source);
  const known = lazy(() => knownStacks(config, remembered, read));

  const inText = [...new Set(config.sources.map(({ file }) => file))].flatMap((file) => {
    const { findings } = readingOf(file);
    if (!config.ignored.some((layer) => layer.file === file)) return findings;
    // Codex requires only that an untrusted project's file is readable text.
    return read(file).problem?.code === 'not-utf8' ? findings.slice(0, 1) : [];
  });
  // A line that had to be put aside may have held the transport.
  const hidesTransport = inText.some(
    ({ problem: { code, evidence } }) => code === 'toml-syntax' && /command|url/.test(evidence?.excerpt ?? ''),
  );
  const faults = config.faults.filter(({ problem }) => !hidesTransport || problem.code !== 'no-transport');
  const mistakes = [
    ...faults.map((fault) => explainFault(config, fault, known)),
    ...findMisleading(config, offeredBy, variables),
    ...findBrokenSharing(config, known, home),
  ];
  const unexplained = config.problems
    .filter(({ place }) => !place?.path)
    .map((problem) => ({
      problem: readingOf(problem.place?.file ?? '').place(problem, problem.place?.line),
      remedies: [],
    }));
  const own = [...inText, ...mistakes.map((mistake) => findingOf(mistake, readingOf)), ...unexplained];

  const writable = new Set([...config.layers, ...config.ignored].filter(isWritable).map(({ file }) => file));
  const findings = [...own, ...(rejection ? rejectionFindings(config, rejection, own, readingOf) : [])].map(
    ({ problem, remedies }) => ({ problem, remedies: remedies.filter(({ work }) => writable.has(work.file)) }),
  );
  return {
    findings: ordered(findings, config),
    apply(works) {
      const [first] = works;
      if (!first || first.kind === 'bytes') return first?.bytes;
      if (first.kind === 'store') return undefined;
      const { text, carryOver } = readingOf(first.file);
      if (first.kind === 'lines') {
        const splices = works.flatMap((work) => (work.kind === 'lines' ? work.splices : []));
        return carryOver(first.base.join(''), splicedText(first.base, splices));
      }
      const edits = works.flatMap((work) => (work.kind === 'keys' ? work.edits : []));
      return carryOver(text, applyKeyEdits(text, edits));
    },
  };
}
