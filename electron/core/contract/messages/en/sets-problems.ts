export const setsProblems = {
  'unknown-set': 'There is no set named “{set}”.',
  'unknown-set-near': 'There is no set named “{set}”. Did you mean “{nearest}”?',
  'set-exists': 'A set named “{set}” exists already.',
  'bad-set-name': 'A set’s name is one line of 1 to {max} characters.',
  'profile-unloadable': 'Codex cannot load the profile {profile}, so nothing was written to it. {reason}',
  'set-unknown-servers':
    'The set does not know {names}, so {count, plural, one {that server stays as it is} other {those servers stay as they are}}.',
  'set-unknown-tools':
    'The set does not know {names}, so {count, plural, one {that tool stays as it is} other {those tools stay as they are}}.',
  'set-gone-servers':
    'The set names {count, plural, one {a server that is} other {servers that are}} not here: {names}.',
  'set-gone-tools':
    'The set names {count, plural, one {a tool that is} other {tools that are}} no longer offered: {names}.',
  'set-left-out':
    'The profile leaves out {names}: Codex would not start in a folder where {count, plural, one {that server is} other {those servers are}} not defined.',
  'set-kept': '{names} {count, plural, one {still differs} other {still differ}} from the set.',
} as const;
