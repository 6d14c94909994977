// Codex reads `.env` with Rust's dotenvy, which differs from Node's parsers in quoting and expansion.

// Loops over groups are in code, since in a pattern they overflow the stack on a file of some megabytes.
const unescaped = (quote: string): string => String.raw`${quote}(?<=(?<!\\)(?:\\\\)*${quote})`;
const SINGLE = `'[^']*'`;
const DOUBLE = `"[^]*?${unescaped('"')}`;
/** An open quote swallows the rest of the file. Only here does a backslash escape a single quote. */
const STATEMENT_PART = new RegExp(
  String.raw`[ \t]#.*|^#.*|\\[^]|'[^]*?${unescaped("'")}|${DOUBLE}|['"][^]*|[^\s#'"\\]+|[^]`,
  'gm',
);
const UP_TO_VALUE = /^[ \t]*(?:export\s+)?([A-Za-z_][\w.]*)\s*=\s*/;
const VALUE_PART = new RegExp(String.raw`\\[^]|${SINGLE}|${DOUBLE}|[^\s'"\\]+`, 'gy');
const QUOTED = new RegExp(`${SINGLE}|${DOUBLE}|[^'"][^]*?(?=${unescaped(`['"]`)}|$)`, 'g');
/** Without braces a name ends at an underscore. */
const SPECIAL = /\\(.)|\$\{(.*?)(\}|$)|\$([\p{L}\p{N}]{0,1000})/gsu;

/** The text, cut at each line end outside quotes. */
function statementsIn(text: string): string[] {
  const statements: string[] = [];
  let start = 0;
  for (const { 0: part, index } of text.matchAll(STATEMENT_PART)) {
    if (part !== '\n') continue;
    statements.push(text.slice(start, index));
    start = index + 1;
  }
  return [...statements, text.slice(start)];
}

/** The variable and its value as it is written, or nothing if the statement is no valid assignment. */
function assignmentIn(statement: string): { name?: string; written: string } {
  const [lead = '', name] = UP_TO_VALUE.exec(statement) ?? [];
  const rest = statement.slice(lead.length);
  if (name === undefined || rest.startsWith('#'))
    return { name: /^#.*\s*$/.test(rest) ? name : undefined, written: '' };
  let length = 0;
  for (const [part] of rest.matchAll(VALUE_PART)) length += part.length;
  return /^(?:\s+#.*)?\s*$/.test(rest.slice(length)) ? { name, written: rest.slice(0, length) } : { written: '' };
}

/** Null if the value has an open brace, or an escape that dotenvy does not know. */
function evaluate(value: string, lookUp: (name: string) => string): string | null {
  let isValid = true;
  const text = value.replace(QUOTED, (part) => {
    if (part.startsWith("'")) return part.slice(1, -1);
    return (part.startsWith('"') ? part.slice(1, -1) : part).replace(SPECIAL, (_, escaped, braced, closing, bare) => {
      isValid &&= closing !== '';
      if (escaped === undefined) return lookUp(braced ?? bare);
      isValid &&= `\\'"$ n`.includes(escaped);
      return escaped === 'n' ? '\n' : escaped;
    });
  });
  return isValid ? text : null;
}

/** Applies a `.env` file to `variables`. A line that does not parse is skipped, and `CODEX_` names are not set. */
export function applyDotenv(text: string, variables: Map<string, string>, keyOf: (name: string) => string): void {
  const withheld = new Map<string, string>();
  for (const statement of statementsIn(text)) {
    const { name, written } = assignmentIn(statement);
    const value = evaluate(written, (used) => variables.get(keyOf(used)) ?? withheld.get(keyOf(used)) ?? '');
    if (name && value !== null) (/^CODEX_/i.test(name) ? withheld : variables).set(keyOf(name), value);
  }
}

/** The text with each assignment to a variable given a new spelling of its value. All else stays as it is. */
export function respelled(text: string, variable: string, spelling: string): string {
  const statements = statementsIn(text).map((statement) => {
    const { name, written } = assignmentIn(statement);
    if (name !== variable) return statement;
    const lead = /^[^=]*=[ \t]*/.exec(statement)?.[0] ?? '';
    return lead + spelling + statement.slice(lead.length + written.length).replace(/^#/, ' #');
  });
  return statements.join('\n');
}

/** The text without the lines that assign a variable. */
export function withoutVariable(text: string, variable: string): string {
  return statementsIn(text)
    .filter((statement) => assignmentIn(statement).name !== variable)
    .join('\n');
}
