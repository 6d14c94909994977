export const secretsProblems = {
  'key-bad-name':
    'That is no name for a variable or a header. Give the key’s name, such as GITHUB_TOKEN, not its value.',
  'key-empty': 'The value is empty, so nothing was changed.',
  'key-has-control': 'The value holds a line break or a control character, which the server could not be given.',
  'key-unfit':
    'The keychain cannot hold the value of {name}: it is too long, ends in a line break or, on macOS, is not plain ASCII. Keep it in .env.',
  'key-not-in-keychain': 'The keychain has no value for {name}',
  'key-locked': 'The keychain is locked, or denied access to {name}',
  'key-not-stored': 'The keychain did not give back the value of {name} as it was stored.',
  'key-unset': '{name} is not set',
  'key-gone': 'There is no such key.',
  'key-is-part': 'The key is part of {key}. Change that setting instead.',
  'key-one-value':
    '.env holds one value of {variable} for all servers, and {other} gets it too. Only the keychain can give each its own.',
  'key-item-stays': 'The keychain keeps {name}, so that this can be undone. It is now listed as unused.',
  'key-still-used': 'The value of {name} stays, since something else uses it.',
  'key-deleted': 'The keychain’s value of {name} is deleted for good. Undo cannot bring it back.',
  'key-not-moved': '{key} of {server} stays where it is. {reason}',
  'key-left-over':
    'No server uses {name}, which is kept in {store, select, keychain {the keychain} other {.env}}. Remove it under Safety, or with: patchbay remove-secret --unused',
  'key-shadowed': '{server} gets {name} from the keychain, which wins over this value. Replace the key instead.',
  'key-in-shared': '{server} is shared, and keeps the old value until you restart it.',
  'no-key-to-move': '{server} has no key that could move there.',
  'keychain-no-tool':
    '{system, select, linux {secret-tool is not installed, and Codex needs it to read the keychain.} other {This system has no program with which Codex could read the keychain.}}',
  'keychain-tool-gone': '{tool}, which reads the keychain, is missing',
  'keychain-unreachable': 'No keychain answers in this session.',
  'keychain-old-codex':
    'Codex {version} cannot take a remote server’s key from the keychain. That needs {since} or later.',
  'keychain-own-helper':
    '{server} has a program of its own for headers (http_headers_helper), and Codex runs only one.',
  'keychain-lost-in-shell': 'A shell fetches the key, and could not pass on “{word}”.',
  'keychain-allowlist':
    'Your administrator allows servers by their command, in {file}, and fetching a key changes the command.',
  'keychain-not-user':
    '{server} cannot use your keychain. Only a server of your user config that Codex starts from this computer can.',
  'keychain-overridden': '{file} changes how {server} starts, which would keep it from fetching the key.',
  'keychain-instead': 'The keychain was not used. {reason}',

  'key-not-movable': 'Codex has no way to take {key} from a variable.',
  'key-name-reserved': 'Codex reads {variable} itself, so setting it in .env would change Codex too.',
  'key-name-invalid': '.env cannot hold a variable named “{variable}”.',
  'key-name-taken': '.env already has another value for {variable}, and Patchbay does not overwrite it.',
  'key-name-inherited':
    'Your environment has another value for {variable}, and .env would replace it for all of Codex.',
  'key-name-shared': '{other} also reads {variable}, and would get this secret.',
  'key-in-several-layers': 'More than one config file sets {key}. Remove it from all but one first.',
  'key-not-yours': 'Patchbay does not edit {file}.',
  'key-has-variable': '{server} already takes this header from {variable}.',
  'key-unquotable': 'The value of {key} cannot be added to .env as it is. Check that file for an open quote.',
  'key-not-saved':
    '{key} of {server} cannot be kept out of the config, so nothing was saved. {reason}{isFixed, select, true { To have it in the config after all, save without choosing the keychain or .env.} other {}}',
  'dotenv-tracked':
    'Git tracks {file}, so the keys in it get committed. Run “git rm --cached” on it, and replace any key that is in a commit.',
  'dotenv-unread':
    'Codex has not read .env since it changed, so a reload would take {variables} from its open threads. Close Codex and run: codex app-server daemon restart',
  'confirm-purge':
    'History has {count, plural, one {a secret} other {# secrets}} of {server} that neither the config nor .env still holds. A purge cannot be undone, and an undo that needs a purged secret will ask you for it.',
  'purge-unknown-server': 'Neither the config nor history has a server named {server}.',
  'purged-value-needed': 'This undo puts a secret back into {key} in {file}, and that was purged from history.',
  'purged-value-unquotable':
    'That is not the purged value, and a new one cannot hold quotes, backslashes or $ here. Undo with a simple value, and then replace it.',
  'key-stays': '{key} of {server} stays in the config. {reason}',
  'wrapped-edit-elsewhere':
    '{server} gets keys from your keychain, so its command and arguments can be changed only in your user config.',
  'wrapped-user-only':
    '{server} gets keys from your keychain, which only your user config can do. Move them to .env first.',
  'no-such-key': '{server} has no secret written there that can move.',
  'keys-moved':
    'Now in .env: {variables}. The model’s commands do not get these variables. But .env is a private file, not the keychain, and a command can still read it.',
} as const;

export const secrets = {
  'change.key-set':
    'Set {name} of {server} in {store, select, keychain {the keychain} dotenv {.env} other {the config}}',
  'change.keys-moved-to': 'Moved {keys} of {server} to {store, select, keychain {the keychain} other {.env}}',
  'change.keys-removed': 'Removed {keys}',
  'outcome.keychain': '{change}. That applies from a server’s next start, and cannot be undone.',
  'advice.key-locked': 'Unlock the keychain and test again. Codex does not start this server while it is locked.',
  'advice.key-not-in-keychain': 'It was deleted, or the config comes from another computer. Enter the key again.',
  'advice.keychain-unreachable':
    'This server takes a key from the keychain. On Linux that needs a desktop session, and DBUS_SESSION_BUS_ADDRESS among the variables that it is passed.',
  'window.page.safety': 'Safety',
  'keys.about': 'The keys that your servers get, and where each is kept',
  'keys.title': 'Keys',
  'keys.loading': 'Looking for keys…',
  'keys.unread': 'The keys could not be listed',
  'keys.none': 'No server gets a key',
  'keys.none.hint': 'Add one in a server’s Settings.',
  'keys.none-here': 'This server gets none.',
  'keys.limit':
    'Commands in Codex’s sandbox cannot reach the keychain while their network is off. With the network on, or outside the sandbox, they can. They can always read .env and the config.',
  'keys.column.key': 'Key',
  'keys.column.users': 'Used by',
  'keys.column.store': 'Kept in',
  'keys.nothing': 'Nothing',
  'keys.elsewhere': 'Codex or another project',
  'keys.store.keychain': 'Keychain',
  'keys.store.dotenv': 'Codex’s .env file',
  'keys.store.environment': 'Your environment',
  'keys.store.config': 'The config, in plain text',
  'keys.about.keychain':
    'A new value needs no restart of Codex. Sandboxed commands cannot reach it while their network is off.',
  'keys.about.dotenv':
    'A private file that commands can read. Codex needs a restart, and all servers share one value per variable.',
  'keys.keep-in': 'Keep it in',
  'keys.stays-in-config': 'Codex can take this key only from the config, so it stays there.',
  'keys.add': 'Add a key',
  'keys.add.title': 'Add a key to {server}',
  'keys.enter': 'Enter',
  'keys.enter.title': 'Enter {name} for {server}',
  'keys.enter-named': 'Enter {name}',
  'keys.enter-token': 'Enter an access token',
  'keys.token.title': 'Enter the access token for {server}',
  'keys.replace': 'Replace',
  'keys.move': 'Move',
  'keys.move.title': 'Move {name}',
  'keys.move.for': 'For',
  'keys.move.is-there': 'It is there already.',
  'keys.remove': 'Remove',
  'keys.remove.title': 'Remove {name}',
  'keys.remove.from': '{servers} will no longer get this key.',
  'keys.remove-too': 'Also delete the keys that only this server uses: {names}',
  'keys.variable': 'Variable',
  'keys.header': 'Header',
  'keys.value': 'Value',
  'keys.access-token': 'Access token',
  'keys.access-token.help':
    'For a service that gives you a token instead of a sign-in. It is kept in {store, select, keychain {your keychain} other {Codex’s .env file}}, not in the config.',
  'keys.save': 'Save',
  'keys.save-token': 'Save token',
  'keys.failed': 'The key was not changed',
  'keys.for-all': 'Give the new value to {servers} too',
  'keys.offer': 'Keep secrets in your keychain instead of the config.',
  'keys.offer.hint': 'One that cannot go there goes to Codex’s .env file.',
  'keys.cli.set': 'set or replace a server’s key, read from a hidden prompt or from stdin',
  'keys.cli.remove': 'take a key from a server, and delete its value unless something else uses it',
  'keys.cli.prompt': 'Value (not shown): ',
  'keys.cli.option.keychain': 'keep new secrets in the system’s keychain instead of the config',
  'keys.cli.option.all': 'also for the other servers that share the key',
  'keys.cli.option.unused': 'every key that nothing uses',
  'keys.cli.option.every': 'with --json, list every key and who uses it',
  'keys.cli.option.remove-secrets': 'also delete the keys that only this server uses',
  'keys.cli.name-or-unused': 'give either a server and a key’s name, or --unused',
  'keys.cli.column.users': 'Used by',
  'keys.cli.column.store': 'Kept in',
  'keys.cli.hint.unused': 'To delete those that nothing uses: patchbay remove-secret --unused',
  'keys.cli.ask-remove': 'Only this server used {names}. Delete that too? [y/N] ',
  'keys.cli.kept':
    'Only this server used {names}, which is still stored. To delete it: patchbay remove-secret --unused',

  'change.keys-moved': 'Moved {keys} of {server} to .env',

  'secrets.title-project': '{count, plural, one {A secret is} other {# secrets are}} written in a project file',
  'secrets.title-history': 'History still holds a secret',
  'secrets.why-project': 'Everyone who gets this project can read them. Move them, and replace any that was committed.',
  'secrets.in-history':
    '{count, plural, one {# entry still holds} other {# entries still hold}} a secret that is no longer in the config. Purging takes it out, and the changes can still be undone.',
  'secrets.purged.title': 'Enter the purged secret',
  'secrets.purged.value': 'The secret, or a new one',
  'secrets.purge': 'Purge from history',
  'secrets.offer': 'Keep secrets in Codex’s .env instead of the config.',
  'secrets.offer.hint': 'A private file, not the keychain. Restart Codex and its background process afterwards.',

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
