import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { KeyPath } from '../contract/problem.ts';
import { isProfileName } from '../contract/scopes.ts';
import type { LayerRef } from '../contract/snapshot.ts';
import { findProject, type TrustDecision } from './project.ts';
import { isPastLimit, type Source } from './source.ts';
import { isTable, type TomlTable, valueAt } from './toml/values.ts';

const PROFILE_FILE = /^(.+)\.config\.toml$/;

/** What decides which files Codex reads. */
export type View = {
  readonly codexHome: string;
  /** Where the administrator's files are. */
  readonly systemFolder: string;
  readonly project?: string;
  readonly profile?: string;
  /** The version of the Codex in use, once it is known to be older than the newest that Patchbay knows. */
  readonly olderCodex?: string;
  /** Reads the project's files as Codex would once the project is trusted. */
  readonly asIfTrusted?: boolean;
};

export type Layer = LayerRef & Source & { readonly trust?: TrustDecision };
export type Reader = (file: string) => Source;

export type Stack = {
  readonly view: View;
  /** The layers in force, lowest first. A file that does not exist is an empty layer. */
  readonly layers: readonly Layer[];
  /** The project's layers that Codex leaves out for lack of trust. */
  readonly ignored: readonly Layer[];
  /** For a worktree's layers, the main checkout's files: Codex takes its hooks from those, so they have to parse. */
  readonly hookSources: readonly Source[];
  /** The trust of the working folder. */
  readonly trust?: TrustDecision;
};

export function userFile(codexHome: string): string {
  return join(codexHome, 'config.toml');
}

export function profilesOf(codexHome: string): string[] {
  const names = existsSync(codexHome) ? readdirSync(codexHome) : [];
  return names
    .flatMap((name) => PROFILE_FILE.exec(name)?.[1] ?? [])
    .filter(isProfileName)
    .sort();
}

export function mergeTables(lower: TomlTable, higher: TomlTable): TomlTable {
  const merged: TomlTable = Object.assign(Object.create(null), lower);
  for (const [key, value] of Object.entries(higher)) {
    const below = merged[key];
    merged[key] = isTable(below) && isTable(value) ? mergeTables(below, value) : value;
  }
  return merged;
}

/** Tables merge key by key at every depth; arrays and scalars are replaced whole. */
export function mergeLayers(layers: readonly { readonly table: TomlTable }[]): TomlTable {
  return layers.map(({ table }) => table).reduce(mergeTables, Object.create(null));
}

/** The highest layer that holds the key, or else its nearest ancestor. */
export function layerAt(layers: readonly Layer[], path: KeyPath): Layer {
  return layers.findLast(({ table }) => valueAt(table, path) !== undefined) ?? layerAt(layers, path.slice(0, -1));
}

export function refOf({ kind, file }: LayerRef): LayerRef {
  return { kind, file };
}

function isSameFolder(a: string, b: string): boolean {
  return a === b || (existsSync(a) && existsSync(b) && realpathSync.native(a) === realpathSync.native(b));
}

/** Codex skips a project's `profile` key, which is fatal anywhere else. */
function projectLayer(source: Source, trust: TrustDecision): Layer {
  const { profile: _, ...table } = source.table;
  return { ...source, kind: 'project', table, trust };
}

/** An untrusted project's file cannot stop Codex, so one that exceeds Patchbay's limits is no error either. */
function ignoredLayer(layer: Layer): Layer {
  return layer.bytes && isPastLimit(layer) ? { ...layer, problem: undefined } : layer;
}

export function readStack(view: View, read: Reader): Stack {
  const { codexHome, systemFolder, profile } = view;
  const layer = (kind: Layer['kind'], file: string): Layer => ({ kind, ...read(file) });
  const lower = [
    layer('system', join(systemFolder, 'config.toml')),
    layer('user', userFile(codexHome)),
    ...(profile === undefined ? [] : [layer('profile', join(codexHome, `${profile}.config.toml`))]),
  ];
  const managed = process.platform === 'win32' ? [] : [layer('managed', join(systemFolder, 'managed_config.toml'))];
  if (view.project === undefined) return { view, layers: [...lower, ...managed], ignored: [], hookSources: [] };

  const project = findProject(view.project, mergeLayers([...lower, ...managed]));
  const inProject = project.folders
    .filter((folder) => !isSameFolder(join(folder, '.codex'), codexHome))
    .map((folder) => projectLayer(read(join(folder, '.codex', 'config.toml')), project.trustOf(folder)));
  const counts = ({ trust }: Layer): boolean => view.asIfTrusted || trust?.level === 'trusted';
  return {
    view,
    layers: [...lower, ...inProject.filter(counts), ...managed],
    ignored: inProject.filter((candidate) => !counts(candidate)).map(ignoredLayer),
    hookSources: inProject.filter(counts).flatMap(({ file }) => {
      const counterpart = project.counterpartOf(file);
      return counterpart && existsSync(dirname(file)) ? read(counterpart) : [];
    }),
    trust: project.trustOf(view.project),
  };
}

export function isWritable({ kind }: LayerRef): boolean {
  return kind === 'user' || kind === 'profile' || kind === 'project';
}
