import type { Layer } from '../../../config/layers.ts';
import { intendedPlaceholders } from '../../../config/placeholders.ts';
import { samplesIn } from '../../../config/samples.ts';
import { valueAt } from '../../../config/toml/values.ts';
import { spellPath } from '../../../contract/key-path.ts';
import { isSecretName } from '../../../contract/mask.ts';
import { type KeyPath, warning } from '../../../contract/problem.ts';
import { isVariableName, schemeOf } from '../../../system/harmless.ts';
import { maskVariable } from '../../../system/mask-words.ts';
import { choice, type KeyEdit, type Mistake } from '../finding.ts';
import { type Text, textsOf } from './texts.ts';

/** The keys that take the name of a variable, where other apps take its value. */
const NAMING = ['bearer_token_env_var', 'env_http_headers'];

function sampleAt({ file }: Layer, { path, place, name, text }: Text): Mistake | undefined {
  if (samplesIn(text, name).length === 0) return undefined;
  const [, server = '', key] = path;
  const isKey = (key === 'env' || key === 'http_headers') && isSecretName(name);
  const problem = warning('sample-value', { server, key: spellPath(path.slice(2)), ...(isKey && { name }) });
  return { file, path: place, problem, remedies: [] };
}

/** Finds what a server's instructions left for the reader to replace. */
export function findSamples(layer: Layer, server: KeyPath): Mistake[] {
  return textsOf(layer, server, ['command', 'args', 'cwd', 'url', 'env', 'http_headers']).flatMap(
    (text) => sampleAt(layer, text) ?? [],
  );
}

function keyForName(layer: Layer, found: Text): Mistake | [] {
  const { path, text, replaceWith } = found;
  if (maskVariable(text) === text || intendedPlaceholders(text).length > 0) return [];
  const problem = warning('key-for-name', { server: path[1] ?? '', key: spellPath(path.slice(2)) });
  const here = { file: layer.file, path, problem };
  const value = text.slice(schemeOf(text).length);
  if (value === value.toUpperCase() && isVariableName(value) && path[2] === 'bearer_token_env_var')
    return { ...here, remedies: [choice([replaceWith(value)], 'remedy.use', { value })] };
  return sampleAt(layer, found) ?? { ...here, remedies: [], holdsKey: true };
}

/** `env_vars = ["NAME=value"]`, as Docker takes a variable. */
function assignmentForName({ file, table }: Layer, { path, place, text }: Text): Mistake | [] {
  const [, name, value] = /^([A-Za-z_]\w*)=(.+)/s.exec(text) ?? [];
  if (name === undefined || value === undefined) return [];
  const to = [...path.with(2, 'env'), name];
  const others = [valueAt(table, path) ?? []].flat().filter((item) => item !== text);
  const edits: KeyEdit[] = [
    { op: 'set', path: to, value },
    others.length > 0 ? { op: 'set', path, value: others } : { op: 'remove', path },
  ];
  const remedies = valueAt(table, to) === undefined ? [choice(edits, 'remedy.move-to-env')] : [];
  return { file, path: place, problem: warning('value-among-names', { server: path[1] ?? '', name }), remedies };
}

/** Finds the values that stand where the name of a variable belongs. */
export function findValuesForNames(layer: Layer, server: KeyPath): Mistake[] {
  return [
    ...textsOf(layer, server, NAMING).flatMap((text) => keyForName(layer, text)),
    ...textsOf(layer, server, ['env_vars']).flatMap((text) => assignmentForName(layer, text)),
  ];
}
