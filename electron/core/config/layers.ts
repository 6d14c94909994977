import { join } from 'node:path';
import type { KeyPath } from '../contract/problem.ts';
import type { LayerRef } from '../contract/snapshot.ts';
import type { Source } from './source.ts';
import { isTable, type TomlTable, valueAt } from './toml/values.ts';

/** What decides which files Codex reads. */
export type View = { readonly codexHome: string };

export type Layer = LayerRef & Source;
export type Reader = (file: string) => Source;

export function userFile(codexHome: string): string {
  return join(codexHome, 'config.toml');
}

/** Lowest first. */
export function readLayers(view: View, read: Reader): Layer[] {
  return [{ kind: 'user', ...read(userFile(view.codexHome)) }];
}

function mergeTables(lower: TomlTable, higher: TomlTable): TomlTable {
  const merged: TomlTable = Object.assign(Object.create(null), lower);
  for (const [key, value] of Object.entries(higher)) {
    const below = merged[key];
    merged[key] = isTable(below) && isTable(value) ? mergeTables(below, value) : value;
  }
  return merged;
}

/** Tables merge key by key at every depth; arrays and scalars are replaced whole. */
export function mergeLayers(layers: readonly Layer[]): TomlTable {
  return layers.map(({ table }) => table).reduce(mergeTables, Object.create(null));
}

/** The highest layer that holds the key, or else its nearest ancestor. */
export function layerAt(layers: readonly Layer[], path: KeyPath): Layer {
  return layers.findLast(({ table }) => valueAt(table, path) !== undefined) ?? layerAt(layers, path.slice(0, -1));
}
