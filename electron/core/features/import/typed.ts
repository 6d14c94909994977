import { readAddLine, splitAt } from '../../config/add-line.ts';
import { BARE } from '../../config/placeholders.ts';
import { refuse } from '../../contract/problem.ts';
import type { Entry } from './convert.ts';
import { definitionOf } from './definition.ts';
import { entriesIn } from './document.ts';
import { parseJsonc } from './jsonc.ts';
import { compact, textsIn } from './offer.ts';

const ADD = /^(?:(?:codex|claude|gemini) +mcp +add|code(?:-insiders)? +--add-mcp)\b/;
/** Tells a command line from a sentence: a runner, a path, a server's name, an option or a server's subcommand. */
const COMMAND =
  /^(?:\w+=\S* +)*(?:(?:npx|bunx?|uvx?|pipx|pnpm|yarn|node|deno|python3?|py|docker|podman|dnx|dotnet|java|go|cargo|cmd|wsl) |["']?(?:[~.]*[\\/]|[A-Za-z]:\\)\w|\S*(?:mcp|server)|[\w./\\-]+ (?:.* )?(?:--?[a-z]|(?:mcp|serve|stdio)$))|^https?:\/\/\S+$/;
const ESCAPE_OR_BARE = new RegExp(`\\\\.|${BARE}`, 'g');

/** A line goes on after a backslash, PowerShell's backtick or cmd's caret, and inside quotes. */
function statementsIn(text: string): string[] {
  const joined = text.replace(/^[ \t]*#.*/gm, '').replace(/[ \t][\\`^][ \t]*\n/g, ' ');
  const lines = joined.match(/(?:'[^']*'|"(?:\\.|[^"\\])*"|[^\n])+/g) ?? [];
  return lines.map((line) => line.trim().replace(/^[$>] +|^`|`$/g, '')).filter(Boolean);
}

/** Puts braces on the variables that a shell would expand, so that any other `$` is known to be text. */
function withBraces(line: string): string {
  const braced = (text: string): string =>
    text.replace(ESCAPE_OR_BARE, (found) => (found.startsWith('$') ? `\${${found.slice(1)}}` : found));
  // Gemini expands what the shell has left.
  if (line.startsWith('gemini ')) return braced(line);
  return line.replace(/'[^']*'|"(?:\\.|[^"\\])*"|\\.|\$\w+/g, (part) => (part.startsWith("'") ? part : braced(part)));
}

function entriesAdded(line: string): Entry[] {
  const { command: verb, args } = definitionOf(withBraces(line).replace(/^\S+ +(?:mcp +)?/, '')).settings;
  const words = textsIn(args);
  if (verb === '--add-mcp') return entriesIn(parseJsonc(words[0] ?? '')) ?? refuse('import-bad-line');
  const { name, target, options, take } = readAddLine(words);
  const one = (flag: string): string | undefined => take(flag).at(-1);
  const given = 'url' in target ? target.url : target.command;
  if (!name || !given) refuse('import-bad-line');
  if (verb === 'add-json') return [{ name, fields: parseJsonc(given) }];

  const port = one('--callback-port');
  const fields = compact({
    ...target,
    type: one('--transport') ?? (line.startsWith('codex') && /^https?:/.test(given) ? 'http' : undefined),
    env: splitAt('=', take('--env')),
    http_headers: splitAt(':', take('--header')),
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

/** The servers that the `mcp add` lines of a text would add. */
export function entriesInAddLines(text: string): Entry[] {
  return statementsIn(text)
    .filter((line) => ADD.test(line))
    .flatMap(entriesAdded);
}

/** The server of a text that is one command line or one URL. */
export function entriesInBareLine(text: string): Entry[] {
  const [line, ...others] = statementsIn(text);
  if (!line || others.length > 0 || !COMMAND.test(line)) return [];
  const { name, settings } = definitionOf(withBraces(line));
  return [{ name: name || 'server', fields: settings, dialect: 'typed' }];
}
