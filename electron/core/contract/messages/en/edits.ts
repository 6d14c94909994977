const MODE =
  '“{mode, select, auto {Auto} prompt {Always ask} writes {Ask before writing} approve {Always run} other {Default approval}}”';

export const edits = {
  'change.server-on': 'Turned on {server}',
  'change.server-off': 'Turned off {server}',
  'change.tool-on': 'Turned on {tool} of {server}',
  'change.tool-off': 'Turned off {tool} of {server}',
  'change.several-on': 'Turned on {count, plural, one {# tool} other {# tools}} of {server}: {tools}',
  'change.several-off': 'Turned off {count, plural, one {# tool} other {# tools}} of {server}: {tools}',
  'change.limit-set': 'Limited {tool} of {server} to {limit, plural, one {# token} other {# tokens}}',
  'change.limit-removed': 'Removed the limit on {tool} of {server}',
  'change.tools-all': 'Turned on all tools of {server}',
  'change.tools-none': 'Turned off all tools of {server}',
  'change.tools-read-only': 'Turned off the tools of {server} that may change things',
  'change.allow-list': 'Made new tools of {server} stay off',
  'change.deny-list': 'Made new tools of {server} start on',
  'change.limits-suggested': 'Set the suggested limit on {count, plural, one {# tool} other {# tools}} of {server}',
  'change.limits-seeded':
    'Set the suggested limit on {count, plural, one {# new tool} other {# new tools}} of {server}',
  'change.enforce-on': 'Made the limits of {server} work',
  'change.enforce-off': 'Stopped making the limits of {server} work',
  'change.approval': `Set {server} to ${MODE}`,
  'change.tool-approval': `Set {tool} of {server} to ${MODE}`,
  'change.set': 'Changed {keys} of {server}',
  'change.unset': 'Removed {keys} from {server}',
  'change.global-set': 'Changed {keys}',
  'change.global-unset': 'Removed {keys}',
  'change.added': 'Added {server}',
  'change.duplicated': 'Duplicated {server} as {name}',
  'change.renamed': 'Renamed {server} to {name}',
  'change.moved':
    'Moved {server} to {scope, select, user {your user config} profile {the profile} project {the project’s config} other {another file}}',
  'change.removed': 'Removed {server}',
  'change.trusted': 'Trusted {folder}',
  'change.untrusted': 'Withdrew trust from {folder}',
  'change.repaired': 'Fixed {count, plural, one {a config problem} other {# config problems}}',
  'change.restored': 'Restored the last good version',
} as const;
