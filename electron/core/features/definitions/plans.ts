import { entriesOf, hasTransport } from '../../config/entries.ts';
import { lookupOf } from '../../config/keychain-folder.ts';
import { isWritable, type Layer, mergeLayers, mergeTables, type Stack } from '../../config/layers.ts';
import type { Config } from '../../config/load.ts';
import { layerFor } from '../../config/plans/destination.ts';
import { toToml } from '../../config/plans/typed-values.ts';
import { canStartAs, type Server } from '../../config/server.ts';
import type { Edit } from '../../config/toml/edit.ts';
import { isTable, type TomlTable, valueAt } from '../../config/toml/values.ts';
import { insideLauncher } from '../../config/wrappers/nesting.ts';
import { unshared, withoutPin } from '../../config/wrappers/pin.ts';
import { edited, unwrapped, wrapped } from '../../config/wrappers/rewrap.ts';
import type { Plan, Rewrite } from '../../config/writing/plan.ts';
import type { Scope } from '../../contract/commands/inputs.ts';
import { phrase } from '../../contract/messages/index.ts';
import { refuse, warning } from '../../contract/problem.ts';
import type { Json } from '../../contract/reports.ts';

type Named = Exclude<Scope, 'effective'>;

function entryIn({ table }: Layer, name: string): TomlTable | undefined {
  const entry = valueAt(table, ['mcp_servers', name]);
  return isTable(entry) ? entry : undefined;
}

function inEach(layers: readonly Layer[], edit: Edit): Rewrite[] {
  return layers.map(({ file }) => ({ file, edits: [edit] }));
}

function claimName({ servers, layers }: Config, server: string): void {
  if (!canStartAs(server)) refuse('bad-name', { server });
  if (servers.some(({ name }) => name === server) || layers.some((layer) => entryIn(layer, server))) {
    refuse('name-taken', { server });
  }
}

function definingLayer({ layers }: Config, { name: server, layer, plugin }: Server): Layer {
  if (plugin) refuse('defined-by-plugin', { server, plugin });
  const found = layers.find(({ file }) => file === layer.file);
  return found && isWritable(found) ? found : refuse('defined-by-administrator', { server, file: layer.file });
}

/** The layers whose entry for the server would have no transport once the files in `gone` no longer define it. */
function orphansOf(stacks: readonly Stack[], name: string, gone: readonly Layer[], heir?: Layer): Layer[] {
  const isGone = (layer: Layer): boolean => gone.some(({ file }) => file === layer.file);
  const defines = (layer: Layer): boolean =>
    layer.file === heir?.file || (!isGone(layer) && hasTransport(entryIn(layer, name)));
  const orphans = stacks
    .filter(({ layers }) => layers.some(isGone) && !layers.some(defines))
    .flatMap(({ layers }) => layers.filter((layer) => !isGone(layer) && isWritable(layer) && entryIn(layer, name)));
  return [...new Map(orphans.map((layer) => [layer.file, layer])).values()];
}

/** The launcher can simply go, but a server cannot do without the wrappers inside it, or the helper for its keys. */
function keepWrappers({ view }: Config, server: Server, to: Layer): void {
  const { name, wrappers } = server;
  const needsSome = Object.keys(insideLauncher(wrappers)).length > 0 || lookupOf(view.codexHome, server);
  if (needsSome && to.kind !== 'user')
    refuse(wrappers?.sandbox ? 'sandbox-user-only' : 'wrapped-user-only', { server: name });
}

export function planAdd(config: Config, name: string, settings: Readonly<Record<string, Json>>, scope?: Scope): Plan {
  claimName(config, name);
  const layer = layerFor(config, scope === 'effective' ? 'user' : (scope ?? 'user'));
  return {
    change: phrase('change.added', { server: name }),
    rewrites: inEach([layer], { op: 'set', path: ['mcp_servers', name], value: toToml(settings) }),
  };
}

export function planDuplicate(config: Config, server: Server, name: string, home: string, scope?: Scope): Plan {
  claimName(config, name);
  const own = config.layers.find((layer) => layer.file === server.layer.file && isWritable(layer));
  const layer = scope && scope !== 'effective' ? layerFor(config, scope) : (own ?? layerFor(config, 'user'));
  const path = ['mcp_servers', name];
  keepWrappers(config, server, layer);
  const text = own && unwrapped(unshared(own, server.name, home), server.name).text;
  const value = withoutPin(mergeLayers(entriesOf(config, server)), config.layers, server.name, home);
  const copy: Edit[] = text ? [{ op: 'copy', path, from: { text, path: ['mcp_servers', server.name] } }] : [];
  const edits: Edit[] = [...copy, { op: 'set', path, value }];
  return {
    change: phrase('change.duplicated', { server: server.name, name }),
    copyOf: server,
    rewrites: [
      server.wrappers
        ? { file: layer.file, bytes: wrapped(edited(layer, edits), name, insideLauncher(server.wrappers)).bytes }
        : { file: layer.file, edits },
    ],
  };
}

/** With a scope, that layer's entry goes; without, the defining one. Entries left with no transport go too. */
export function planRemove(config: Config, server: Server, known: () => Stack[], scope?: Scope): Plan {
  const { name } = server;
  const isWhole = !scope || scope === 'effective';
  const gone =
    isWhole || server.plugin
      ? [definingLayer(config, server)]
      : config.layers.filter((layer) => layer.kind === scope && entryIn(layer, name));
  if (gone.length === 0) refuse('not-in-scope', { server: name, scope: scope ?? '' });
  return {
    change: phrase('change.removed', { server: name }),
    rewrites: inEach([...gone, ...orphansOf([config, ...known()], name, gone)], {
      op: 'remove',
      path: ['mcp_servers', name],
    }),
    notes({ servers }) {
      const left = servers.find((other) => other.name === name);
      return left ? [warning('still-defined', { server: name, ...left.layer })] : [];
    },
  };
}

export function planRename(config: Config, server: Server, name: string, known: () => Stack[]): Plan {
  definingLayer(config, server);
  claimName(config, name);
  const inView = config.layers.filter((layer) => entryIn(layer, server.name));
  const fixed = inView.find((layer) => !isWritable(layer));
  if (fixed) refuse('defined-by-administrator', { server: server.name, file: fixed.file });
  const layers = [...inView, ...orphansOf(known(), server.name, inView)];
  if (layers.some((layer) => entryIn(layer, name))) refuse('name-taken', { server: name });
  return {
    change: phrase('change.renamed', { server: server.name, name }),
    rewrites: inEach(layers, { op: 'rename', path: ['mcp_servers', server.name], to: name }),
  };
}

/** Moves the entry that defines a server. What the new layer already said about it merges in, as it did before. */
export function planMove(config: Config, server: Server, scope: Named, home: string, known: () => Stack[]): Plan {
  const from = definingLayer(config, server);
  const to = layerFor(config, scope);
  const change = phrase('change.moved', { server: server.name, scope });
  if (from.kind === to.kind) return { change, rewrites: [] };
  keepWrappers(config, server, to);
  if (to.trust && to.trust.level !== 'trusted') refuse('project-untrusted', { file: to.file });
  if (hasTransport(entryIn(to, server.name))) refuse('name-taken', { server: server.name });

  const path = ['mcp_servers', server.name];
  const entries = config.layers
    .filter((layer) => layer === from || layer === to)
    .map((layer) => entryIn(unshared(layer, server.name, home), server.name) ?? {});
  const { text } = unshared(from, server.name, home);
  const copy: Edit[] = entryIn(to, server.name) ? [] : [{ op: 'copy', path, from: { text, path } }];
  return {
    change,
    rewrites: [
      { file: to.file, edits: [...copy, { op: 'set', path, value: entries.reduce(mergeTables) }] },
      ...inEach([from, ...orphansOf(known(), server.name, [from], to)], { op: 'remove', path }),
    ],
    notes: () => (server.wrappers?.launcher ? [warning('share-ended', { server: server.name })] : []),
  };
}
