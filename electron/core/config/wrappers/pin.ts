import type { Layer } from '../layers.ts';
import { valueAt } from '../toml/values.ts';
import { edited, rewrapped, wrappersIn } from './rewrap.ts';

export function cwdIn({ table }: Layer, server: string): unknown {
  return valueAt(table, ['mcp_servers', server, 'cwd']);
}

/** A `cwd` that has since been given another value is the user's own. */
export function isPinned(layer: Layer, server: string, home: string): boolean {
  return cwdIn(layer, server) === home && (wrappersIn(layer, server).launcher?.addedCwd ?? false);
}

/** The layer without the launcher, and without the `cwd` of a pin. */
export function unshared(layer: Layer, server: string, home: string): Layer {
  const plain = rewrapped(layer, server, { launcher: undefined });
  return isPinned(layer, server, home)
    ? edited(plain, [{ op: 'remove', path: ['mcp_servers', server, 'cwd'] }])
    : plain;
}

/** A server's merged settings without the `cwd` of a pin, which means nothing outside its shared entry. */
export function withoutPin<T extends { readonly cwd?: unknown }>(
  settings: T,
  layers: readonly Layer[],
  server: string,
  home: string,
): T {
  const { cwd, ...rest } = settings;
  return cwd === home && layers.some((layer) => isPinned(layer, server, home)) ? (rest as T) : settings;
}
