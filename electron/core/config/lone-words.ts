import type { ServerSettings } from '../contract/keys.ts';
import { MASK } from '../contract/mask.ts';
import { isIdentifier, isLocalPath, isReference, namesTopic } from '../system/harmless.ts';
import { maskValue } from '../system/mask-words.ts';
import { SHORTEST_SECRET, withheld } from '../system/masking.ts';
import { runnerCallOf } from './unpinned.ts';

// No spelling tells the password `swordfish` from the subcommand `serve`. So before settings go to other people,
// a word that stands alone has to be explained by its place, or be one of those that command lines are made of.

const COMMAND_WORDS = new Set(
  `add agent all allow always api app artisan auto basic bash bearer bin bridge build bun bunx cat cd chrome chromium claude cli
  client cloud cmd codex command compose config connect container core daemon debug default deno deny desktop dev
  development disable disabled dlx do docker done dotnet echo elif else enable enabled env error exec exit export false
  fi firefox for full gateway git go headless host http https if in index info init install java json latest launch
  lite listen local localhost log main manual minimal modules never next nix no node none npm npx null nvm off on only
  params php pipx pnpm printf prod production proxy python quiet read readonly remote rest restricted ruby run safe
  serve service set sh shell silent slim source sse stable staging start stdin stdio stdout stream streamable strict
  task text then tool tools trace true unrestricted unset up use uv uvx verbose warn warning watch web webkit workspace
  write wsl yarn yes zsh`.split(/\s+/),
);
/** These may also say whose password it is, so they explain no more than a plain word. */
const OWNERS = 'backends?|client|context|e?mail|server';
const VERBS = 'run|exec|dlx|artisan';
/** Python takes a module after `-m`, Docker a variable after `-e`, and most runners a program after a verb. */
const SAYS_WHAT_FOLLOWS = new RegExp(`(?:^|[_-])(?:${OWNERS})$|^(?:-[me]|${VERBS})$`, 'i');
/** Of the words of a command, only these name the next one. */
const NAMING = new RegExp(`^(?:-[\\w-]+|/\\w|${VERBS})$`);
/** Settings whose parts have to be judged one by one. */
const HOLDS_MORE = /(?:url|uri|endpoint|command|args|options|opts)$/i;
/** Further names, a list, an address or a login. A name in front explains one thing, not all of these. */
const HAS_PARTS = /\w=|,\S|:\/\/|@[^\s:@]*:/;
const TAKES_SCRIPT = /^(?:-\w*c|\/[ck]|-command)$/i;

/** A reference, or words with commas between them, after the name that leads up to it, as in `name=` or `"name": "`. */
const WORDS = /(?:([\w.-]+)(?:=|: +|:(?=\$)|": *)["']?)?(\$?\{+[^{}"]*\}+|<[\w -]+>|[^\s"'`;&|(){}[\]<>?=]*)/g;
/** A flag, a variable, a stand-in, a number with its unit, a single letter, or what is masked already. */
const NO_WORD = /^[-%{<]|^\$\{|^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$|^v?[\d.:x]+[a-z]{0,3}$|^\P{L}*\p{L}?\P{L}*$|•/u;
/** A path, an image, a file or a host, or the name of a server's program. */
const NAME = /[\\/]|^\.|\.(?:[a-z]{2,5}|internal)$|mcp|(?:^|[-_])server(?:$|[-_])/i;
const CLASS = /^(?:com|dev|io|net|org)\.[a-z\d_.]+\.[A-Z]\w*$/;
/** What may follow the name of a package, an image, a host or a scheme. `Pass@123` has no dot. */
const VERSION = /^(?:@[~^v]?\d+\.|:v?\d[^:]*$|:[\\/]|:[\w.-]+\/|:\w+:\/\/)|@sha256:/;
/** MySQL takes a password right after `-p`, and many services a token before an address's `@`. */
const ATTACHED = /^(-p|https?:\/\/)((?<=p).+|[^/@]+(?=@))/;
const SENTENCES = /^\p{Lu}\S*(?: \S+){3,}\.$/u;

function saysWhatFollows(name: string): boolean {
  const last = name.slice(name.lastIndexOf('.') + 1);
  return (namesTopic(last) || SAYS_WHAT_FOLLOWS.test(last)) && !HOLDS_MORE.test(last);
}

function isCommandWord(word: string): boolean {
  return word.split(/[-_:]/).every((part) => COMMAND_WORDS.has(part.toLowerCase()) || NO_WORD.test(part));
}

function isHarmless(word: string): boolean {
  if (word.length < SHORTEST_SECRET || NO_WORD.test(word) || isReference(word)) return true;
  if (isLocalPath(word) || isCommandWord(word) || /^(?:npm|jsr|pypi|jdbc:sqlite):/.test(word)) return true;
  const [, head = '', tail = ''] = /^(@?[^@:]*)(.*)/.exec(word) ?? [];
  return tail ? VERSION.test(tail) || COMMAND_WORDS.has(tail.slice(1)) : NAME.test(head) || CLASS.test(head);
}

function maskLone(word: string): string {
  if (!isHarmless(word)) return MASK;
  return word.replace(ATTACHED, (found, lead, rest) =>
    isHarmless(rest) || isCommandWord(found) || saysWhatFollows(found) ? found : lead + MASK,
  );
}

function nameIn(word: string): string {
  return NAMING.test(word) ? word : '';
}

/** `name` is the flag or the variable that the text stands under. */
function maskLine(name: string, text: string): string {
  let previous = name;
  return text.replace(WORDS, (found, lead = previous, words = '') => {
    if (found) previous = nameIn(found);
    if (isIdentifier(lead, words)) return found;
    const isNamed = saysWhatFollows(lead);
    // `--toolsets` explains a whole list, and `--user` only its first item.
    const isList = /(?:s|scope)$/i.test(lead);
    const maskItem = (item: string, index: number): string =>
      isNamed && (isList || index === 0) && !HAS_PARTS.test(item) ? item : maskLone(item);
    return found.slice(0, found.length - words.length) + words.split(',').map(maskItem).join(',');
  });
}

/** A value is one thing, whatever blanks it holds, unless it is a shell's script. */
function maskWhole(name: string, value: string): string {
  const [, inner = name, rest = value] = /^(\w+)=(.*)/s.exec(value) ?? [];
  const isExplained = (saysWhatFollows(inner) || isLocalPath(rest)) && !HAS_PARTS.test(rest);
  const isOne = isExplained || isIdentifier(inner, rest) || SENTENCES.test(rest);
  return isOne && !TAKES_SCRIPT.test(name) ? value : maskLine(name, value);
}

/** For a variable or a header. A value is withheld whole, as it goes by name whole. */
export function valueForOthers(name: string, value: string): string {
  const masked = maskValue(name, value);
  return masked === value && maskWhole(name, value) !== value ? MASK : masked;
}

/** The settings as an export, a report or a project's file may hold them. */
export function settingsForOthers<S extends ServerSettings>(settings: S, maskEntry = valueForOthers): S {
  const masked = withheld(settings, maskEntry);
  const { command = '', args = [], url, bearer_token_env_var: token, http_headers_helper: helper } = masked;
  const call = runnerCallOf({ command, args });
  const maskRest = (rest: string): string => maskLine('', rest);
  // A program's path may hold blanks, so there only a flag shows where it ends.
  const afterProgram = isLocalPath(command) ? /\s--?\w.*/s : /\s.*/s;
  const maskArgument = (arg: string, index: number): string =>
    arg === call?.program || call?.specs.includes(arg) ? arg : maskWhole(nameIn(args[index - 1] ?? ''), arg);
  return {
    ...masked,
    ...(command && { command: command.replace(afterProgram, maskRest) }),
    ...(args.length > 0 && { args: args.map(maskArgument) }),
    ...(url && { url: maskLine('', url) }),
    ...(token?.includes('.') && { bearer_token_env_var: maskLone(token) }),
    ...(helper && { http_headers_helper: helper.replace(/\s.*/s, maskRest) }),
  };
}
