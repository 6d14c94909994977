import { eolOf } from '../../../config/toml/document.ts';
import { isWithin } from '../../../config/toml/places.ts';
import { PATTERNS, renameSegment, spellKey, spellValue } from '../../../config/toml/spelling.ts';
import { applyEdits } from '../../../config/toml/splice.ts';
import { isTable, leavesOf, sameValue, type TomlValue, valueAt } from '../../../config/toml/values.ts';
import { spellPath } from '../../../contract/key-path.ts';
import { type KeyPath, type Problem, problem } from '../../../contract/problem.ts';
import { choice, type Flaw, type Splice, safe } from '../finding.ts';
import { commentLines } from './lines.ts';
import { type Definition, definitionsOf } from './statements.ts';

/** A name that has been defined: how, and by which definition. An implicit table only leads to a header's table. */
type Node = {
  how: Definition['kind'] | 'implicit' | 'dotted';
  by: number;
  readonly children: Map<string, Node>;
};

type Leaf = { readonly path: KeyPath; readonly value: TomlValue; readonly line: number };
type File = { readonly lines: readonly string[]; readonly all: readonly Definition[]; readonly root: Node };

/** Enters a definition by TOML's rules, or returns the node that forbids it. */
function define(root: Node, { kind, path, table }: Definition, by: number): Node | undefined {
  let node = root;
  for (const [depth, name] of path.entries()) {
    const isLast = depth === path.length - 1;
    const isDotted = kind === 'key' && depth >= table.length;
    const known = node.children.get(name);
    if (!known) {
      const how = isLast ? kind : isDotted ? 'dotted' : 'implicit';
      node.children.set(name, { how, by, children: new Map() });
    } else if (!isLast) {
      if (isDotted ? known.how !== 'dotted' : known.how === 'key') return known;
    } else if (kind === 'table' && known.how === 'implicit') Object.assign(known, { how: kind, by });
    else if (kind === 'array' && known.how === 'array') known.children.clear();
    else return known;
    node = node.children.get(name) ?? node;
  }
  return undefined;
}

/** What the file has said so far at `path`. Null where that is not a value, or a value is in the way. */
function definedAt({ root, all }: File, path: KeyPath): TomlValue | null | undefined {
  let node: Node | undefined = root;
  for (const [depth, name] of path.entries()) {
    node = node.children.get(name);
    if (!node) return undefined;
    const definition = all[node.by];
    if (node.how !== 'key' || definition?.kind !== 'key') continue;
    const rest = path.slice(depth + 1);
    const isOpen = rest.every((_, length) => isTable(valueAt(definition.value, rest.slice(0, length)) ?? {}));
    return isOpen ? valueAt(definition.value, rest) : null;
  }
  return null;
}

/** A key by itself; a header with its keys and, if asked, with the sub-tables that follow. */
function blockAt(all: readonly Definition[], index: number, withSubTables = false): Definition[] {
  const head = all[index];
  if (!head || head.kind === 'key') return head ? [head] : [];
  const belongs = (next?: Definition): boolean =>
    next?.kind === 'key' ||
    (withSubTables && next !== undefined && next.path.length > head.path.length && isWithin(next.path, head.path));
  let end = index + 1;
  while (belongs(all[end])) end++;
  return all.slice(index, end);
}

function aside({ lines }: File, block: readonly Definition[]): Splice {
  return commentLines(lines, block[0]?.start ?? 0, block.at(-1)?.end ?? 0);
}

function additions({ all }: File, first: Node, owner: Definition, leaves: readonly Leaf[]): Splice[] {
  const local = (path: KeyPath): KeyPath => path.slice(owner.table.length);
  if (first.how === 'key') {
    const edits = leaves.map(({ path, value }) => ({ op: 'set', path: local(path), value }) as const);
    return leaves.length > 0 ? [{ ...owner, text: applyEdits(owner.text, edits) }] : [];
  }
  const { end, text } = blockAt(all, first.by).at(-1) ?? owner;
  return leaves.map(({ path, value, line }) => {
    const pair = `${spellKey(local(path))} = ${spellValue(value, { equals: ' = ', quote: '"' })}`;
    return { start: end, end, text: /^[ \t]*/.exec(text)?.[0] + pair + eolOf(text), origin: line };
  });
}

/** Moves what is new in the later block to the first definition, unless the two contradict each other. */
function merge(file: File, first: Node, owner: Definition, block: readonly Definition[]): Splice[] | undefined {
  if (first.how === 'array' || first.how === 'implicit' || block[0]?.kind === 'array') return undefined;
  const leaves = block.flatMap((one) =>
    one.kind === 'key' ? leavesOf(one.value, one.path).map((leaf) => ({ ...leaf, line: one.start })) : [],
  );
  const fresh = leaves.filter(({ path }) => definedAt(file, path) === undefined);
  const contradicts = ({ path, value }: Leaf): boolean => {
    const said = definedAt(file, path);
    const rival = { command: 'url', url: 'command' }[path.length === 3 ? String(path[2]) : ''];
    if (said === undefined) return typeof rival === 'string' && definedAt(file, path.with(2, rival)) !== undefined;
    return said === null || !sameValue(said, value);
  };
  if (leaves.some(contradicts) || new Set(leaves.map(({ path }) => spellPath(path))).size < leaves.length) {
    return undefined;
  }
  return [...additions(file, first, owner, fresh), aside(file, block)];
}

/** Two servers under one name may both be wanted. */
function keepBoth({ root }: File, block: readonly Definition[]): Flaw['remedies'] {
  const [table, server, ...deeper] = block[0]?.path ?? [];
  if (table !== 'mcp_servers' || server === undefined || deeper.length > 0 || block[0]?.kind !== 'table') return [];
  let copy = 2;
  while (root.children.get(table)?.children.has(`${server}-${copy}`)) copy++;
  const name = `${server}-${copy}`;
  const renamed = block
    .filter(({ kind }) => kind !== 'key')
    .map((one) => ({ ...one, text: one.text.replace(new RegExp(PATTERNS.key), (key) => renameSegment(key, 1, name)) }));
  return [choice(renamed, 'remedy.keep-both', { name })];
}

function causeOf(first: Node, owner: Definition, later: Definition): Problem {
  const isInline = first.how === 'key' && owner.kind === 'key' && isTable(owner.value);
  if (isInline && (later.kind !== 'key' || later.path.length > owner.path.length)) {
    return problem('reopened-table', { key: spellPath(owner.path) });
  }
  return problem(later.kind === 'key' ? 'duplicate-key' : 'duplicate-table', { key: spellPath(later.path) });
}

/** What is defined twice, in a text whose statements are each sound. */
export function findRedefinitions(lines: readonly string[]): Flaw[] {
  const all = definitionsOf(lines.join(''));
  const file: File = { lines, all, root: { how: 'table', by: -1, children: new Map() } };
  const flaws: Flaw[] = [];
  let resumeAt = 0;
  for (const [index, later] of all.entries()) {
    const first = index < resumeAt ? undefined : define(file.root, later, index);
    const owner = first && all[first.by];
    if (!first || !owner) continue;
    const merged = merge(file, first, owner, blockAt(all, index));
    const block = blockAt(all, index, !merged);
    resumeAt = index + block.length;
    const earlier = blockAt(all, first.by, true).filter(({ end }) => end <= later.start);
    const remedies = merged
      ? [safe(choice(merged, merged.length > 1 ? 'remedy.merge' : 'remedy.comment-out-repeat'))]
      : [
          choice([aside(file, block)], 'remedy.keep-first'),
          choice([aside(file, earlier)], 'remedy.keep-last'),
          ...keepBoth(file, block),
        ];
    flaws.push({ line: later.start, problem: causeOf(first, owner, later), remedies });
  }
  return flaws;
}
