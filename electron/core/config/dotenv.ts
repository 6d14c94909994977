// Codex reads `.env` with Rust's dotenvy, which differs from Node's parsers in quoting and expansion.

const SINGLE = `'[^']*'`;
const DOUBLE = String.raw`"(?:\\[^]|[^"\\])*"`;
/**
 * A comment line, or text up to a line end outside quotes. An open quote swallows the rest of the file.
 * Only here does a backslash escape a single quote.
 */
const STATEMENT = new RegExp(String.raw`(?:[ \t]#.*|^#.*|\\[^]|'(?:\\[^]|[^'\\])*'|${DOUBLE}|['"][^]*|[^\n])+`, 'gm');
const VALUE = String.raw`(?!#)(?:\\[^]|${SINGLE}|${DOUBLE}|[^\s'"\\])*`;
const ASSIGNMENT = new RegExp(
  String.raw`^[ \t]*(?:export\s+)?([A-Za-z_][\w.]*)\s*=\s*(?:#.*|(${VALUE})(?:\s+#.*)?)\s*$`,
);
const QUOTED = new RegExp(String.raw`${SINGLE}|${DOUBLE}|(?:\\[^]|[^'"\\])+`, 'g');
/** Without braces a name ends at an underscore. */
const SPECIAL = /\\(.)|\$\{([^}]*)(\}?)|\$([\p{L}\p{N}]*)/gsu;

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
  for (const [statement] of text.matchAll(STATEMENT)) {
    const [, name, written = ''] = ASSIGNMENT.exec(statement) ?? [];
    const value = evaluate(written, (used) => variables.get(keyOf(used)) ?? withheld.get(keyOf(used)) ?? '');
    if (name && value !== null) (/^CODEX_/i.test(name) ? withheld : variables).set(keyOf(name), value);
  }
}

/** The text with each assignment to a variable given a new spelling of its value. All else stays as it is. */
export function respelled(text: string, variable: string, spelling: string): string {
  return text.replace(STATEMENT, (statement) => {
    const [, name, written = ''] = ASSIGNMENT.exec(statement) ?? [];
    if (name !== variable) return statement;
    const lead = /^[^=]*=[ \t]*/.exec(statement)?.[0] ?? '';
    return lead + spelling + statement.slice(lead.length + written.length).replace(/^#/, ' #');
  });
}
