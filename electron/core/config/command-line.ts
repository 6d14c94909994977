import { parse } from 'shell-quote';
import { refuse } from '../contract/problem.ts';
import type { Json } from '../contract/reports.ts';
import { splitAt } from './add-line.ts';

/** Words that start a server without saying which, and folders and files that any package has. */
const RUNNERS = /^(?:npx|bunx|uvx|pipx|pnpm|dlx|node|deno|bun|python3?|uv|docker|run|exec|cmd)$/;
const GENERIC = /^(?:index|main|dist|build|src|[A-Z_]*|[\d.:]+|.*=.*)$/;
/** The values of these options are about a container or an interpreter, not about the server. */
const SETS_UP_RUNNER = /^(?:-[evuw]|--(?:env|env-file|volume|mount|publish|network|user|platform|pull|python|with))$/;
/** A line with a Windows path, whose backslashes are not escapes. No shell needs one before a letter outside quotes. */
const WINDOWS_PATH = process.platform === 'win32' ? /\\[^"\s]/ : /\b[a-z]:\\|(?:^|[\s"'=])(?:\.\.?|%\w+%|\\)\\\w/i;

type Definition = { name: string; settings: Record<string, Json> };

/** Splits as a shell would, but expands nothing: Codex would not either. */
function wordsOf(line: string): string[] {
  // The parser throws on a brace that is never closed.
  if (/\$\{(?:[^}]*$|\})/.test(line)) refuse('needs-shell', { operator: '${' });
  if (/["']/.test(line.replace(/"(?:\\"|[^"])*"|'[^']*'|\\.|#.*/g, ''))) refuse('open-quote');
  const joined = line.replace(/\\\r?\n/g, ' ');
  const isWindows = WINDOWS_PATH.test(joined) || /\\\w/.test(joined.replace(/"(?:\\.|[^"\\])*"|'[^']*'/g, ''));
  const escapeCharacter = isWindows ? '\0' : '\\';
  const literal = (name: string): string => (joined.includes(`\${${name}}`) ? `\${${name}}` : `$${name}`);
  return parse(joined, literal, { escape: escapeCharacter }).flatMap((word) => {
    if (typeof word === 'string') return word;
    if ('comment' in word) return [];
    return word.op === 'glob' ? word.pattern : refuse('needs-shell', { operator: word.op });
  });
}

/** `@scope/server-files@1.2`, `mcp-server-files` and `./files/index.js` all suggest `files`. */
function nameIn(word: string): string | undefined {
  const names = word
    .replace(/(?<=.)[@:][\w.-]+$/, '')
    .split(/[\\/]/)
    .map((part) => part.replace(/^@|\.\w+$/g, '').replace(/(?:^|[-_])(?:mcp|server)(?=[-_]|$)/g, ''))
    .map((name) => name.replace(/^[-_.]+/, ''));
  return RUNNERS.test(names.at(-1) ?? '') ? undefined : names.findLast((name) => !GENERIC.test(name));
}

function launchOf([command, ...args]: readonly string[], assignments: readonly string[]): Definition['settings'] {
  if (!command) refuse('empty-command');
  return {
    command,
    ...(args.length > 0 && { args }),
    ...(assignments.length > 0 && { env: splitAt('=', assignments) }),
  };
}

/** The settings that a pasted command line or URL stands for, and a name for them. */
export function parseDefinition(text: string): Definition {
  const line = text.trim().replace(/^\$ +/, '');
  if (/^https?:\/\/\S+$/i.test(line) && URL.canParse(line)) {
    const labels = new URL(line).hostname.split('.');
    return { name: /^[a-z]/.test(labels.at(-2) ?? '') ? (labels.at(-2) ?? '') : 'local', settings: { url: line } };
  }
  const words = wordsOf(line.replace(/^env +(?=\w+=)/, ''));
  const start = words.findIndex((word) => !/^\w+=/.test(word));
  const command = start < 0 ? [] : words.slice(start);
  const telling = command.filter((word, at) => !/^-|^\w+=/.test(word) && !SETS_UP_RUNNER.test(command[at - 1] ?? ''));
  const name = telling.flatMap((word) => nameIn(word) || [])[0] ?? '';
  return { name: name.replace(/[^\w.-]+/g, '-'), settings: launchOf(command, words.slice(0, start)) };
}
