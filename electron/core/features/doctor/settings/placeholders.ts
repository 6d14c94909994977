import type { Layer } from '../../../config/layers.ts';
import { intendedPlaceholders, type Placeholder, variableIn } from '../../../config/placeholders.ts';
import { isTable, sameValue, type TomlTable, type TomlValue, valueAt } from '../../../config/toml/values.ts';
import { type CodexVariables, isAlwaysPassed } from '../../../config/variables.ts';
import { unwrap, withOwnWords, wrap } from '../../../config/wrappers/nesting.ts';
import { spellPath } from '../../../contract/key-path.ts';
import { type KeyPath, warning } from '../../../contract/problem.ts';
import { lazy } from '../../../system/lazy.ts';
import { maskValue } from '../../../system/mask-words.ts';
import { choice, type KeyEdit, type KeyRemedy, type Mistake } from '../finding.ts';
import { type Text, textsOf } from './texts.ts';
import { throughShell } from './through-shell.ts';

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

/** A value that is not shown to be harmless stays out of the config. */
function byValue({ text, replaceWith }: Text, found: Placeholder, variables: CodexVariables): KeyRemedy[] {
  const { variable, fallback, spelled, index } = found;
  const value = variable && (variables(variable) || fallback);
  if (!value || maskValue(variable, value) !== value || intendedPlaceholders(value).length > 0) return [];
  const filled = text.slice(0, index) + value + text.slice(index + spelled.length);
  return [choice([replaceWith(filled)], 'remedy.write-value', { variable })];
}

/** Codex has no key for a variable in a command line. The shell goes inside Patchbay's wrappers. */
function byShell(
  { kind, table }: Layer,
  server: KeyPath,
  entry: TomlTable,
  isSet: (name: string) => boolean,
): KeyRemedy[] {
  const written = valueAt(table, server);
  const { wrappers = {} } = (kind === 'user' && unwrap(written)) || {};
  const { command, args = [] } = isTable(written) ? withOwnWords(written) : {};
  const { env_vars: passed = [] } = entry;
  if (typeof command !== 'string' || !Array.isArray(args) || !Array.isArray(passed)) return [];
  if (!sameValue(entry.args, valueAt(written, ['args'])) || entry.command !== valueAt(written, ['command'])) return [];
  const shell = args.every((arg) => typeof arg === 'string') && throughShell({ command, args }, isSet);
  if (!shell) return [];
  const words = wrap(shell, wrappers);
  const isGiven = (name: string): boolean =>
    isAlwaysPassed(name) ||
    wrappers.keychain?.keys.some(({ target }) => target === name) ||
    valueAt(entry, ['env', name]) !== undefined ||
    passed.some((one) => (valueAt(one, ['name']) ?? one) === name);
  const added = shell.variables.filter((name) => !isGiven(name));
  const values = {
    command: words.command,
    args: [...words.args],
    ...(added.length > 0 && { env_vars: [...passed, ...added] }),
  };
  const edits = Object.entries(values).map(([key, value]): KeyEdit => ({ op: 'set', path: [...server, key], value }));
  return [choice(edits, 'remedy.use-shell')];
}

/** `entry` is the server with all its layers merged. */
export function findPlaceholders(
  layer: Layer,
  server: KeyPath,
  entry: TomlTable,
  variables: CodexVariables,
): Mistake[] {
  const { command, args } = withOwnWords(entry);
  const line = [command, args]
    .flat()
    .filter((word) => typeof word === 'string')
    .join(' ');
  const keys = ['command', 'cwd', 'url', 'bearer_token_env_var', 'env', 'http_headers', 'env_http_headers'];
  const runsCmd = CMD.test(line);
  const isSet = (name: string): boolean => variables(name) !== undefined;
  const shell = lazy(() => byShell(layer, server, entry, isSet));
  return textsOf(layer, server, EXPANDS.test(line) ? keys : [...keys, 'args']).flatMap((text) => {
    const { path, place } = text;
    const isForCmd = path[2] === 'args' && runsCmd;
    const takesName = path[2] === 'bearer_token_env_var' || path[2] === 'env_http_headers';
    const found = intendedPlaceholders(text.text, isSet).filter(({ form }) => form !== 'percent' || !isForCmd);
    return [...new Map(found.map((one) => [one.variable ?? one.inner, one]))].map(([variable, placeholder]) => ({
      file: layer.file,
      path: place,
      problem: warning('placeholder-as-text', { server: server[1] ?? '', key: spellPath(path), variable }),
      remedies: [
        ...byCodexKey(layer, entry, path, text.text),
        ...(takesName ? [] : byValue(text, placeholder, variables)),
        ...(path[2] === 'args' || path[2] === 'command' ? shell() : []),
      ],
    }));
  });
}
