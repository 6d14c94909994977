import { type Layer, layerAt } from '../../../config/layers.ts';
import type { Config } from '../../../config/load.ts';
import { shapeAt } from '../../../config/plans/typed-values.ts';
import { type Fault, rootShape } from '../../../config/shapes.ts';
import { type Document, readDocument } from '../../../config/toml/document.ts';
import { pairAt, placesOf } from '../../../config/toml/places.ts';
import { isTable, sameValue, type TomlValue, valueAt } from '../../../config/toml/values.ts';
import { spellPath } from '../../../contract/key-path.ts';
import { type Shape, serverShape } from '../../../contract/keys.ts';
import { type KeyPath, type Problem, problem } from '../../../contract/problem.ts';
import type { Explanation } from '../finding.ts';
import { choice, commentOut, type KeyEdit, type KeyRemedy, type Mistake, safe } from '../finding.ts';
import { coerce, isWildcard, type Spelled } from './coercion.ts';
import { wrongTable } from './wrong-table.ts';

const SECONDS_IN_A_DAY = 86_400n;

const configShape: Shape = {
  kind: 'table',
  keys: { ...rootShape.keys, mcp_servers: { kind: 'map', of: serverShape } },
};

type WrongValue = { readonly path: KeyPath; readonly value: TomlValue; readonly shape: Shape; readonly cause: Problem };

const documents = new WeakMap<Layer, Document>();

function spelledAt(layer: Layer, path: KeyPath): Spelled {
  const document = documents.get(layer) ?? readDocument(layer.text);
  documents.set(layer, document);
  return pairAt(placesOf(document, path), path)?.item.value;
}

function set(path: KeyPath, value: TomlValue): KeyEdit {
  return { op: 'set', path, value };
}

function useValue(path: KeyPath, value: string | bigint | boolean): KeyRemedy {
  return choice([set(path, value)], 'remedy.use', { value: String(value) });
}

function commandList({ path, value }: WrongValue, { merged }: Config): Explanation | undefined {
  if (path.length !== 3 || path[2] !== 'command' || !Array.isArray(value)) return undefined;
  const [command, ...rest] = value;
  const argsPath = path.with(2, 'args');
  const args = valueAt(merged, argsPath) ?? [];
  const cause = problem('command-is-list', { server: path[1] ?? '' });
  if (command === undefined || !Array.isArray(args)) return { problem: cause, remedies: [commentOut(path)] };
  const edits = [set(path, command), ...(rest.length > 0 ? [set(argsPath, [...rest, ...args])] : [])];
  return { problem: cause, remedies: [safe(choice(edits, 'remedy.split-command'))] };
}

function tableList({ path, value, shape }: WrongValue): Explanation | undefined {
  if (!Array.isArray(value) || value.length === 0 || !value.every(isTable)) return undefined;
  if (shape.kind !== 'map' && shape.kind !== 'table') return undefined;
  const cause = problem('list-of-tables', { key: spellPath(path) });
  const names = [...new Set(value.flatMap(({ name }) => (typeof name === 'string' ? name : [])))];
  const isCollection = shape.kind === 'map' && shape.of.kind === 'table';
  if (isCollection ? names.length < value.length : value.length > 1)
    return { problem: cause, remedies: [commentOut(path)] };
  const edit: KeyEdit = { op: 'unlist', path, names: isCollection ? names : undefined };
  return {
    problem: cause,
    remedies: [safe(choice([edit], isCollection ? 'remedy.name-tables' : 'remedy.single-table'))],
  };
}

/** To some, 0 means no limit, and to others, no output. */
function zeroLimit({ path, value }: WrongValue): Explanation | undefined {
  if (path.at(-1) !== 'output_token_limit' || typeof value === 'object' || Number(value) !== 0) return undefined;
  return {
    problem: problem('zero-limit', { tool: path.at(-2) ?? '' }),
    remedies: [choice(commentOut(path).work, 'remedy.no-limit'), choice([set(path, 1n)], 'remedy.smallest-limit')],
  };
}

function misspelledValue({ path, value, shape, cause }: WrongValue, layer: Layer): Explanation | undefined {
  const meant = coerce(value, shape, spelledAt(layer, path));
  if (meant === undefined || sameValue(meant, value)) return undefined;
  const remedies = (label: 'quote-value' | 'unquote' | 'whole-number' | 'respell'): KeyRemedy[] => [
    safe(choice([set(path, meant)], `remedy.${label}`)),
  ];
  if (typeof value === 'string' && ['boolean', 'integer', 'seconds'].includes(shape.kind)) {
    return { problem: { ...cause, code: 'quoted-value' }, remedies: remedies('unquote') };
  }
  if (shape.kind === 'integer')
    return { problem: { ...cause, code: 'not-whole-number' }, remedies: remedies('whole-number') };
  const lacksQuotes = Array.isArray(value)
    ? Array.isArray(meant)
    : typeof value !== 'string' && shape.kind === 'string';
  if (lacksQuotes) return { problem: { ...cause, code: 'unquoted-value' }, remedies: remedies('quote-value') };
  return { problem: cause, remedies: remedies('respell') };
}

function listReadings(path: KeyPath, value: TomlValue): KeyRemedy[] {
  if (typeof value === 'string') {
    if (path.at(-1)?.endsWith('_tools') && isWildcard(value)) return [];
    const words = path.at(-1) === 'args' ? value.match(/"[^"]*"|'[^']*'|\S+/g) : value.match(/[^\s,]+/g);
    const items = words?.map((word) => word.replace(/^(["'])(.*)\1$/s, '$2')) ?? [];
    return [choice([set(path, items)], 'remedy.split-list'), choice([set(path, [value])], 'remedy.one-item')];
  }
  if (path.at(-1) !== 'env_vars' || !Array.isArray(value)) return [];
  const names = value.map((item) => valueAt(item, ['name']) ?? item).filter((name) => typeof name === 'string');
  return names.length === value.length
    ? [choice([...commentOut(path).work, set(path, names)], 'remedy.names-only')]
    : [];
}

/** The possible meanings of an ambiguous value. */
function readings({ path, value, shape }: WrongValue): KeyRemedy[] {
  switch (shape.kind) {
    case 'boolean':
      return [useValue(path, true), useValue(path, false)];
    case 'choice':
      return shape.values.map((one) => useValue(path, one));
    case 'integer': {
      const digits = typeof value === 'number' ? Math.round(value) : String(value).replace(/[,.' ](?=\d{3}\b)/g, '');
      const whole = coerce(digits, shape);
      return typeof whole === 'bigint' ? [useValue(path, whole)] : [];
    }
    case 'seconds':
      return typeof value === 'number' || typeof value === 'bigint'
        ? [choice([set(path, SECONDS_IN_A_DAY)], 'remedy.a-day')]
        : [];
    case 'list':
      return listReadings(path, value);
    default:
      return path.at(-1) === 'tools' && Array.isArray(value)
        ? [
            choice([{ op: 'rename', path, to: 'enabled_tools' }], 'remedy.rename', {
              name: 'enabled_tools',
            }),
          ]
        : [];
  }
}

/** A fault in a list's item is reported at the key that holds the list. */
export function explainValue(config: Config, fault: Fault): Mistake {
  const length = fault.path.findLastIndex(
    (_, end) => valueAt(config.merged, fault.path.slice(0, end + 1)) !== undefined,
  );
  const path = fault.path.slice(0, length + 1);
  const layer = layerAt(config.layers, path);
  const value = valueAt(layer.table, path) ?? '';
  const wrong: WrongValue = {
    path,
    value,
    shape: shapeAt(configShape, path) ?? { kind: 'forbidden' },
    cause: fault.problem,
  };
  const respelled = misspelledValue(wrong, layer);
  const explanation = wrongTable(layer, path, respelled?.remedies) ??
    commandList(wrong, config) ??
    tableList(wrong) ??
    zeroLimit(wrong) ??
    respelled ?? { problem: fault.problem, remedies: [...readings(wrong), commentOut(path)] };
  return { file: layer.file, path, ...explanation };
}
