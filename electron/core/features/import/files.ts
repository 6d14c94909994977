import { existsSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import type { Origin } from '../../contract/import.ts';
import { type Problem, ProblemError, problemOf } from '../../contract/problem.ts';
import type { Json } from '../../contract/reports.ts';
import { checkSize, readProblem } from '../../system/bounded-file.ts';
import type { ClientFile } from './clients.ts';
import type { Entry } from './convert.ts';
import { entriesIn } from './document.ts';
import { parseJsonc } from './jsonc.ts';
import { objectOr, textsIn } from './offer.ts';
import { type Reading, readServers, tidied } from './paste.ts';

const MAX_MEGABYTES = 256;

/** Unlike a config file, this one may be a pipe, or so large that waiting for it would hold up the window. */
async function readText(file: string): Promise<string> {
  try {
    checkSize(file, (await stat(file)).size, MAX_MEGABYTES);
    return await readFile(file, 'utf8');
  } catch (error) {
    throw new ProblemError(readProblem(file, error));
  }
}

async function readDocument(file: string): Promise<Json> {
  const text = existsSync(file) ? await tidied(await readText(file), file) : '';
  return text.trim() ? parseJsonc(text, file) : {};
}

function from(origin: Origin, entry: Entry): Entry {
  const dialect = origin.client === 'gemini' ? 'gemini' : entry.dialect;
  return { ...entry, dialect, origin: { ...origin, ...entry.origin } };
}

export async function entriesInFile(origin: Origin & { file: string }): Promise<Reading> {
  const { entries, problems } = await readServers(await readText(origin.file), origin.file);
  return { entries: entries.map((entry) => from(origin, entry)), problems };
}

/** The servers that a client has switched off in another file than the one that defines them. */
async function switchedOff({ client, project }: ClientFile, user: ClientFile, document: Json): Promise<string[]> {
  if (client === 'claude-code' && project !== undefined) {
    // `relative` sees through the slashes and the letter case of a key on Windows.
    return Object.entries(objectOr(objectOr(document).projects)).flatMap(([key, settings]) =>
      relative(key, project) === '' ? textsIn(objectOr(settings).disabledMcpjsonServers) : [],
    );
  }
  if (client !== 'gemini') return [];
  const switches = await readDocument(join(dirname(user.file), 'mcp-server-enablement.json'));
  return Object.entries(objectOr(switches)).flatMap(([name, state]) => (objectOr(state).enabled === false ? name : []));
}

/** A file that is missing or names no server is no problem, and a broken one does not hide the others. */
export async function findEntries(files: readonly ClientFile[]): Promise<Reading> {
  const entries: Entry[] = [];
  const problems: Problem[] = [];
  const documents = new Map<ClientFile, Json>();
  for (const found of files) {
    try {
      const document = await readDocument(found.file);
      documents.set(found, document);
      const user = files.find(({ client }) => client === found.client) ?? found;
      const own = entriesIn(document) ?? [];
      const off = own.length > 0 ? await switchedOff(found, user, documents.get(user) ?? {}) : [];
      entries.push(...own.map((entry) => from(found, { ...entry, isOff: entry.isOff || off.includes(entry.name) })));
    } catch (error) {
      problems.push(problemOf(error));
    }
  }
  return { entries, problems };
}
