import { isSecretName, MASK, maskText } from '../../contract/mask.ts';
import type { KeyPath } from '../../contract/problem.ts';
import { maskArgs, maskCommandLine, maskKeys, maskVariable, maskWord } from '../../system/mask-words.ts';
import { PATTERNS, pathOf, spellString, unquote } from './spelling.ts';
import { tryParseToml } from './values.ts';

// Broken files and commented-out lines hold secrets too, so this reads tokens and never needs the text to parse.

type Source = 'valid' | 'broken' | 'comment';

/** Where the reader is: in a table, inside some brackets, at the value of a key, after a string of that value. */
type Position = { table: KeyPath; brackets: KeyPath[]; key: KeyPath; previous: string };

const SECRET_TABLES = new Set(['env', 'http_headers', 'headers', 'shell_environment_policy.set']);
/** Their keys are the names of secrets, and their values are not. */
const NAMING_TABLES = new Set(['env_http_headers', 'shell_environment_policy.filters']);
/** Keys that sound secret but hold a variable's name, a choice or an address. */
const PUBLIC_KEY = /^auth$|^env_key|_(?:env_vars?|store|method|mode|url|resource|issuer|file|path|limit)$/;
/** Bounds the nesting, since braces that are never closed would take quadratic time. */
const DEEPEST_KEY = 32;
const NUMBER_OR_BOOLEAN = /^(?:[+-]?[\d_.]+|true|false)$/;

const TOKEN = new RegExp(
  [
    `(?<header>(?<![^\\n])[ \\t\\uFEFF]*\\[(?:${PATTERNS.lineString}|[^\\]\\r\\n#,="']+|["']){0,1000}\\]*)`,
    // Up to the end of a line that is not blank, and that no other comment follows.
    '(?<comments>#[^]*?(?=\\n(?<!\\n[ \\t\\r]*\\n)(?!\\s*#)|$))',
    `(?<multiline>${PATTERNS.multilineString}|(?:"""|''')[\\s\\S]*?(?=\\n\\[|$))`,
    // Pasting another client's JSON is a common way to break the file.
    `(?<key>${PATTERNS.key}(?=[ \\t]*=)|"[\\w-]+"(?=[ \\t]*:))[ \\t]*[=:][ \\t]*`,
    `(?<string>${PATTERNS.lineString})`,
    '(?<bracket>[[\\]{}])',
    `(?<word>["'][^\\r\\n]*|[^\\s,[\\]{}]+)`,
  ].join('|'),
  'g',
);

/** Leaves out the names of servers and tools, which may be `env` or `token` without meaning it. */
function settingKeys(path: KeyPath): string[] {
  const keys: string[] = [];
  for (let index = 0; index < path.length; index++) {
    const key = path[index] ?? '';
    keys.push(key);
    if (key === 'mcp_servers' || key === 'tools') index++;
  }
  return keys;
}

function inSecretTable(path: KeyPath): boolean {
  return settingKeys(path).some(
    (key, index, keys) => SECRET_TABLES.has(key) || SECRET_TABLES.has(`${keys[index - 1]}.${key}`),
  );
}

function isSecret(path: KeyPath): boolean {
  const keys = settingKeys(path);
  const key = keys.at(-1) ?? '';
  const isNaming = [-2, -3].some((from) => NAMING_TABLES.has(keys.slice(from, -1).join('.')));
  return inSecretTable(path) || (isSecretName(key) && !PUBLIC_KEY.test(key) && !isNaming);
}

function maskParts(value: string, { key, previous }: Position): string {
  const name = key.at(-1) ?? '';
  if (name === 'args' || name === 'notify') return maskArgs([previous, value])[1] ?? MASK;
  if (name === 'bearer_token_env_var' || key.at(-2) === 'env_http_headers') return maskVariable(value);
  if (name === 'command' || name === 'http_headers_helper') return maskCommandLine(value);
  return /(?:url|endpoint)$/.test(name) ? maskWord(value) : maskKeys(maskText(value));
}

function maskLines(text: string): string {
  return text.replace(/[^\r\n]+/g, MASK);
}

function maskString(spelled: string, quote: string, position: Position): string {
  const close = spelled.length >= 2 * quote.length && spelled.endsWith(quote) ? quote : '';
  const content = spelled.slice(quote.length, spelled.length - close.length);
  if (isSecret(position.key)) return quote + maskLines(content) + close;
  const isPlain = quote.length > 1 || !close;
  const value = isPlain ? content : unquote(spelled);
  const masked = maskParts(value, position);
  position.previous = value.replace(/[“”‘’]/g, '');
  if (masked === value) return spelled;
  if (!isPlain) return spellString(masked, quote);
  // A backslash at the end of a line can carry a secret on to the next.
  const keepsLines = masked.split('\n').length === content.split('\n').length && !/\\\s*\n/.test(content);
  return quote + (keepsLines ? masked : maskLines(content)) + close;
}

/** Reads a run of comments as the settings that they may once have been, and then as prose. */
function maskComments(comments: string, position: Position): string {
  const marks = comments.split('\n').map((line) => /^[ \t#]*/.exec(line)?.[0] ?? '');
  const text = comments.replace(/(?<![^\n])[ \t#]*/g, '');
  return maskTokens(text, 'comment', { ...position, brackets: [...position.brackets] })
    .split('\n')
    .map((line, index) => marks[index] + maskWord(maskCommandLine(line)))
    .join('\n');
}

/** A line that starts with a bracket may also be a nested array, or prose. */
function isHeader(token: string, rest: string, source: Source, { brackets }: Position): boolean {
  const endsLine = /^[ \t]*(?:[#\r\n]|$)/.test(rest);
  // Brackets that were never closed must not hide the tables after them.
  if (brackets.length > 0) return source !== 'valid' && endsLine && /\[[a-z]|mcp_servers/.test(token);
  return endsLine || (source === 'broken' && token.endsWith(']'));
}

/** Whether triple quotes are closed where a value can end, rather than never or by the start of another string. */
function isWholeString(token: string, rest: string): boolean {
  return /[^=\s]\s*(?:"""|''')$/.test(token) && /^[ \t]*(?:[,\]}#\r\n]|$)/.test(rest);
}

function maskUnquoted(word: string, position: Position): string {
  if (NUMBER_OR_BOOLEAN.test(word) && !inSecretTable(position.key)) return word;
  return maskString(word, /^["']?/.exec(word)?.[0] ?? '', position);
}

function maskTokens(text: string, source: Source, position: Position): string {
  const tokens = new RegExp(TOKEN);
  let masked = '';
  let copied = 0;
  let valueStart = -1;
  let proseLineEnd = -1;
  const lastLineEnd = text.lastIndexOf('\n');
  for (let match = tokens.exec(text); match; match = tokens.exec(text)) {
    const { header, comments, multiline, key, string, bracket, word } = match.groups ?? {};
    const [token] = match;
    const { brackets } = position;
    const isProse = source === 'comment' && match.index !== valueStart;
    const onProseLine = isProse && match.index < proseLineEnd;
    if (bracket && onProseLine) continue;
    const rest = text.slice(tokens.lastIndex);
    let shown = token;
    if (header && isHeader(header, rest, source, position)) {
      position.table = position.key = pathOf(header);
      position.brackets = [];
    } else if (header || bracket === '[' || bracket === '{') {
      if (!isProse || brackets.length > 0) brackets.push(position.key);
      if (header) tokens.lastIndex = match.index + header.indexOf('[') + 1;
    } else if (key) {
      position.key = [...(brackets.at(-1) ?? position.table).slice(0, DEEPEST_KEY), ...pathOf(key)];
      position.previous = '';
      valueStart = tokens.lastIndex;
    } else if (bracket) position.key = brackets.pop() ?? position.key;
    else if (comments && source === 'comment') tokens.lastIndex = match.index + 1;
    else if (comments) shown = maskComments(comments, position);
    else if (multiline) {
      const isValue = isWholeString(token, rest) || (match.index === valueStart && isSecret(position.key));
      if (source === 'valid' || (isValue && !onProseLine)) shown = maskString(token, token.slice(0, 3), position);
      // Stray quotes must not hide the headers and keys after them.
      else tokens.lastIndex = match.index + 3;
    } else if (string) shown = maskString(token, token.charAt(0), position);
    else if (word && !isProse) shown = maskUnquoted(word, position);
    else if (match.index >= proseLineEnd && match.index < lastLineEnd && !NUMBER_OR_BOOLEAN.test(token))
      proseLineEnd = text.indexOf('\n', match.index);
    if (shown === token) continue;
    masked += text.slice(copied, match.index) + shown;
    copied = tokens.lastIndex;
  }
  return masked + text.slice(copied);
}

/** Masks the secrets of a config file, valid or not, and keeps every line in its place. */
export function maskToml(text: string): string {
  return maskTokens(text, tryParseToml(text) ? 'valid' : 'broken', { table: [], brackets: [], key: [], previous: '' });
}
