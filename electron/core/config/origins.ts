import { globalKeys, globalShape, serverShape } from '../contract/keys.ts';
import type { KeyPath } from '../contract/problem.ts';
import type { Json, Setting } from '../contract/reports.ts';
import { isSecretName, MASK, maskArgs } from '../secrets.ts';
import { entriesOf } from './entries.ts';
import { toJson } from './json.ts';
import { mergeLayers } from './layers.ts';
import type { Config } from './load.ts';
import { shapeAt } from './plans/typed-values.ts';
import type { Server } from './server.ts';
import { isTable, type TomlValue, valueAt } from './toml/values.ts';

function leavesOf(value: TomlValue, path: KeyPath): KeyPath[] {
  return isTable(value) ? Object.entries(value).flatMap(([key, member]) => leavesOf(member, [...path, key])) : [path];
}

function masked(value: Json, path: KeyPath, isUnknown: boolean): Json {
  if (Array.isArray(value) && value.every((item) => typeof item === 'string')) {
    return path[0] === 'args' || isUnknown ? maskArgs(value) : value;
  }
  if (typeof value !== 'string') return value;
  const isHidden = ['env', 'http_headers', 'headers'].includes(path[0] ?? '') || path.at(-1) === 'client_secret';
  return isHidden || (isUnknown && path.some(isSecretName)) ? MASK : maskArgs(value.split(' ')).join(' ');
}

/** Each value that is set for a server, or without one at the top level, with the layers behind it. */
export function settingsOf(config: Config, server: Server | undefined, showSecrets: boolean): Setting[] {
  const entries = entriesOf(config, server);
  const paths = leavesOf(mergeLayers(entries), []).filter(([key = '']) => server || Object.hasOwn(globalKeys, key));
  return paths.flatMap((path) => {
    const unknown = !shapeAt(server ? serverShape : globalShape, path);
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
