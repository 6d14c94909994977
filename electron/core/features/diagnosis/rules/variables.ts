import { namesPassed } from '../../../config/server.ts';
import { type Problem, problem } from '../../../contract/problem.ts';
import { commandOf, environmentName, listed, withheld } from '../launch-context.ts';
import { finalComplaints, passageAt, statedError } from '../output.ts';
import { unexpandedValues } from '../placeholders.ts';
import { containerOptions } from '../runners.ts';
import { notExpanded } from './launch.ts';
import type { Failure, Rule } from './rule.ts';

const NAME = String.raw`\b[A-Z][A-Z\d]*(?:_[A-Z\d]+)+\b`;
const ONE = String.raw`[$'"\x60]?${NAME}['"\x60]?`;
const NAMES = `${ONE}(?:(?:, ?|,? (?:and|or) )${ONE})*`;
const FILLER = String.raw`(?:[: ]+(?:the|a|an|your|required|env|environment|var|variable)s?\b)*[: ]+`;
const LACKING = [
  '(?:(?:is|are|was) )?(?:not (?:set|defined|found|provided|configured)|unset|missing|required|undefined|empty)',
  '(?:must|needs to) be (?:set|provided|defined)',
  'parameter (?:null or )?not set|unbound variable',
].join('|');
/** The ways in which a server asks for variables. Names must stand next to the complaint, not merely near it. */
const REQUESTS = [
  new RegExp(`(${NAMES})${FILLER}(?:${LACKING})`, 'gi'),
  new RegExp(String.raw`\b(?:missing|set|provide|requires?|needs?|KeyError)${FILLER}(${NAMES})`, 'gi'),
];
const LIST_HEADING = /\bmissing\b.*\b(?:variable|var)s?:$|\b(?:variable|var)s? (?:is|are) (?:missing|not set):$/i;
const ASIDE = /optional|default|to (?:enable|disable|see)|\bnote:/i;
/** These are about a name in the program's own code. */
const UNDECLARED = /\b(?:Reference|Name)Error\b/;
/** The frame above a `KeyError` that comes from Python's `os.environ`, and not from any other dictionary. */
const IN_ENVIRON = /File "(?:<frozen os>|.*[\\/]os\.py)"|\benviron\[/;
const KEY = '((?:api|access|auth|bot|secret)[ -](?:key|token)|token)';
/** The ways in which a server asks for a key without naming its variable. */
const KEY_REQUESTS = [
  new RegExp(String.raw`\b(?:no|missing(?: required)?|provide (?:an?|your)|requires an?) (?:\w+ )?${KEY}\b`, 'i'),
  new RegExp(String.raw`\b${KEY} (?:${LACKING})`, 'i'),
];

function wantedVariables({ said }: Failure): string[] {
  const names = finalComplaints(said, (line, index) => {
    const isOtherKey =
      /\bKeyError\b/.test(line) && !IN_ENVIRON.test(said.slice(Math.max(index - 3, 0), index).join('\n'));
    if (ASIDE.test(line) || UNDECLARED.test(line) || isOtherKey) return [];
    const requests = REQUESTS.flatMap((pattern) => [...line.matchAll(pattern)].map(([, some]) => some));
    // Lists have one name to a line: under a heading, or above pydantic's remark on it.
    if (LIST_HEADING.test(line)) requests.push(passageAt(said, index));
    if (/^\s+Field required/.test(said[index + 1] ?? '')) requests.push(line);
    return requests.join(' ').match(new RegExp(NAME, 'g')) ?? [];
  });
  return [...new Set(names)].filter((name) => !name.startsWith('ERR_'));
}

/** For variables that Codex lacks: whether the login shell has them, and which environment was checked. */
export async function whereUnset(failure: Failure, names: readonly string[]): Promise<{ where: string }> {
  const shell = await failure.loginShell();
  if (!shell) return { where: environmentName(failure) };
  return { where: names.every((name) => shell(name)) ? 'shellOnly' : 'both' };
}

/** A placeholder that the server did not complain about may not be the cause, so it is only a warning. */
export function strayPlaceholders(failure: Failure): Problem[] {
  const stray = unexpandedValues(failure).filter(({ path: [key] }) => key === 'env' || key === 'http_headers');
  return stray.slice(0, 1).map((placeholder) => ({ ...notExpanded(placeholder), severity: 'warning' }));
}

/** A container has none of the variables that `docker` itself is given, unless its options name them. */
function keptFromContainer(failure: Failure, names: readonly string[]): string[] {
  const at = containerOptions(failure);
  const options = failure.settings.args?.slice(at?.from, at?.to) ?? [];
  if (!at || options.some((option) => option.startsWith('--env-file'))) return [];
  return names.filter((name) => !options.some((option) => option.replace(/^(?:--env=|-e)|=.*/g, '') === name));
}

/** Why the server does not get these variables. Undefined if it does. */
async function whyLacking(failure: Failure, wanted: readonly string[]): Promise<Problem | undefined> {
  const { env } = commandOf(failure);
  const fetched = failure.wrappers?.keychain?.keys.map(({ target }) => target) ?? [];
  const isGiven = (name: string): boolean => Boolean(env[name]) || fetched.includes(name);
  const outside = keptFromContainer(failure, wanted).filter((name) => isGiven(name) || failure.variables(name));
  if (outside.length > 0) return problem('variable-not-in-container', listed(outside));
  const lacking = wanted.filter((name) => !isGiven(name));
  const kept = withheld(failure, lacking);
  const where = kept.some((name) => failure.environment.variables[name]) ? environmentName(failure) : 'dotenv';
  if (kept.length > 0) return problem('variable-not-passed', { ...listed(kept), where });
  const empty = lacking.filter((name) => env[name] === '');
  if (empty.length > 0) return problem('variable-empty', listed(empty));
  if (lacking.length === 0) return undefined;
  const isListed = lacking.every((name) => namesPassed(failure).includes(name));
  return problem('variable-unset', { ...listed(lacking), ...(await whereUnset(failure, lacking)), isListed });
}

/** A server that asks for "an access token" usually names the variable further on, or in its help. */
async function keyNeeded(failure: Failure): Promise<Problem | undefined> {
  const [asked] = finalComplaints(failure.said, (line) => KEY_REQUESTS.flatMap((one) => one.exec(line)?.[1] ?? []));
  if (asked === undefined) return undefined;
  const named = [...failure.said, ...failure.help].join('\n').match(new RegExp(NAME, 'g')) ?? [];
  const endings = [asked.toUpperCase().replace(/\W/, '_'), asked.toUpperCase().replace(/.*\W/, '')];
  const [variable] = endings.flatMap((ending) => named.filter((name) => name.endsWith(ending)));
  const stated = (statedError(failure.said, true)?.text ?? asked).replace(/(?<![.!?…])$/, '.');
  if (variable === undefined) return problem('token-needed', { ...listed([]), stated });
  const lack = await whyLacking(failure, [variable]);
  return lack?.code === 'variable-unset' ? problem('token-needed', { ...listed([variable]), stated }) : lack;
}

export const variableRules: readonly Rule[] = [
  {
    after: ['exited', 'server-error'],
    find(failure) {
      const placeholders = unexpandedValues(failure);
      const [quoted] = finalComplaints(failure.said, (line) =>
        placeholders.filter(
          ({ path: [, name], text }) => line.includes(failure.log.clean(text)) || (name && line.includes(name)),
        ),
      );
      return quoted && notExpanded(quoted);
    },
  },
  { after: ['exited', 'server-error'], find: (failure) => whyLacking(failure, wantedVariables(failure)) },
  { after: ['exited', 'server-error'], find: keyNeeded },
];
