import { PATTERNS, spellKey, spellString } from '../../../config/toml/spelling.ts';
import type { ProblemCode } from '../../../contract/messages/index.ts';
import type { RemedyKey } from '../finding.ts';
import { mendEscapes, mendWindowsPaths } from './backslashes.ts';
import { asComment } from './lines.ts';
import { isSound, TEXT } from './statements.ts';

type Reading = { readonly label: RemedyKey; readonly text: string };

/** A typing or pasting error within one statement. `mend` returns a text without that error unchanged. */
export type Typo = {
  readonly code: ProblemCode;
  readonly label: RemedyKey;
  mend(text: string): string;
  /** Whether the mended text is only the likeliest reading. */
  isGuess?(text: string): boolean;
  /** What else the text can mean, which makes the mended text a guess too. */
  otherReadings?(text: string): Reading[];
};

const TOKEN = new RegExp(`${TEXT}|[[\\]{},=]|[^\\s[\\]{},=#"']+|["']`, 'g');
const LINE_END = /(?=[ \t]*(?:#[^\r\n]*)?(?:\r?\n|$))/.source;
const CURLY = /"([^"“”\n]*)”(?=[ \t]*(?:[,\]}#\r\n]|$))|[“”„]([^"“”\n]*)["“”]|[‘’]([^'‘’\n]*)['‘’]/.source;
const BARE_VALUE = new RegExp(`^([ \\t]*${PATTERNS.key}[ \\t]*=[ \\t]*)([^\\s"'[{#=][^\\r\\n]*)`);
/** A sign that ends a statement in another language, and a comment of any language. */
const AFTER_VALUE = /[,;]?(?:[ \t]+((?:#|\/\/|;).*))?$/;
const CLOSERS: Record<string, string> = { '[': ']', '{': '}' };

/** Replaces outside strings and comments. */
function inSyntax(text: string, pattern: RegExp, replace: (found: string) => string): string {
  return text.replace(new RegExp(`(${TEXT})|${pattern.source}`, 'g'), (found, kept) => kept ?? replace(found));
}

function tokensOf(text: string): { token: string; index: number; end: number }[] {
  return [...text.matchAll(TOKEN)]
    .filter(([token]) => token[0] !== '#')
    .map(({ 0: token, index }) => ({ token, index, end: index + token.length }));
}

function mendInvisibles(text: string): string {
  const spaced = inSyntax(text, /[\u00a0\u2000-\u200a\u202f\u3000]/, () => ' ');
  // biome-ignore lint/suspicious/noControlCharactersInRegex: form feeds and DOS's end-of-file mark
  return inSyntax(spaced, /[\u200b-\u200f\u2060\ufeff\f\x1a]/, () => '');
}

function mendCurlyQuotes(text: string): string {
  return text.replace(new RegExp(`${CURLY}|${TEXT}`, 'g'), (found, closed, double, single) => {
    if (single !== undefined) return `'${single}'`;
    return (closed ?? double) === undefined ? found : `"${closed ?? double}"`;
  });
}

function quoteKey(key: string): string {
  return key.replace(/[^.\s](?:[^.]*[^.\s])?/g, (segment) => spellKey([segment]));
}

function mendKeys(text: string): string {
  const header = text.replace(/(?<=^[ \t]*\[\[?)[^[\]"'#,=\n]+(?=\])/, quoteKey);
  return inSyntax(header, /(?<=^[ \t]{0,40}|[{,]\s{0,40})[^\s=,{}[\]"'#]+(?=[ \t]*=)/, quoteKey);
}

function quoteWord(word: string): string {
  if (isSound(`v = ${word}`)) return word;
  return /^(?:true|false)$/i.test(word) ? word.toLowerCase() : spellString(word, word.includes('\\') ? "'" : '"');
}

/** A line whose value has no quotes: what leads up to the value, the rest of the line, and the value's likeliest end. */
function bareValueOf(text: string): { lead: string; rest: string; value: string; comment?: string } | undefined {
  const [, lead, line] = BARE_VALUE.exec(text) ?? [];
  if (lead === undefined || line === undefined) return undefined;
  const rest = line.trimEnd();
  const after = AFTER_VALUE.exec(rest);
  return { lead, rest, value: rest.slice(0, after?.index), comment: after?.[1] };
}

function mendBareValues(text: string): string {
  const bare = bareValueOf(text);
  if (!bare)
    return inSyntax(text, /(?<=[=[,]\s{0,40})[^\s"'[\]{},=#]+(?=\s*[,\]}])/, (word) =>
      /^\s*\[/.test(text) ? word : quoteWord(word),
    );
  const { lead, rest, value, comment } = bare;
  if (/\s=|["'“”‘’]/.test(value)) return text;
  const after = rest.slice(value.length).replace(/^[,;]/, '');
  const kept = comment ? after.slice(0, -comment.length) + asComment(comment) : '';
  return lead + quoteWord(value) + kept + text.slice(lead.length + rest.length);
}

/** In `horse #1 battery` or `npx,` the end may belong to the value. Only `# ` plainly starts a comment. */
function quoteWholeLine(text: string): Reading[] {
  const { lead = '', rest = '', value = '' } = bareValueOf(text) ?? {};
  if (/^(?:$|\s+#\s)/.test(rest.slice(value.length))) return [];
  return [{ label: 'remedy.quote-line', text: lead + quoteWord(rest) + text.slice(lead.length + rest.length) }];
}

/** Within a statement, `//host/share` may be a path that lacks its quotes. */
function mendComments(text: string): string {
  if (/^[ \t]*(?:\/\/|;|```|---\s*$)/.test(text)) return text.replace(/.*/, asComment);
  return BARE_VALUE.test(text)
    ? text
    : inSyntax(text, /(?<=[\n"',[\]{}][ \t]{0,40})(?:\/\/|(?<=\s);)[ \t"'].*/, asComment);
}

function mendCommas(text: string): string {
  const tokens = tokensOf(text);
  let [depth, copied, mended] = [0, 0, ''];
  for (const [position, { token, end }] of tokens.entries()) {
    if (token === '[' || token === '{') depth++;
    else if (token === ']' || token === '}') depth--;
    const next = tokens[position + 1];
    if (depth < 1 || !next || next.index === end || /[[{,=.]$/.test(token) || /^[\]},=.]/.test(next.token)) continue;
    mended += `${text.slice(copied, end)},`;
    copied = end;
  }
  return mended + text.slice(copied);
}

function mendStrayCommas(text: string): string {
  const single = inSyntax(text, /,(?=[ \t]*,)/, () => '');
  const last = tokensOf(single).at(-1);
  const without = last && /^[,;]$/.test(last.token) && single.slice(0, last.index) + single.slice(last.end);
  return without && isSound(without) ? without : single;
}

function mendQuote(text: string): string {
  const open = tokensOf(text).find(({ token }) => token === '"' || token === "'");
  if (!open) return text;
  const rest = text.slice(open.end).replace(/(?<![\s,\]}])[ \t,\]}]*(?:\r?\n|$)/, `${open.token}$&`);
  return text.slice(0, open.end) + rest;
}

function closeBrackets(text: string): string {
  const tokens = tokensOf(text);
  const open: string[] = [];
  for (const { token } of tokens) {
    if (token === '[' || token === '{') open.unshift(CLOSERS[token] ?? '');
    else if (token === ']' || token === '}') open.shift();
  }
  const end = tokens.at(-1)?.end;
  return text.slice(0, end) + open.join('').replace('}', ' }') + text.slice(end ?? text.length);
}

function mendBrackets(text: string): string {
  // A file that stops in the middle of a line has lost more than a bracket.
  if (!text.includes('\n')) return text;
  const closedAtOnce = text.replace(/^.*[^\s[{,](?=[ \t]*\r?\n)/, closeBrackets);
  return isSound(closedAtOnce) ? closedAtOnce : closeBrackets(text);
}

/** In the order in which they are tried: each works on what those before it have made of the statement. */
export const typos: readonly Typo[] = [
  { code: 'invisible-character', label: 'remedy.remove-invisible', mend: mendInvisibles },
  { code: 'not-a-comment', label: 'remedy.comment-out', mend: mendComments },
  { code: 'curly-quotes', label: 'remedy.straight-quotes', mend: mendCurlyQuotes },
  { code: 'windows-backslashes', label: 'remedy.literal-backslashes', mend: mendWindowsPaths },
  {
    code: 'bad-escape',
    label: 'remedy.literal-backslashes',
    mend: mendEscapes,
    isGuess: (text) => /\\[btnfre]/.test(text),
  },
  {
    code: 'split-header',
    label: 'remedy.join-header',
    mend: (text) => text.replace(/^([ \t]*\[\[?)((?:[ \t]*(?:#[^\n]*|\r)?\n)+)[ \t]*/, '$2$1'),
  },
  {
    code: 'colon-for-equals',
    label: 'remedy.equals',
    mend: (text) =>
      text.replace(
        new RegExp(`^([ \\t]*${PATTERNS.key})[ \\t]*:[ \\t]*(?=["'[]|(?:[\\d.]+|true|false),?${LINE_END})`),
        '$1 = ',
      ),
  },
  { code: 'stray-comma', label: 'remedy.remove-comma', mend: mendStrayCommas },
  { code: 'unquoted-key', label: 'remedy.quote-key', mend: mendKeys },
  { code: 'unclosed-quote', label: 'remedy.close-quote', mend: mendQuote, isGuess: () => true },
  { code: 'unquoted-text', label: 'remedy.quote-value', mend: mendBareValues, otherReadings: quoteWholeLine },
  {
    code: 'unclosed-bracket',
    label: 'remedy.close-bracket',
    mend: mendBrackets,
    isGuess: (text) => /\n\s*[^\s#]|[,[{]\s*$/.test(text),
  },
  { code: 'missing-comma', label: 'remedy.add-comma', mend: mendCommas },
];
