import { type AST, parseTOML } from 'toml-eslint-parser';
import type { KeyPath } from '../../contract/problem.ts';
import { PATTERNS, pathOf } from './spelling.ts';

/** A key with its value, or an element of an array, which has an empty `key`, `path` and `equals`. */
export type Item = { key: string; path: KeyPath; readonly equals: string; value: string | List };

/** `gaps[i]` holds every byte before `items[i]` (blanks, commas, comments), and the last gap those after all items. */
export type List = { readonly kind: 'lines' | 'inline' | 'array'; readonly items: Item[]; readonly gaps: string[] };

/** A header with the comment directly above it and all that follows it. The first section has no header. */
export type Section = {
  readonly kind: 'root' | 'table' | 'array';
  readonly comment: string;
  readonly indent: string;
  key: string;
  path: KeyPath;
  /** Stays text until an edit needs it, since finding spans costs many times more than reading values. */
  body: string | List;
};

/** A TOML text in parts that print as the same bytes. While it is in parts, its last line is ended too. */
export type Document = {
  readonly bom: string;
  readonly eol: string;
  readonly lacksFinalEol: boolean;
  readonly sections: Section[];
};

const BRACKETS = {
  root: ['', ''],
  lines: ['', ''],
  table: ['[', ']'],
  inline: ['{', '}'],
  array: ['[', ']'],
} as const;

const LANDMARK = new RegExp(`[[\\]]|#[^\\n]*|${PATTERNS.multilineString}|${PATTERNS.lineString}`, 'g');
const HEADER = new RegExp(`\\[(\\[?)([ \\t]*${PATTERNS.key}[ \\t]*)\\]\\]?`, 'y');
/** A directive such as `#:schema` speaks of the file, not of the table below it. */
const COMMENT_LINE = /[ \t]*#(?!:)/y;
const TOKEN = new RegExp(`#[^\\r\\n]*|${PATTERNS.multilineString}|${PATTERNS.lineString}|[\\w.+-]+`, 'g');
const AFTER_KEY = /[ \t]*[=.]/y;
const LONGEST_TOKEN = 10_000;

export function eolOf(text: string): string | undefined {
  return /\r?\n/.exec(text)?.[0];
}

function matchAt(pattern: RegExp, text: string, index: number): RegExpExecArray | null {
  pattern.lastIndex = index;
  return pattern.exec(text);
}

function lineStart(text: string, index: number): number {
  return index === 0 ? 0 : text.lastIndexOf('\n', index - 1) + 1;
}

/** Where the comment lines directly above `line` start. Text before `floor` may be the inside of a string. */
function commentStart(text: string, line: number, floor: number): number {
  let start = line;
  while (start > floor) {
    const above = lineStart(text, start - 1);
    if (above < floor || !matchAt(COMMENT_LINE, text, above)) break;
    start = above;
  }
  return start;
}

function splitSections(text: string): Section[] {
  let section: Section = { kind: 'root', comment: '', indent: '', key: '', path: [], body: '' };
  const sections = [section];
  let bodyStart = 0;
  let floor = 0;
  let depth = 0;
  for (let mark = matchAt(LANDMARK, text, 0); mark; mark = LANDMARK.exec(text)) {
    const [token] = mark;
    const line = token === '[' && depth === 0 ? lineStart(text, mark.index) : undefined;
    const indent = line === undefined ? undefined : text.slice(line, mark.index);
    const header = indent?.trim() === '' && matchAt(HEADER, text, mark.index);
    if (header) {
      const start = commentStart(text, mark.index - indent.length, floor);
      const [, second, key = ''] = header;
      section.body = text.slice(bodyStart, start);
      const comment = text.slice(start, line);
      section = { kind: second ? 'array' : 'table', comment, indent, key, path: pathOf(key), body: '' };
      sections.push(section);
      bodyStart = LANDMARK.lastIndex = HEADER.lastIndex;
    } else if (token === '[') depth++;
    else if (token === ']') depth--;
    if (token[0] !== '#') floor = LANDMARK.lastIndex;
  }
  section.body = text.slice(bodyStart);
  return sections;
}

/** `source` must be valid TOML. */
export function readDocument(source: string): Document {
  const bom = source.startsWith('\uFEFF') ? '\uFEFF' : '';
  const text = source.slice(bom.length);
  const eol = eolOf(text) ?? '\n';
  const lacksFinalEol = text !== '' && !text.endsWith('\n');
  return { bom, eol, lacksFinalEol, sections: splitSections(lacksFinalEol ? text + eol : text) };
}

type Node = AST.TOMLKeyValue | AST.TOMLContentNode;

function readList(kind: List['kind'], text: string, nodes: readonly Node[], start: number, end: number): List {
  const items = nodes.map((node): Item => {
    if (node.type !== 'TOMLKeyValue') return { key: '', path: [], equals: '', value: readValue(text, node) };
    const key = text.slice(...node.key.range);
    const equals = text.slice(node.key.range[1], node.value.range[0]);
    return { key, path: pathOf(key), equals, value: readValue(text, node.value) };
  });
  const gaps = [...nodes, undefined].map((node, index) =>
    text.slice(nodes[index - 1]?.range[1] ?? start, node?.range[0] ?? end),
  );
  return { kind, items, gaps };
}

function readValue(text: string, node: AST.TOMLContentNode): string | List {
  const [start, end] = node.range;
  if (node.type === 'TOMLArray' && text[start] === '[')
    return readList('array', text, node.elements, start + 1, end - 1);
  if (node.type === 'TOMLInlineTable') return readList('inline', text, node.body, start + 1, end - 1);
  return text.slice(start, end);
}

/** The parser overflows the stack on a long string or number. Only spans are needed, so it gets a stand-in as long. */
function withoutLongTokens(text: string): string {
  if (text.length <= LONGEST_TOKEN) return text;
  return text.replace(TOKEN, (token, index: number) => {
    if (token.length <= LONGEST_TOKEN) return token;
    if (token[0] === '#') return ' '.repeat(token.length);
    const isKey = matchAt(AFTER_KEY, text, index + token.length);
    return isKey ? `${index}`.padEnd(token.length, '_') : `[${' '.repeat(token.length - 2)}]`;
  });
}

function readLines(text: string): List {
  const nodes = parseTOML(withoutLongTokens(text), { tomlVersion: '1.1' }).body[0].body.filter(
    (node) => node.type === 'TOMLKeyValue',
  );
  return readList('lines', text, nodes, 0, text.length);
}

export function linesOf(section: Section): List {
  if (typeof section.body === 'string') section.body = readLines(section.body);
  return section.body;
}

/** The parts of a value that has just been spelled. */
export function readSpelled(spelled: string): string | List {
  return /^[[{]/.test(spelled) ? (readLines(`v = ${spelled}`).items[0]?.value ?? spelled) : spelled;
}

export function printValue(value: string | List): string {
  if (typeof value === 'string') return value;
  const [open, close] = BRACKETS[value.kind];
  const items = value.items.map((item, index) => value.gaps[index] + item.key + item.equals + printValue(item.value));
  return open + items.join('') + value.gaps.at(-1) + close;
}

export function printSection({ kind, comment, indent, key, body }: Section): string {
  const [open, close] = BRACKETS[kind];
  return comment + indent + open + (kind === 'array' ? `[${key}]` : key) + close + printValue(body);
}

export function printDocument({ bom, lacksFinalEol, sections }: Document): string {
  const text = sections.map(printSection).join('');
  return bom + (lacksFinalEol ? text.slice(0, text.endsWith('\r\n') ? -2 : -1) : text);
}
