import { type GlobalSettings, globalKeys } from '../contract/keys.ts';
import { type Problem, problem } from '../contract/problem.ts';
import { type Layer, layerAt, mergeLayers, type Reader, readLayers, type View } from './layers.ts';
import type { Server } from './server.ts';
import { readServer } from './server-rules.ts';
import { type Fault, readShape } from './shapes.ts';
import { onLine, readSource } from './source.ts';
import { lineOf } from './toml/locate.ts';
import { isTable, type TomlTable } from './toml/values.ts';

const MAX_PROBLEMS = 100;

export type Config = {
  readonly view: View;
  readonly layers: readonly Layer[];
  readonly globals: GlobalSettings;
  /** In byte order of names, as Codex lists them. A server with a problem is left out. */
  readonly servers: readonly Server[];
  /** Every reason for Codex to reject the MCP settings. Codex itself stops at the first. */
  readonly problems: readonly Problem[];
};

function byteOrder(a: Server, b: Server): number {
  return Buffer.compare(Buffer.from(a.name), Buffer.from(b.name));
}

function readServers(layers: readonly Layer[], { mcp_servers: entries = {} }: TomlTable, faults: Fault[]): Server[] {
  if (!isTable(entries)) {
    readShape(entries, { kind: 'table', keys: {} }, ['mcp_servers'], faults);
    return [];
  }
  return Object.entries(entries).flatMap(([name, value]) => {
    const path = ['mcp_servers', name];
    const settings = readServer(name, value, path, faults);
    if (!settings) return [];
    const { kind, file } = layerAt(layers, [...path, settings.url === undefined ? 'command' : 'url']);
    // Enterprise-managed sign-in needs an account's set-up, and Codex lists such a server as disabled without it.
    const enabled = (settings.enabled ?? true) && settings.auth !== 'ema_auth';
    return [{ name, enabled, layer: { kind, file }, settings }];
  });
}

function place(layers: readonly Layer[], { path, problem: cause }: Fault): Problem {
  const layer = layerAt(layers, path);
  return onLine({ ...cause, place: { file: layer.file, path } }, layer, lineOf(layer.text, path));
}

export function loadConfig(view: View, read: Reader = readSource): Config {
  const layers = readLayers(view, read);
  const unparsed = layers.flatMap((layer) => layer.problem ?? []);
  if (unparsed.length > 0) return { view, layers, globals: {}, servers: [], problems: unparsed };

  const merged = mergeLayers(layers);
  const faults: Fault[] = [];
  if ('profile' in merged) faults.push({ path: ['profile'], problem: problem('retired-profile') });
  const globals = readShape(merged, { kind: 'table', keys: globalKeys }, [], faults) ?? {};
  const servers = readServers(layers, merged, faults).sort(byteOrder);
  const problems = faults.slice(0, MAX_PROBLEMS).map((fault) => place(layers, fault));
  return { view, layers, globals, servers, problems };
}
