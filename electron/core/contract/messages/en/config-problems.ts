export const configProblems = {
  'file-unreadable':
    'The file cannot be read: {reason, select, EACCES {you lack permission.} EPERM {you lack permission.} EISDIR {it is a folder.} ELOOP {it is a link that leads back to itself.} other {{reason}}}',
  'file-too-large': 'The file is larger than the {megabytes} MB that Patchbay reads.',
  'not-a-file': 'This is a pipe, a socket or a device, and Patchbay reads only files.',
  'nested-too-deeply': 'The file nests values deeper than the {limit} levels that Patchbay reads.',
  'too-many-servers': 'The file has more than the {limit, number} servers that Patchbay reads.',
  'not-json': 'This is not plain JSON: UTF-8 with no byte order mark, comment or trailing comma.',
  'plugin-bad-key': 'Codex skips a plugin whose {key} is missing, not valid or not known to it.',
  'plugin-unread': 'The servers of the plugin {plugin} are left out. {reason}',
  'not-utf8': 'The file is not UTF-8 text, and Codex reads nothing else.',
  'toml-syntax': `This is not valid TOML: {reason, select,
    unfinished {a quote, bracket or brace is never closed}
    comma {a comma or a closing bracket is missing}
    twice {this name is already set further up}
    trailing {there is more text after the value}
    name {a name is empty, needs quotes or lacks its = or ]}
    escape {a backslash in double quotes is not doubled}
    control {a quote is left open, or there is an invisible character}
    deep {lists or tables are nested too deeply}
    other {a value is missing or malformed, such as text without quotes}}.`,
  'wrong-value': '{key} must be {expected}, not {found}.',
  'key-forbidden': 'Codex does not accept {key}.',
  'key-missing': '{table} needs {key}.',
  'key-needs': '{key} only works together with {other}.',
  'no-transport': '“{server}” has no command to run and no address (command or url).',
  'both-transports': '“{server}” has both a command and an address (url). Keep one of them.',
  'key-of-http': '“{server}” runs on this computer, and {key} is only for servers at a remote address.',
  'key-of-stdio': '“{server}” is at a remote address, and {key} is only for servers that run on this computer.',
  'bearer-token':
    'Codex does not take an access token written this way (bearer_token). Send it as a header, or from a variable.',
  'helper-not-absolute':
    'The command that makes the headers (http_headers_helper) needs its full path when it is given variables.',
  'bad-variable-name': '“{name}” cannot be the name of a variable.',
  'retired-profile': 'Codex no longer lets the config choose a profile (profile). Start Codex with --profile instead.',
  'value-too-new': 'Codex {version} does not accept {value} for {key}. That takes Codex {since} or later.',
  'key-too-new': 'Codex {version} ignores {keys}. That takes Codex {since} or later.',
  'codex-too-old': 'Codex {version} is older than {oldest}, the first that Patchbay supports.',
  'status-too-new': 'Codex {version} cannot tell without starting every server. That takes Codex {since} or later.',
  'codex-rejects':
    '{kind, select, choice {Codex takes only these values here: {names}.} text {Codex takes only text in quotes here.} boolean {Codex takes only true or false here.} number {Codex takes only a whole number here.} list {Codex takes only a list in square brackets here.} table {Codex takes only a table of settings here.} missing {Codex needs {names} here.} other {Codex will not start with this config. It says: {reason}}}',
  'legacy-profile-table': 'Codex refuses the profile “{profile}” while this old table of the same name exists.',
  'enterprise-split':
    '“{server}” uses enterprise sign-in, so one file that is not a project’s must hold all its connection settings.',
  'helper-variables-misplaced':
    'The variables for the command that makes the headers (http_headers_helper_env_vars) must stand beside that command and the address, in a file that is not a project’s.',
  'codex-disagrees':
    'Your Codex loads this config, though the version that Patchbay knows would not: {reason} Patchbay follows your Codex, and leaves out what it cannot read.',

  'utf-16': 'The file is saved as UTF-16, and Codex reads only UTF-8.',
  'null-bytes': 'The file holds null bytes, as it does after PowerShell has appended UTF-16 text to it.',
  'content-lost':
    '{isWhole, select, true {The content of this file is lost} other {Part of this file is lost}}: null bytes stand in its place, as after a crash. Restore the last good version, or a backup.',
  'lone-cr': 'A line ends in a lone carriage return, which TOML does not take for a line end.',
  'merge-conflict': 'The markers of a merge conflict are still in the file.',
  'invisible-character': 'This line holds an invisible character, such as a no-break space.',
  'not-a-comment': 'This line is not a comment to TOML, where comments start with #.',
  'curly-quotes': 'These are curly quotes, and TOML takes only straight ones.',
  'windows-backslashes': 'In double quotes, each backslash of this Windows path starts an escape.',
  'bad-escape': 'In double quotes a backslash starts an escape, and TOML does not know this one.',
  'split-header': 'A comment or a line break stands inside the brackets of this header.',
  'colon-for-equals': 'TOML puts = between a key and its value, not a colon.',
  'stray-comma': 'This line has a comma or semicolon too many.',
  'unquoted-key': 'A name with other characters than A to Z, digits, - and _ needs quotes.',
  'unquoted-text': 'This value is neither in quotes nor a number, true or false.',
  'unclosed-quote': 'A quote on this line is never closed.',
  'unclosed-bracket': 'A bracket is never closed.',
  'missing-comma': 'A comma is missing between two entries.',
  'pasted-json': 'This is another app’s JSON, and Codex reads TOML.',
  'duplicate-key': '{key} is set twice.',
  'duplicate-table': 'The table {key} is defined twice.',
  'reopened-table': '{key} is written in braces further up, and such a table cannot be added to.',
  'dotted-name': 'Codex reads “{name}” as several names, because it has a dot and no quotes.',
  'stray-table': 'Codex takes “{name}” for a server of its own, though these look like settings of “{server}”.',
  'plugin-entry': '“{server}” comes with the plugin {plugin}, so its settings belong under that plugin.',
  'command-is-list': 'The command of “{server}” is a list. Codex takes the program in command, and the rest in args.',
  'list-of-tables': '{key} is written as a list of tables, where Codex takes a table.',
  'quoted-value': '{key} must be {expected}, and {found} is text.',
  'unquoted-value': '{key} must be {expected}, not {found}.',
  'not-whole-number': '{key} must be a whole number, and {found} has a decimal point.',
  'zero-limit': 'The output limit of {tool} is 0, and Codex takes none below 1.',
  'missing-file': 'Codex will not start, because the file named here ({key}) does not exist.',

  'escapes-in-path': 'In double quotes, the backslashes of this Windows path turn into line breaks, tabs or the like.',
  'ignored-table':
    'Codex does not start {count, plural, one {the server} other {the # servers}} under [{table}]. It looks only under [mcp_servers].',
  'quoted-header': 'Codex ignores all that is under “{name}”, because the quotes make one name of it.',
  'disabled-ignored': 'This line does not turn “{server}” off: Codex ignores disabled.',
  'tool-enabled-ignored': 'This line does not turn {tool} of “{server}” off: Codex ignores enabled on a tool.',
  'headers-ignored': 'These headers are never sent: Codex ignores headers, and reads only http_headers.',
  'misspelt-key': 'Codex ignores {key}. Did you mean {name}?',
  'wrong-table': '{key} is a setting of “{server}”, but it stands under the wrong table, {table}.',
  'misplaced-key':
    '{key} has no effect here, where it counts as a setting of “{server}”. It belongs at the top of the file.',
  'ignored-key': 'Codex ignores {key}.',
  'too-large-for-list': 'The file is too large for a quick look at its mistakes.',
  'placeholder-as-text': 'Codex does not fill in {variable}, so “{server}” gets its name instead of its value.',
  'sample-value': '“{server}” still has a sample value from its instructions ({key}). Replace it with your own.',
  'key-for-name': '“{server}” never gets this key: it stands where Codex expects the name of a variable ({key}).',
  'value-among-names': '“{server}” never gets {name}: this list (env_vars) takes names without values.',
  'unstartable-name':
    'Codex lists “{server}” but never starts it. A name takes letters, digits and _ : @ / . - and cannot be codex_apps.',
} as const;
