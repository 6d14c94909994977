import type { Server } from './server.ts';

/** A package that a runner may fetch in another version at any start. */
export type Unpinned = {
  readonly runner: keyof typeof RUNNERS;
  readonly name: string;
  /** The package as the command asks for it, and whether that is by its name alone. */
  readonly spec: string;
  readonly isBare: boolean;
  /** The argument that holds it, and all of that argument which comes before a version. */
  readonly argument: string;
  readonly lead: string;
};

/** An option that is not listed might take the next word as its value, so nothing is concluded after one. */
const RUNNERS = {
  npx: {
    naming: /^(?:-p|--package)$/,
    flag: /^(?:-[yqs]|--|--(?:yes|quiet|silent|no|no-install|offline|prefer-o(?:ff|n)line|ignore-scripts))$/,
    valued: /^--(?:registry|cache|loglevel|userconfig|node-options)$/,
    spec: /^(?<name>(?:@[\w.-]+\/)?\w[\w.-]*)(?<!\.tgz|\.tar\.gz)(?<range>@[\w.^~<>=*| +-]*)?$/,
    exact: /^[v=]?\d+\.\d+\.\d+(?:[-+][\w.+-]+)?$/,
  },
  uvx: {
    naming: /^--from$/,
    flag: /^(?:-[qvnU]+|--(?:quiet|verbose|isolated|offline|refresh|upgrade|native-tls|no-[a-z-]+))$/,
    valued:
      /^(?:-[pwif]|--(?:python|with|index|index-url|default-index|extra-index-url|env-file|prerelease|find-links))$/,
    spec: /^(?<name>\w[\w.-]*)(?<!\.whl|\.tar\.gz|\.py)(?<extras>\[[\w,. -]*\])?(?<range>[@<>=~!][\w.,<>=~!* +-]*)?$/,
    exact: /^\d+(?:[.!+_-]?[a-z\d])*$/i,
  },
} as const;

export function isVersion({ runner }: Pick<Unpinned, 'runner'>, version: string): boolean {
  return RUNNERS[runner].exact.test(version);
}

/** Finds the runner, also behind `cmd /c` and as `uv tool run`, and gives the words that follow it. */
function runnerIn([program = '', ...rest]: readonly string[]): [Unpinned['runner'], readonly string[]] | null {
  const name = /([^\\/]*?)(?:\.cmd|\.exe)?$/.exec(program.toLowerCase())?.[1];
  if (name === 'cmd' && rest[0]?.toLowerCase() === '/c') return runnerIn(rest.slice(1));
  if (name === 'uv' && rest[0] === 'tool' && rest[1] === 'run') return ['uvx', rest.slice(2)];
  return name === 'npx' || name === 'uvx' ? [name, rest] : null;
}

/** The arguments that name a package: those of the naming option, or else the first that is no option. */
function packageArguments(runner: Unpinned['runner'], words: readonly string[]): { named: string[]; first?: string } {
  const { naming, flag, valued } = RUNNERS[runner];
  const named: string[] = [];
  const rest = [...words];
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    const [option = '', value] = word.split('=');
    if (!word.startsWith('-')) return { named, first: word };
    if (naming.test(option)) named.push(value === undefined ? (rest.shift() ?? '') : word);
    else if (valued.test(word)) rest.shift();
    else if (value === undefined && !flag.test(word)) break;
  }
  return { named };
}

/** Only for a server in the user's own files: they cannot change a plugin's or an administrator's command. */
export function unpinnedOf({ settings: { command = '', args = [] }, layer }: Server): Unpinned | null {
  const found = ['user', 'profile', 'project'].includes(layer.kind) && runnerIn([command, ...args]);
  if (!found) return null;
  const [runner, words] = found;
  const { named, first } = packageArguments(runner, words);
  const argument = named[0] ?? first ?? '';
  const spec = argument.replace(/^-[\w-]+=/, '');
  const { name, extras = '', range = '' } = RUNNERS[runner].spec.exec(spec)?.groups ?? {};
  if (!name || named.length > 1 || isVersion({ runner }, range.replace(/^(?:@|==)/, ''))) return null;
  const sign = runner === 'uvx' && named.length > 0 ? '==' : '@';
  return {
    runner,
    name,
    spec,
    isBare: range === '',
    argument,
    lead: argument.slice(0, -spec.length) + name + extras + sign,
  };
}
