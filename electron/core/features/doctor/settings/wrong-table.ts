import type { Layer } from '../../../config/layers.ts';
import { isTable, valueAt } from '../../../config/toml/values.ts';
import { serverKeys } from '../../../contract/keys.ts';
import { type KeyPath, problem } from '../../../contract/problem.ts';
import { choice, commentOut, type KeyEdit, type KeyRemedy, type Mistake, safe } from '../finding.ts';

/** The tables of a server that take any name, and so swallow a setting that is appended to the file. */
const OPEN_TABLES = ['env', 'http_headers', 'env_http_headers'];

/** A server's setting among its variables or headers. `inPlace` are the ways to keep it there. */
export function wrongTable(layer: Layer, path: KeyPath, inPlace: readonly KeyRemedy[] = []): Mistake | undefined {
  const [root = '', server = '', table = '', key = ''] = path;
  const value = valueAt(layer.table, path);
  const isSetting = root === 'mcp_servers' && OPEN_TABLES.includes(table) && Object.hasOwn(serverKeys, key);
  if (!isSetting || path.length !== 4 || value === undefined) return undefined;
  const to = [root, server, key];
  const edits: KeyEdit[] = [
    { op: 'set', path: to, value },
    { op: 'remove', path },
  ];
  const moves = valueAt(layer.table, to) === undefined ? [choice(edits, 'remedy.move-to-server')] : [];
  return {
    file: layer.file,
    path,
    problem: problem('wrong-table', { key, server, table }),
    remedies: [...moves, ...inPlace.map((one) => safe(one, false)), commentOut(path)],
  };
}

/** As text, such a setting loads and does nothing. A plain word such as `url` or `auth` may well be a variable. */
export function findSwallowedKeys(layer: Layer, server: KeyPath): Mistake[] {
  return OPEN_TABLES.flatMap((name) => {
    const table = valueAt(layer.table, [...server, name]);
    return Object.entries(isTable(table) ? table : {}).flatMap(([key, value]): Mistake | [] => {
      const found = typeof value === 'string' && key.includes('_') && wrongTable(layer, [...server, name, key]);
      return found ? { ...found, problem: { ...found.problem, severity: 'warning' } } : [];
    });
  });
}
