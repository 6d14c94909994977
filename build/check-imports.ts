import { readdirSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';

/** Imports point only down this list. Parts that share a row may import each other, as long as no circle comes of it. */
const LAYERS: readonly (readonly string[])[] = [
  ['electron/desktop', 'electron/cli'],
  ['electron/core/app.ts'],
  ['electron/core/host.ts'],
  ['electron/core/features'],
  ['electron/core/runtime'],
  ['electron/core/codex', 'electron/core/mcp'],
  ['electron/core/config'],
  ['electron/core/system'],
  ['electron/core/contract'],
];
const PAGE_LAYERS: typeof LAYERS = [
  ['renderer/main.tsx'],
  ['renderer/app'],
  ['renderer/features'],
  ['renderer/ui', 'renderer/store'],
];

/** All that these parts may import from outside themselves. */
const DOORS: Readonly<Record<string, readonly string[]>> = {
  'electron/desktop': ['electron/core/app.ts', 'electron/core/host.ts', 'electron/core/contract'],
  'electron/cli': ['electron/core/app.ts', 'electron/core/host.ts', 'electron/core/contract'],
  renderer: ['electron/core/contract'],
};

/** Static, type-only and lazy imports and re-exports, in the one spelling that the formatter leaves. */
const RELATIVE_IMPORT = /(^import type [^']*)?\b(?:from|import)\s*\(?\s*'(\.[^']+\.tsx?)'/gm;

/** The commands' schemas take time to build, and only the check of the page's input needs more than their types. */
const SCHEMAS = 'electron/core/contract/commands';
const SCHEMA_USERS = [SCHEMAS, 'electron/core/contract/checked.ts'];

type Import = { readonly from: string; readonly to: string; readonly isType: boolean };

function isIn(path: string, part: string): boolean {
  return path === part || path.startsWith(`${part}/`);
}

function sourcesIn(root: string): string[] {
  return ['electron', 'renderer'].flatMap((top) =>
    readdirSync(join(root, top), { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.tsx?$/.test(file))
      .map((file) => posix.join(top, file.replaceAll('\\', '/'))),
  );
}

function importsOf(root: string, from: string): Import[] {
  return [...readFileSync(join(root, from), 'utf8').matchAll(RELATIVE_IMPORT)].map(([, typeOnly, path = '']) => ({
    from,
    isType: typeOnly !== undefined,
    to: posix.join(posix.dirname(from), path),
  }));
}

function layerOf(layers: typeof LAYERS, path: string): number {
  return layers.findIndex((parts) => parts.some((part) => isIn(path, part)));
}

function wrongWay({ from, to, isType }: Import): string[] {
  if (!isType && isIn(to, SCHEMAS) && !SCHEMA_USERS.some((user) => isIn(from, user)))
    return [`${from} loads the schemas of ${to}`];
  const [part, doors = []] = Object.entries(DOORS).find(([part]) => isIn(from, part)) ?? [];
  if (part && ![part, ...doors].some((door) => isIn(to, door))) return [`${from} reaches past the contract to ${to}`];
  const layers = isIn(from, 'renderer') ? PAGE_LAYERS : LAYERS;
  const isUpward = !isIn(to, 'electron/core/contract') && layerOf(layers, to) < layerOf(layers, from);
  return isUpward ? [`${from} imports upwards: ${to}`] : [];
}

/** The two files or folders, side by side in one folder, between which an import runs. */
function siblingsOf({ from, to }: Import): [string, string] {
  const [source, target] = [from.split('/'), to.split('/')];
  const depth = source.findIndex((name, index) => name !== target[index]) + 1;
  return [source.slice(0, depth).join('/'), target.slice(0, depth).join('/')];
}

/** Any circle of files is also one of siblings, in the lowest folder that holds them all. */
function circlesIn(imports: readonly Import[]): string[] {
  const arrows = new Map<string, Map<string, Import>>();
  for (const one of imports) {
    const [from, to] = siblingsOf(one);
    arrows.set(from, (arrows.get(from) ?? new Map()).set(to, one));
  }
  const done = new Set<string>();
  function walk(node: string, trail: readonly Import[]): string[] {
    const start = trail.findIndex((step) => siblingsOf(step)[0] === node);
    if (start >= 0)
      return [['A circle:', ...trail.slice(start).map(({ from, to }) => `  ${from} -> ${to}`)].join('\n')];
    if (done.has(node)) return [];
    done.add(node);
    return [...(arrows.get(node) ?? [])].flatMap(([next, step]) => walk(next, [...trail, step]));
  }
  return [...arrows.keys()].flatMap((node) => walk(node, []));
}

const [root = '.'] = process.argv.slice(2);
const sources = sourcesIn(root);
const imports = sources.flatMap((file) => importsOf(root, file));
const faults = [
  ...sources.flatMap((file) => (isIn(file, 'electron') && layerOf(LAYERS, file) < 0 ? `${file} is in no layer` : [])),
  ...imports.flatMap(wrongWay),
  ...circlesIn(imports),
];
for (const fault of faults) console.error(fault);
process.exitCode = faults.length > 0 ? 1 : 0;
