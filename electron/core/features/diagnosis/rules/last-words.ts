import { namesPassed } from '../../../config/server.ts';
import { type Problem, problem } from '../../../contract/problem.ts';
import { finalComplaints } from '../final-complaint.ts';
import { commandOf, environmentName, withheld } from '../launch-context.ts';
import { unexpandedValues } from '../placeholders.ts';
import { notExpanded } from './launch.ts';
import type { Failure, Rule } from './rule.ts';

type Signature = {
  readonly code: Problem['code'];
  /** The named groups are the problem's params. */
  readonly patterns: readonly RegExp[];
  /** Variables that would have made a difference, had Codex passed them on. */
  readonly helpedBy?: readonly string[];
};

const REGISTRY_VARIABLES = `HTTP_PROXY HTTPS_PROXY ALL_PROXY NO_PROXY http_proxy https_proxy all_proxy no_proxy
  npm_config_registry NPM_CONFIG_REGISTRY UV_INDEX_URL UV_DEFAULT_INDEX PIP_INDEX_URL`.split(/\s+/);

/** What the usual runners and runtimes print as they give up. */
const SIGNATURES: readonly Signature[] = [
  {
    code: 'docker-not-running',
    patterns: [
      /Cannot connect to the Docker daemon|failed to connect to the docker API|error during connect:.*docker/i,
    ],
    helpedBy: ['DOCKER_HOST', 'DOCKER_CONTEXT', 'DOCKER_CONFIG', 'DOCKER_CERT_PATH', 'DOCKER_TLS_VERIFY'],
  },
  { code: 'docker-denied', patterns: [/permission denied while trying to connect to the docker/i] },
  {
    code: 'image-not-found',
    patterns: [/pull access denied for (?<image>[^\s,]+)/, /manifest for (?<image>\S+) not found/],
  },
  {
    code: 'version-not-found',
    patterns: [/No matching version found for (?<name>\S+?)\.?$/, /there is no version of (?<name>\S+)/],
  },
  {
    code: 'package-not-found',
    patterns: [
      /^npm (?:error|ERR!) 404 .*'(?<name>@?[^'@]+)(?:@[^']*)?' (?:is not in|could not be found)/,
      /Because (?<name>\S+) was not found in the package registry/,
      /No matching distribution found for (?<name>\S+)/,
    ],
    helpedBy: REGISTRY_VARIABLES.filter((name) => !/proxy/i.test(name)),
  },
  {
    code: 'download-failed',
    patterns: [/^npm (?:error|ERR!) code (?:ENOTFOUND|EAI_AGAIN|ECONNREFUSED|ETIMEDOUT)/, /Failed to fetch: `https?:/],
    helpedBy: REGISTRY_VARIABLES,
  },
  {
    code: 'module-not-found',
    patterns: [/Cannot find (?:module|package) '(?<name>[^']+)'/, /No module named '?(?<name>[\w.-]+)/],
    helpedBy: ['NODE_PATH', 'PYTHONPATH'],
  },
  { code: 'port-in-use', patterns: [/EADDRINUSE|address already in use/i] },
  {
    code: 'no-display',
    patterns: [/Missing X server|cannot open display|no display name/i],
    helpedBy: ['DISPLAY', 'WAYLAND_DISPLAY', 'XAUTHORITY', 'XDG_RUNTIME_DIR'],
  },
];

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
const ASIDE = /optional|default|to (?:enable|disable|see)|\bnote:/i;
/** These are about a name in the program's own code. */
const UNDECLARED = /\b(?:Reference|Name)Error\b/;
/** The frame above a `KeyError` that comes from Python's `os.environ`, and not from any other dictionary. */
const IN_ENVIRON = /File "(?:<frozen os>|.*[\\/]os\.py)"|\benviron\[/;

function wantedVariables({ said }: Failure): string[] {
  const names = finalComplaints(said, (line, index) => {
    const isOtherKey =
      /\bKeyError\b/.test(line) && !IN_ENVIRON.test(said.slice(Math.max(index - 3, 0), index).join('\n'));
    if (ASIDE.test(line) || UNDECLARED.test(line) || isOtherKey) return [];
    const requests = REQUESTS.flatMap((pattern) => [...line.matchAll(pattern)].map(([, some]) => some));
    return requests.join(' ').match(new RegExp(NAME, 'g')) ?? [];
  });
  return [...new Set(names)].filter((name) => !name.startsWith('ERR_'));
}

function listed(names: readonly string[]): { variables: string; count: number } {
  return { variables: names.join(', '), count: names.length };
}

/** For variables that Codex lacks: whether the login shell has them, and which environment was checked. */
export async function whereUnset(failure: Failure, names: readonly string[]): Promise<{ where: string }> {
  const shell = await failure.loginShell();
  if (!shell) return { where: environmentName(failure) };
  return { where: names.every((name) => shell(name)) ? 'shellOnly' : 'both' };
}

function matchSignature(failure: Failure, { code, patterns, helpedBy = [] }: Signature): Problem | undefined {
  const [match] = finalComplaints(failure.said, (line) =>
    patterns.map((pattern) => pattern.exec(line)).filter(Boolean),
  );
  return match
    ? { code, severity: 'error', params: { ...match.groups, ...listed(withheld(failure, helpedBy)) } }
    : undefined;
}

/** A placeholder that the server did not complain about may not be the cause, so it is only a warning. */
export function strayPlaceholders(failure: Failure): Problem[] {
  const stray = unexpandedValues(failure).filter(({ path: [key] }) => key === 'env' || key === 'http_headers');
  return stray.slice(0, 1).map((placeholder) => ({ ...notExpanded(placeholder), severity: 'warning' }));
}

export const lastWordsRules: readonly Rule[] = [
  ...SIGNATURES.map(
    (signature): Rule => ({ after: ['exited'], find: (failure) => matchSignature(failure, signature) }),
  ),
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
  {
    after: ['exited', 'server-error'],
    async find(failure) {
      const { env } = commandOf(failure);
      const fetched = failure.wrappers?.keychain?.keys.map(({ target }) => target) ?? [];
      const lacking = wantedVariables(failure).filter((name) => !env[name] && !fetched.includes(name));
      const kept = withheld(failure, lacking);
      const where = kept.some((name) => failure.environment.variables[name]) ? environmentName(failure) : 'dotenv';
      if (kept.length > 0) return problem('variable-not-passed', { ...listed(kept), where });
      const empty = lacking.filter((name) => env[name] === '');
      if (empty.length > 0) return problem('variable-empty', listed(empty));
      const isListed = lacking.every((name) => namesPassed(failure).includes(name));
      return (
        lacking.length > 0 &&
        problem('variable-unset', { ...listed(lacking), ...(await whereUnset(failure, lacking)), isListed })
      );
    },
  },
];
