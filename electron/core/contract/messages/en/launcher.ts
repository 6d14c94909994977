export const launcherProblems = {
  'share-windows':
    'On Windows, servers can only start as usual. Instant and shared starts work on Linux, macOS and WSL.',
  'share-not-local': '{server} cannot start through Patchbay, because it does not run on this computer.',
  'share-not-user': '{server} cannot start through Patchbay, because it is not defined in your user config.',
  'share-overridden':
    '{server} cannot start through Patchbay, because {file} also sets its command or arguments. Remove them there first.',
  'share-allowlist':
    '{server} cannot start through Patchbay, because your administrator allows only its own command, in {file}.',
  'share-variable':
    '{server} cannot start through Patchbay, because its variable {variable} would be dropped or changed on the way.',
  'share-equals': '{server} cannot start through Patchbay, because its command has an “=” in it.',
  'share-own-cwd':
    '{server} has a working folder of its own (cwd), which decides where it runs. Change or remove that instead.',
  'share-relative':
    '{server} cannot run in your home folder, because “{path}” in its command line is relative to the project. Make the path absolute, or give the server a working folder of its own.',
  'share-broken-by-override':
    '{server} does not start where {file} applies, because that file changes the command that starts it through Patchbay. Have it start as usual.',
  'share-broken-by-allowlist':
    'Codex blocks {server}: in {file}, your administrator allows its own command, but not a start through Patchbay. Have it start as usual.',
  'share-edit-elsewhere':
    '{server} starts through Patchbay, so its command and arguments can be changed only in your user config.',
  'share-ended': '{server} now starts as usual, because only a server of your user config can start through Patchbay.',
  'share-elsewhere':
    '{server} was set up from another Patchbay folder. To use this one, have it start as usual and then choose again.',
  'share-consequences': 'Every Codex that uses {server} sees the same state, such as an open browser.',
  'share-not-served': 'Patchbay’s background process is not running. The next Codex thread starts it.',
  'share-no-copy': 'Patchbay runs no process of {server} for Codex.',
  'share-nothing-unused': 'No tool of {server} is known to be unused.',
  'sharing-needs-program': 'Instant and shared starts need the program {program}. Install it and try again.',
  'sharing-failed': 'Patchbay could not set up instant and shared starts: {detail}',
  'shared-restart-asked': 'Restarted on request',
  'shared-stuck': 'Answered nothing for longer than a call may take',
  'shared-handshake-changed': 'Refused the connection that it had accepted before',
} as const;

export const launcher = {
  'change.instant-on': 'Made {server} start instantly',
  'change.instant-some': 'Made {count, plural, one {# server} other {# servers}} start instantly',
  'change.instant-all': 'Made all servers start instantly',
  'change.instant-none': 'Turned instant start off for all servers',
  'change.usual': 'Made {server} start as usual',
  'change.usual-all': 'Made all servers start as usual',
  'change.share-on': 'Shared {server}',
  'change.share-off': 'Stopped sharing {server}',
  'change.share-none': 'Stopped sharing all servers',
  'change.share-pin': 'Made all projects share one process of {server}',
  'change.share-unpin': 'Gave each project its own process of {server}',
  'change.unused-off': 'Turned off {count, plural, one {# unused tool} other {# unused tools}} of {server}',
  'remedy.unshare': 'Start it as usual',

  'launcher.error.start-failed': 'The server did not start ({reason}). This request was not sent.',
  'launcher.error.interrupted':
    'Patchbay’s background process ended during this request, and the server with it. The request was not repeated, and may or may not have taken effect. The next one goes to a new process.',
  'launcher.error.nobody-asked':
    'No user has answered: the thread that this question is for is unknown or has ended. A server that asks questions should start instantly, not shared.',
  'launcher.error.crashed':
    'The server ended during this request ({reason}). The request was not repeated, and may or may not have taken effect. Patchbay restarts the server for the next one.',
  'launcher.error.restart-failed':
    'The server ended, and Patchbay could not restart it ({reason}). This request was not sent.',

  'launcher.saves': 'This spares each new Codex the {seconds, number, ::.#} s that it takes to start.',
  'launcher.how': 'How it starts',
  'launcher.usual': 'As usual',
  'launcher.usual.about':
    'Each new Codex starts it and waits, even if it is never used. Later threads of that Codex are fast already, unless the server is required.',
  'launcher.instant': 'Instantly',
  'launcher.instant.about':
    'Codex gets its tools at once, in any folder. A thread’s own process starts at the first call, and again after a crash.',
  'launcher.instant.required': 'It is required, so each thread still waits until it has really started.',
  'launcher.shared': 'Shared',
  'launcher.shared.about':
    'One process stays running for all threads in a folder. They all see the same state, such as an open browser.',
  'launcher.recommended': 'recommended',
  'launcher.asks':
    '{server} asked a question, and Patchbay could not tell which thread it was for. With an instant start, each question reaches its own thread.',
  'launcher.asks.title': 'A question was not answered',
  'launcher.make-instant': 'Start it instantly',
  'launcher.notification.failed': '{server} did not start when a thread needed it',
  'launcher.notification.broken': '{server} cannot start through Patchbay',
  'launcher.notification.click': 'Click to have it start as usual.',
  'launcher.state.silent': 'Not answering',
  'launcher.pin': 'One process for all projects',
  'launcher.pin.about': 'Runs it in your home folder. Otherwise each project folder gets a process of its own.',
  'launcher.pin.own': 'Its “Working folder” setting decides where it runs.',
  'launcher.login': 'Start Patchbay at login',
  'launcher.login.about': 'Shared servers are then ready before the first Codex starts.',
  'launcher.restart': 'Restart processes',
  'launcher.unavailable': 'It can only start as usual',
  'launcher.copies': 'Processes',
  'launcher.no-copies':
    'None is running. {clients, plural, =0 {A thread starts one when it needs it.} one {# thread has its tools without one.} other {# threads have its tools without one.}}',
  'launcher.state.starting': 'Starting',
  'launcher.state.ready': 'Ready',
  'launcher.state.restarting': 'Restarting',
  'launcher.state.failed': 'Keeps crashing',
  'launcher.clients': '{clients, plural, =0 {no threads} one {# thread} other {# threads}}',
  'launcher.memory': '{megabytes, number} MB',
  'launcher.restarts': '{restarts, plural, =0 {no restarts} one {# restart} other {# restarts}}',

  'launcher.cli.instant': 'give Codex a server’s tools at once, and start it at the first call',
  'launcher.cli.all': 'every server of your user config that is not shared',
  'launcher.cli.instant-usage': 'Give a server and “on” or “off”, or “--all” and perhaps “off”.',
  'launcher.cli.share': 'keep one process of a server running for all threads',
  'launcher.cli.pin': 'one process for all projects, run in your home folder',
  'launcher.cli.no-pin': 'a process for each project folder',
  'launcher.cli.unshare-all': 'have every instant and shared server start as usual',
  'launcher.cli.usage': 'show each server’s calls, and its threads and memory if it is instant or shared',
  'launcher.cli.disable-unused': 'turn off the tools of a server that were never called',
  'launcher.cli.restart': 'restart an instant or shared server without closing Codex’s threads',
  'launcher.cli.restarted': 'Asked for a restart of the processes of {server}.',
  'launcher.cli.serve': 'run instant and shared servers in this terminal, until it is stopped',
  'launcher.cli.user-only': 'A server can be instant or shared only for all projects: leave out --scope.',
  'launcher.cli.serving': 'Serving instant and shared servers. Press Ctrl+C to stop.',
  'launcher.cli.standing-by': 'Another Patchbay is serving. This one takes over when that ends.',
  'launcher.cli.none': 'No server is instant or shared, and Codex has recorded no calls.',
  'launcher.cli.server':
    '{server} {start, select, shared {is shared} instant {starts instantly} other {starts as usual}}{clients, plural, =0 {} one { for # thread} other { for # threads}}',
  'launcher.cli.hub': 'Served by process {pid}.',
  'launcher.cli.no-calls': 'Codex has recorded no calls.',
  'launcher.cli.column.tool': 'Tool',
  'launcher.cli.column.calls': 'Calls',
  'launcher.cli.column.errors': 'Failed',
  'launcher.cli.column.time': 'Mean / longest ms',
  'launcher.cli.column.size': 'Mean / largest tokens',
  'launcher.cli.column.limit': 'Limit',
  'launcher.cli.count': '{count, number}',
  'launcher.cli.mean-and-most': '{mean, number} / {most, number}',
  'launcher.cli.over-limit': 'over {count, number}',
  'launcher.cli.unused': 'Never called: {tools}. “patchbay disable-unused {server}” turns them off.',
} as const;
