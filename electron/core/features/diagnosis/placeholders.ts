import { basename, isAbsolute } from 'node:path';
import { intendedPlaceholders, type Placeholder } from '../../config/placeholders.ts';
import { namesPassed } from '../../config/server.ts';
import { homeOf, type LaunchContext } from './launch-context.ts';

/** A setting with a placeholder that Codex does not fill in. Without `variable`, the placeholder is `~`. */
export type UnexpandedValue = { readonly path: string[]; readonly text: string; readonly variable?: string };

const TILDE = /(?<=^|^--[\w-]+=)~(?=$|[\\/])/;
const SHELL = /^(?:(?:ba|z|da|fi)?sh|cmd|powershell|pwsh|wsl)(?:\.exe)?$/i;

function references(context: LaunchContext, text: string): (Placeholder & { variable: string })[] {
  return intendedPlaceholders(text, (name) => context.variables(name) !== undefined).flatMap(({ variable, ...rest }) =>
    variable === undefined ? [] : { ...rest, variable },
  );
}

export function unexpandedValues(context: LaunchContext): UnexpandedValue[] {
  const { command = '', args = [], cwd, url, bearer_token_env_var, env = {}, http_headers = {} } = context.settings;
  const inTable = (key: string, table: Readonly<Record<string, string>>): [string[], string][] =>
    Object.entries(table).map(([name, text]) => [[key, name], text]);
  const values: [string[], string][] = [
    ...Object.entries({ command, cwd, url, bearer_token_env_var }).map(([key, text = '']): [string[], string] => [
      [key],
      text,
    ]),
    ...(SHELL.test(basename(command)) && args.some((arg) => /^[-/]\w*c/i.test(arg)) ? [] : args).map(
      (text): [string[], string] => [['args'], text],
    ),
    ...inTable('env', env),
    ...inTable('http_headers', http_headers),
  ];
  // Some servers, such as mcp-remote, themselves expand in their arguments the variables that they are given.
  const given = [...namesPassed(context), ...Object.keys(env)];
  return values.flatMap(([path, text]) => {
    const found = references(context, text).find(({ variable }) => path[0] !== 'args' || !given.includes(variable));
    return found || TILDE.test(text) ? { path, text, variable: found?.variable } : [];
  });
}

/** What stands before the one variable with which the text ends, such as `Bearer `. */
export function leadOf(context: LaunchContext, text: string): string | undefined {
  const [only, ...more] = references(context, text);
  return only && !only.fallback && more.length === 0 && text.endsWith(only.spelled)
    ? text.slice(0, only.index)
    : undefined;
}

/** The text as a shell would expand it. Only paths are written out: any other value may be a secret. */
export function expanded(context: LaunchContext, text: string): string | undefined {
  let result = text.replace(TILDE, () => homeOf(context));
  for (const { spelled, variable, fallback = '' } of references(context, text)) {
    const value = context.variables(variable) || fallback;
    if (!isAbsolute(value) && !(value && /^USER(?:NAME)?$/.test(variable))) return undefined;
    result = result.replace(spelled, () => value);
  }
  return result;
}
