export const values = {
  'expected.string': 'text in quotes',
  'expected.non-blank': 'text that is not blank',
  'expected.boolean': 'true or false',
  'expected.choice': 'one of {values}',
  'expected.integer': 'a whole number from {min} up',
  'expected.integer-range': 'a whole number from {min} to {max}',
  'expected.seconds': 'a number of seconds from 0 up',
  'expected.list': 'a list',
  'expected.table': 'a table',
  'expected.name-or-table': 'a name, or a table with a name',

  'found.string': 'text',
  'found.list': 'a list',
  'found.table': 'a table',
  'found.date': 'a date',
  'found.number': 'a number',
} as const;
