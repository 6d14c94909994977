import type { View } from '../../config/layers.ts';
import { folderOf, inEachCheckout } from '../../config/project.ts';
import { readSource } from '../../config/source.ts';
import { chainOf, partialIn } from '../../config/team/alone.ts';
import { type Choice, serverAt } from '../../config/team/choices.ts';
import { standingOf, standingsOf } from '../../config/team/standing.ts';
import { configAt } from '../../config/team/whole.ts';
import { sameValue, type TomlValue, valueAt } from '../../config/toml/values.ts';
import { type Problem, warning } from '../../contract/problem.ts';
import { choicesFor, type PrivateChoices } from '../../runtime/private-choices.ts';
import type { Variables } from '../../system/environment.ts';

type Options = { readonly view: View; readonly env: Variables; readonly remembered: PrivateChoices };

/** A tool list that the file has come to hold is only ever narrowed by a remembered one. */
function laidOver({ path, value }: Choice, present: TomlValue | undefined): Choice {
  if (!Array.isArray(value) || !Array.isArray(present)) return { path, value };
  if (path.at(-1) === 'disabled_tools') return { path, value: [...new Set([...present, ...value])] };
  return { path, value: path.at(-1) === 'enabled_tools' ? present.filter((tool) => value.includes(tool)) : value };
}

/** The private choices that a file lacks. */
export async function missingChoices(
  file: string,
  { view, env, remembered }: Options,
): Promise<(Choice & { readonly server: string })[]> {
  const wanted = choicesFor(file, remembered);
  if (wanted.length === 0) return [];
  const { table } = readSource(file);
  const differing = wanted
    .map((choice) => laidOver(choice, valueAt(table, choice.path)))
    .filter(({ path, value }) => !sameValue(valueAt(table, path), value));
  if (differing.length === 0) return [];
  // Another value in a file that is still private is the user's own doing.
  const isPrivate = (await standingOf(file, env)) === 'ignored';
  const config = configAt(file, view, readSource);
  return differing.flatMap((choice) => {
    const server = serverAt(choice.path, config);
    return server === undefined || (isPrivate && valueAt(table, choice.path) !== undefined)
      ? []
      : { ...choice, server };
  });
}

/** The servers whose entries would stop Codex for others, if git takes the file. */
export async function partialForOthers(file: string, env: Variables): Promise<string[]> {
  const above = chainOf(file).filter((other) => other !== file);
  // Git is asked only about a file that leans on another.
  if (partialIn(file, readSource, () => true).length === 0) return [];
  const standings = await standingsOf(above, env);
  return partialIn(file, readSource, (other) => standings.get(other) === 'ignored');
}

export async function noticesOf(file: string, options: Options): Promise<Problem[]> {
  const where = { file, folder: folderOf(file) };
  const missing = [...new Set((await missingChoices(file, options)).map(({ server }) => server))];
  const partial = await partialForOthers(file, options.env);
  if (missing.length + partial.length === 0) return [];
  const standing = await standingOf(file, options.env);
  const isExposed = partial.length > 0 && (standing === 'untracked' || standing === 'shared');
  const isLinked = inEachCheckout(where.folder)[0] !== where.folder;
  const isNew = !options.remembered.has(file) || (isLinked && standing === 'ignored');
  const code = isNew ? 'choices-not-in-worktree' : 'choices-lost';
  return [
    ...(missing.length > 0 ? [warning(code, { ...where, servers: missing.join(', ') })] : []),
    ...(isExposed ? [warning('partial-entries', { ...where, servers: partial.join(', ') })] : []),
  ];
}
