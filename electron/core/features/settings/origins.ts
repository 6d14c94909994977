import { entriesOf } from '../../config/entries.ts';
import { toJson } from '../../config/json.ts';
import { mergeLayers } from '../../config/layers.ts';
import type { Config } from '../../config/load.ts';
import { shapeAt } from '../../config/plans/typed-values.ts';
import type { Server } from '../../config/server.ts';
import { isTable, type TomlValue, valueAt } from '../../config/toml/values.ts';
import { globalKeys, globalShape, type Shape, serverShape } from '../../contract/keys.ts';
import { isSecretName, MASK } from '../../contract/mask.ts';
import type { KeyPath } from '../../contract/problem.ts';
import type { Json, Setting } from '../../contract/reports.ts';
import { maskArgs, maskCommandLine } from '../../system/mask-words.ts';

/** An empty table counts only if Codex does not know it: there would be no other sign of it. */
function leavesOf(value: TomlValue, shape: Shape, path: KeyPath = []): KeyPath[] {
  if (!isTable(value)) return [path];
  const leaves = Object.entries(value).flatMap(([key, member]) => leavesOf(member, shape, [...path, key]));
  return leaves.length > 0 || shapeAt(shape, path) ? leaves : [path];
}

function masked(value: Json, path: KeyPath, isUnknown: boolean): Json {
  if (typeof value === 'string') {
    const isHidden = ['env', 'http_headers', 'headers'].includes(path[0] ?? '') || path.at(-1) === 'client_secret';
    return isHidden || (isUnknown && path.some(isSecretName)) ? MASK : maskCommandLine(value);
  }
  if (typeof value !== 'object' || value === null || !(isUnknown || path[0] === 'args')) return value;
  if (!Array.isArray(value)) {
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, masked(item, [...path, key], true)]));
  }
  const isArguments = value.every((item) => typeof item === 'string') && !path.some(isSecretName);
  return isArguments ? maskArgs(value as string[]) : value.map((item) => masked(item, path, true));
}

/** Each value that is set for a server, or without one at the top level, with the layers behind it. */
export function settingsOf(config: Config, server: Server | undefined, showSecrets: boolean): Setting[] {
  const entries = entriesOf(config, server);
  const shape = server ? serverShape : globalShape;
  const paths = leavesOf(mergeLayers(entries), shape).filter(([key = '']) => server || Object.hasOwn(globalKeys, key));
  return paths.flatMap((path) => {
    const unknown = !shapeAt(shape, path);
    const [top, ...overrides] = entries.toReversed().flatMap(({ layer, table }) => {
      const found = valueAt(table, path);
      if (found === undefined) return [];
      const plain = toJson(found);
      const value = showSecrets ? plain : masked(plain, path, unknown);
      return { layer, value, masked: JSON.stringify(value) !== JSON.stringify(plain) };
    });
    return top ? { path, unknown, ...top, overrides: overrides.map(({ layer, value }) => ({ layer, value })) } : [];
  });
}
