/**
 * Shells and other MCP clients replace these with a variable's value. Codex does not, so the import converts them, and
 * the doctor and the diagnosis point them out.
 */
export type Placeholder = {
  readonly spelled: string;
  /** Where it starts in its text. */
  readonly index: number;
  /** `${NAME}`, `$NAME` or `%NAME%`. */
  readonly form: 'braced' | 'bare' | 'percent';
  /** The text without the signs around it. */
  readonly inner: string;
  /** Missing where the braces hold something else, such as `input:token`. */
  readonly variable?: string;
  /** The `text` of `${NAME:-text}`. */
  readonly fallback?: string;
};

/** A fallback may hold braces of its own. */
export const BRACED = /\$\{(?:[^{}]|\{[^{}]*\})*\}/.source;
export const BARE = /\$[A-Z_][A-Z\d_]*\b/.source;
const IN_PERCENTS = /%[A-Za-z_]\w+%/.source;
const PLACEHOLDER = new RegExp([BRACED, BARE, IN_PERCENTS].join('|'), 'g');
/** After the name, a shell takes a fallback (`:-`, `:=`) or an error message (`:?`). */
const VARIABLE = /^(?:env:)?([A-Za-z_]\w*)(?::[-=](.*)|:\?.*)?$/s;

function placeholdersIn(text: string): Placeholder[] {
  return [...text.matchAll(PLACEHOLDER)].map(({ 0: spelled, index }) => {
    const form = spelled.startsWith('${') ? 'braced' : spelled.startsWith('$') ? 'bare' : 'percent';
    const inner = spelled.slice(form === 'braced' ? 2 : 1, form === 'bare' ? undefined : -1);
    const [, variable, fallback] = VARIABLE.exec(inner) ?? [];
    return { spelled, index, form, inner, variable, fallback };
  });
}

/** The placeholder that is all of the text. `%word%` is more likely a search pattern, so it needs capitals. */
export function wholePlaceholder(text: string): Placeholder | undefined {
  const [first] = placeholdersIn(text);
  return first?.spelled === text && (first.form !== 'percent' || text === text.toUpperCase()) ? first : undefined;
}

/** The variable that can take the place of the whole text with nothing lost. */
export function variableIn(text: string): string | undefined {
  const whole = wholePlaceholder(text);
  return whole?.fallback ? undefined : whole?.variable;
}

/**
 * The placeholders in a value of Codex's config that its author meant as such. A password or a URL may hold `$` and `%`
 * too, so one without braces must be the whole value, also of a flag, name a variable that is set, or be a word like `$API_KEY`.
 */
export function intendedPlaceholders(text: string, isSet = (_variable: string): boolean => false): Placeholder[] {
  const whole = wholePlaceholder(text.replace(/^(?:Bearer |--?[\w-]+=)/i, ''));
  return placeholdersIn(text).filter(({ form, index, inner }) => {
    if (whole || form === 'braced') return true;
    if (form === 'percent') return isSet(inner);
    return !/[\w$]/.test(text.charAt(index - 1)) && (inner.includes('_') || isSet(inner));
  });
}
