export const context = {
  'window.page.context': 'Context',
  'context.about': 'How much of the model’s context each server’s tool descriptions take.',
  'context.loading': 'Counting…',
  'context.failed': 'The cost could not be counted',
  'context.empty': 'No servers to count',
  'context.up-front': 'Always',
  'context.on-demand': 'If needed',
  'context.upFront.total': 'tokens in every thread',
  'context.whenLoaded.total': 'more if the model needs every tool',
  'context.model': 'for {model}',
  'context.rank': 'Rank by',
  'context.rank.both': 'By both together',
  'context.rank.upFront': 'By tokens in every thread',
  'context.rank.whenLoaded': 'By tokens when needed',
  'context.chart': 'Servers by cost',
  'context.tools-of': 'Tools of {server}',
  'context.not-counted': 'Not counted',
  'context.uncounted':
    '{count, plural, one {# server has never listed its tools, so it is} other {# servers have never listed their tools, so they are}} not counted: {servers}. A check counts those that are on.',
  'context.overlaps': '{count, plural, one {# tool is} other {# tools are}} offered more than once',
  'context.overlap': 'Offered by {servers}: {tools}',
  'context.duplicate': 'duplicate',
  'context.duplicates': '{count, plural, one {# duplicate} other {# duplicates}}',

  'cli.context': 'rank the servers, or one server’s tools, by the tokens that they cost',
  'cli.context.total':
    'For {model}: {upFront, number} tokens in every thread, and {whenLoaded, number} more when needed.',
} as const;
