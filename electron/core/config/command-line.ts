import { parse } from 'shell-quote';
import { refuse } from '../contract/problem.ts';
import type { Json } from '../contract/reports.ts';

/** Words that start a server without saying which, and folders and files that any package has. */
const RUNNERS = /^(?:npx|bunx|uvx|pipx|pnpm|dlx|node|deno|bun|python3?|uv|docker|run|exec|cmd)$/;
const GENERIC = /^(?:index|main|dist|build|src|[A-Z_]*|.*=.*)$/;

/** Splits as a shell would, but expands nothing: Codex would not either. */
function wordsOf(line: string): string[] {
  const joined = line.replace(/\\\r?\n/g, ' ');
  // Backslashes in a Windows path are not escapes.
  const escapeCharacter = /\b[a-z]:\\/i.test(joined) ? '\0' : '\\';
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

/** The settings that a pasted command line or URL stands for, and a name for them. */
export function parseDefinition(text: string): { name: string; settings: Record<string, Json> } {
  const line = text.trim().replace(/^\$ +/, '');
  if (/^https?:\/\/\S+$/i.test(line) && URL.canParse(line)) {
    const labels = new URL(line).hostname.split('.');
    return { name: /^[a-z]/.test(labels.at(-2) ?? '') ? (labels.at(-2) ?? '') : 'local', settings: { url: line } };
  }
  const words = wordsOf(line);
  const start = words.findIndex((word) => !/^\w+=/.test(word));
  const [command, ...args] = start < 0 ? [] : words.slice(start);
  if (!command) refuse('empty-command');
  const env = words
    .slice(0, start)
    .map((word) => [word.slice(0, word.indexOf('=')), word.slice(word.indexOf('=') + 1)]);
  const name = [command, ...args].flatMap((word) => (!word.startsWith('-') && nameIn(word)) || [])[0] ?? '';
  return {
    name: name.replace(/[^\w.-]+/g, '-'),
    settings: { command, ...(args.length > 0 && { args }), ...(env.length > 0 && { env: Object.fromEntries(env) }) },
  };
}
