export const status = {
  'verdict.will-start': 'Codex will start',
  'verdict.will-not-start': 'Codex will not start',
  'verdict.checking': 'Checking…',
  'verdict.not-checked': 'Not checked yet',
  'verdict.scope.login-shell': 'In {folder}, with the environment of your login shell',
  'verdict.scope.process': 'In {folder}, with the environment that Patchbay was started in',

  'state.off': 'Off',
  'state.off-seen': 'Off · {total, plural, one {# tool} other {# tools}} last seen',
  'state.not-checked': 'Not checked',
  'state.starting': 'Starting…',
  'state.stopping': 'Stopping…',
  'state.ready': 'Ready in {seconds, number, ::.0} s · {tools}',
  'state.was-ready': 'Worked {age} · {tools}',
  'state.needs-auth': 'Sign-in needed',
  'state.unchecked': 'Only Codex can check this one',
  'state.depends-on-project': 'Depends on the project',
  'state.tools': '{total, plural, one {# tool} other {# tools}}',
  'state.some-tools': '{on} of {total, plural, one {# tool} other {# tools}}',

  'age.now': 'just now',
  'age.minutes': '{count} min ago',
  'age.hours': '{count} h ago',
  'age.days': '{count, plural, one {# day} other {# days}} ago',

  'outcome.applied': '{change}. Saved to {files}.',
  'outcome.unchanged': 'Nothing to change: it was already so.',
  'outcome.preview': 'Nothing was saved. This would be the change:',
  'outcome.undid': 'Undid “{change}”',

  'checked.summary':
    'Checked {count, plural, one {# server} other {# servers}} in {seconds, number, ::.0} s: {counts}.',
  'checked.nothing': 'No server is switched on, so there was nothing to start.',
  'checked.ready': '{count} ready',
  'checked.needs-auth': '{count, plural, one {# needs} other {# need}} sign-in',
  'checked.failed': '{count} failed',
  'checked.unchecked': '{count} unchecked',

  'place.line': '{file}, line {line}',
  'place.problem': '{place}: {message}',
} as const;
