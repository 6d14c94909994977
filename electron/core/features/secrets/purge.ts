import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { dotenvFile, isDotenv } from '../../config/dotenv-file.ts';
import { secretsInFile } from '../../config/held-secrets.ts';
import { maskToml } from '../../config/toml/mask.ts';
import { dotenvText } from '../../config/variables.ts';
import type { Entry, History } from '../../config/writing/history.ts';
import { finishInterrupted } from '../../config/writing/interrupted.ts';
import { lastGoodCopies } from '../../config/writing/last-good.ts';
import { markersFor, withTexts } from '../../config/writing/purged.ts';
import { writing } from '../../config/writing/replace.ts';
import type { Handlers } from '../../contract/commands/index.ts';
import type { Purged } from '../../contract/commands/secrets.ts';
import { MASK } from '../../contract/mask.ts';
import { ProblemError, problem, refuse } from '../../contract/problem.ts';
import { isAgreed } from '../../contract/questions.ts';
import type { Workspace } from '../../runtime/workspace/workspace.ts';
import { whenUnlocked } from '../../system/folder-lock.ts';
import { isPlain } from '../../system/harmless.ts';
import { echoesOf, SHORTEST_SECRET } from '../../system/masking.ts';
import { stageFile } from '../../system/staged-file.ts';
import { createPastSecrets } from './past-secrets.ts';

type Options = { readonly workspace: Workspace; readonly dataFolder: string; history(): History };

/** Where a server's echo of a secret can be: the log, what is remembered, and files that were set aside. */
const ECHOING_FILES: Readonly<Record<string, RegExp>> = {
  '.': /^patchbay\.log|^arguments\.json|\.damaged$/,
  servers: /\.json/,
  'tool-changes': /\.json/,
  history: /\.damaged$/,
  pending: /\.damaged$/,
};

/** A weak password can be a word that the file has for other reasons, so it goes only from lines that hold a secret. */
function withoutValue(text: string, file: string, value: string): string {
  return markersFor(value).reduce((sofar, [spelling, marker]) => {
    if (!sofar.includes(spelling)) return sofar;
    if (isDotenv(file) || !isPlain(value) || spelling.includes('\n')) return sofar.replaceAll(spelling, marker);
    const masked = maskToml(sofar).split('\n');
    return sofar
      .split('\n')
      .map((line, index) => (line === masked[index] ? line : line.replaceAll(spelling, marker)))
      .join('\n');
  }, text);
}

function withoutValues(text: string, file: string, values: readonly string[]): string {
  return values.reduce((sofar, value) => withoutValue(sofar, file, value), text);
}

function withoutEchoes(text: string, echoes: readonly string[]): string {
  return echoes.reduce((sofar, echo) => sofar.replaceAll(echo, MASK), text);
}

/** The entry without the values, or nothing if it holds none. */
function purgedEntry(entry: Entry, values: readonly string[], echoes: readonly string[]): Entry | undefined {
  const { revisions, ...rest } = withTexts(entry, (text, file) => withoutValues(text, file, values));
  const json = JSON.stringify(rest);
  const clean = withoutEchoes(json, echoes);
  const isSame = revisions.every(
    ({ before, after }, index) => before === entry.revisions[index]?.before && after === entry.revisions[index]?.after,
  );
  return isSame && clean === json ? undefined : { ...JSON.parse(clean), revisions };
}

function echoingFiles(dataFolder: string): string[] {
  return Object.entries(ECHOING_FILES).flatMap(([name, pattern]) => {
    const folder = join(dataFolder, name);
    const found = existsSync(folder) ? readdirSync(folder, { withFileTypes: true }) : [];
    return found.flatMap((one) => (one.isFile() && pattern.test(one.name) ? join(folder, one.name) : []));
  });
}

function entriesIn(history: History): Entry[] {
  return Array.from(history.walk(), ({ reverted: _, ...entry }) => entry);
}

/** How much of Patchbay's folder holds the values, and the way to take them out. */
function planPurge(
  { dataFolder, history }: Omit<Options, 'workspace'>,
  entries: readonly Entry[],
  unwanted: readonly string[],
): Pick<Purged, 'entries' | 'otherFiles'> & { run(): void } {
  const values = unwanted.toSorted((a, b) => b.length - a.length);
  const copies = lastGoodCopies(dataFolder);
  const echoes = echoesOf(values.filter((value) => !isPlain(value)));

  const revised = entries.flatMap((entry) => purgedEntry(entry, values, echoes) ?? []);
  const stale = copies.filter(({ copy, text }) => text !== undefined && withoutValues(text, copy, values) !== text);
  const cleaned = (echoes.length > 0 ? echoingFiles(dataFolder) : []).flatMap((file) => {
    const text = readFileSync(file, 'utf8');
    const clean = withoutEchoes(text, echoes);
    return clean === text ? [] : { file, clean };
  });
  function run(): void {
    // Storing an entry anew also drops the untouched lines of `.env`, which version 0.1 kept.
    const withDotenv = entries.filter(({ revisions }) => revisions.some(({ file }) => isDotenv(file)));
    for (const entry of new Map([...withDotenv, ...revised].map((one) => [one.id, one])).values())
      history().replace(entry);
    for (const { copy } of [...stale, ...copies.filter(({ text }) => text === undefined)])
      rmSync(copy, { recursive: true, force: true });
    for (const { file, clean } of cleaned) stageFile(file, clean, { flush: true }).commit();
  }
  return { entries: revised.length, otherFiles: stale.length + cleaned.length, run };
}

/** For values that are safe in the keychain, so that there is nothing to ask. */
export async function purgeValues(options: Options, values: readonly string[]): Promise<void> {
  const { workspace, dataFolder, history } = options;
  const long = values.filter(({ length }) => length >= SHORTEST_SECRET);
  const purge = (): void => writing(dataFolder, planPurge(options, entriesIn(history()), long).run);
  if (!(await whenUnlocked(workspace.config().view.codexHome, purge))) refuse('file-busy', { file: dataFolder });
}

export function purgeHandlers({ workspace, dataFolder, history }: Options): Pick<Handlers<'secrets'>, 'secrets.purge'> {
  const pastSecrets = createPastSecrets();

  /** What there is to purge, and the way to do it. */
  function prepare(server: string): { purged: Purged; run(): void } {
    const { view, layers } = workspace.config();
    const entries = entriesIn(history());
    const configs = [...layers, ...lastGoodCopies(dataFolder)].map(({ text = '' }) => text);
    const past =
      pastSecrets(server, entries, { configs, dotenv: dotenvText(view.codexHome) }) ??
      refuse('purge-unknown-server', { server });

    // A value that is still in a config file would be back with the next edit.
    const files = new Set([...layers, ...entries.flatMap(({ revisions }) => revisions)].map(({ file }) => file));
    const inConfig = new Set([...files].filter((file) => !isDotenv(file)).flatMap(secretsInFile));
    const values = past.filter((value) => !inConfig.has(value));
    const { run, ...counts } = planPurge({ dataFolder, history }, entries, values);
    const inDotenv = new Set(secretsInFile(dotenvFile(view.codexHome)));
    const purged = {
      ...counts,
      lastCopies: values.filter(
        (value) => !inDotenv.has(value) && entries.some((entry) => purgedEntry(entry, [value], [])),
      ).length,
      inConfig: past.length - values.length,
    };
    return { purged, run };
  }

  return {
    async 'secrets.purge'({ server, dryRun, ...consent }) {
      const { purged } = prepare(server);
      if (dryRun) return purged;
      const question = problem('confirm-purge', { server, count: purged.lastCopies });
      if (purged.lastCopies > 0 && !isAgreed(question, consent)) throw new ProblemError(question);
      const { codexHome } = workspace.config().view;
      const done = await whenUnlocked(codexHome, () => {
        finishInterrupted(history());
        const latest = prepare(server);
        writing(dataFolder, latest.run);
        return latest.purged;
      });
      return done?.value ?? refuse('file-busy', { file: dataFolder });
    },
  };
}
