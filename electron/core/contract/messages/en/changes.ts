export const changes = {
  'change.server-on': 'Turned on {server}',
  'change.server-off': 'Turned off {server}',
  'change.tool-on': 'Turned on {tool} of {server}',
  'change.tool-off': 'Turned off {tool} of {server}',
  'change.limit-set': 'Limited {tool} of {server} to {limit, plural, one {# token} other {# tokens}}',
  'change.limit-removed': 'Removed the limit on {tool} of {server}',
} as const;
