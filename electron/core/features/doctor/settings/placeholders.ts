import type { Layer } from '../../../config/layers.ts';
import { intendedPlaceholders, variableIn } from '../../../config/placeholders.ts';
import { isTable, type TomlTable, type TomlValue, valueAt } from '../../../config/toml/values.ts';
import { spellPath } from '../../../contract/key-path.ts';
import { type KeyPath, warning } from '../../../contract/problem.ts';
import { choice, type KeyEdit, type KeyRemedy, type Mistake } from '../finding.ts';

/** Programs that fill in placeholders themselves. */
const EXPANDS = /(?:^|[\\/ ])(?:(?:ba|z|da|fi)?sh|pwsh|powershell|wsl|ssh|mcp-remote)(?:\.exe|@\S*)?(?: |$)/;
/** This one fills in only `%NAME%`. */
const CMD = /(?:^|[\\/])cmd(?:\.exe)? /i;

/** The keys with which Codex itself reads a variable. */
function byCodexKey({ table }: Layer, entry: TomlTable, path: KeyPath, text: string): KeyRemedy[] {
  const [, , key, name = ''] = path;
  const at = (...keys: string[]): KeyPath => [...path.slice(0, 2), ...keys];
  const isAlone = Object.keys(valueAt(table, path.slice(0, -1)) ?? {}).length === 1;
  const instead = (to: KeyPath, value: TomlValue): KeyRemedy[] => {
    const edits: KeyEdit[] = [
      { op: 'set', path: to, value },
      { op: 'remove', path: isAlone ? path.slice(0, -1) : path },
    ];
    return [choice(edits, 'remedy.use-key', { key: to[2] ?? '' })];
  };
  const variable = variableIn(text);
  const bearer = name.toLowerCase() === 'authorization' && /^Bearer /i.test(text) && variableIn(text.slice(7));
  const { env_vars: passed = [], bearer_token_env_var: named } = entry;
  if (key === 'env' && variable === name && Array.isArray(passed))
    return instead(at('env_vars'), [...new Set([...passed, name])]);
  if (key === 'http_headers' && bearer && named === undefined) return instead(at('bearer_token_env_var'), bearer);
  if (key === 'http_headers' && variable) return instead(at('env_http_headers', name), variable);
  const takesName = key === 'bearer_token_env_var' || key === 'env_http_headers';
  return takesName && variable
    ? [choice([{ op: 'set', path, value: variable }], 'remedy.use', { value: variable })]
    : [];
}

/** `entry` is the server with all its layers merged. */
export function findPlaceholders(layer: Layer, path: KeyPath, entry: TomlTable): Mistake[] {
  const line = [entry.command, entry.args]
    .flat()
    .filter((word) => typeof word === 'string')
    .join(' ');
  const keys = ['command', 'cwd', 'url', 'bearer_token_env_var', 'env', 'http_headers', 'env_http_headers'];
  const paths = (EXPANDS.test(line) ? keys : [...keys, 'args']).flatMap((key) => {
    const value = valueAt(layer.table, [...path, key]);
    return isTable(value) ? Object.keys(value).map((name) => [...path, key, name]) : [[...path, key]];
  });
  return paths.flatMap((at) => {
    const isForCmd = at[2] === 'args' && CMD.test(line);
    for (const text of [valueAt(layer.table, at)].flat().filter((one) => typeof one === 'string')) {
      const found = intendedPlaceholders(text).find(({ form }) => form !== 'percent' || !isForCmd);
      if (!found) continue;
      const variable = found.variable ?? found.inner;
      const cause = warning('placeholder-as-text', { key: spellPath(at), variable });
      return { file: layer.file, path: at, problem: cause, remedies: byCodexKey(layer, entry, at, text) };
    }
    return [];
  });
}
