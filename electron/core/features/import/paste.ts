import { stripVTControlCharacters } from 'node:util';
import { toJson } from '../../config/json.ts';
import { sourceOf } from '../../config/source.ts';
import { t } from '../../contract/messages/index.ts';
import { type Problem, ProblemError, problem, warning } from '../../contract/problem.ts';
import type { Entry } from './convert.ts';
import { concernsServers, entriesIn, suggestName } from './document.ts';
import { failAt, parseJsonc, withoutBulk, withoutEllipses } from './jsonc.ts';
import { entriesInLinks } from './links.ts';
import { objectOr } from './offer.ts';
import { type Block, blocksOf, type Part } from './parts.ts';
import { addLinesIn, entriesAdded, entryOfCommand, kindOfStatement, type Shell, shellAfter } from './typed.ts';
import { entriesInYaml } from './yaml.ts';

/** The servers of a text, and what else it holds that could have been one. */
export type Reading = { readonly entries: readonly Entry[]; readonly problems: readonly Problem[] };

/** What one part came to. `bare` is a command or an address that nothing calls a server. */
type Finding =
  | { readonly kind: 'named' | 'bare'; readonly entries: readonly Entry[] }
  | { readonly kind: 'setup' | 'unread'; readonly line: number }
  | { readonly kind: 'broken'; readonly problem: Problem };

/** No README is this long or has this many parts, and the patterns that read them are not made for more. */
const LONGEST_PROSE = 512 * 1024;
const MOST_PARTS = 5000;
const LINES_NAMED = 8;

function inDocument({ kind, text, line }: Part, file: string | undefined): Entry[] | undefined {
  if (kind === 'json') {
    const json = withoutEllipses(text.startsWith('"') ? `{${text}\n}` : text.replace(/,$/, ''));
    return entriesIn(parseJsonc(json, file, line));
  }
  if (kind === 'yaml') return entriesInYaml(text, file, line);
  // Citations and Nix look like TOML at first, and their faults as TOML are of no interest.
  if (!/mcp_?servers|^[ \t]*(?:command|url) *=(?! *\{)/im.test(text)) return undefined;
  const source = sourceOf(file ?? t('import.pasted'), Buffer.from('\n'.repeat(line - 1) + text));
  if (source.problem) throw new ProblemError(source.problem);
  return entriesIn(toJson(source.table))?.map((entry) => ({ ...entry, dialect: 'codex' }));
}

function findingsIn({ parts, isProse }: Block, file: string | undefined, isCommand: boolean): Finding[] {
  let shell: Shell = { env: {} };
  /** The lines that have set up `shell` and that no command has used yet. */
  let waiting: Finding[] = [];

  function read(part: Part): Finding | undefined {
    const { text, line } = part;
    if (part.kind !== 'statement') {
      const entries = inDocument(part, file);
      return entries ? { kind: 'named', entries } : { kind: 'unread', line };
    }
    const linked = entriesInLinks(text);
    if (linked.length > 0) return { kind: 'named', entries: linked };
    const kind = kindOfStatement(text, isCommand ? 'declared' : parts.length === 1 ? 'alone' : 'among');
    if (kind === 'add') return { kind: 'named', entries: entriesAdded(text) };
    const quoted = kind === 'unread' ? addLinesIn(text) : [];
    if (quoted.length > 0) return { kind: 'named', entries: quoted.flatMap(entriesAdded) };
    if (isProse) return undefined;
    if (kind === 'setup' || kind === 'unread') return { kind, line };
    if (kind === 'command') {
      const entry = entryOfCommand(text, shell);
      waiting = [];
      return { kind: 'bare', entries: [entry] };
    }
    shell = shellAfter(text, shell);
    waiting.push({ kind: 'setup', line });
    return undefined;
  }

  const findings = parts.flatMap((part): Finding | Finding[] => {
    try {
      return read(part) ?? [];
    } catch (error) {
      if (!(error instanceof ProblemError)) throw error;
      const place = error.problem.place ?? (parts.length > 1 || part.line > 1 ? placeOf(part, file) : undefined);
      return { kind: 'broken', problem: { ...error.problem, ...(place && { place }) } };
    }
  });
  return [...findings, ...waiting];
}

function placeOf({ line }: Part, file: string | undefined): Problem['place'] {
  return { file: file ?? t('import.pasted'), line };
}

/** Instructions show one server for many apps and in many ways. The first is taken, and the others are offered. */
function entriesOf(findings: readonly Finding[]): Entry[] {
  const groups = (['named', 'bare'] as const).flatMap((kind) => findings.filter((one) => one.kind === kind));
  const hasNamed = findings.some((one) => one.kind === 'named' && one.entries.length > 0);
  const names = new Set<string>();
  const namesOf = ({ name, fields }: Entry): string[] =>
    [name, suggestName(objectOr(fields))].map((one) => one.toLowerCase().replace(/.*\/|mcp|[\W_]/g, '') || one);
  // `shelf-remote` after `shelf` is the same server.
  const isKnown = (name: string): boolean =>
    names.has(name) || [...name.slice(0, 64)].some((_, length) => length > 3 && names.has(name.slice(0, length)));
  return groups.flatMap((group) => {
    const entries = ('entries' in group ? group.entries : []).map((entry) => ({
      ...entry,
      isAlternative: (group.kind === 'bare' && hasNamed) || namesOf(entry).some(isKnown),
    }));
    for (const name of entries.flatMap(namesOf)) names.add(name);
    return entries;
  });
}

function linesOf(findings: readonly Finding[], kind: 'setup' | 'unread'): Problem[] {
  const all = findings.flatMap((one) => (one.kind === kind ? one.line : [])).sort((one, other) => one - other);
  const lines = (all.length > LINES_NAMED ? [...all.slice(0, LINES_NAMED - 2), '…', all.at(-1)] : all).join(', ');
  return all.length > 0 ? [warning(`import-lines-${kind}`, { lines, count: all.length })] : [];
}

/** A client's file or a pasted text, without what only makes it slow or awkward to read. */
export async function tidied(whole: string, file?: string): Promise<string> {
  const text = (await withoutBulk(whole, concernsServers)).replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  if (text.includes('\0') || text.includes('\uFFFD')) failAt(problem('import-not-text'), file);
  if (text.length > LONGEST_PROSE) return text;
  // Terminals colour their text, and web pages lay it out with no-break spaces.
  return stripVTControlCharacters(text).replace(/"(?:\\.|[^"\\\n])*"|'[^'\n]*'|\u00a0/g, (found) =>
    found === '\u00a0' ? ' ' : found,
  );
}

function blocksIn(text: string): Block[] {
  if (text.length > LONGEST_PROSE)
    return /^\s*[{/]/.test(text) ? [{ parts: [{ kind: 'json', text, line: 1 }], isProse: false }] : [];
  const blocks = blocksOf(text);
  return blocks.flatMap(({ parts }) => parts).length > MOST_PARTS ? [] : blocks;
}

/** Reads whatever a README or a client's file holds. With `isCommand`, the user has said that a line is a command. */
export async function readServers(whole: string, file?: string, isCommand = false): Promise<Reading> {
  const text = await tidied(whole, file);
  if (!text.trim()) failAt(problem('import-empty'), file);
  const findings = blocksIn(text).flatMap((block) => findingsIn(block, file, isCommand));
  const entries = entriesOf(findings);
  const broken = findings.flatMap((one) => (one.kind === 'broken' ? one.problem : []));
  if (entries.length > 0)
    return { entries, problems: [...broken, ...linesOf(findings, 'unread'), ...linesOf(findings, 'setup')] };
  if (broken[0]) throw new ProblemError(broken[0]);
  const has = (kind: Finding['kind']): boolean => findings.some((one) => one.kind === kind);
  return failAt(
    problem(has('named') ? 'import-no-servers' : has('setup') ? 'import-only-setup' : 'import-not-a-config'),
    file,
  );
}
