import { parse } from 'node:path';
import type { Server } from '../../config/server.ts';
import { isVersion, type Package } from '../../config/unpinned.ts';
import { inUse, isMarker } from '../../config/wrappers/keychain.ts';
import { ProblemError, problem, refuse } from '../../contract/problem.ts';
import { cleanText } from '../../mcp/log.ts';
import { echoesOfKeys, type FetchedKeys, fetchKeys } from '../../runtime/supervision/fetched-keys.ts';
import { maskWord } from '../../system/mask-words.ts';
import { echoesOf, secretsOf } from '../../system/masking.ts';
import { askManager, type Launch } from '../changes/package-manager.ts';

const TIMEOUT_MS = 45_000;
const QUOTED_LINES = 3;
/** When the registry cannot be reached, npm answers from its cache, and only its log says so. */
const FROM_CACHE = /^npm http .*\(cache stale\)/m;

type Lookup = {
  readonly manager: 'npm' | 'uv';
  /** The runner's options that decide where packages come from and which of them count. */
  readonly passed: RegExp;
  question(name: string, cwd: string): { args: string[]; input?: string };
  readonly answer: RegExp;
};

const LOOKUPS: Record<Package['runner'], Lookup> = {
  npx: {
    manager: 'npm',
    passed: /^--(?:(?:@[\w.-]+:)?registry|userconfig|cache)$/,
    question: (name) => ({
      args: [
        'view',
        `${name}@latest`,
        'version',
        '--no-json',
        '--prefer-online',
        '--no-update-notifier',
        '--fetch-retries=0',
        '--loglevel=http',
      ],
    }),
    answer: /^(\S+)\s*$/,
  },
  uvx: {
    manager: 'uv',
    passed:
      /^(?:-[pif]|--(?:python|index|index-url|default-index|extra-index-url|index-strategy|find-links|no-index|prerelease|exclude-newer|native-tls|no-config|config-file))$/,
    // Like uvx, it must heed neither the folder's project nor its virtual environment.
    // Without dependencies to learn, uv builds nothing, so none of the package's code runs.
    question: (name, cwd) => ({
      args: [
        ...['pip', 'compile', '-', '--no-deps', '--no-header', '--no-annotate', '--color=never'],
        ...['--refresh-package', name, '--system', '--project', parse(cwd).root],
      ],
      input: name,
    }),
    answer: /^[\w.-]+==(\S+)/m,
  },
};

/** Asks the package manager that the server itself uses, with that server's registry and credentials. */
export async function newestVersion(
  server: Server,
  found: Package,
  launch: Launch,
  signal: AbortSignal,
): Promise<string> {
  const { manager, passed, question, answer } = LOOKUPS[found.runner];
  const { args, input } = question(found.name, launch.cwd);
  const lookup = server.wrappers?.keychain;
  const keys: FetchedKeys = lookup ? await fetchKeys(inUse(lookup, server.settings), launch.env, signal) : new Map();
  const env = { ...launch.env, ...Object.fromEntries([...keys].filter(([target]) => !isMarker(target))) };
  const markers = [...keys].filter(([target]) => isMarker(target));
  const options = found.options
    .filter(([name]) => passed.test(name))
    .map(([name, value]) => (value === undefined ? name : `${name}=${value}`))
    .map((option) => markers.reduce((word, [marker, key]) => word.replace(marker, () => key), option));
  const asked = { args: [...args, ...options], input, timeoutMs: TIMEOUT_MS, signal };
  const { stdout, stderr } = await askManager(manager, { ...launch, env }, asked);
  const [, version = ''] = answer.exec(stdout) ?? [];
  if (FROM_CACHE.test(stderr)) refuse('newest-unreachable', { manager, name: found.name });
  if (isVersion(found, version)) return version;

  const secrets = [...echoesOf(secretsOf(server.settings, launch.env)), ...echoesOfKeys(keys)];
  const lines = stderr
    .split('\n')
    .filter((line) => line.replace(/^npm (?:http .*|(?:error|ERR!)(?: \d+$)?)/, '').trim());
  const quoted = lines.slice(0, QUOTED_LINES).map((line) => cleanText(line, secrets).replace(/\w+:\/\/\S+/g, maskWord));
  throw new ProblemError({ ...problem('newest-unknown', { manager, name: found.name }), evidence: { stderr: quoted } });
}
