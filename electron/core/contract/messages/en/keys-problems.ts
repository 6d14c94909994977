export const keysProblems = {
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
  'no-such-key': '{server} has no literal secret there that can move.',
  'keys-moved':
    'Now in .env: {variables}. The model’s commands do not get these variables. But .env is a private file, not the keychain, and a command can still read it.',
} as const;
