import { jsonEnd } from './jsonc.ts';

/** A stretch of a pasted text that is in one language. `line` is where it starts in the whole text. */
export type Part = {
  readonly kind: 'json' | 'toml' | 'yaml' | 'statement';
  readonly text: string;
  readonly line: number;
};

/** A code fence, or the text itself if it has none. What stands around fences is prose. */
export type Block = { readonly parts: readonly Part[]; readonly isProse: boolean };

const FENCED = /^[ \t]*(```+|~~~+)[^\n`]*\n([\s\S]*?)(?:^[ \t]*\1|(?![\s\S]))/gm;
const BLANKS_AND_COMMENTS = /(?:\s+|(?:\/\/|#).*|\/\*[\s\S]*?\*\/)*/y;
const JSON_START = /\{(?!\{?[\w/])|\[\s*[{\]]|"[^"\n]*"\s*:|\{\s*\w+\s*:/y;
const TOML_HEADER = /\[{1,2}[\w"' .@:/-]+\]{1,2}[ \t]*(?:#.*)?$/.source;
const TOML_START = new RegExp(`${TOML_HEADER}|[\\w."-]+[ \\t]+=|(?:command|url|mcp_servers\\S*)=`, 'my');
const YAML_KEY = /(?:- +)?[\w.@/-]+:(?= |$)/.source;
/** From a key on, the lines that are keys, items, comments, indented or blank. */
const YAML = new RegExp(`${YAML_KEY}.*(?:\\n+(?:${YAML_KEY}|[ #]|- |\\.{3}$).*){1,2000}`, 'my');
const YAML_LAUNCH = /^ *(?:- +)?(?:command|cmd|ur[li]):(?: |$)/m;
const LONGEST_YAML = 64 * 1024;
/** A line goes on after a backslash, PowerShell's backtick or cmd's caret, and inside quotes. */
const STATEMENT = /(?:(?<!\w)'[^']*'|"(?:\\.|[^"\\])*"|[ \t][\\`^][ \t]*\n|[^\n])+/sy;
const CURLY_NAME = /(?:^|[{,])[ \t]*“[\w.-]+[”"][ \t]*:/m;

function matchAt(pattern: RegExp, text: string, index: number): string | undefined {
  pattern.lastIndex = index;
  return pattern.exec(text)?.[0];
}

function linesIn(text: string): number {
  return text.split('\n').length - 1;
}

function statementOf(spelled: string): string {
  return spelled
    .replace(/[ \t][\\`^][ \t]*\n/g, ' ')
    .trim()
    .replace(/^(?:[$>%]|PS[^>\n]{0,200}>) +/, '')
    .replace(/^`([^`]*)`$|^<(https?:\S+)>$/, '$1$2');
}

function partsOf(given: string, firstLine: number, isProse = false): Part[] {
  // Blogs and chat programs curl the quotes of what they show.
  const text = CURLY_NAME.test(given) || !given.includes('"') ? given.replace(/[“”]/g, '"') : given;
  const parts: Part[] = [];
  let [from, line, withoutYamlUntil] = [0, firstLine, 0];

  function yamlHere(): string | undefined {
    const found = isProse || from < withoutYamlUntil ? undefined : matchAt(YAML, text, from);
    if (!found) return undefined;
    withoutYamlUntil = from + found.length;
    return found.length <= LONGEST_YAML && YAML_LAUNCH.test(found) ? found : undefined;
  }

  for (;;) {
    const skipped = matchAt(BLANKS_AND_COMMENTS, text, from) ?? '';
    from += skipped.length;
    line += linesIn(skipped);
    if (from >= text.length) return parts;
    const starts = (pattern: RegExp): boolean => !isProse && matchAt(pattern, text, from) !== undefined;
    if (starts(TOML_START)) return [...parts, { kind: 'toml', text: text.slice(from), line }];
    const isJson = starts(JSON_START);
    const yaml = yamlHere();
    const spelled = yaml ?? (isJson ? text.slice(from, jsonEnd(text, from)) : (matchAt(STATEMENT, text, from) ?? ''));
    if (yaml) parts.push({ kind: 'yaml', text: skipped.slice(skipped.lastIndexOf('\n') + 1) + yaml, line });
    else if (isJson) parts.push({ kind: 'json', text: spelled, line });
    else parts.push({ kind: 'statement', text: statementOf(spelled), line });
    from += spelled.length;
    line += linesIn(spelled);
  }
}

/** The fences come before the prose, whose badges only repeat them. */
export function blocksOf(text: string): Block[] {
  const blocks: Block[] = [];
  let [from, line] = [0, 1];
  for (const { index, 2: code = '' } of text.matchAll(FENCED)) {
    line += linesIn(text.slice(from, index));
    from = index;
    blocks.push({ parts: partsOf(code, line + 1), isProse: false });
  }
  const isProse = blocks.length > 0;
  const rest = text.replace(FENCED, (fence) => '\n'.repeat(linesIn(fence)));
  return [...blocks, { parts: partsOf(rest, 1, isProse), isProse }];
}
