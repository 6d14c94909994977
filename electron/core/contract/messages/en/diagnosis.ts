const LOOKED_IN =
  '{where, select, shell {Patchbay looked in your login shell’s environment and in Codex’s .env file.} both {Patchbay looked in its own environment, in your login shell’s and in Codex’s .env file.} shellOnly {Your login shell has it, but the environment that Patchbay was started in does not: Codex gets it only when started from that shell.} other {Patchbay looked in the environment that it was started in and in Codex’s .env file.}}';
const WITHHELD =
  '{count, plural, =0 {} other { Codex has {variables}, but passes on only the variables that you list.}}';
const FOR_ITS_AUTHOR = 'Only the server’s author can fix this.';

/** By problem code. */
const advice = {
  'advice.relative':
    'The path is relative, so Codex looks for it in whichever folder it runs in. This check ran in {folder}.',
  'advice.name-invalid': 'Rename the server.',
  'advice.arguments-in-command': 'Codex uses no shell, so it looks for one program with that whole text as its name.',
  'advice.arguments-joined': 'Codex uses no shell, so each word must be an item of args.',
  'advice.not-expanded': 'Codex uses no shell, and passes the text on exactly as it is written.',
  'advice.path-replaced': 'Codex looks for the command on the server’s own PATH. It is at {path}.',
  'advice.only-on-shell-path':
    'It is at {path}. Only a Codex that is started from your login shell finds it; one started from a dock or a launcher does not.',
  'advice.not-on-path': 'It is at {path}, but Codex looks only in the folders of its PATH.',
  'advice.not-on-desktop-path':
    '{where, select, shell {Your login shell finds it} other {This environment finds it}} at {path}, so the server works in a terminal. Codex’s desktop app asks a new login shell and waits 5 seconds, and yours does not give it that folder in time.',
  'advice.runner-missing': 'Install {product}. If you have it already, give the full path of {program} as the command.',
  'advice.not-executable': 'Run it through its interpreter. On Linux and macOS, chmod +x may do as well.',
  'advice.no-shebang': 'A shell would run it anyway, but Codex does not.',
  'advice.interpreter-not-found':
    'Its #! line names a program that is not there. A moved virtual environment or Windows line ends do that.',
  'advice.one-folder-only': 'The server is set up for every project, and fails wherever else you start Codex.',
  'advice.container-without-stdin': 'Without -i the server in the container never gets Codex’s messages.',
  'advice.docker-not-running': `Start Docker, then check again.${WITHHELD}`,
  'advice.docker-denied': 'Your user needs access to Docker’s socket, usually through the docker group.',
  'advice.image-not-found': 'Check the image’s name and tag. A private image needs docker login.',
  'advice.package-not-found': `Check its spelling. A private package needs a sign-in to its registry.${WITHHELD}`,
  'advice.download-failed': `Check your network.${WITHHELD}`,
  'advice.module-not-found': `Install the server’s dependencies, or use the interpreter that has them.${WITHHELD}`,
  'advice.port-in-use':
    'Another copy may be running: Codex starts one for each thread, and Patchbay one more to check it.',
  'advice.no-display': `It tries to open a window.${WITHHELD}`,
  'advice.variable-not-passed':
    '{where, select, shell {Your login shell} dotenv {Codex’s .env file} other {The environment that Patchbay was started in}} has {count, plural, one {it} other {them}}, but Codex passes on only the variables that you list.',
  'advice.variable-unset': `${LOOKED_IN} {isListed, select, true {It is listed in env_vars, so it only needs a value.} other {Give it a value in env, or set it and list it in env_vars.}}`,

  'advice.startup-timeout': 'It may be slow, or it may hang. A start with more time tells which.',
  'advice.list-timeout': 'It may be slow, or it may hang. A start with more time tells which.',
  'advice.hangs': 'A longer timeout is unlikely to help. Run its command in a terminal to see what it waits for.',
  'advice.listens-on-port':
    'Codex talks to a command over stdin and stdout. Give the server its option for STDIO, or run it yourself and set its address as url.',
  'advice.discovery-ignored': 'Codex opens with server/discover and waits for an answer before it tries initialize.',
  'advice.first-launch-exits': 'Codex opens with server/discover, and leaves that out only on a second launch.',
  'advice.launched-twice': 'With a timeout of 20 s or less, Codex waits only about half of it for the first answer.',
  'advice.misses-first-turn': 'Its tools join on a later turn, so a one-off codex exec runs without them.',
  'advice.stdout-noise':
    'Stdout is for messages only, one per line. The server should write everything else to stderr.',
  'advice.message-unreadable': `Other clients may accept it, but Codex drops it. ${FOR_ITS_AUTHOR}`,
  'advice.initialized-misanswered': `Codex expects HTTP 202 in answer to notifications/initialized. ${FOR_ITS_AUTHOR}`,
  'advice.certificate-unchecked':
    'This Node cannot read the system’s certificates. Use the app, or Node 22.15 or later.',
  'advice.in-codex-sandbox': 'Codex starts its servers outside the sandbox. Run this command outside it too.',
  'advice.stdout-fatal': 'Update Codex: from {since} on it skips such lines.',
  'advice.multi-line-json': `Codex reads one message per line. ${FOR_ITS_AUTHOR}`,
  'advice.content-length-framing': `Codex reads one message per line. ${FOR_ITS_AUTHOR}`,
  'advice.stderr-not-utf8':
    'Codex then closes the pipe, and the server’s next write to stderr fails, which may crash it.',
  'advice.no-tool-list': `Codex asks every server for its tools, and gives up on one that refuses. ${FOR_ITS_AUTHOR}`,
  'advice.tool-invalid': `One faulty tool makes Codex drop the whole server, even if that tool is off. ${FOR_ITS_AUTHOR}`,
  'advice.tools-hidden': `Codex lists such a tool, but never offers it to the model. ${FOR_ITS_AUTHOR}`,
  'advice.tools-renamed': 'Codex adds a suffix to names that collide or are too long. Prompts must use the new name.',
  'advice.tools-stripped': 'Codex drops them from a schema that is over its size limit.',

  'advice.token-unset': LOOKED_IN,
  'advice.token-as-name': 'Put the token in an environment variable, and that variable’s name here.',
  'advice.token-has-scheme': 'Codex adds that word itself. Keep only the token in the variable.',
  'advice.token-rejected':
    'The token is wrong, has expired or lacks access. Codex will say that you are not logged in, but signing in does not help.',
  'advice.header-left-out': LOOKED_IN,
  'advice.host-not-found': 'Check the address, your network and any VPN that it needs.',
  'advice.connection-refused':
    '{isLocal, select, true {Start the program that serves this address: Codex does not start it.} other {Check the port, and whether the server is up.}}',
  'advice.certificate-untrusted': 'If you trust its issuer, set CODEX_CA_CERTIFICATE to a file with that certificate.',
  'advice.proxy-unreachable': 'Start the proxy, or list the server’s host in NO_PROXY.',
  'advice.proxy-for-loopback': 'Add {host} to NO_PROXY, in your shell or in Codex’s .env file.',
  'advice.redirect-drops-request': 'After a 301, 302 or 303 Codex sends a GET without its message.',
  'advice.redirect-refused': 'Codex keeps a server’s headers from reaching another origin.',
  'advice.sse-only':
    '{hasEndpoint, select, true {The server also offers Streamable HTTP, at another address.} other {Ask for a Streamable HTTP address, or run the server through a bridge such as mcp-remote.}}',
  'advice.html-page': 'This may be the server’s home page, or a sign-in page in front of it.',
} as const;

export const diagnosis = {
  ...advice,

  'fix.split-command': 'Move the arguments to args',
  'fix.run-in-shell': 'Run the line with sh',
  'fix.split-argument': 'Split the argument into words',
  'fix.absolute-path': 'Use {path}',
  'fix.extend-path': 'Add {folder} to the server’s PATH',
  'fix.set-cwd': 'Always run it in {folder}',
  'fix.remove-cwd': 'Run it in the folder that Codex runs in',
  'fix.use-interpreter': 'Run it with {program}',
  'fix.keep-stdin': 'Add -i',
  'fix.expand': 'Write the path out',
  'fix.by-name': 'Have Codex read the variable',
  'fix.pass-variables': 'Pass {variables} on',
  'fix.local-variables': 'Take the variables from this computer',
  'fix.raise-timeout': 'Set the startup timeout to {seconds} s',
  'fix.skip-discovery': 'Have Codex start with initialize',
  'fix.wait-longer': 'Have Codex wait up to {seconds} s for optional servers',
  'fix.keep-descriptions': 'Allow schemas of {bytes, number} bytes',
  'fix.use-url': 'Use {url}',
  'fix.trust-url': 'Use {url}, which then gets this server’s headers',

  'step.discover': 'Launch and first request',
  'step.initialize': 'Handshake',
  'step.launch': 'Launch and handshake',
  'step.relaunch': 'Second launch and handshake',
  'step.connect': 'Connection and handshake',
  'step.list': 'Tool list',
  'step.time': '{answered, select, true {{seconds, number, ::.0} s} other {{seconds, number, ::.0} s, no answer}}',
  'step.line': '{step}: {time}',

  'diagnosis.exit-code': 'Exited with code {code, number, ::group-off}',
  'diagnosis.timeline': 'Where the time went',
  'diagnosis.fixes': 'Ways to fix it',
  'diagnosis.apply': 'Apply fix',
  'diagnosis.apply-and-retry': 'Apply fix and retry',
  'diagnosis.make-optional': 'Make optional',
  'diagnosis.measure': 'Measure its start',
  'diagnosis.measuring': 'Starting it once more, with a longer timeout. If it hangs, this takes a few minutes.',
  'diagnosis.copy': 'Copy report',
  'diagnosis.copied': 'Copied, with secrets masked',
  'diagnosis.more': '{count, plural, one {and # more} other {and # more}}',

  'report.summary': 'Summary',
  'report.server': 'Server: {server} ({layer}), {status}',
  'report.identity': 'It calls itself {name} {version}',
  'report.versions': 'Patchbay {patchbay}, Codex {codex}, {runtime}',
  'report.not-found': '(not found)',
  'report.platform': 'Platform: {platform}',
  'report.settings': 'Settings',
  'report.problems': 'Problems',
  'report.log': 'Log (times in UTC)',

  'cli.fix': 'apply a fix that check offers, and check the server again',
  'cli.report': 'check a server and print a bug report, with secrets masked',
  'cli.option.patience': 'the timeout with which to measure a slow start',
  'cli.bad-seconds': 'Give a number of seconds above 0.',
  'cli.server-warning': '{server} (warning): {message}',
  'cli.fix-line': '{label}: {command}',
  'cli.fix-measure': 'Measure its start and raise the timeout',
  'cli.fix-optional': 'Let Codex start without it',
  'cli.fix-sign-in': 'Sign in',
  'cli.fix-nothing': '{server} has no problem to fix.',
  'cli.fix-none': 'No edit of the config would fix {server}.',
  'cli.fix-choose': 'This needs your choice: run one of the commands above.',
} as const;
