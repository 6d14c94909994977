const LOOKED_IN =
  '{where, select, shell {Patchbay looked in your terminal’s variables and in Codex’s .env file.} both {Patchbay looked in its own variables, in your terminal’s and in Codex’s .env file.} shellOnly {A new terminal has it, but Patchbay was started without it: Codex gets it only when started from such a terminal.} other {Patchbay looked in the variables that it was started with and in Codex’s .env file.}}';
const WITHHELD =
  '{count, plural, =0 {} other { Codex has {variables}, but passes on only the variables that you list.}}';
const FOR_ITS_AUTHOR = 'Only the server’s author can fix this: update the server, or send them the report.';
const COMPARE = 'Compare its command and settings with the server’s instructions.';
const ENTER_AGAIN = 'Enter the access token again.';
const MEND_HELPER = 'Run the headers helper in a terminal, and mend it until it prints the headers as one JSON object.';

/** What to do about a server's problem, by its code. A further word stands for the problem's `wording`. */
export const serverAdvice = {
  'advice.relative':
    'The path is relative, so Codex looks for it in whichever folder it runs in. This check ran in {folder}.',
  'advice.name-invalid': 'Rename the server.',
  'advice.arguments-in-command':
    'Codex looks for one program with that whole text as its name. Give the arguments separately.',
  'advice.quotes-in-argument': 'Codex passes them on as a part of the text. A path needs none, even with spaces in it.',
  'advice.arguments-joined': 'Codex passes it on as one word. Give each word as an argument of its own.',
  'advice.not-expanded':
    'The server gets the text exactly as it is written. Write the value out, or pass the variable by its name.',
  'advice.path-replaced': 'Codex looks for the command on the server’s own PATH. It is at {path}.',
  'advice.only-on-shell-path':
    'It is at {path}. A Codex that is started from a dock or a menu does not look there, so give the full path.',
  'advice.not-on-path': 'It is at {path}, but Codex looks only in the folders of its PATH.',
  'advice.not-on-desktop-path':
    'It is at {path}, so the server works in a terminal. The desktop app does not learn of that folder in the 5 seconds that it waits for your shell, so give the full path.',
  'advice.runner-missing': 'Install {product}. If you have it already, give the full path of {program} as the command.',
  'advice.not-executable': 'Run it through its interpreter. On Linux and macOS, chmod +x may do as well.',
  'advice.no-shebang': 'A terminal would run it anyway, but Codex does not. Run it through its interpreter.',
  'advice.interpreter-not-found':
    'The program that runs it was moved or removed. Install the server again, or mend its #! line.',
  'advice.interpreter-not-found.installed':
    'An update has probably removed the Python that it was installed with. Install it again: {reinstall}',
  'advice.windows-line-ends': 'Its #! line does not work with them. Save the script with LF line ends.',
  'advice.windows-command': 'Here it needs the program’s plain name, without cmd /c or .cmd, and paths of this system.',
  'advice.command-moved': '{gone} is gone, as happens after an update. The same file is at {path}.',
  'advice.command-not-found': 'Check its spelling, and install it if you do not have it.',
  'advice.program-not-found': 'Install {program}, or add its folder to the server’s PATH.',
  'advice.cwd-not-found': 'Create the folder, or choose another in the server’s settings.',
  'advice.script-not-found':
    'Correct the path in the server’s settings. If you downloaded its source, it may need to be built first.',
  'advice.path-not-found': 'Create it, or put your own path in the server’s settings.',
  'advice.launch-failed': COMPARE,
  'advice.variable-remote': 'This server runs on this computer, so take the variable from here.',
  'advice.one-folder-only': 'The server is set up for every project, and fails wherever else you start Codex.',
  'advice.version-not-chosen':
    'Codex starts the server in whichever folder you work in. Use the real path of {program}, or set a default version in {manager}.',
  'advice.version-not-installed': 'Install that version with {manager}, or use one that you have.',
  'advice.nvm-is-no-program':
    'It is a function of your shell, which Codex cannot call. Use the full path that nvm which prints instead.',
  'advice.mise-untrusted': 'If you trust {file}, run mise trust in its folder.',
  'advice.node-too-old': 'Codex ran it with {node}. It needs Node {needs} or later.',
  'advice.built-for-other-node':
    'Install the server again, or run npm rebuild in its folder, with the Node that Codex uses.',
  'advice.python-too-old': 'The Python that it was given is older. Run it with a newer one.',
  'advice.python-too-new': 'A part of it cannot be compiled for the newest Python. Run it with an older one.',
  'advice.python-library-changed':
    'The installed one no longer takes “{name}”. Update the server, or install it with the version of mcp or fastmcp that its lock file names.',
  'advice.python-sdk-too-new':
    'It was installed with version 2, which it was not written for. Install it with “mcp<2”, or update the server.',
  'advice.venv-not-used': 'This Python lacks the module {name}. Run it with its project’s own, {path}.',
  'advice.dependencies-missing': 'It cannot find {name}. Run npm install in {folder}.',
  'advice.container-without-stdin': 'Without -i the server in the container never gets Codex’s messages.',
  'advice.container-wants-terminal': 'Codex gives it none. Run it with -i and without -t.',
  'advice.container-detached': 'Codex cannot talk to it there. Run it with -i and without -d.',
  'advice.container-name-taken': 'Codex starts one container for each thread, and they cannot share a name.',
  'advice.container-not-running': 'Start the container first: Codex only runs a command in it.',
  'advice.image-name-invalid':
    'Check the arguments before the image. One that is split or joined wrongly is taken for its name.',
  'advice.docker-not-running': `Start Docker, then check again.${WITHHELD}`,
  'advice.docker-denied': 'Your user needs access to Docker’s socket, usually through the docker group.',
  'advice.image-not-found': 'Check the image’s name and tag. A private image needs docker login.',
  'advice.package-not-found': `Check its spelling. A private package needs a sign-in to its registry.${WITHHELD}`,
  'advice.version-not-found': 'Correct the version, or leave it out to get the newest.',
  'advice.package-name-invalid': 'Take the name from the server’s instructions again.',
  'advice.package-name-invalid.stray-at': 'The @ at its start belongs only to a name like @owner/package.',
  'advice.package-has-no-program': `It may be a library, or have several programs. ${COMPARE}`,
  'advice.program-not-in-package': 'Run one of those that it has: {programs}',
  'advice.package-without-shebang':
    'That is a fault of the package. Until its author mends it, run the program with Node.',
  'advice.npx-said-nothing':
    'It does that when a package’s install script fails. To see the error, run npm install with its name in an empty folder.',
  'advice.npx-cache-damaged':
    'Delete {folder}, and npx downloads it again. If the error comes back, the package itself is at fault.',
  'advice.cache-not-writable':
    'An install with sudo often causes this. Make yourself the owner of the folder that the error names.',
  'advice.project-in-the-way': 'npx obeys the project in which Codex starts it. Run the server in another folder.',
  'advice.dependencies-conflict': 'Try another version of the server, or send its author the report.',
  'advice.build-failed':
    'Install your system’s build tools, or use an older Node or Python, for which it may come compiled.',
  'advice.wrong-platform': 'Look in the server’s instructions for a build for your system and processor.',
  'advice.download-failed': `Check your network.${WITHHELD}`,
  'advice.proxy-not-passed': `If only the proxy leads out, it waits in vain for its registry.${WITHHELD}`,
  'advice.registry-refused': `Sign in to the registry again, or remove an expired token from its settings, such as ~/.npmrc.${WITHHELD}`,
  'advice.registry-certificate':
    'A company’s proxy often causes this. Name its certificate’s file in NODE_EXTRA_CA_CERTS for npx, or SSL_CERT_FILE for uv.',
  'advice.no-space': 'Free some space, then check again.',
  'advice.module-not-found': `Install the server’s dependencies, or use the interpreter that has them.${WITHHELD}`,
  'advice.port-in-use':
    'Codex starts the server once for each thread, and Patchbay once more to test it. Close the others, or give it another port.',
  'advice.no-display': `It tries to open a window. Give it a display, or use its option to run headless.${WITHHELD}`,
  'advice.variable-not-passed':
    '{where, select, shell {Your terminal} dotenv {Codex’s .env file} other {The environment that Patchbay was started in}} has {count, plural, one {it} other {them}}, but Codex passes on only the variables that you list.',
  'advice.variable-unset': `Enter the value that the server’s instructions ask for. ${LOOKED_IN}`,
  'advice.variable-empty': 'Enter the value that the server’s instructions ask for.',
  'advice.variable-not-in-container': 'Docker hands a container only the variables that are named with -e.',
  'advice.token-needed': 'It stopped with “{stated}” Its instructions say where to get one.',
  'advice.tool-signed-out':
    '{count, select, 0 {Sign in to {tool} in a terminal, then check again.} other {It needs {variables} to find your session, and Codex passes on only the variables that you list.}}',
  'advice.waits-for-sign-in':
    'Codex does not wait that long. It can use the remote address itself, and then you sign in once, here.',
  'advice.printed-usage': 'An argument is missing or wrong. Compare its arguments with the text that it printed.',
  'advice.exited': `${COMPARE}${WITHHELD}`,
  'advice.killed':
    'It crashed, or the system ended it, as it does when memory runs out. Check again, and send its author the report if it repeats.',
  'advice.output-closed': COMPARE,
  'advice.crash-loop': 'It starts, but does not keep running. Its log shows what it said before each crash.',
  'advice.server-error': COMPARE,
  'advice.message-too-large': FOR_ITS_AUTHOR,
  'advice.reply-invalid': FOR_ITS_AUTHOR,
  'advice.discovery-refused': FOR_ITS_AUTHOR,
  'advice.protocol-older': FOR_ITS_AUTHOR,
  'advice.protocol-unknown': FOR_ITS_AUTHOR,
  'advice.cursor-repeated': FOR_ITS_AUTHOR,
  'advice.too-many-pages': FOR_ITS_AUTHOR,
  'advice.too-many-tools': FOR_ITS_AUTHOR,

  'advice.startup-timeout': 'It may be slow, or it may hang. Measure its start to find out which.',
  'advice.list-timeout': 'It may be slow, or it may hang. Measure its start to find out which.',
  'advice.slow-start': 'It works, but Codex gives up on it too early. Give it more time.',
  'advice.hangs': 'A longer timeout is unlikely to help. Run its command in a terminal to see what it waits for.',
  'advice.listens-on-port':
    'Give the server its option to talk over stdin and stdout, often --stdio. Or run it yourself, and add its address as a remote server.',
  'advice.discovery-ignored':
    'Codex waits for an answer to a newer greeting before it tries the older one. It can skip the newer one.',
  'advice.first-launch-exits': 'It does not understand Codex’s newer greeting. Codex can skip that.',
  'advice.launched-twice': 'With a timeout of 20 s or less, Codex waits only about half of it for the first answer.',
  'advice.misses-first-turn': 'Its tools join on a later turn, so a one-off codex exec runs without them.',
  'advice.stdout-noise':
    'Stdout is for messages only, one per line. The server should write everything else to stderr.',
  'advice.message-unreadable':
    'Other apps may accept it, but Codex drops it. Only the server’s author can fix this: update the server, or send them the report.',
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

  'advice.token-unset': `Enter the access token. ${LOOKED_IN}`,
  'advice.token-empty': ENTER_AGAIN,
  'advice.token-invalid': ENTER_AGAIN,
  'advice.token-as-name': 'Enter it as the access token, and Patchbay keeps it outside the config.',
  'advice.headers-ignored': 'The server never gets what you wrote there, so it refuses Codex.',
  'advice.header-invalid': 'Correct the header in the server’s settings.',
  'advice.url-invalid': 'Give the whole address, with https:// at its start.',
  'advice.headers-helper-failed': MEND_HELPER,
  'advice.headers-helper-timeout': MEND_HELPER,
  'advice.headers-helper-output': MEND_HELPER,
  'advice.headers-helper-reserved': 'Take that header out of what the helper prints.',
  'advice.certificates-unreadable':
    'Name a readable PEM file in CODEX_CA_CERTIFICATE or SSL_CERT_FILE, or unset the variable.',
  'advice.unreachable': 'Check the address, your network and any VPN that it needs.',
  'advice.connection-dropped': 'Try again. If it repeats, check the address and any firewall or VPN on the way.',
  'advice.http-status':
    'Check the address and the access token. A status of 429, or of 500 and above, may pass by itself.',
  'advice.http-not-mcp': 'Take the address from the server’s instructions again.',
  'advice.redirect-loop': 'Take the address from the server’s instructions again.',
  'advice.certificate-wrong-host': 'Take the address from the server’s instructions again.',
  'advice.wrong-path': 'Use that address.',
  'advice.no-tls': 'Check the port. A server on this computer usually has an address with http://.',
  'advice.certificate-expired':
    'Check this computer’s clock. If that is right, only the server’s operator can fix this.',
  'advice.proxy-refused': 'Check the proxy’s address and password, or list the server’s host in NO_PROXY.',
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
    '{hasEndpoint, select, true {The server has a newer address that Codex can use.} other {Ask for a Streamable HTTP address, or run the server through a bridge such as mcp-remote.}}',
  'advice.html-page':
    'This may be the server’s home page, or a sign-in page. Take the address from its instructions again.',
} as const;
