import type { ServerSettings } from '../contract/keys.ts';
import { MASK } from '../contract/mask.ts';
import { isIdentifier, isLocalPath, isReference, namesSetting } from '../system/harmless.ts';
import { maskValue } from '../system/mask-words.ts';
import { SHORTEST_SECRET, withheld } from '../system/masking.ts';
import { runnerCallOf } from './unpinned.ts';

// No spelling tells the password `swordfish` from the subcommand `serve`. So before settings go to other people,
// a word that stands alone has to be explained by its place, or be one of those that command lines are made of.

const COMMAND_WORDS = new Set(
  `add agent all allow always api app auto basic bash bearer bin bridge build bun bunx cat cd chrome chromium claude cli
  client cloud cmd codex command compose config connect container core daemon debug default deno deny desktop dev
  development disable disabled dlx do docker done dotnet echo elif else enable enabled env error exec exit export false
  fi firefox for full gateway git go headless host http https if in index info init install java json latest launch
  lite listen local localhost log main manual minimal never next nix no node none npm npx null nvm off on only php pipx
  pnpm printf prod production proxy python quiet read readonly remote rest restricted ruby run safe serve service set
  sh shell silent slim source sse stable staging start stdin stdio stdout stream streamable strict task text then tool
  tools trace true unrestricted unset up use uv uvx verbose warn warning watch web webkit workspace write wsl yarn yes
  zsh`.split(/\s+/),
);
/** A word or a reference, after the name that leads up to it, as in `name=` or `"name": "`. */
const WORD = /(?:([\w-]+)(?:=|: +|:(?=\$)|": *)["']?)?(\$?\{+[^{}"]*\}+|<[\w -]+>|[^\s"'`;,&|(){}[\]<>?=]*)/g;
/** A flag, a variable, a stand-in, a number with its unit, a single letter, or what is masked already. */
const NO_WORD = /^[-$%{<]|^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$|^v?[\d.:x]+[a-z]{0,3}$|^\P{L}*\p{L}?\P{L}*$|•/u;
/** A path, an address, an image, a file or a host, or the name of a server's program. */
const NAME = /[\\/]|^\.|\.[a-z]{2,5}$|mcp|(?:^|[-_])server(?:$|[-_])/i;
/** What may follow the name of a package, an image or a host. `Pass@123` has no dot. */
const VERSION = /^(?:@[~^v]?\d+\.|:v?\d|@sha256:|:[\\/]|:[\w.-]+\/)/;
const SENTENCES = /^\p{Lu}\S*(?: \S+){3,}\.$/u;

function isCommandWord(word: string): boolean {
  return word.split(/[-_:]/).every((part) => COMMAND_WORDS.has(part.toLowerCase()) || NO_WORD.test(part));
}

/** Python takes a module after `-m`, and Docker the name of a variable after `-e`. */
function saysWhatFollows(name: string): boolean {
  return namesSetting(name) || name === '-m' || name === '-e';
}

function isExplained(name: string, word: string): boolean {
  if (word.length < SHORTEST_SECRET || saysWhatFollows(name) || isIdentifier(name, word) || isReference(word))
    return true;
  if (NO_WORD.test(word) || isLocalPath(word) || isCommandWord(word) || /^(?:npm|jsr|pypi):/.test(word)) return true;
  const [, head = '', tail = ''] = /^(@?[^@:]*)(.*)/.exec(word) ?? [];
  return tail ? VERSION.test(tail) || COMMAND_WORDS.has(tail.slice(1)) : NAME.test(head);
}

/** `name` is the flag or the variable that the text stands under. */
function maskWords(name: string, text: string): string {
  if (namesSetting(name) || SENTENCES.test(text)) return text;
  let previous = name;
  return text.replace(WORD, (found, lead = previous, word = '') => {
    if (found) previous = /^-[\w-]+$/.test(found) ? found : '';
    return isExplained(lead, word) ? found : found.slice(0, -word.length) + MASK;
  });
}

/** For a variable or a header. A value is withheld whole, as it goes by name whole. */
export function valueForOthers(name: string, value: string): string {
  const masked = maskValue(name, value);
  return masked === value && maskWords(name, value) !== value ? MASK : masked;
}

/** The settings as an export, a report or a project's file may hold them. */
export function settingsForOthers<S extends ServerSettings>(settings: S, maskEntry = valueForOthers): S {
  const masked = withheld(settings, maskEntry);
  const { command, args, url, http_headers_helper: helper } = masked;
  const call = runnerCallOf({ command: command ?? '', args: args ?? [] });
  const afterProgram = (line: string): string =>
    isLocalPath(line) && !/\s-/.test(line) ? line : line.replace(/\s.*/s, (rest) => maskWords('', rest));
  const flagBefore = (index: number): string => /^-[\w-]+$/.exec(args?.[index - 1] ?? '')?.[0] ?? '';
  const maskArgument = (arg: string, index: number): string =>
    arg === call?.program || call?.specs.includes(arg) || isLocalPath(arg) ? arg : maskWords(flagBefore(index), arg);
  return {
    ...masked,
    ...(command && { command: afterProgram(command) }),
    ...(args && { args: args.map(maskArgument) }),
    ...(url && { url: maskWords('', url) }),
    ...(helper && { http_headers_helper: afterProgram(helper) }),
  };
}
