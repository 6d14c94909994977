export const configProblems = {
  'file-unreadable': 'The file cannot be read: {reason}',
  'file-too-large': 'The file is larger than the {megabytes} MB that Patchbay reads.',
  'not-utf8': 'The file is not UTF-8 text, and Codex reads nothing else.',
  'toml-syntax': 'This is not valid TOML: {reason}.',
  'wrong-value': '{key} must be {expected}, not {found}.',
  'key-forbidden': 'Codex does not accept {key}.',
  'key-missing': '{table} needs {key}.',
  'key-needs': '{key} only works together with {other}.',
  'no-transport': 'The server “{server}” has neither a command nor a url.',
  'both-transports': 'The server “{server}” has both a command and a url.',
  'key-of-http': '{key} is for servers with a url, and “{server}” has a command.',
  'key-of-stdio': '{key} is for servers with a command, and “{server}” has a url.',
  'bearer-token': 'Codex refuses bearer_token. Name a variable in bearer_token_env_var instead.',
  'helper-not-absolute': 'With http_headers_helper_env_vars, http_headers_helper must be an absolute path.',
  'bad-variable-name': '“{name}” cannot be the name of a variable.',
  'retired-profile': 'Codex no longer accepts a top-level profile key.',
  'codex-rejects': 'Codex rejects its config: {reason}',
  'legacy-profile-table': 'Codex refuses the profile “{profile}” while this old table of the same name exists.',
  'enterprise-split':
    '“{server}” uses enterprise sign-in, so one file that is not a project’s must hold all its connection settings.',
  'helper-variables-misplaced':
    'http_headers_helper_env_vars must stand beside its url and helper, in a file that is not a project’s.',
  'codex-disagrees':
    'Your Codex loads this config, though the version that Patchbay knows would not: {reason} Patchbay follows your Codex, and leaves out what it cannot read.',
} as const;
