import type { KeyPath } from '../../contract/problem.ts';
import { type List, linesOf, printSection, printValue, readDocument, type Section } from './document.ts';
import { tryParseToml } from './values.ts';

type Node = {
  line: number | undefined;
  readonly children: Map<string, Node>;
  /** The table's own section, until its keys are needed. */
  unread?: Section;
};

let latest: { readonly text: string; readonly root: Node } | undefined;

function lineEnds(text: string): number {
  return text.split('\n').length - 1;
}

/** The node at `path`. Those that it has to make on the way are first spelled at `line`. */
function reach(from: Node, path: KeyPath, line: number): Node {
  return path.reduce((node, key) => {
    const child = node.children.get(key) ?? { line, children: new Map() };
    node.children.set(key, child);
    return child;
  }, from);
}

function indexKeys(table: Node, { kind, items, gaps }: List, firstLine: number): void {
  let line = firstLine;
  for (const [index, { path, value }] of items.entries()) {
    line += lineEnds(gaps[index] ?? '');
    const node = reach(table, kind === 'array' ? [String(index)] : path, line);
    if (typeof value !== 'string') indexKeys(node, value, line);
    line += lineEnds(printValue(value));
  }
}

function indexHeaders(text: string): Node {
  const root: Node = { line: undefined, children: new Map() };
  let line = 1;
  for (const section of tryParseToml(text) ? readDocument(text).sections : []) {
    const headerLine = line + lineEnds(section.comment);
    const node = reach(root, section.path, headerLine);
    node.unread ??= section;
    if (node !== root && node.unread === section) node.line = headerLine;
    line += lineEnds(printSection(section));
  }
  return root;
}

/** The 1-based line of the key or of a list's item, else of its nearest ancestor that is spelled. */
export function lineOf(text: string, path: KeyPath): number | undefined {
  if (latest?.text !== text) latest = { text, root: indexHeaders(text) };
  let node = latest.root;
  for (const key of path) {
    if (node.unread) indexKeys(node, linesOf(node.unread), node.line ?? 1);
    node.unread = undefined;
    const child = node.children.get(key);
    if (!child) break;
    node = child;
  }
  return node.line;
}
