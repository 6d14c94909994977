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
  'key-not-saved':
    '{key} of {server} cannot be kept out of the config, so nothing was saved. {reason}{isFixed, select, true { To have it in the config after all, save without choosing the keychain or .env.} other {}}',
  'dotenv-tracked':
    'Git tracks {file}, so the keys in it get committed. Run “git rm --cached” on it, and replace any key that is in a commit.',
  'dotenv-unread':
    'Codex has not read .env since it changed, so a reload would take {variables} from its open threads. Restart Codex and its daemon.',
  'confirm-purge':
    'History has {count, plural, one {a secret} other {# secrets}} of {server} that neither the config nor .env still holds. A purge cannot be undone, and an undo that needs a purged secret will ask you for it.',
  'purge-unknown-server': 'Neither the config nor history has a server named {server}.',
  'purged-value-needed': 'This undo puts a secret back into {key} in {file}, and that was purged from history.',
  'purged-value-unquotable':
    'That is not the purged value, and a new one cannot hold quotes, backslashes or $ here. Undo with a simple value, and then replace it.',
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

  'secrets.title-project': '{count, plural, one {A secret is} other {# secrets are}} written in a project file',
  'secrets.title-history': 'History still holds a secret',
  'secrets.why-project': 'Everyone who gets this project can read them. Move them, and replace any that was committed.',
  'secrets.in-history':
    '{count, plural, one {# entry has} other {# entries have}} a copy of a secret that is no longer in the config. Purging takes it out, and the edits can still be undone.',
  'secrets.purged.title': 'Enter the purged secret',
  'secrets.purged.value': 'The secret, or a new one',
  'secrets.purge': 'Purge from history',
  'secrets.offer': 'Keep secrets in Codex’s .env instead of the config.',
  'secrets.offer.hint': 'A private file, not the keychain. Codex and its daemon need a restart to read it.',

  'secrets.cli.list': 'list the servers’ keys and where they are kept, without their values',
  'secrets.cli.move': 'move a server’s secrets, or one of them, to Codex’s .env or the keychain',
  'secrets.cli.purge': 'take a server’s old secrets out of history and the rest of Patchbay’s folder',
  'secrets.cli.option.dotenv': 'keep new secrets in Codex’s .env instead of the config',
  'secrets.cli.none': 'No secret is written in the config.',
  'secrets.cli.column.move': 'Can move to',
  'secrets.cli.in-project': 'Everyone who gets the project can read the secrets in its config.',
  'secrets.cli.hint.move': 'To move them: patchbay move-secrets SERVER [--keychain]',
  'secrets.cli.hint.purge': 'History still holds the secret. To take it out: patchbay purge-secrets {server}',
  'secrets.cli.purged':
    '{dryRun, select, true {Would purge} other {Purged}} secrets from {entries, plural, one {# entry} other {# entries}} of history and {otherFiles, plural, one {# other file} other {# other files}}.',
  'secrets.cli.purge.in-config':
    '{inConfig, plural, one {A secret is} other {# secrets are}} still in the config, and so in history. Purge again after a move or a removal.',
  'secrets.cli.option.purge-dry-run': 'say what would be purged, and change nothing',
  'secrets.cli.option.purge-yes': 'also purge secrets of which history has the last copy, without asking',
  'secrets.cli.option.stdin': 'read the purged secrets that the undo needs from stdin, one per line',
  'secrets.cli.ask-value': '{question} Enter it, or a new one: ',
  'secrets.cli.hint.value': 'Nothing was saved. Repeat in a terminal, or give the value on stdin with --stdin.',
} as const;
