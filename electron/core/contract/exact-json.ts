const KEY = '$patchbay.number';

/**
 * A JSON number that JavaScript would round, such as a 64-bit id, as it was spelled. It is plain data, so that it
 * crosses to the window and can be stored. Node 20 has no `JSON.rawJSON`.
 */
export type ExactNumber = { readonly [KEY]: string };

/** Up to 15 digits, with an exponent of up to two, a number survives parsing. */
const LONG_NUMBER = /(?:^|[:,[])\s*-?(?:(?:\d\.?){16}|[\d.]+e[+-]?\d{3})/i;
/** Strings are not matched whole: one of many megabytes would overflow the stack. */
const ESCAPE_QUOTE_OR_NUMBER = /\\.|"|-?\d[\d.eE+-]*/g;
const PRINTED = /\{\s*"\$patchbay\.number": ?"(-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?)"\s*\}/g;

export function isExactNumber(value: unknown): value is ExactNumber {
  return typeof value === 'object' && value !== null && KEY in value;
}

/** The nearest that JavaScript has. Any other value stays as it is. */
export function rounded(value: unknown): unknown {
  return isExactNumber(value) ? Number(value[KEY]) : value;
}

/** As JSON, with every number as JavaScript has it. */
export function stringifyRounded(value: unknown): string {
  return JSON.stringify(value, (_key, item) => rounded(item));
}

/** Long integers must agree in every digit, but a fraction has many spellings. */
export function isSameJson(a: unknown, b: unknown): boolean {
  const spelled = (value: unknown): string =>
    JSON.stringify(value, (_key, item) => (isExactNumber(item) && /[.e]/i.test(item[KEY]) ? rounded(item) : item));
  return spelled(a) === spelled(b);
}

/** What `JSON.parse` made of `text`, with the numbers that it has changed put right. */
export function withExactNumbers(parsed: unknown, text: string): unknown {
  if (!LONG_NUMBER.test(text)) return parsed;
  let inString = false;
  const marked = text.replace(ESCAPE_QUOTE_OR_NUMBER, (token) => {
    if (token === '"') inString = !inString;
    const isChanged = !inString && LONG_NUMBER.test(token) && String(Number(token)) !== token;
    return isChanged ? JSON.stringify({ [KEY]: token }) : token;
  });
  return JSON.parse(marked);
}

export function parseExact(text: string): unknown {
  return withExactNumbers(JSON.parse(text), text);
}

export function stringifyExact(value: unknown, indent?: number): string {
  return (JSON.stringify(value, null, indent) ?? '').replace(PRINTED, '$1');
}
