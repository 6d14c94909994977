import { isAbsolute } from 'node:path';
import { type ServerKey, serverKeys } from '../contract/keys.ts';
import { type Problem, warning } from '../contract/problem.ts';
import { someNames } from '../contract/some-names.ts';
import { lazy } from '../system/lazy.ts';
import { hasTransport } from './entries.ts';
import { mergeLayers, profilesOf, type Reader, readStack, type Stack, type View } from './layers.ts';
import type { Config } from './load.ts';
import { type Nested, nestedProjects } from './nested-projects.ts';
import { findProject, worktreesOf } from './project.ts';
import { isTable, type TomlTable, valueAt } from './toml/values.ts';

/** What a profile says that can matter to a project's files. */
type Bearing = {
  /** The servers that it defines, changes the launch of, or speaks of although no lower layer defines them. */
  readonly servers: readonly string[];
  /** The folders whose trust it decides, in lower case. */
  readonly folders: readonly string[];
  readonly movesRoots: boolean;
};

/** The folders under Codex's `projects`, and those that Patchbay has been pointed at. */
export function knownProjects({ merged }: Config, remembered: readonly string[]): string[] {
  const listed = Object.keys(isTable(merged.projects) ? merged.projects : {});
  return [...new Set([...listed, ...remembered])].filter((folder) => isAbsolute(folder));
}

/** The known projects with their worktrees, and the folders below them. The one in view is searched by itself. */
function searchProjects(config: Config, remembered: readonly string[]): Nested {
  const { project } = config.view;
  const known = knownProjects(config, project ? [project, ...remembered] : remembered);
  const roots = [...known, ...known.flatMap(worktreesOf)];
  const groups = [roots.filter((root) => root !== project), project ? [project] : []];
  const searches = groups.map((group) => nestedProjects(group));
  return {
    folders: [...new Set([...roots, ...searches.flatMap(({ folders }) => folders)])],
    unfinished: searches.flatMap(({ unfinished }) => unfinished),
  };
}

/** Names the projects that may hold files which `knownStacks` does not know. */
export function searchNotes(config: Config, remembered: readonly string[]): Problem[] {
  const { unfinished } = searchProjects(config, remembered);
  return unfinished.length > 0 ? [warning('search-cut-short', { projects: someNames(unfinished) })] : [];
}

/** Whether a server's key is valid or not by itself, whatever the other layers say. */
export function standsAlone(key: string): boolean {
  const keys: Readonly<Record<string, ServerKey>> = serverKeys;
  return !keys[key]?.launch && key !== 'scopes';
}

function membersOf(table: TomlTable, key: string): TomlTable {
  const members = table[key];
  return isTable(members) ? members : {};
}

function bearingOf(view: View, read: Reader): Bearing {
  const { layers } = readStack(view, read);
  const height = layers.findIndex(({ kind }) => kind === 'profile');
  const table = layers[height]?.table ?? {};
  const isDefinedBelow = (name: string): boolean =>
    layers.slice(0, height).some((layer) => hasTransport(valueAt(layer.table, ['mcp_servers', name])));
  return {
    servers: Object.entries(membersOf(table, 'mcp_servers')).flatMap(([name, entry]) =>
      isTable(entry) && Object.keys(entry).every(standsAlone) && isDefinedBelow(name) ? [] : name,
    ),
    folders: Object.keys(membersOf(table, 'projects')).map((folder) => folder.toLowerCase()),
    movesRoots: 'project_root_markers' in table,
  };
}

/** Tells whether a profile and this project can mean anything together that neither means alone. */
function meetsProject(project: string, stack: Stack, readers: readonly Reader[]): (bearing: Bearing) => boolean {
  const entries = projectFiles(stack).flatMap((file) =>
    readers.map((read) => membersOf(read(file).table, 'mcp_servers')),
  );
  const trustKeys = lazy(() => {
    const { folders, repository } = findProject(project, mergeLayers(stack.layers.filter(({ trust }) => !trust)));
    return [...folders, repository].map((folder) => folder.toLowerCase());
  });
  return ({ servers, folders, movesRoots }) =>
    movesRoots ||
    servers.some((name) => entries.some((members) => Object.hasOwn(members, name))) ||
    folders.some((folder) => trustKeys().includes(folder));
}

function projectFiles({ layers, ignored }: Stack): string[] {
  return [...layers, ...ignored].flatMap(({ kind, bytes, file }) => (kind === 'project' && bytes ? file : []));
}

/**
 * The ways in which Codex is known to read this home: by itself, in each project and with each profile. A profile is
 * paired only with the projects that it bears on, now or, with `readBefore`, before an edit.
 */
export function knownStacks(config: Config, remembered: readonly string[], read: Reader, readBefore?: Reader): Stack[] {
  const { codexHome, systemFolder, olderCodex, profile: chosen } = config.view;
  const home = { codexHome, systemFolder, olderCodex };
  const readers = readBefore ? [read, readBefore] : [read];
  const projects = searchProjects(config, remembered).folders.flatMap((project) => {
    const stack = readStack({ ...home, project }, read);
    return projectFiles(stack).length > 0 ? { project, stack, meets: meetsProject(project, stack, readers) } : [];
  });
  const withProfiles = [...new Set([chosen ?? [], profilesOf(codexHome)].flat())].flatMap((profile) => {
    const bearings = readers.map((reader) => bearingOf({ ...home, profile }, reader));
    const paired = projects.flatMap(({ project, meets }) => (bearings.some(meets) ? project : []));
    return [undefined, ...paired].map((project) => readStack({ ...home, project, profile }, read));
  });
  return [readStack(home, read), ...projects.map(({ stack }) => stack), ...withProfiles];
}
