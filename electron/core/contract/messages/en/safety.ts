export const safety = {
  'change.restricted-ask': 'Set {count, plural, one {# tool} other {# tools}} of {servers} to “Always ask”: {tools}',
  'change.restricted-off': 'Turned off {count, plural, one {# tool} other {# tools}} of {servers}: {tools}',

  'safety.about': 'What each server can reach, and what runs without asking',
  'safety.count':
    '{count, plural, one {# server is} other {# servers are}} not pinned, or can change things without asking',
  'safety.tab.servers': 'Servers',
  'safety.tab.unasked': 'Tools that run without asking',
  'safety.loading': 'Reading your servers…',
  'safety.unread': 'Your servers could not be read',
  'safety.no-servers': 'No servers yet',
  'safety.no-servers.hint': 'Add a server, and this page shows what it can do.',

  'safety.column.server': 'Server',
  'safety.column.unasked': 'Runs without asking',
  'safety.column.files': 'Files',
  'safety.column.network': 'Network',
  'safety.column.version': 'Version',
  'safety.column.tool': 'Tool',
  'safety.column.does': 'What it does',
  'safety.column.because': 'Why it runs',
  'safety.off': 'Off',
  'safety.review': 'Review',
  'safety.confine': 'Sandbox',
  'safety.change': 'Change',
  'safety.opened.project': 'the project',
  'safety.opened.read': 'Reads {folders}',
  'safety.opened.write': 'Writes {folders}',
  'safety.unpinned': 'Not pinned',
  'safety.reported': 'Reports {version}',
  'safety.reported.hint':
    'The version that the server gives for itself. Only npx and uvx packages can be updated here.',

  'safety.unasked.unknown': 'Not known',
  'safety.unasked.anything': 'Any tool; list not known',
  'safety.unasked.none': 'None of {callable, number}',
  'safety.unasked.reads': '{count, number} of {callable, number}, all reads',
  'safety.unasked.changes':
    '{count, number} of {callable, number}, {changing, plural, one {# changes} other {# change}} things',
  'safety.unasked.outdated': '{text} (outdated)',
  'safety.unlisted':
    'The tools of {servers} are not known, or are those of an earlier command. More may run without asking.',
  'safety.unlisted.check': 'Check now',
  'safety.outdated': 'Outdated',
  'safety.approvals.skipped':
    'Codex never asks and has full access, so every tool runs without asking, even one set to “Always ask”. Turn off those that you do not want.',
  'safety.approvals.refused': 'Codex is set never to ask, so it refuses the tools that would need your approval.',
  'safety.approvals.model':
    'Where Codex would ask you, another model decides in your place. Those tools are not counted here.',

  'safety.does.unsaid': 'May change things',
  'safety.does.hint': 'The server says so itself, and nothing checks it. A tool that says nothing may change things.',
  'safety.because.claim': 'It says it is harmless',
  'safety.because.tool': 'Set to “Always run”',
  'safety.because.server': 'The server is set to “Always run”',
  'safety.because.policy': 'Codex never asks',
  'safety.summary':
    '{count, plural, one {# tool runs} other {# tools run}} without asking. {changing, plural, =0 {All of them only read.} one {# changes things.} other {# change things.}}',
  'safety.filter': 'Show the tools of',
  'safety.filter.all': 'All servers',
  'safety.select': 'Select {tool} of {server}',
  'safety.select-changing': 'Select those that change things',
  'safety.turn-off': 'Turn off',
  'safety.all-ask': 'No known tool runs without asking',

  'cli.group.safety': 'Safety:',
  'safety.cli.audit': 'show what runs without asking, what each server can reach, and its version',
  'safety.cli.check': 'To list them, run: patchbay check',
  'safety.cli.how': 'To make one ask, run: patchbay approval SERVER TOOL prompt',
} as const;
