export const secretsProblems = {
  'key-not-movable': 'Codex has no way to take {key} from a variable.',
  'key-name-reserved': 'Codex reads {variable} itself, so setting it in .env would change Codex too.',
  'key-name-invalid': '.env cannot hold a variable named “{variable}”.',
  'key-name-taken': '.env already has another value for {variable}, and Patchbay does not overwrite it.',
  'key-name-inherited':
    'Your environment has another value for {variable}, and .env would replace it for all of Codex.',
  'key-name-shared': '{other} also reads {variable}, and would get this secret.',
  'key-in-several-layers': 'More than one layer sets {key}. Remove all but one first.',
  'key-not-yours': 'Patchbay does not edit {file}.',
  'key-has-variable': '{server} already takes this header from {variable}.',
  'key-unquotable': 'The value of {key} cannot be added to .env as it is. Check that file for an open quote.',
  'key-stays': '{key} of {server} stays in the config. {reason}',
  'wrapped-edit-elsewhere':
    '{server} gets keys from your keychain, so its command and args can be changed only in your user config.',
  'wrapped-user-only':
    '{server} gets keys from your keychain, which only your user config can do. Move them to .env first.',
  'no-such-key': '{server} has no literal secret there that can move.',
  'keys-moved':
    'Now in .env: {variables}. The model’s commands do not get these variables. But .env is a private file, not the keychain, and a command can still read it.',
} as const;

export const secrets = {
  'change.keys-moved': 'Moved {keys} of {server} to .env',

  'secrets.title': '{count, plural, one {A secret is} other {# secrets are}} written in the config',
  'secrets.title-project': '{count, plural, one {A secret is} other {# secrets are}} written in a project file',
  'secrets.title-history': 'History still holds a secret',
  'secrets.why': 'Whoever sees the file sees them. In .env they stay out of diffs, dotfiles and shared configs.',
  'secrets.why-project': 'Everyone who gets this project can read them. Move them, and replace any that was committed.',
  'secrets.move': 'Move to .env',
  'secrets.move-one': 'Move to .env: {key}',
  'secrets.becomes': 'Its value would be kept in .env as {variable}.',
  'secrets.in-history':
    '{count, plural, one {# entry has} other {# entries have}} a copy of a secret that has moved to .env. Purging deletes those entries, so their edits can no longer be undone.',
  'secrets.purge': 'Purge from history',
  'secrets.offer': 'Keep secrets in Codex’s .env instead of the config.',
  'secrets.offer.hint': 'A private file, not the keychain. Codex and its daemon need a restart to read it.',

  'secrets.cli.list': 'list the secrets that are written in config files, without their values',
  'secrets.cli.move': 'move a server’s secrets, or one of them, to Codex’s .env',
  'secrets.cli.purge': 'delete the history entries that hold a secret which has moved to .env',
  'secrets.cli.option.dotenv': 'keep new secrets in Codex’s .env instead of the config',
  'secrets.cli.none': 'No secret is written in the config.',
  'secrets.cli.column.move': 'Can move to',
  'secrets.cli.in-project': 'Everyone who gets the project can read the secrets in its config.',
  'secrets.cli.hint.move': 'To move them: patchbay move-secrets SERVER',
  'secrets.cli.hint.purge': 'History still holds the secret. To delete those entries: patchbay purge-secrets {server}',
  'secrets.cli.purged': 'Deleted {count, plural, one {# entry} other {# entries}} from history.',
} as const;
