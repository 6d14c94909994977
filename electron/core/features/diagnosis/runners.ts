import { isContainerEngine } from '../../config/server.ts';
import type { LaunchContext } from './launch-context.ts';

type Entry = Pick<LaunchContext, 'settings'>;

/** The programs that most servers are started with, by what has to be installed to get them. */
const PRODUCTS = Object.entries({
  'Node.js': ['node', 'npx', 'npm'],
  uv: ['uv', 'uvx'],
  Docker: ['docker'],
  Bun: ['bun', 'bunx'],
  Deno: ['deno'],
  pnpm: ['pnpm', 'pnpx'],
  pipx: ['pipx'],
  Python: ['python', 'python3'],
  Git: ['git'],
});
/** The options of `docker run` that take no value, or have it in the same word. */
const CONTAINER_FLAG =
  /^-[itdPq]+$|^-[a-z][^a-z]|=|^--(?:rm|no-healthcheck|oom-kill-disable|sig-proxy|use-api-socket|replace|init|interactive|tty|detach|privileged|read-only|quiet|publish-all)$/;
const NPX_VALUED = /^(?:-p|--(?:package|registry|cache|loglevel|userconfig|node-options))$/;

/** A program's name without its folder and without the extension that Windows gives it. */
export function programName(command = ''): string {
  return command.replace(/^.*[\\/]|\.(?:exe|cmd|bat)$/gi, '').toLowerCase();
}

export function productOf(program: string): string | undefined {
  return PRODUCTS.find(([, programs]) => programs.includes(program))?.[0];
}

/** Whether the command fetches its server from a registry before it runs it. */
export function fetchesPackage({ settings: { command, args = [] } }: Entry): boolean {
  const words = programName(command) === 'cmd' ? args.slice(1, 2) : [command];
  return words.some((word) => /^(?:np[xm]|pnp[xm]|bunx|yarn|uvx?|pipx)$/.test(programName(word)));
}

/** Where in `args` the options of `docker run` begin, and where the image ends them. */
export function containerOptions({
  settings: { command, args = [] },
}: Entry): { from: number; to: number } | undefined {
  const from = args.indexOf('run') + 1;
  if (!isContainerEngine(command) || from === 0 || args[0] === 'mcp') return undefined;
  let to = from;
  while (args[to]?.startsWith('-')) to += CONTAINER_FLAG.test(args[to] ?? '') ? 1 : 2;
  return { from, to };
}

/** Where in `args` an option of `uvx`, `uv run` or `uv tool run` can go. */
export function uvOptionsAt({ settings: { command, args = [] } }: Entry): number | undefined {
  if (programName(command) === 'uvx') return 0;
  return programName(command) === 'uv' && args.includes('run') ? args.indexOf('run') + 1 : undefined;
}

/** Where in `args` the first word is that `npx` does not take for an option. */
export function npxOperandAt({ settings: { command, args = [] } }: Entry): number | undefined {
  const at = args.findIndex((arg, index) => !arg.startsWith('-') && !NPX_VALUED.test(args[index - 1] ?? ''));
  return programName(command) === 'npx' && at >= 0 ? at : undefined;
}

/** The value of an option that is given as `--name value` or `--name=value`. */
export function optionValue({ settings: { args = [] } }: Entry, name: string): string | undefined {
  const joined = args.find((arg) => arg.startsWith(`${name}=`));
  return joined?.slice(name.length + 1) ?? (args.includes(name) ? args[args.indexOf(name) + 1] : undefined);
}
