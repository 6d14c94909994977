import { basename } from 'node:path';
import { noting, SHELL, SHELL_VARIABLES, type Wrapper } from './wrapper.ts';

/** `codex sandbox` around a command, as Patchbay writes it. */
export type OwnSandbox = {
  readonly kind: 'patchbay';
  /** Codex's native program, where it was when the entry was written. */
  readonly codex: string;
  readonly codexHome: string;
  /** Holds the server's cache, and an empty home for the inner Codex. */
  readonly folder: string;
  /** A working folder whose path begins like one of these, or that holds one, never counts as the project. */
  readonly unfit: readonly string[];
  /** What is run outside the sandbox. It stays read-only inside the project, and is never the project itself. */
  readonly programs: readonly string[];
  /** The folders that are looked at anew at each start: real paths, or paths in the project that begin with `.`. */
  readonly guarded: readonly string[];
  /** The options of `codex sandbox`. */
  readonly options: readonly string[];
  /** As `env` takes them: first `--unset=NAME` for what the server is spared, then `NAME=value` for what it needs. */
  readonly variables: readonly string[];
};

export type Sandbox =
  OwnSandbox | { readonly kind: 'by-hand'; readonly words: readonly string[]; readonly options: readonly string[] };

/** The profile that the script defines, for the entry's own to extend. Codex runs its program again in the sandbox. */
export const CODEX_PROFILE = 'codex';

/** Prints Codex's native program when run in its sandbox, whichever shim has started it. */
export const PRINT_PROGRAM = 'command -p -- readlink -f "$(command -v codex-linux-sandbox)"';

/** What the shell and the inner Codex would add to the server's variables. */
export const DROPPED_VARIABLES = [...SHELL_VARIABLES, 'OLDPWD', 'CODEX_HOME', 'CODEX_SANDBOX_NETWORK_DISABLED'];

/** Where the working folder must not be opened, the server's cache stands in for the project. */
const SETTLE_IN_PROJECT = [
  `set -f; IFS=:; for _u in $3; do case $_u in "\${PWD%/}/"*) cd "$2/cache";; esac`,
  'case $PWD/ in "$1"/worktrees/?*) ;; "$_u"*) cd "$2/cache";; esac; done',
  'case :$4: in *:"$PWD":*) cd "$2/cache";; esac',
];

/** How far below a writable folder a project's `.git` may lie and still be found. */
const GUARD_DEPTH = 4;

/**
 * Collects in `_g` the rules for what stays read-only. Codex guards `.git` and `.codex` only at the top of a writable
 * folder, and would open the target of a link that a project has put in a folder's place. Names that cannot stand in a
 * rule are passed over.
 */
const GUARD_FOLDERS = [
  String.raw`_g=; _keep() { [ -L "$1" ] || case $1 in *[\"\\*?[]* | *[[:cntrl:]]*) ;; *) case $_g in *"\"$1\""*) ;; *) _g="$_g,\"$1\"=\"read\"";; esac;; esac; }`,
  'for _u in $4; do case $_u in "$PWD"/*) [ -e "$_u" ] && _keep "$_u";; esac; done; _h=$2/codex; shift 4',
  `for _w; do case $_w in -*) break;; .*) _w=$PWD\${_w#.};; esac; shift; _u=$_w`,
  `while [ "$_u" ]; do [ -L "$_u" ] && { echo "$_u is a link, so the sandbox does not open it" >&2; exit 78; }; _u=\${_u%/*}; done`,
  'case $_w in *:*) continue;; esac',
  String.raw`for _u in $(command -p -- find "$_w" -mindepth 1 -maxdepth ${GUARD_DEPTH} \( -name .git -o -name .codex \) -prune -printf %p: -o \( -name ".*" -o -name "*:*" -o -name node_modules \) -prune 2>/dev/null)`,
  `do _keep "$_u"; _keep "\${_u%/*}/.codex"; done; done`,
];

/**
 * Configs hold this text, and the wrapper is known by it. After an update has moved Codex, it takes the program that a
 * running Codex links to in its home, or else the one on `PATH`. With the user's home, the inner Codex would load
 * `.env` and trust projects.
 */
const SCRIPT = [
  '[ -d "$2/codex" ] && [ -d "$2/cache/tmp" ] || command -p -- mkdir -p -m 700 "$2" "$2/codex" "$2/cache/tmp" || exit',
  'for _c in "$0" "$1"/tmp/arg0*/*/codex-linux-sandbox ""; do [ -x "$_c" ] && break; done',
  `[ "$_c" ] || _c=$(CODEX_HOME=$2/codex codex sandbox -- ${SHELL} -c "${PRINT_PROGRAM.replace(/["$]/g, '\\$&')}" </dev/null)`,
  '[ "$_c" = "$0" ] && [ ! -L "$0" ] || _c=$(command -p -- readlink -e "$_c") || { echo "Codex, whose sandbox this server needs, was not found" >&2; exit 78; }',
  ...SETTLE_IN_PROJECT,
  ...GUARD_FOLDERS,
  'export CODEX_HOME="$_h"',
  `exec "$_c" sandbox -c "permissions.${CODEX_PROFILE}.filesystem={\\"$_c\\"=\\"read\\"$_g}" "$@"`,
].join('; ');

const INSIDE = ['--', '/usr/bin/env', ...DROPPED_VARIABLES.map((name) => `--unset=${name}`)];
const ASSIGNMENT = /^\w+=/;
const FOR_ENV = /^(?:--unset=\w+$|\w+=)/;
const TAKES_VALUE =
  /^(?:-[cpPC]|--(?:config|enable|disable|profile|permissions?-profile|cd|sandbox-state-(?:json|readable-root)))$/;

function endOf(line: readonly string[], start: number, belongs: (word: string, index: number) => boolean): number {
  const end = line.findIndex((word, index) => index >= start && !belongs(word, index));
  return end < 0 ? line.length : end;
}

function endOfOptions(line: readonly string[], start: number): number {
  return endOf(line, start, (word, index) => /^-(?!-$)/.test(word) || TAKES_VALUE.test(line[index - 1] ?? ''));
}

function guessOwn(line: readonly string[]): OwnSandbox {
  const [, , , codex = '', codexHome = '', folder = '', unfit = '', programs = '', ...rest] = line;
  const start = endOf(rest, 0, (word) => !word.startsWith('-'));
  const end = endOfOptions(rest, start);
  const inside = rest.slice(end + INSIDE.length);
  const variables = inside.slice(
    0,
    endOf(inside, 0, (word) => FOR_ENV.test(word)),
  );
  return {
    kind: 'patchbay',
    codex,
    codexHome,
    folder,
    unfit: unfit.split(':'),
    programs: programs.split(':'),
    guarded: rest.slice(0, start),
    options: rest.slice(start, end),
    variables,
  };
}

/** `codex [OPTIONS] sandbox [OPTIONS] [--]`, perhaps behind `env` and its variables. */
function guessByHand(line: readonly string[]): Sandbox | undefined {
  const program = basename(line[0] ?? '') === 'env' ? endOf(line, 1, (word) => ASSIGNMENT.test(word)) : 0;
  if (!/^codex(?:\.\w+)?$/.test(basename(line[program] ?? ''))) return undefined;
  const verb = endOfOptions(line, program + 1);
  if (line[verb] !== 'sandbox') return undefined;
  // Older releases want the name of the system.
  const first = verb + (/^(?:linux|macos|windows)$/.test(line[verb + 1] ?? '') ? 2 : 1);
  const end = endOfOptions(line, first);
  const options = [...line.slice(program + 1, verb), ...line.slice(first, end)];
  return { kind: 'by-hand', words: line.slice(0, line[end] === '--' ? end + 1 : end), options };
}

export const sandbox: Wrapper<Sandbox> = {
  words(state, addedArgs) {
    if (state.kind === 'by-hand') return [...state.words];
    const { codex, codexHome, folder, unfit, programs, guarded, options, variables } = state;
    const script = noting(SCRIPT, { args: addedArgs });
    const given = [codex, codexHome, folder, unfit.join(':'), programs.join(':'), ...guarded];
    return [SHELL, '-c', script, ...given, ...options, ...INSIDE, ...variables];
  },
  guess: (line) => (line[2]?.startsWith(SCRIPT) ? guessOwn(line) : guessByHand(line)),
};
