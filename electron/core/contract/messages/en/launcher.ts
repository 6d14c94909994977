export const launcherProblems = {
  'share-windows': 'Servers cannot be shared on Windows. The launcher needs a POSIX shell, as on Linux, macOS and WSL.',
  'share-not-local': '{server} cannot be shared, because Codex does not start it on this machine.',
  'share-not-user': '{server} cannot be shared, because it is not defined in your user config.',
  'share-overridden':
    '{server} cannot be shared, because {file} also sets its command or args. Merged with the launcher’s, they would start nothing.',
  'share-allowlist':
    '{server} cannot be shared, because the allowlist in {file} names its command. Codex would block the launcher.',
  'share-variable':
    '{server} cannot be shared, because the launcher’s shell would drop or change its variable {variable}.',
  'share-equals': '{server} cannot be shared, because the launcher would take the “=” in its command for a variable.',
  'share-own-cwd': '{server} has a cwd of its own, which decides where it runs. Change or remove that instead.',
  'share-relative':
    '{server} cannot run in your home folder, because “{path}” in its command line is relative to the project. Make the path absolute, or give the server a cwd of its own.',
  'share-broken-by-override':
    '{server} does not start where {file} applies. It is shared, and that file’s command or args get mixed with the launcher’s. Stop sharing it.',
  'share-broken-by-allowlist':
    'Codex blocks {server} because it is shared: the allowlist in {file} allows its own command, but not the launcher. Stop sharing it.',
  'share-edit-elsewhere': '{server} is shared, so its command and args can be changed only in your user config.',
  'share-ended': '{server} is no longer shared, because only your user config can share a server.',
  'share-elsewhere':
    '{server} was shared from another Patchbay folder, so Codex starts it directly here. Turn sharing off and on to use this one.',
  'share-consequences':
    'Every Codex that uses {server} sees the same state, such as an open browser. Attached threads lose it when Patchbay ends.',
  'share-not-served': 'Patchbay is not running, so Codex starts its own copies. Open the app, or run “patchbay serve”.',
  'share-no-copy': 'No shared copy of {server} is running.',
  'share-nothing-unused': 'No tool of {server} is known to be unused.',
  'sharing-needs-program': 'Sharing needs the program {program}, which this system lacks.',
  'sharing-failed': 'Servers cannot be shared, so Codex starts its own copies: {detail}',
  'shared-restart-asked': 'Restarted on request',
  'shared-stuck': 'Stopped answering after a call that it never finished',
  'shared-handshake-changed': 'Refused the handshake that it had accepted before',
} as const;

export const launcher = {
  'change.share-on': 'Shared {server}',
  'change.share-off': 'Stopped sharing {server}',
  'change.share-none': 'Stopped sharing all servers',
  'change.share-pin': 'Made all projects use one copy of {server}',
  'change.share-unpin': 'Gave each project its own copy of {server}',
  'change.unused-off': 'Turned off {count, plural, one {# unused tool} other {# unused tools}} of {server}',
  'remedy.unshare': 'Stop sharing it',

  'launcher.error.crashed':
    'The server ended during this request ({reason}). The request was not repeated, and may or may not have taken effect. Patchbay restarts the server for the next one.',
  'launcher.error.restart-failed':
    'The server ended, and Patchbay could not restart it ({reason}). This request was not sent.',

  'launcher.switch': 'Keep warm and share',
  'launcher.about':
    'Patchbay keeps this server running and restarts it after a crash. Every Codex attaches to it instead of starting its own.',
  'launcher.saves': 'This spares each new thread the {seconds, number, ::.#} s that it takes to start.',
  'launcher.caveat.state': 'All its clients see the same state, such as an open browser.',
  'launcher.caveat.quit':
    'Attached threads lose the server when Patchbay quits. Those of Codex’s daemon get it back by themselves. Without Patchbay, a new Codex starts its own copy.',
  'launcher.pin': 'One copy for all projects',
  'launcher.pin.about': 'Runs it in your home folder. Otherwise each project folder gets a copy of its own.',
  'launcher.pin.own': 'Its cwd setting decides where it runs.',
  'launcher.login': 'Start Patchbay at login',
  'launcher.login.about': 'Shared servers are then warm before the first Codex starts.',
  'launcher.offer': 'Slow to start. Keep it warm…',
  'launcher.restart': 'Restart copies',
  'launcher.quit':
    '{clients, plural, one {# Codex connection uses} other {# Codex connections use}} a shared server. Quit anyway?',
  'launcher.quit.detail':
    'Open threads lose those servers and their state. Threads of Codex’s daemon then start their own copies; any other Codex has to be started again.',
  'launcher.quit.stay': 'Keep running',
  'launcher.quit.go': 'Quit',
  'launcher.unavailable': 'Sharing is not possible',
  'launcher.copies': 'Copies',
  'launcher.no-copies': 'None is running. The next Codex thread starts one.',
  'launcher.state.starting': 'Starting',
  'launcher.state.ready': 'Ready',
  'launcher.state.restarting': 'Restarting',
  'launcher.state.failed': 'Keeps crashing',
  'launcher.clients': '{clients, plural, =0 {no clients} one {# client} other {# clients}}',
  'launcher.memory': '{megabytes, number} MB',
  'launcher.restarts': '{restarts, plural, =0 {no restarts} one {# restart} other {# restarts}}',
  'launcher.usage': 'Calls',
  'launcher.usage.since': 'Since {since, date, medium}. Only counts are stored, never arguments or results.',
  'launcher.no-calls': 'No calls have been counted yet.',
  'launcher.column.tool': 'Tool',
  'launcher.column.calls': 'Calls',
  'launcher.column.errors': 'Errors',
  'launcher.column.time': 'Mean / longest ms',
  'launcher.column.size': 'Mean / largest tokens',
  'launcher.column.limit': 'Limit',
  'launcher.count': '{count, number}',
  'launcher.mean-and-most': '{mean, number} / {most, number}',
  'launcher.over-limit': 'over {count, number}',
  'launcher.unused': 'Never called: {tools}',
  'launcher.unused-off': 'Turn off {count, plural, one {# unused tool} other {# unused tools}}',

  'launcher.cli.share': 'keep one warm copy of a server for every Codex',
  'launcher.cli.pin': 'one copy for all projects, run in your home folder',
  'launcher.cli.no-pin': 'a copy for each project folder',
  'launcher.cli.unshare-all': 'stop sharing every server',
  'launcher.cli.usage': 'show the clients, memory and calls of shared servers',
  'launcher.cli.disable-unused': 'turn off the tools of a shared server that were never called',
  'launcher.cli.restart': 'restart the shared copies of a server under their clients',
  'launcher.cli.restarted': 'Asked for a restart of the shared copies of {server}.',
  'launcher.cli.serve': 'run shared servers without a window, until signalled',
  'launcher.cli.user-only': 'Only the user scope can share a server.',
  'launcher.cli.serving': 'Serving shared servers. Press Ctrl+C to stop.',
  'launcher.cli.standing-by': 'Another Patchbay serves the shared servers. This one takes over when that ends.',
  'launcher.cli.none': 'No server is shared.',
  'launcher.cli.server': '{shared, select, true {{server} is shared} other {{server} is not shared}}',
  'launcher.cli.hub': 'Served by process {pid}.',
  'launcher.cli.unused': 'Never called: {tools}. “patchbay disable-unused {server}” turns them off.',
} as const;
