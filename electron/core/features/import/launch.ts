import { existsSync, readFileSync } from 'node:fs';
import { isAbsolute, join, resolve } from 'node:path';
import { applyDotenv } from '../../config/dotenv.ts';
import { BARE, BRACED, variableIn } from '../../config/placeholders.ts';
import { samplesIn } from '../../config/samples.ts';
import { isFolderSample } from '../../contract/import.ts';
import { spellPath } from '../../contract/key-path.ts';
import { phrase } from '../../contract/messages/index.ts';
import { refuse } from '../../contract/problem.ts';
import type { Json } from '../../contract/reports.ts';
import { maskWord } from '../../system/mask-words.ts';
import { containerRun } from './containers.ts';
import { definitionOf } from './definition.ts';
import { compact, isObject, objectOr, type Settings, textsIn } from './offer.ts';
import type { Filler } from './placeholders.ts';

/** `folder` is the one that the other client starts the server in, where that is known. */
export type Launch = {
  readonly name: string;
  readonly fields: Settings;
  readonly filler: Filler;
  readonly home: string;
  readonly folder?: string;
  readonly wasTyped: boolean;
  /** Another app already runs it as it is. */
  readonly isInUse: boolean;
};

const SHELL = /(?:^|\/)(?:ba|da|z)?sh$/;
const MCP_REMOTE = /(?:^|[\\/])mcp-remote(?:@|$)/;
const SERVES_HTTP = /(?:^| )--transport[= ](?:sse|http|streamable[-_]?http)(?: |$)/i;
const IN_SCRIPT = new RegExp(`${BRACED}|${BARE}`, 'g');
const AROUND_BRACED = new RegExp(`(${BRACED})`);

/** A name with small letters, such as `workspaceFolder`, is one that the other client fills in before the start. */
function environmentVariableIn(spelled: string): string | undefined {
  const name = variableIn(spelled);
  return name === name?.toUpperCase() ? name : undefined;
}

function textOf(value: Json | undefined, key: string): string {
  return typeof value === 'object' || value === undefined ? refuse('import-bad-field', { key }) : String(value);
}

function pairsOf(table: Json | undefined, key: string): [string, string][] {
  if (table === undefined) return [];
  if (!isObject(table)) refuse('import-bad-field', { key });
  return Object.entries(table)
    .filter(([, value]) => value !== null)
    .map(([name, value]) => [name, textOf(value, spellPath([key, name]))]);
}

function wordsOf({ fields: { command, args = [] }, filler }: Launch): string[] {
  if (!Array.isArray(args)) refuse('import-bad-field', { key: 'args' });
  const given = [command].flat().map((word) => textOf(word, 'command').trim());
  const words = [...given, ...args.map((arg) => textOf(arg, 'args'))];
  const [line = ''] = words;
  if (!line.trim()) refuse('import-no-transport');
  if (process.platform !== 'win32' && /^cmd(?:\.exe)? \/c (?:npx|uvx|node|bunx)$/i.test(words.slice(0, 3).join(' '))) {
    filler.notes.push({ kind: 'converted', ...phrase('import.note.cmd') });
    return words.slice(2);
  }
  if (!/^[\w.-]+ /.test(line)) return words;
  filler.notes.push({ kind: 'converted', ...phrase('import.note.split') });
  const { settings } = definitionOf(line);
  const assignments = Object.entries(objectOr(settings.env)).map((pair) => pair.join('='));
  return textsIn(
    [assignments.length > 0 ? ['env', ...assignments] : [], settings.command, settings.args, words.slice(1)].flat(),
  );
}

function fromEnvFile(launch: Launch): Map<string, string> {
  const { fields, filler, folder, home } = launch;
  const variables = new Map<string, string>();
  if (fields.envFile === undefined) return variables;
  const file = resolve(folder ?? home, filler.withHome(filler.fill(textOf(fields.envFile, 'envFile'), 'envFile')));
  const purpose = phrase('import.purpose.env-file', { file });
  if (filler.ask({ id: 'envFile', kind: 'yes-no', required: true, purpose }) !== 'true') return variables;
  try {
    applyDotenv(readFileSync(file, 'utf8'), variables, (name) => name);
  } catch {
    filler.unanswered.add('envFile');
    filler.notes.push({ kind: 'left-out', ...phrase('import.note.env-file-unreadable', { file }) });
  }
  return variables;
}

/** Codex starts a server in the folder of the thread, so one that names a file of its project has to be tied to it. */
function folderOf(launch: Launch, words: readonly string[]): string | undefined {
  const { fields, filler, folder } = launch;
  const given = fields.cwd ? filler.withHome(filler.fill(textOf(fields.cwd, 'cwd'), 'cwd')) : undefined;
  const isOwnFile = (word: string): boolean =>
    /\w[./\\]\w|^\.[/\\]\w/.test(word) && !isAbsolute(word) && existsSync(join(folder ?? '', word));
  if (folder === undefined || (given === undefined ? !words.some(isOwnFile) : !/^[.\w][^:]*$/.test(given)))
    return given;
  const cwd = resolve(folder, given ?? '');
  filler.notes.push({ kind: 'converted', ...phrase('import.note.cwd', { folder: cwd }) });
  return cwd;
}

/** The program that itself expands the variables in this word, which keeps their values off the command line. */
function expanderOf(words: readonly string[], index: number): 'shell' | 'mcp-remote' | undefined {
  const flag = words[index - 1] ?? '';
  if (SHELL.test(words[0] ?? '') && /^-\w*c$/.test(flag)) return 'shell';
  return flag === '--header' && words.some((word) => MCP_REMOTE.test(word)) ? 'mcp-remote' : undefined;
}

/** The arguments that the server takes as they are written. */
export function literalArgs({ command, args }: Settings): string[] {
  const words = textsIn([command, args].flat());
  return words.filter((_, index) => index > 0 && !expanderOf(words, index));
}

/** For a bridge, the flag says how to reach the address beside it. */
export function refuseWebServer(line: string): void {
  if (SERVES_HTTP.test(line) && !/mcp-(?:remote|proxy)/.test(line)) refuse('import-web-server');
}

/** Instructions show a list of folders by two samples, and one folder is enough. */
function isFurtherFolder(words: readonly string[], index: number): boolean {
  const isFolder = (word: string): boolean => isFolderSample(word) && samplesIn(word)[0] === word;
  return index > 1 && words.slice(index - 1, index + 1).every(isFolder);
}

export function stdioSettings(launch: Launch): Settings {
  const { fields, filler, wasTyped, isInUse } = launch;
  const run = containerRun(wordsOf(launch), filler);
  if (!isInUse) refuseWebServer(run.words.join(' '));
  const pairs = [...pairsOf(fields.env, 'env'), ...run.env];
  const passed = new Set<string>();
  function passOn(name: string): string {
    if (!pairs.some(([own]) => own === name) && !/^(?:HOME|PATH|PWD|USER)$/.test(name)) passed.add(name);
    return name;
  }
  for (const name of run.named) passOn(name);
  const words = run.words.flatMap((word, index, all) => {
    const expander = expanderOf(all, index);
    if (expander === 'shell') {
      return word.replace(IN_SCRIPT, (spelled, at: number) => {
        const name = environmentVariableIn(spelled);
        if (name === undefined) return filler.fill(spelled, 'args');
        return /\w/.test(word.charAt(at + spelled.length)) ? `\${${passOn(name)}}` : `$${passOn(name)}`;
      });
    }
    if (expander === 'mcp-remote') {
      const parts = word.split(AROUND_BRACED).map((part, at) => {
        const name = at % 2 === 1 && environmentVariableIn(part);
        return name ? `\${${passOn(name)}}` : filler.fill(part, 'args');
      });
      return parts.join('');
    }
    if (isFurtherFolder(all, index)) return filler.fillIfAnswered(word, 'args') ?? [];
    const filled = filler.fill(word, index === 0 ? 'command' : 'args', /^--[\w-]+$/.exec(all[index - 1] ?? '')?.[0]);
    return index === 0 || wasTyped ? filler.withHome(filled) : filled;
  });

  const env = fromEnvFile(launch);
  for (const name of run.named) if (env.has(name)) passed.delete(name);
  for (const [name, text] of pairs) {
    const value = filler.pass(text, spellPath(['env', name]), { name, anyVariable: false });
    if ('text' in value) env.set(name, value.text);
    else passed.add(name);
  }
  for (const variable of passed) {
    env.delete(variable);
    filler.notes.push({ kind: 'converted', ...phrase('import.note.by-name', { variable, key: 'env_vars' }) });
  }
  return compact({
    command: words[0],
    args: words.slice(1),
    cwd: folderOf(launch, words),
    env_vars: [...new Set([...[fields.env_vars ?? []].flat(), ...passed])],
    env: Object.fromEntries(env),
  });
}

export function httpSettings({ name: server, fields, filler }: Launch): Settings {
  const url = filler.fill(textOf(fields.url, 'url').replace(/^http\(s\):/, 'https:'), 'url').trim();
  const isKnown = filler.unanswered.size === 0;
  if (isKnown && !(/^https?:\/\//i.test(url) && URL.canParse(url))) {
    const [, transport] = /^(wss?|unix|pipe):/i.exec(url) ?? [];
    if (transport) refuse('import-transport', { transport });
    // An answer can be put right, so it must not take its question away.
    if (filler.questions.size === 0) refuse('import-bad-url', { url: maskWord(url) });
    for (const id of filler.questions.keys()) filler.unanswered.add(id);
  }

  const literal = new Map<string, string>();
  const named = new Map(pairsOf(fields.env_http_headers, 'env_http_headers'));
  let bearer = fields.bearer_token_env_var;
  const token = fields.bearer_token && { Authorization: `Bearer ${textOf(fields.bearer_token, 'bearer_token')}` };
  for (const [header, text] of [...pairsOf(fields.http_headers, 'headers'), ...Object.entries(token || {})]) {
    const scheme = (/^authorization$/i.test(header) && /^Bearer +/i.exec(text)?.[0]) || '';
    const name = `${server}_${scheme ? 'token' : header.replace(/^x-/i, '')}`;
    const value = filler.pass(text.slice(scheme.length), spellPath(['http_headers', header]), {
      name,
      anyVariable: true,
    });
    if ('text' in value) {
      literal.set(header, scheme + value.text);
      continue;
    }
    if (scheme) bearer = value.variable;
    else named.set(header, value.variable);
    const key = scheme ? 'bearer_token_env_var' : 'env_http_headers';
    filler.notes.push({ kind: 'converted', ...phrase('import.note.by-name', { variable: value.variable, key }) });
  }
  return compact({
    url,
    bearer_token_env_var: bearer,
    http_headers: Object.fromEntries(literal),
    env_http_headers: Object.fromEntries(named),
  });
}
