import type { Scope } from '../../contract/commands/inputs.ts';
import { spellPath } from '../../contract/key-path.ts';
import { pluginKeys } from '../../contract/keys.ts';
import type { Change } from '../../contract/outcome.ts';
import { type KeyPath, type Problem, refuse, warning } from '../../contract/problem.ts';
import type { LayerRef } from '../../contract/snapshot.ts';
import { type Entry, entriesOf, pathOf } from '../entries.ts';
import { standsAlone } from '../known-views.ts';
import { isWritable, type Layer, mergeLayers } from '../layers.ts';
import type { Config } from '../load.ts';
import type { Server } from '../server.ts';
import { holdsComment } from '../toml/comments.ts';
import type { Edit } from '../toml/edit.ts';
import { isTable, sameValue, type TomlTable, type TomlValue, valueAt, withValue } from '../toml/values.ts';
import { edited, unwrapped, withoutIdleKeys, wrapped, wrappersIn } from '../wrappers/rewrap.ts';
import type { Plan, Rewrite } from '../writing/plan.ts';
import { obstacleInSettings } from './sharing-obstacles.ts';

/** The layer that an edit goes to, and what lies around it. Without a server, the edit is to top-level keys. */
export type Destination = {
  readonly server?: Server;
  readonly layer: Layer;
  readonly path: KeyPath;
  /** What the layers under this one say. */
  readonly below: TomlTable;
  /** The same with this layer on top. An edit starts from here, so that a new list keeps what it inherits. */
  readonly seen: TomlTable;
  readonly above: readonly Entry[];
  /** The server's plugin is on only because this layer names it. */
  readonly namesPlugin: boolean;
};

/** A key's new value, or undefined to remove it from the layer. */
export type Assignment = readonly [path: KeyPath, value: TomlValue | undefined];

export function layerFor({ layers, view }: Config, scope: Exclude<Scope, 'effective'>): Layer {
  const ofKind = layers.filter(({ kind }) => kind === scope);
  const found = ofKind.findLast(({ bytes }) => bytes) ?? ofKind[0];
  if (found) return found;
  if (scope === 'profile') refuse('no-profile');
  return view.project === undefined ? refuse('no-project') : refuse('project-is-home', { folder: view.project });
}

/** To name a plugin in a file, if only to switch off one of its tools, is to turn it on. */
function layersNaming({ layers }: Config, plugin: string): Layer[] {
  return layers.filter(({ table }) => valueAt(table, ['plugins', plugin]));
}

function chooseLayer(
  config: Config,
  server: Server | undefined,
  scope: Scope | undefined,
  keys: readonly KeyPath[],
): Layer {
  const path = server ? pathOf(server) : [];
  const sets = ({ table }: Layer): boolean => keys.some((key) => valueAt(table, [...path, ...key]) !== undefined);
  const home = (server?.plugin && layersNaming(config, server.plugin)[0]) || server?.layer;
  const defines = ({ file }: Layer): boolean => file === home?.file;
  const candidates = config.layers.filter(
    (layer) => isWritable(layer) && (layer.kind === scope || !scope || scope === 'effective'),
  );
  const found = candidates.findLast((layer) => defines(layer) || (scope !== undefined && sets(layer)));
  return found ?? layerFor(config, scope === 'effective' ? 'user' : (scope ?? 'user'));
}

/** `keys` are those that the edit is about. */
export function destinationOf(
  config: Config,
  server: Server | undefined,
  scope: Scope | undefined,
  keys: readonly KeyPath[],
): Destination {
  const layer = chooseLayer(config, server, scope, keys);
  const heightOf = ({ file }: LayerRef): number => config.layers.findIndex((other) => other.file === file);
  const entries = entriesOf(config, server);
  const naming = server?.plugin ? layersNaming(config, server.plugin) : [];
  const covers = (other: Layer): boolean =>
    other.kind === layer.kind ? heightOf(other) <= heightOf(layer) : !['profile', 'project'].includes(other.kind);
  if (server?.plugin && naming[0] && !naming.some(covers))
    refuse('plugin-on-elsewhere', { plugin: server.plugin, file: naming[0].file });
  const upTo = (height: number): TomlTable => mergeLayers(entries.filter((entry) => heightOf(entry.layer) <= height));
  return {
    server,
    layer,
    namesPlugin: naming.length === 1 && naming[0] === layer,
    path: server ? pathOf(server) : [],
    below: upTo(heightOf(layer) - 1),
    seen: upTo(heightOf(layer)),
    above: entries.filter((entry) => heightOf(entry.layer) > heightOf(layer)),
  };
}

/** Removes a key, and the tables that were only there to hold it, unless someone has commented on them. */
function removal({ text }: Layer, table: TomlTable, path: KeyPath): KeyPath {
  const holdsNothingElse = (parent: KeyPath): boolean => Object.keys(valueAt(table, parent) ?? {}).length === 1;
  let gone = path;
  const shortest = path[0] === 'plugins' ? 3 : 2;
  while (gone.length > shortest && holdsNothingElse(gone.slice(0, -1))) gone = gone.slice(0, -1);
  return gone.length < path.length && holdsComment(text, gone) ? path : gone;
}

function editsFor({ layer, path: base, namesPlugin }: Destination, assignments: readonly Assignment[]): Edit[] {
  const edits: Edit[] = [];
  let { table } = layer;
  // Setting comes first, so that a table which is only changing its keys is never taken for an empty one.
  for (const [key, value] of assignments.toSorted(
    ([, a], [, b]) => Number(a === undefined) - Number(b === undefined),
  )) {
    const path = [...base, ...key];
    if (sameValue(valueAt(table, path), value)) continue;
    const edit: Edit =
      value === undefined ? { op: 'remove', path: removal(layer, table, path) } : { op: 'set', path, value };
    table = withValue(table, edit.path, value);
    edits.push(edit);
  }
  // An empty `[plugins.NAME]` is what keeps a plugin on, and only its members may have spelled it so far.
  const plugin = base.slice(0, 2);
  if (namesPlugin && sameValue(valueAt(table, plugin), {})) edits.push({ op: 'set', path: plugin, value: {} });
  return edits;
}

function overriding({ above }: Destination, assignments: readonly Assignment[]): Problem | undefined {
  const merged = mergeLayers(above);
  const [path] =
    assignments.find(([key, value]) => {
      const higher = valueAt(merged, key);
      return higher !== undefined && !sameValue(higher, value) && !(isTable(higher) && isTable(value));
    }) ?? [];
  const by = path && above.findLast(({ table }) => valueAt(table, path) !== undefined)?.layer;
  return by && warning('overridden', by);
}

/** A layer cannot take away what only a lower one sets. */
function inheriting({ below, layer, path }: Destination, assignments: readonly Assignment[]): Problem | undefined {
  const isOutOfReach = ([key, value]: Assignment): boolean =>
    value === undefined && valueAt(below, key) !== undefined && valueAt(layer.table, [...path, ...key]) === undefined;
  const [first] = assignments;
  return first && assignments.every(isOutOfReach) ? warning('inherited', { key: spellPath(first[0]) }) : undefined;
}

/** Whether these keys can be validated by themselves, without looking at other layers. */
function isContained({ layer, path, server }: Destination, assignments: readonly Assignment[]): boolean {
  if (!server || server.plugin) return true;
  return valueAt(layer.table, path) !== undefined && assignments.every(([[key = '']]) => standsAlone(key));
}

/** `command` and `args` are edited without their wrappers, which are then put back. */
function rewriteFor(destination: Destination, assignments: readonly Assignment[]): Rewrite {
  const { server, layer } = destination;
  const setsWords = assignments.some(([[key]]) => key === 'command' || key === 'args');
  const plain = server && setsWords ? unwrapped(layer, server.name) : layer;
  if (server?.wrappers && setsWords && plain === layer) {
    if (server.wrappers.sandbox) refuse('sandbox-user-only', { server: server.name });
    refuse(server.wrappers?.launcher ? 'share-edit-elsewhere' : 'wrapped-edit-elsewhere', { server: server.name });
  }
  if (!server || plain === layer) return { file: layer.file, edits: editsFor(destination, assignments) };
  const next = edited(plain, editsFor({ ...destination, layer: plain }, assignments));
  const whole = wrapped(next, server.name, wrappersIn(layer, server.name));
  return { file: layer.file, bytes: withoutIdleKeys(whole, server.name).bytes };
}

/** `holds` tells from the resulting server that the edit has had its effect, even though a higher layer sets the key. */
export function planAssignments(
  destination: Destination,
  change: Change,
  assignments: readonly Assignment[],
  holds?: (server: Server) => boolean,
): Plan {
  const { server } = destination;
  const [ignored] = assignments.find(([[key = '']]) => server?.plugin && !Object.hasOwn(pluginKeys, key))?.[0] ?? [];
  if (server?.plugin && ignored) refuse('plugin-key', { key: ignored, plugin: server.plugin });
  return {
    change,
    rewrites: [rewriteFor(destination, assignments)],
    isContained: isContained(destination, assignments),
    obstacle({ servers }) {
      const now = servers.find(({ name }) => name === server?.name);
      return now && holds?.(now)
        ? undefined
        : (overriding(destination, assignments) ?? inheriting(destination, assignments));
    },
    notes({ servers }) {
      const now = servers.find(({ name }) => name === server?.name);
      const obstacle = now?.wrappers?.launcher && obstacleInSettings(now.name, now.settings);
      const shadowed = (now?.wrappers?.keychain?.keys ?? [])
        .filter(
          ({ target }) => assignments.some(([[key]]) => key === 'env') && now?.settings.env?.[target] !== undefined,
        )
        .map(({ target }) => warning('key-shadowed', { server: now?.name ?? '', name: target }));
      return obstacle ? [{ ...obstacle, severity: 'warning' }, ...shadowed] : shadowed;
    },
  };
}

/** A list that an edit has emptied goes, unless it must mask a lower layer's or has a comment to keep. */
export function listValue(
  { layer, path, below }: Destination,
  key: string,
  items: readonly string[],
): TomlValue | undefined {
  const stays = items.length > 0 || namesAt(below, key)?.length || holdsComment(layer.text, [...path, key]);
  return stays ? [...items] : undefined;
}

export function namesAt(table: TomlTable, key: string): string[] | undefined {
  const value = table[key];
  return Array.isArray(value) ? value.map(String) : undefined;
}
