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
  'export-not-withheld': '--release takes one of the withheld values: {values}.',
  'export-nothing': 'There are no servers to export.',
  'export-file-exists': '{file} already exists, so nothing was written.',
} as const;

export const importing = {
  'change.imported': 'Imported {count, plural, =1 {{server}} other {# servers}}',

  'client.claude-code': 'Claude Code',
  'client.claude-desktop': 'Claude Desktop',
  'client.cursor': 'Cursor',
  'client.vscode': 'VS Code',
  'client.windsurf': 'Windsurf',
  'client.gemini': 'Gemini CLI',
  'client.codex': 'Codex project',

  'import.note.replaced': '{from} became {to}.',
  'import.note.key': '{from} became {to}.',
  'import.note.name': 'Codex cannot start a server named “{from}”, so it is named “{to}”.',
  'import.note.by-name': 'Codex reads {variable} from its environment, through {key}.',
  'import.note.split': 'The command line was split into a command and its arguments.',
  'import.note.cwd': 'It starts in {folder}, because its paths are relative to its project.',
  'import.note.timeout': 'timeout became a limit of {seconds, number} s on each tool call.',
  'import.note.off': 'It is switched off there, and stays off.',
  'import.note.keychain': 'In your keychain: {names}.',
  'import.note.dotenv':
    'In Codex’s .env, and hidden from the model’s commands: {variables}. That is a private file, not the keychain.',
  'import.note.secret-stays':
    'An answer that is a secret is written into the config: its setting does not look like one.',
  'import.note.default': 'The default value of {variable}: Codex has no defaults, so set the variable.',
  'import.note.env-file-unreadable': 'The variables of {file}: the file cannot be read.',
  'import.left-out.unknown': '{key}: Codex has no such setting.',
  'import.left-out.transport': '{key}: Codex does not take it for this kind of server.',
  'import.left-out.approval': '{key}: approvals are not carried over. Set them on the server’s page.',
  'import.left-out.sandbox': '{key}: Codex does not put servers in a sandbox.',
  'import.left-out.sign-in': '{key}: this way of signing in is not carried over, so the server may refuse Codex.',
  'import.purpose.setting': 'Goes into {key}.',
  'import.purpose.env-file': 'Codex reads no envFile. Copy the variables that are in {file} now?',

  'import.status.ready': 'Ready',
  'import.status.needs-answer': 'Needs an answer',
  'import.status.duplicate': 'Duplicate',
  'import.status.skipped': 'Not chosen',
  'import.status.declined': 'Cannot be imported',
  'import.duplicate.everything': '{inBatch, select, true {It is already in this list.} other {Codex already has it.}}',
  'import.duplicate.name':
    '{inBatch, select, true {Another server in this list is named “{server}”.} other {Codex already has another server named “{server}”.}} Give this one a new name to import it.',
  'import.duplicate.command':
    '{inBatch, select, true {“{server}” in this list runs the same command.} other {Codex’s server “{server}” runs the same command.}}',
  'import.duplicate.url':
    '{inBatch, select, true {“{server}” in this list has the same URL.} other {Codex’s server “{server}” has the same URL.}}',
  'import.only-in-project': 'The other client uses it only in {project}.',
  'import.converted': 'Converted',
  'import.left-out': 'Left out',
  'import.secrets': 'Secrets',
  'import.pasted': 'Pasted text',

  'import.open': 'Import…',
  'import.open.registry': 'Browse the registry…',
  'import.settings': 'Import and export',
  'import.settings.servers': 'Servers',
  'import.settings.servers.help': 'From and to other clients, pasted text and project files.',
  'import.title': 'Import servers',
  'import.tab.clients': 'Other clients',
  'import.tab.paste': 'Paste or file',
  'import.tab.registry': 'MCP Registry',
  'import.looking': 'Looking for other clients’ servers…',
  'import.none-found': 'No servers in other clients',
  'import.none-found.why':
    'Patchbay looked in the files of Claude Code, Claude Desktop, Cursor, VS Code, Windsurf and Gemini CLI.',
  'import.unreadable': 'A file could not be read',
  'import.list': 'Servers to import',
  'import.include': 'Import {server}',
  'import.paste.label': 'Text to import',
  'import.paste.hint': 'Paste here',
  'import.paste.empty': 'Paste what the README says',
  'import.paste.empty.why':
    'JSON, TOML, a “codex mcp add” or “claude mcp add” line, a command, a URL, or a Cursor or VS Code install link. Or drop a file here.',
  'import.paste.choose': 'Choose a file…',
  'import.paste.failed': 'Nothing to import',
  'import.name': 'Name',
  'import.optional': 'optional',
  'import.yes': 'Yes',
  'import.no': 'No',
  'import.choose': 'Choose…',
  'import.by-name': 'Have Codex read {variable} from its environment instead',
  'import.result': 'In Codex’s config',
  'import.will-start': 'Nothing has run yet. Patchbay and Codex will start what you import, with your permissions.',
  'import.waiting':
    '{count, plural, one {# server needs an answer} other {# servers need an answer}}, or will be skipped.',
  'import.confirm': '{count, plural, =0 {Import} one {Import # server} other {Import # servers}}',
  'import.failed': 'Nothing was imported',

  'export.open': 'Export…',
  'export.title': 'Export servers',
  'export.format': 'Format',
  'export.list': 'Servers to export',
  'export.all': 'All servers',
  'export.for': 'For {file}. Secrets are left out.',
  'export.for-released': 'For {file}. It holds {count, plural, one {a value} other {# values}} that you released.',
  'export.withheld': 'Withheld values',
  'export.withheld.hint': 'These could be secret. Tick one to include it.',
  'export.none': 'Choose the servers to export',
  'export.failed': 'Nothing can be exported',
  'export.save': 'Save…',
  'export.note.variables':
    '{server}: values that could be secret were left out, so whoever uses this has to set {variables}.',
  'export.note.stand-ins':
    '{server}: {count, plural, one {a secret was replaced by a stand-in} other {# secrets were replaced by stand-ins}} in angle brackets.',
  'export.note.left-out': '{server}: this format has no place for {keys}.',
  'export.note.cwd': '{server}: this client may ignore cwd.',
  'export.note.no-variables': '{server}: Claude Desktop reads no variables, so fill in the values of {variables}.',
  'export.note.no-remote': '{server} is left out: Claude Desktop’s file takes no URLs. Add it there as a connector.',

  'cli.import': 'import servers from the other clients, from a file, or from standard input (-)',
  'cli.import.from': 'look only in this client’s files',
  'cli.import.only': 'import only this server, even if another runs the same command (repeatable)',
  'cli.import.rename': 'import a server under another name (repeatable)',
  'cli.import.answer': 'answer a question (repeatable)',
  'cli.import.by-name': 'answer a question by having Codex read the variable (repeatable)',
  'cli.import.bad-pair': 'Write it as NAME=VALUE.',
  'cli.import.file-or-client': 'Give a file or --from, not both.',
  'cli.import.head': '{server}: {status}',
  'cli.import.note.converted': 'Converted: {note}',
  'cli.import.note.left-out': 'Left out: {note}',
  'cli.import.note.secrets': 'Secrets: {note}',
  'cli.import.no-dotenv': 'write secrets into the config, where by default they go to Codex’s .env',
  'cli.import.needs': 'Needs {id} (--answer): {about}',
  'cli.import.unanswered': 'It needs an answer for {ids}.',
  'cli.import.takes': 'Also takes {id} (--answer): {about}',
  'cli.import.choices': 'One of: {choices}.',
  'cli.import.ask': '{server} needs {id}. {about} Leave it empty to skip the server.',
  'cli.import.prompt': '{id}: ',
  'cli.import.confirm': 'Import {count, plural, one {# server} other {# servers}}? [y/N] ',
  'cli.import.unconfirmed': 'Nothing was imported. Add --yes to import without being asked.',
  'cli.import.nothing': 'Nothing was imported.',
  'cli.import.skipped': 'Skipped, because an answer is needed: {servers}',
  'cli.export': 'print servers without their secrets, for a project or another client',
  'cli.export.format': 'who is to read it',
  'cli.export.release': 'include a value that was withheld, such as docs.YOUR_SECRET_1 (repeatable)',
  'cli.export.withheld': 'To include one that is no secret, name it with --release: {values}',
  'cli.export.output': 'write a new file instead of printing',
  'cli.export.written': 'Wrote {file}.',
} as const;
