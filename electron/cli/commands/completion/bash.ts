type Quote = '' | "'" | '"';

const PIECES = /(\s+)|'([^']*)('?)|"((?:\\.?|[^"\\])*)("?)|\\?(.?)/gs;

/** Splits a line that may end inside a quote, which `shell-quote` cannot. Nothing is expanded. */
export function splitLine(line: string): { words: string[]; open: Quote } {
  const words = [''];
  let open: Quote = '';
  for (const [, space, single, singleEnd, double, doubleEnd, plain] of line.matchAll(PIECES)) {
    if (space) words.push('');
    else words[words.length - 1] += single ?? double?.replace(/\\(["$`\\])/g, '$1') ?? plain ?? '';
    if (singleEnd === '') open = "'";
    if (doubleEnd === '') open = '"';
  }
  return { words, open };
}

const ESCAPES: Record<Quote, (text: string) => string> = {
  '': (text) => text.replace(/[^\p{L}\p{N}_./-]/gu, '\\$&'),
  "'": (text) => text.replaceAll("'", "'\\''"),
  '"': (text) => text.replace(/["$`\\]/g, '\\$&').replaceAll('!', '"\\!"'),
};

/**
 * What bash must insert so that the line ends in each of `values`. It inserts text as it is, and only in place of
 * `tail`, which starts after the last open quote, `:` or `=`.
 */
export function insertions(line: string, tail: string, values: readonly string[]): string[] {
  const typed = splitLine(line).words.at(-1) ?? '';
  const { words, open } = splitLine(line.slice(0, line.length - tail.length));
  const kept = words.at(-1)?.length;
  // Bash closes the quote itself, unless the text happens to end in one.
  const closed = (text: string): string => (open && text.endsWith(open) ? text + open : text);
  return values.filter((value) => value.startsWith(typed)).map((value) => closed(ESCAPES[open](value.slice(kept))));
}
