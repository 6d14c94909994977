import { readAddLine, splitAt } from '../../config/add-line.ts';
import { BARE } from '../../config/placeholders.ts';
import { refuse } from '../../contract/problem.ts';
import type { Entry } from './convert.ts';
import { definitionOf } from './definition.ts';
import { entriesIn, suggestName } from './document.ts';
import { parseJsonc } from './jsonc.ts';
import { refuseWebServer } from './launch.ts';
import { compact, objectOr, type Settings, textsIn } from './offer.ts';

/** What the lines before a command have set up for it. */
export type Shell = { readonly env: Settings; readonly cwd?: string };

function anyOf(...patterns: readonly RegExp[]): RegExp {
  return new RegExp(patterns.map(({ source }) => source).join('|'));
}

/** Twice what cmd takes. Splitting a line into words takes time that grows with the square of a word's length. */
const LONGEST_LINE = 16 * 1024;
/** Most clients have copied the `mcp add` of Claude Code. */
const ADD = /^(?:npx +(?:-y +)?)?(?:"[^"]+"|[\w@~:./\\-]+) +(?:mcp +(?=add(?:-json)?(?: |$))|(?=--add-mcp\b))/;
/** What follows an `mcp add` on its line is for the other app: a sign-in, or a look at the result. */
const THEN_IN_CLIENT = / +(?:&&|;) +[\w-]+ +mcp +(?:login|list|get)\b[\w .-]*$/;
const QUOTED = /"(?:\\.|[^"\\])*"|'[^']*'/gs;
const ASSIGNMENTS = /^(?:env +)?(?:\w+=\S* +)*/;
const SETS_UP = /^(?:(?:export|set) +|\$env:)?\w+ ?= ?\S*(?: +#.*)?$|^cd +\S+$/;
/** Installers, and what else instructions have their reader run once. */
const SETUP = anyOf(
  /^(?:sudo|git|curl|wget|brew|apt(?:-get)?|winget|pip3?|make|mkdir|cp|mv|rm|ls|cat|tail|echo|touch|chmod|source|which|open|code|cd) /,
  /^(?:npm|pnpm|yarn|bun|uv|pipx|go|cargo|dotnet|docker|podman|deno) +(?:tool +)?(?:i|ci|install|add|init|sync|venv|pip|cache|build|pull|login|compose|test|publish|link|run +(?:build|test|lint|dev|start))\b(?!-)/,
  /^(?:npx|bunx|uvx) +(?:-\S+ +)*(?:(?:add-mcp|install-mcp|skills +add|@smithery\/cli\S* +(?!run)|@modelcontextprotocol\/inspector)|\S+ +(?:install|init|setup)\b)/,
  // A container that runs in the background has no input for Codex to write to.
  /^(?:docker|podman) +run +(?:-\S+ +)*(?:-[it]*d[it]*|--detach) /,
  /^python3? +-m +(?:pip|venv) |^\S+ +(?:plugins?|extensions?) +\w|^\S+ +(?:-v|--version|--help)$/,
);
const COMMAND = anyOf(
  /^https?:\/\/\S+$/,
  /^(?:npx|bunx|uvx|dnx|wsl|(?:pnpm|yarn|npm|bun) +(?:dlx|exec|x)|(?:pipx|deno|go|cargo|docker|podman) +(?:run|exec|mcp))(?:\.cmd|\.exe)? /,
  /^(?:node|bun|deno|python[\d.]*|py|uv|java|dotnet|ruby|php|(?:ba|z)?sh|cmd|pwsh|powershell)(?:\.exe)? +(?:-|run |tool |"|\S*[\\/]|\S+\.[a-z]{1,4}\b)/,
  // A program by its path. One word after a slash is a command of some chat.
  /^(?:"|(?:[~.]+|%\w+%|\$\{?\w+\}?|[A-Za-z]:|\\|\/[\w.-]+|<[^<>]+>)[\\/])(?!.*\.(?:json|toml|md|log|ya?ml)$)/,
  /^(?:mcp[-_][\w.-]+|[\w.-]+[-_](?:mcp|server)[\w.-]*)(?: |$)/,
  /^[a-z][\w.-]* (?:.* )?(?:(?:--)?(?:mcp|stdio)|serve|[\w-]+-mcp[\w-]*)(?: -.*)?$/,
);
const PROGRAM_WITH_OPTION = /^[a-z][\w.-]* +--?[a-z]/;
const SENTENCE = / (?:is|are|was|the|an|and|or|you|this|that|will|can|should|must)(?: |$)|[a-z][.:!?]$/;
const WEB_PAGE = /^https:\/\/(?:www\.)?(?:github\.com|npmjs\.com|pypi\.org|hub\.docker\.com)\//;
const EXPANDED = new RegExp(`\\\\[$\`]|${BARE}|\\$env:\\w+`, 'g');

/**
 * What a line of instructions does. A line that stands `alone` needs less to count as a command than one `among`
 * others, and one that the user has `declared` a command has only to begin with a program.
 */
export function kindOfStatement(
  statement: string,
  standing: 'declared' | 'alone' | 'among',
): 'add' | 'shell' | 'setup' | 'command' | 'unread' {
  if (statement.length > LONGEST_LINE) return 'unread';
  if (ADD.test(statement)) return 'add';
  const plain = statement.replace(QUOTED, '"…"').replace(/<[^<>]+>/g, '<…>');
  if (SETS_UP.test(plain)) return 'shell';
  const line = plain.replace(/ +#.*/, '').replace(ASSIGNMENTS, '');
  if (standing === 'declared') return /^[\w"~./\\%$]/.test(line) ? 'command' : 'unread';
  if (SENTENCE.test(line)) return 'unread';
  const last = line.split(/ *&& */).at(-1) ?? '';
  if (SETUP.test(last)) return 'setup';
  const isQuotation = last.startsWith('"') && !/^["'][^"']*[\\/]/.test(statement);
  const isCommand = COMMAND.test(last) || (standing === 'alone' && PROGRAM_WITH_OPTION.test(last));
  return isCommand && !isQuotation ? 'command' : 'unread';
}

/** Puts braces on the variables that a shell would expand, so that any other `$` is known to be text. */
function withBraces(line: string): string {
  const braced = (text: string): string =>
    text
      .replace(EXPANDED, (found) => (found.startsWith('$') ? `\${${found.slice(1)}}` : found))
      .replace(/`(pwd|which \w+)`/g, '$$($1)');
  // Gemini expands what the shell has left.
  if (line.startsWith('gemini ')) return braced(line);
  return line.replace(/'[^']*'|"(?:\\.|[^"\\])*"|\\[$"']|\$\([^()"]*\)|`[^`]*`|\$(?:env:)?\w+/g, (part) => {
    if (part.startsWith("'")) return part;
    // In quotes, a command's output stays one word, which is then asked for.
    return /^\$\(|^`(?:pwd|which )/.test(part) ? `"${braced(part)}"` : braced(part);
  });
}

/** The `mcp add` lines that a sentence quotes in full. */
export function addLinesIn(sentence: string): string[] {
  if (sentence.length > LONGEST_LINE) return [];
  const spans = [...sentence.matchAll(/`([^`]+)`/g)].map(([, code = '']) => code);
  return spans.filter((code) => ADD.test(code) && / add +\S+ +\S+/.test(code));
}

/** The servers that an `mcp add` line would add. */
export function entriesAdded(line: string): Entry[] {
  const { command: verb, args } = definitionOf(withBraces(line).replace(ADD, '').replace(THEN_IN_CLIENT, '')).settings;
  const words = textsIn(args);
  if (verb === '--add-mcp') {
    // For PowerShell, each quote is written three times or after a backslash.
    const json = (words[0] ?? '').replace(/^\{(?:"""|\\").*/s, (all) => all.replace(/"""|\\"/g, '"'));
    return entriesIn(parseJsonc(json)) ?? refuse('import-bad-line');
  }
  const { name, target, options, take } = readAddLine(words);
  const one = (flag: string): string | undefined => take(flag).at(-1);
  const given = 'url' in target ? target.url : target.command;
  if (!name || !given) refuse('import-bad-line');
  if (verb === 'add-json') return [{ name, fields: parseJsonc(given) }];

  const port = one('--callback-port');
  const fields = compact({
    ...target,
    type: one('--transport') ?? one('--type') ?? (/^codex/.test(line) && /^https?:/.test(given) ? 'http' : undefined),
    env: splitAt('=', take('--env')),
    http_headers: splitAt(
      ':',
      take('--header').map((header) => header.replace(/^([\w-]+)=/, '$1:')),
    ),
    bearer_token_env_var: one('--bearer-token-env-var'),
    oauth_resource: one('--oauth-resource'),
    oauth: compact({
      client_id: one('--client-id'),
      client_secret: one('--oauth-client-secret'),
      callback_port: port && Number(port),
    }),
    timeout: one('--timeout'),
    includeTools: one('--include-tools')?.split(','),
    excludeTools: one('--exclude-tools')?.split(','),
  });
  // The options that remain are listed as left out.
  return [{ name, dialect: 'typed', fields: { ...fields, ...Object.fromEntries(options) } }];
}

/** The shell after a line that sets a variable or changes the folder. */
export function shellAfter(line: string, shell: Shell): Shell {
  const assignment = line.replace(/^(?:(?:export|set) +|\$env:)?(\w+) ?= ?/, '$1=');
  const [, word = ''] = textsIn(definitionOf(withBraces(`: : ${assignment.replace(/^cd +/, '')}`)).settings.args);
  if (!line.startsWith('cd ')) return { ...shell, env: { ...shell.env, ...splitAt('=', [word]) } };
  // The instructions do not say where a relative folder starts.
  return { ...shell, cwd: /^(?:[~/$<]|[a-z]:|path\/to)/i.test(word) ? word : `/path/to/${word}` };
}

/** The server of one command line or one address. */
export function entryOfCommand(line: string, { env, cwd }: Shell): Entry {
  if (WEB_PAGE.test(line)) refuse('import-web-page');
  refuseWebServer(line);
  const settings = /^https?:\/\/\S+$/.test(line) ? { url: line } : definitionOf(withBraces(line)).settings;
  const fields = compact({ ...settings, cwd, env: { ...env, ...objectOr(settings.env) } });
  return { name: suggestName(settings), fields, dialect: 'typed' };
}
