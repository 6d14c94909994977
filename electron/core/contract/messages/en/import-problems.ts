export const importProblems = {
  'json-syntax': `This is not valid JSON: {reason, select,
    CommaExpected {a comma is missing}
    ColonExpected {a colon is missing}
    ValueExpected {a value is missing}
    PropertyNameExpected {a name in double quotes is missing}
    CloseBraceExpected {a closing brace is missing}
    CloseBracketExpected {a closing bracket is missing}
    EndOfFileExpected {text follows the last closing brace}
    UnexpectedEndOfString {a string is not closed}
    UnexpectedEndOfComment {a comment is not closed}
    InvalidEscapeCharacter {a backslash in a string is not doubled}
    InvalidSymbol {there is text that is not in straight double quotes}
    other {there is a character that JSON does not allow}}.`,
  'import-not-text': 'This is not UTF-8 text. If it is a config, save it as UTF-8 and try again.',
  'import-empty': 'This is empty.',
  'import-not-a-config':
    'This is not an MCP config. Patchbay reads JSON, TOML, an “mcp add” line, one command, a URL or an install link.',
  'import-no-servers': 'This config lists no servers.',
  'import-none-found': 'No other client has servers on this computer.',
  'import-bad-link': 'This install link is cut off or damaged.',
  'import-bad-line': 'This line needs a server’s name, and a command or a URL.',
  'import-bad-substitution': 'A placeholder in this command line is empty or not closed, or has a blank in it.',
  'import-bad-field': 'Its {key} has a kind of value that no client uses there.',
  'import-bad-url': '“{url}” is not an http or https address.',
  'import-no-transport': 'It has neither a command nor a URL.',
  'import-sse':
    'It speaks only SSE, and Codex speaks only STDIO and Streamable HTTP. Many servers also have an address that ends in /mcp.',
  'import-sse-address':
    'An address that ends in /sse is for SSE, and Codex speaks only STDIO and Streamable HTTP. Many servers also have one that ends in /mcp.',
  'import-transport': 'It uses the transport “{transport}”, and Codex speaks only STDIO and Streamable HTTP.',
  'import-placeholder': 'Its {key} holds a placeholder, which Codex would pass on as it is.',
  'import-expired': 'This preview is out of date. Read the servers again.',
  'import-unknown-candidate': 'Nothing to import is named “{server}”.',
  'import-unknown-question': 'Nothing to import asks for “{id}”.',
  'export-nothing': 'There are no servers to export.',
  'export-file-exists': '{file} already exists, so nothing was written.',
} as const;
