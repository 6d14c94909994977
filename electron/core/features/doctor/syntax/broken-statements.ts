import { stringify, TomlError } from 'smol-toml';
import { hasTransport } from '../../../config/entries.ts';
import { syntaxProblem } from '../../../config/source.ts';
import { eolOf } from '../../../config/toml/document.ts';
import { splitLines } from '../../../config/toml/hunks.ts';
import { isTable, valueAt } from '../../../config/toml/values.ts';
import { type KeyPath, problem, warning } from '../../../contract/problem.ts';
import { choice, type Flaw, safe } from '../finding.ts';
import { hasEscapedPath, mendEscapedPaths } from './backslashes.ts';
import { commentLines } from './lines.ts';
import { definitionsOf, isSound, parseFragment, type Statement, statementsOf } from './statements.ts';
import { type Typo, typos } from './typos.ts';

/** The most errors reported at once. The rest show up when these are fixed. */
export const MAX_FLAWS = 1000;
const LONGEST_MENDED = 20_000;

function firstChange({ start, text }: Statement, mended: string): number {
  const after = splitLines(mended);
  return start + splitLines(text).findIndex((line, index) => line !== after[index]);
}

function typoIn(statement: Statement): Flaw | undefined {
  if (statement.text.length > LONGEST_MENDED) return undefined;
  let first: Typo | undefined;
  let isSafe = true;
  let { text } = statement;
  for (const typo of typos) {
    const before = text;
    text = typo.mend(before);
    if (text === before) continue;
    first ??= typo;
    const others = typo.otherReadings?.(before) ?? [];
    isSafe &&= others.length === 0 && !typo.isGuess?.(before);
    if (!isSound(text)) continue;
    const readings = [{ label: first.label, text }, ...others.filter((other) => isSound(other.text))];
    return {
      line: firstChange(statement, text),
      problem: { code: first.code, params: {}, severity: 'error' },
      remedies: readings.map(({ label, text }) => ({
        label: { key: label, params: {} },
        isSafe,
        work: [{ ...statement, text }],
      })),
    };
  }
  return undefined;
}

/** The servers of another client's JSON, as TOML. */
function convertJson(text: string): string | undefined {
  try {
    const json = JSON.parse(/^\s*\{/.test(text) ? text : `{${text.trimEnd().replace(/,$/, '')}}`);
    const servers = valueAt(json, ['mcpServers']) ?? valueAt(json, ['servers']) ?? json;
    return isTable(servers) && Object.values(servers).some(hasTransport)
      ? stringify({ mcp_servers: servers })
      : undefined;
  } catch {
    return undefined;
  }
}

function jsonIn({ start, end, text }: Statement, lines: readonly string[]): Flaw | undefined {
  const toml = /^\s*[{"]/.test(text) && convertJson(text);
  if (!toml) return undefined;
  // At the end, the new headers cannot capture the keys that follow the JSON.
  const added = `\n\n${toml}`.slice(lines.at(-1)?.endsWith('\n') ? 1 : 0).replaceAll('\n', eolOf(text) ?? '\n');
  const aside = commentLines(lines, start, end);
  const appended = { start: lines.length, end: lines.length, text: added, origin: start };
  return {
    line: start,
    problem: problem('pasted-json'),
    remedies: [choice([aside], 'remedy.comment-out'), choice([aside, appended], 'remedy.convert-json')],
  };
}

function isHeader({ text }: Statement): boolean {
  return /^\s*\[/.test(text);
}

/** The statements that are not TOML even by themselves. */
export function findBrokenStatements(lines: readonly string[]): Flaw[] {
  const statements = statementsOf(lines.join(''));
  const flaws: Flaw[] = [];
  let coveredUntil = 0;
  for (const [index, statement] of statements.entries()) {
    const { start, text } = statement;
    const error = start >= coveredUntil && flaws.length < MAX_FLAWS && parseFragment(text);
    if (!(error instanceof TomlError)) continue;
    const known = jsonIn(statement, lines) ?? typoIn(statement);
    // Without their header, keys would join the table above.
    const takesKeys = !known && isHeader(statement);
    coveredUntil = takesKeys ? (statements.slice(index + 1).find(isHeader)?.start ?? lines.length) : statement.end;
    flaws.push(
      known ?? {
        line: Math.min(start + error.line, statement.end) - 1,
        problem: syntaxProblem(error),
        remedies: [choice([commentLines(lines, start, coveredUntil)], 'remedy.comment-out')],
      },
    );
  }
  return flaws;
}

function takesOnlyPaths([root, , key, ...rest]: KeyPath): boolean {
  return root === 'projects' || (rest.length === 0 && (key === 'command' || key === 'cwd'));
}

/** Finds paths with valid but unintended escapes. Only in servers and projects: elsewhere `"A:\n"` is likely prose. */
export function findEscapedPaths(lines: readonly string[]): Flaw[] {
  if (!lines.some(hasEscapedPath)) return [];
  return definitionsOf(lines.join('')).flatMap(({ start, end, text, path }) => {
    if (path[0] !== 'mcp_servers' && path[0] !== 'projects') return [];
    const isPath = takesOnlyPaths(path);
    const mended = mendEscapedPaths(text, !isPath);
    if (mended === text || !isSound(mended)) return [];
    const remedy = safe(choice([{ start, end, text: mended }], 'remedy.literal-backslashes'), isPath);
    return { line: firstChange({ start, end, text }, mended), problem: warning('escapes-in-path'), remedies: [remedy] };
  });
}
