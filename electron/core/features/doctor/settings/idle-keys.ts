import type { Layer } from '../../../config/layers.ts';
import type { Config } from '../../../config/load.ts';
import { isTable, type TomlValue, valueAt } from '../../../config/toml/values.ts';
import { spellPath } from '../../../contract/key-path.ts';
import { globalKeys, type Shape, serverShape, type TableShape } from '../../../contract/keys.ts';
import { type KeyPath, warning } from '../../../contract/problem.ts';
import type { Explanation } from '../finding.ts';
import { choice, commentOut, type KeyEdit, type Mistake, safe } from '../finding.ts';
import { coerce } from './coercion.ts';
import { meantKey } from './near-keys.ts';
import { dottedName, nestedServers } from './transports.ts';

/** Settings that guides tell people to append, which puts them into the file's last table. */
const TOP_LEVEL = /^(?:model(?:_\w+)?|approval_policy|sandbox_mode|file_opener|notify|web_search|personality)$/;
/** Keys that cannot start a program, or let it do more, by taking effect. */
const HARMLESS = /^(?:enabled|(?:en|dis)abled_tools|\w+_timeout_(?:sec|ms)|output_token_limit)$/;

type IdleKey = {
  readonly layer: Layer;
  readonly path: KeyPath;
  readonly value: TomlValue;
  readonly parent: TableShape;
};

function unknownKeys(layer: Layer, path: KeyPath, shape: Shape): IdleKey[] {
  const table = valueAt(layer.table, path);
  return Object.entries(isTable(table) ? table : {}).flatMap(([key, value]) => {
    if (shape.kind === 'map') return unknownKeys(layer, [...path, key], shape.of);
    if (shape.kind !== 'table') return [];
    const member = Object.hasOwn(shape.keys, key) && shape.keys[key];
    return member ? unknownKeys(layer, [...path, key], member) : { layer, path: [...path, key], value, parent: shape };
  });
}

/** A note to the reader, or a key of other clients that says what Codex does anyway. */
function isHarmless({ path, value, parent }: IdleKey): boolean {
  const key = path.at(-1) ?? '';
  if (key === 'type' || key === 'transport') return typeof value === 'string' && value !== 'sse';
  if (key === 'enabled' && 'approval_mode' in parent.keys) return value === true;
  const isEmpty = value === false || (Array.isArray(value) && value.length === 0);
  return ['name', 'description'].includes(key) || (isEmpty && /^(?:disabled|autoApprove|alwaysAllow)$/.test(key));
}

function switchedOff({ merged }: Config, { layer, path, value }: IdleKey): Explanation | undefined {
  const [, server = '', key, tool, toolKey] = path;
  if (key === 'disabled' && value === true) {
    const enabled = path.with(2, 'enabled');
    const says = valueAt(layer.table, enabled);
    const edits: KeyEdit[] = [
      says === undefined ? { op: 'rename', path, to: 'enabled' } : { op: 'remove', path },
      { op: 'set', path: enabled, value: false },
    ];
    const remedies = [
      safe(choice(edits, 'remedy.switch-off'), says !== true),
      ...(says === true ? [commentOut(path)] : []),
    ];
    return { problem: warning('disabled-ignored', { server }), remedies };
  }
  if (key !== 'tools' || tool === undefined || toolKey !== 'enabled' || value !== false) return undefined;
  const list = [...path.slice(0, 2), 'disabled_tools'];
  const names = [valueAt(layer.table, list) ?? valueAt(merged, list) ?? []].flat();
  const edits: KeyEdit[] = [...commentOut(path).work, { op: 'set', path: list, value: [...new Set([...names, tool])] }];
  return {
    problem: warning('tool-enabled-ignored', { server, tool }),
    remedies: [safe(choice(edits, 'remedy.disable-tool'))],
  };
}

function misplaced({ merged }: Config, { path, value }: IdleKey): Explanation | undefined {
  const key = path.at(-1) ?? '';
  if (!TOP_LEVEL.test(key) && !Object.hasOwn(globalKeys, key)) return undefined;
  const edits: KeyEdit[] = [
    { op: 'set', path: [key], value },
    { op: 'remove', path },
  ];
  return {
    problem: warning('misplaced-key', { key, server: path[1] ?? '' }),
    remedies: [...(key in merged ? [] : [choice(edits, 'remedy.move-to-top')]), commentOut(path)],
  };
}

function misspelt({ merged }: Config, { path, value, parent }: IdleKey): Explanation | undefined {
  const key = path.at(-1) ?? '';
  const meant = meantKey(key, Object.keys(parent.keys));
  const shape = meant && parent.keys[meant.key];
  if (!meant || !shape || shape.kind === 'forbidden') return undefined;
  const { key: name, isTypo } = meant;
  const cause = warning(key === 'headers' ? 'headers-ignored' : 'misspelt-key', { key, name });
  const isHttp = valueAt(merged, [...path.slice(0, 2), 'url']) !== undefined;
  const fits = !('only' in shape) || shape.only === (isHttp ? 'streamable_http' : 'stdio');
  if (!fits || valueAt(merged, path.with(-1, name)) !== undefined)
    return { problem: cause, remedies: [commentOut(path)] };
  const edits: KeyEdit[] = [{ op: 'rename', path, to: name }];
  const seconds =
    /ms$/i.test(key) && shape.kind === 'seconds' && typeof value === 'bigint' && coerce(`${value}ms`, shape);
  if (seconds) edits.push({ op: 'set', path: path.with(-1, name), value: seconds });
  const isHeaders = key === 'headers' && isTable(value) && Object.values(value).every((one) => typeof one === 'string');
  const isSafe = isHeaders || (isTypo && HARMLESS.test(name) && coerce(value, shape) !== undefined);
  return { problem: cause, remedies: [safe(choice(edits, 'remedy.rename', { name }), isSafe)] };
}

/** A whole server below another, which would start to run if its name were put in quotes. */
function hiddenServer(config: Config, { path, value }: IdleKey): Explanation | undefined {
  const nested = path.length === 3 ? nestedServers({ [path[2] ?? '']: value }) : [];
  if (nested.length === 0) return undefined;
  const { problem: cause, remedies } = dottedName(config, path.slice(0, 2), nested);
  return { problem: { ...cause, severity: 'warning' }, remedies: remedies.map((one) => safe(one, false)) };
}

/** Finds the keys of a server that Codex silently ignores. */
export function findIdleKeys(config: Config, layer: Layer, server: KeyPath): Mistake[] {
  return unknownKeys(layer, server, serverShape)
    .filter((idle) => !isHarmless(idle))
    .map((idle) => {
      const { path } = idle;
      const explanation = switchedOff(config, idle) ??
        hiddenServer(config, idle) ??
        misplaced(config, idle) ??
        misspelt(config, idle) ?? {
          problem: warning('ignored-key', { key: spellPath(path) }),
          remedies: [commentOut(path)],
        };
      return { file: layer.file, path, ...explanation };
    });
}
