import { dirname } from 'node:path';
import { type KeyPath, type Problem, warning } from '../../contract/problem.ts';
import { hasTransport } from '../entries.ts';
import { type Layer, mergeLayers, readStack, type Stack } from '../layers.ts';
import type { Config } from '../load.ts';
import { isToolEnabled, SCRIPTS_ROUTE, type ToolLists } from '../server.ts';
import { readSource, type Source, sourceOf } from '../source.ts';
import { holdsComment, keepComments } from '../toml/comments.ts';
import type { Edit } from '../toml/edit.ts';
import { applyEdits } from '../toml/splice.ts';
import { isTable, sameValue, type TomlTable, type TomlValue, valueAt } from '../toml/values.ts';
import { type Entry, type History, isRepair, type Revision } from './history.ts';

// Putting back old values is not enough where one key's effect depends on another, or on a lower layer.

const OMIT = 'omit_tools_from';

type Undoing = {
  readonly entry: Entry;
  readonly revision: Revision;
  readonly current: Source;
  /** The file with the old values put back. */
  readonly reverted: Buffer | null;
};

type Context = { readonly history: History; readonly config: Config; known(): Stack[] };

/** A server's settings in the four versions of a file, each on top of those of the layers below. */
type Versions = Record<'before' | 'after' | 'current' | 'reverted', TomlTable>;

type Lists = Readonly<Record<string, string[] | undefined>>;

function tableAt(table: TomlValue | undefined, path: KeyPath): TomlTable {
  const value = valueAt(table, path);
  return isTable(value) ? value : {};
}

function namesIn(settings: TomlTable, key: string): string[] | undefined {
  const value = settings[key];
  return Array.isArray(value) ? value.map(String) : undefined;
}

function serverPaths(table: TomlTable): KeyPath[] {
  const within = (path: KeyPath): KeyPath[] => Object.keys(tableAt(table, path)).map((name) => [...path, name]);
  return [[], ...within(['plugins'])].flatMap((parent) => within([...parent, 'mcp_servers']));
}

function layersBelow(file: string, { view, layers }: Config): Layer[] {
  const { codexHome, systemFolder } = view;
  const project = dirname(dirname(file));
  const own = layers.some((layer) => layer.file === file)
    ? layers
    : readStack({ codexHome, systemFolder, project, asIfTrusted: true }, readSource).layers;
  const height = own.findIndex((layer) => layer.file === file);
  // A profile that is not in view lies on the same layers as a project.
  return height < 0 ? own.filter(({ kind }) => kind === 'system' || kind === 'user') : own.slice(0, height);
}

function toolLists(settings: TomlTable): ToolLists {
  return { enabled_tools: namesIn(settings, 'enabled_tools'), disabled_tools: namesIn(settings, 'disabled_tools') };
}

/** The lists in which the tools that the edit switched are as before it, and all other tools as they are now. */
function rightToolLists(versions: Versions): Lists {
  const isOn = (version: keyof Versions, tool: string): boolean => isToolEnabled(toolLists(versions[version]), tool);
  const named = Object.values(versions).flatMap((settings) =>
    Object.values(toolLists(settings)).flatMap((names) => names ?? []),
  );
  const wrong = [...new Set(named)].filter((tool) => {
    const wasSwitched = isOn('before', tool) !== isOn('after', tool);
    return isOn('reverted', tool) !== isOn(wasSwitched ? 'before' : 'current', tool);
  });
  const toEnable = wrong.filter((tool) => !isOn('reverted', tool));
  const toDisable = wrong.filter((tool) => isOn('reverted', tool));
  const changed = (names: readonly string[], gone: string[], added: string[]): string[] => [
    ...new Set([...names.filter((name) => !gone.includes(name)), ...added]),
  ];
  const { enabled_tools: allowed, disabled_tools: denied = [] } = toolLists(versions.reverted);
  if (wrong.length === 0) return {};
  return {
    enabled_tools: allowed && changed(allowed, toDisable, toEnable),
    disabled_tools: changed(denied, toEnable, toDisable),
  };
}

function isEnforced(settings: TomlTable): boolean {
  return namesIn(settings, OMIT)?.includes(SCRIPTS_ROUTE) ?? false;
}

function limitsIn(settings: TomlTable): TomlTable {
  return Object.fromEntries(
    Object.entries(tableAt(settings, ['tools'])).flatMap(([tool, controls]) => {
      const limit = valueAt(controls, ['output_token_limit']);
      return limit === undefined ? [] : [[tool, limit]];
    }),
  );
}

function hasLimitBeyond(settings: TomlTable, other: TomlTable = {}): boolean {
  const known = limitsIn(other);
  return Object.entries(limitsIn(settings)).some(([tool, limit]) => known[tool] !== limit);
}

/** The last entry that switched the server's enforcement in this file, if it did so only for the sake of a limit. */
function switchedForLimit(history: History, file: string, path: KeyPath): { readonly reverted: boolean } | undefined {
  for (const entry of history.walk()) {
    const revision = entry.revisions.find((one) => one.file === file);
    if (!revision?.before?.includes(OMIT) && !revision?.after?.includes(OMIT)) continue;
    const [before = {}, after = {}] = [revision.before, revision.after].map((bytes) =>
      tableAt(sourceOf(file, bytes).table, path),
    );
    if (isEnforced(before) !== isEnforced(after))
      return sameValue(limitsIn(before), limitsIn(after)) ? undefined : entry;
  }
  return undefined;
}

/** A server's first limit switches enforcement on, and its later ones rely on that. So it goes only with the last. */
function rightEnforcement(
  versions: Versions,
  file: string,
  path: KeyPath,
  { history, config, known }: Context,
): boolean {
  const { before, after, current, reverted } = versions;
  if (sameValue(limitsIn(before), limitsIn(after))) return isEnforced(reverted);
  const isReliedOnAbove = (): boolean =>
    [config, ...known()].some(({ layers }) => {
      const height = layers.findIndex((layer) => layer.file === file);
      const above = mergeLayers(layers.slice(height + 1).map(({ table }) => ({ table: tableAt(table, path) })));
      return height >= 0 && !(OMIT in above) && hasLimitBeyond(above);
    });
  if (isEnforced(reverted)) {
    const isLeftOver =
      isEnforced(current) && !hasLimitBeyond(reverted) && switchedForLimit(history, file, path)?.reverted;
    return !isLeftOver || isReliedOnAbove();
  }
  if (isEnforced(current)) return hasLimitBeyond(reverted, before) || isReliedOnAbove();
  return isEnforced(before) && hasLimitBeyond(reverted, current) && switchedForLimit(history, file, path) !== undefined;
}

/** Adjusts a reverted file, so that the undo has its effect and every other edit keeps its own. */
export function keepEffects(
  { entry, revision, current, reverted: bytes }: Undoing,
  context: Context,
): { bytes: Buffer | null; notes: Problem[] } {
  const { file } = revision;
  const [before, after, reverted] = [
    sourceOf(file, revision.before),
    sourceOf(file, revision.after),
    sourceOf(file, bytes),
  ];
  const sources = [before, after, current, reverted];
  const notes: Problem[] = [];
  if (isRepair(entry) || sources.some(({ problem }) => problem)) return { bytes, notes };

  const paths = new Map(
    [...serverPaths(before.table), ...serverPaths(after.table)].map((path) => [path.join('\0'), path]),
  );
  const changed = [...paths.values()].filter(
    (path) => !sameValue(valueAt(before.table, path), valueAt(after.table, path)),
  );
  const lower = mergeLayers(layersBelow(file, context.config));
  const edits = changed.flatMap((path) => {
    const below = tableAt(lower, path);
    const seen = ({ table }: Source): TomlTable => mergeLayers([{ table: below }, { table: tableAt(table, path) }]);
    const versions = { before: seen(before), after: seen(after), current: seen(current), reverted: seen(reverted) };
    // A server that comes or goes does so whole.
    if (path[0] === 'mcp_servers' && !Object.values(versions).every(hasTransport)) return [];

    const enforces = rightEnforcement(versions, file, path, context);
    const routes = namesIn(versions.reverted, OMIT)?.filter((route) => route !== SCRIPTS_ROUTE) ?? [];
    const differs = enforces !== isEnforced(versions.reverted);
    if (differs && enforces && isEnforced(versions.current))
      notes.push(warning('enforcement-kept', { server: path.at(-1) ?? '' }));
    const lists = {
      ...rightToolLists(versions),
      [OMIT]: differs ? [...routes, ...(enforces ? [SCRIPTS_ROUTE] : [])] : undefined,
    };
    return Object.entries(lists).flatMap(([key, value]): Edit | [] => {
      if (!value) return [];
      const place = [...path, key];
      const isNeedless = key !== 'enabled_tools' && value.length === 0 && !namesIn(below, key)?.length;
      return isNeedless && !holdsComment(reverted.text, place)
        ? { op: 'remove', path: place }
        : { op: 'set', path: place, value };
    });
  });
  if (edits.length === 0) return { bytes, notes };
  return { bytes: Buffer.from(keepComments(applyEdits(reverted.text, edits), reverted.text)), notes };
}
