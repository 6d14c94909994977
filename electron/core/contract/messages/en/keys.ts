export const keys = {
  'change.keys-moved': 'Moved {keys} of {server} to .env',

  'keys.title': '{count, plural, one {A secret is} other {# secrets are}} written in the config',
  'keys.title-project': '{count, plural, one {A secret is} other {# secrets are}} written in a project file',
  'keys.title-history': 'History still holds a secret',
  'keys.why': 'Whoever sees the file sees them. In .env they stay out of diffs, dotfiles and shared configs.',
  'keys.why-project': 'Everyone who gets this project can read them. Move them, and replace any that was committed.',
  'keys.move': 'Move to .env',
  'keys.move-one': 'Move to .env: {key}',
  'keys.becomes': 'Its value would be kept in .env as {variable}.',
  'keys.in-history':
    '{count, plural, one {# entry has} other {# entries have}} a copy of a secret that has moved to .env. Purging deletes those entries, so their edits can no longer be undone.',
  'keys.purge': 'Purge from history',
  'keys.offer': 'Keep secrets in Codex’s .env instead of the config.',
  'keys.offer.hint': 'A private file, not the keychain. Codex and its daemon need a restart to read it.',

  'keys.cli.list': 'list the secrets that are written in config files, without their values',
  'keys.cli.move': 'move a server’s secrets, or one of them, to Codex’s .env',
  'keys.cli.purge': 'delete the history entries that hold a secret which has moved to .env',
  'keys.cli.option.dotenv': 'keep new secrets in Codex’s .env instead of the config',
  'keys.cli.none': 'No secret is written in the config.',
  'keys.cli.column.move': 'Can move to',
  'keys.cli.in-project': 'Everyone who gets the project can read the secrets in its config.',
  'keys.cli.hint.move': 'To move them: patchbay move-secrets SERVER',
  'keys.cli.hint.purge': 'History still holds the secret. To delete those entries: patchbay purge-secrets {server}',
  'keys.cli.purged': 'Deleted {count, plural, one {# entry} other {# entries}} from history.',
} as const;
