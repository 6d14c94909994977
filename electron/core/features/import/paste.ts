import { toJson } from '../../config/json.ts';
import { sourceOf } from '../../config/source.ts';
import { t } from '../../contract/messages/index.ts';
import { ProblemError, problem } from '../../contract/problem.ts';
import type { Entry } from './convert.ts';
import { concernsServers, entriesIn } from './document.ts';
import { failAt, parseJsonc, withoutBulk } from './jsonc.ts';
import { entriesInLinks } from './links.ts';
import { entriesInAddLines, entriesInBareLine } from './typed.ts';

const FENCED = /^[ \t]*(```+|~~~+)[^\n`]*\n([\s\S]*?)(?:^[ \t]*\1|(?![\s\S]))/gm;
const LEADING_COMMENTS = /^(?:\s+|\/\/.*|\/\*[\s\S]*?\*\/)*/;
const TOML = /^[ \t]*(?:\[{1,2}[\w"' .@:/-]+\]{1,2}[ \t]*(?:#.*)?$|(?:command|url|mcp_servers\S*)[ \t]*=)/m;
/** No README or command line is this long, and the patterns that read them are not made for more. */
const LONGEST_PROSE = 512 * 1024;

function fromToml(text: string, file: string | undefined): Entry[] | undefined {
  const source = sourceOf(file ?? t('import.pasted'), Buffer.from(text));
  if (source.problem) throw new ProblemError(source.problem);
  return entriesIn(toJson(source.table))?.map((entry) => ({ ...entry, dialect: 'codex' }));
}

/** Undefined if the text is in none of the forms that say outright that they are a server. */
function fromBlock(text: string, file: string | undefined): Entry[] | undefined {
  const start = text.replace(LEADING_COMMENTS, '');
  if (/^(?:\{|\[\s*[{\]])/.test(start)) return entriesIn(parseJsonc(text, file));
  if (/^"[^"\n]*"\s*:/.test(start)) return entriesIn(parseJsonc(`{${text}\n}`, file));
  if (text.length > LONGEST_PROSE) return undefined;
  if (TOML.test(text)) return fromToml(text, file);
  const entries = [...entriesInAddLines(text), ...entriesInLinks(text)];
  return entries.length > 0 ? entries : undefined;
}

/** Each block keeps its line numbers. One that is broken counts only if no other holds a server. */
function fromFences(text: string, fences: readonly RegExpExecArray[], file: string | undefined): Entry[] | undefined {
  const errors: unknown[] = [];
  const blocks = fences.map(({ index, 2: block }) => `${text.slice(0, index).replace(/[^\n]+/g, '')}\n${block}`);
  const readers = [...blocks.map((block) => () => fromBlock(block, file)), () => entriesInLinks(text)];
  const entries = readers.flatMap((read) => {
    try {
      return read() ?? [];
    } catch (error) {
      errors.push(error);
      return [];
    }
  });
  if (entries.length > 0) return entries;
  if (errors.length > 0) throw errors[0];
  const bare = blocks.flatMap(entriesInBareLine);
  return bare.length > 0 ? bare : undefined;
}

/** A client's file or a pasted text, without what only makes it slow or awkward to read. */
export async function tidied(whole: string, file?: string): Promise<string> {
  const text = (await withoutBulk(whole, concernsServers)).replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  if (text.includes('\0') || text.includes('\uFFFD')) failAt(problem('import-not-text'), file);
  // Web pages indent with no-break spaces.
  return text.replace(/^[\u00a0 ]+/gm, (indent) => ' '.repeat(indent.length));
}

/** The servers in whatever a README or a client's file holds. */
export async function entriesInText(whole: string, file?: string): Promise<Entry[]> {
  const text = await tidied(whole, file);
  if (!text.trim()) failAt(problem('import-empty'), file);
  const isProse = text.length <= LONGEST_PROSE;
  const fences = isProse ? [...text.matchAll(FENCED)] : [];
  const entries = fences.length > 0 ? fromFences(text, fences, file) : fromBlock(text, file);
  if (entries?.length === 0) failAt(problem('import-no-servers'), file);
  const found = entries ?? (isProse ? entriesInBareLine(text) : []);
  return found.length > 0 ? found : failAt(problem('import-not-a-config'), file);
}
