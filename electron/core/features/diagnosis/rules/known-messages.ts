import type { Params } from '../../../contract/messages/index.ts';
import type { Problem } from '../../../contract/problem.ts';
import { PROXIES } from '../proxies.ts';

export type KnownMessage = readonly [
  code: Problem['code'],
  /** Matches one line. Its named groups are the problem's params. */
  says: RegExp,
  more?: {
    readonly params?: Params;
    /** Variables that would have made a difference, had Codex passed them on. One may end in `*`. */
    readonly helpedBy?: string;
    /** It counts only as one of the last two lines, since a script carries on after it. */
    readonly atEnd?: true;
    /** The program goes on waiting after it, so the start times out. */
    readonly waits?: true;
  },
];

const REGISTRIES = 'npm_config_registry NPM_CONFIG_REGISTRY UV_INDEX_URL UV_DEFAULT_INDEX PIP_INDEX_URL';

const fetching = { helpedBy: `${PROXIES} ${REGISTRIES}` };
const registry = { helpedBy: REGISTRIES };
const registryLogin = { helpedBy: `${REGISTRIES} NPM_TOKEN NODE_AUTH_TOKEN` };
const daemon = { helpedBy: 'DOCKER_HOST DOCKER_CONTEXT DOCKER_CONFIG DOCKER_CERT_PATH DOCKER_TLS_VERIFY' };
const display = { helpedBy: 'DISPLAY WAYLAND_DISPLAY XAUTHORITY XDG_RUNTIME_DIR' };
const modules = { helpedBy: 'NODE_PATH PYTHONPATH' };
const atEnd = { atEnd: true } as const;

const since = (needs: number): KnownMessage[2] => ({ params: { needs } });
const shim = (manager: string, params?: Params): KnownMessage[2] => ({ params: { manager, ...params } });
const login = (tool: string, helpedBy: string): KnownMessage[2] => ({ params: { tool }, helpedBy });

/** What runners and runtimes print as they give up. The first row that fits, and that `inquiries.ts` upholds, wins. */
// biome-ignore format: one message to a row.
export const KNOWN_MESSAGES: readonly KnownMessage[] = [
  // Version managers
  ['version-not-chosen', /^mise ERROR No version is set for shim: (?<program>\S+)/, shim('mise')],
  ['version-not-chosen', /^mise ERROR (?<program>\S+) is not a valid shim/, shim('mise')],
  ['version-not-chosen', /^mise ERROR Tools? not installed for shim: (?<program>\S+)/, shim('mise')],
  ['version-not-chosen', /^No (?:version is set|preset version installed) for command (?<program>\S+)/, shim('asdf')],
  ['version-not-chosen', /^Volta error: Node is not available/, shim('Volta', { program: 'node' })],
  ['version-not-chosen', /^pyenv: (?<program>\S+): command not found/, shim('pyenv')],
  ['version-not-installed', /^pyenv: version `(?<version>[^']+)' is not installed/, shim('pyenv')],
  ['version-not-installed', /^N\/A: version "(?<version>[^"]+)" is not yet installed/, shim('nvm')],
  ['version-not-installed', /Requested version (?<version>\S+) is not currently installed/, shim('fnm')],
  ['version-not-installed', /^mise ERROR Failed to install (?:core:)?(?<version>\S+@[\w.]+)/, shim('mise')],
  ['mise-untrusted', /Config files? (?:in )?(?<file>.+?) (?:is|are) not trusted/],

  // npm and npx
  ['package-name-invalid', /^npm (?:error|ERR!) Invalid (?:package|tag) name "[^"]*" of package "(?<name>[^"]+)"/],
  ['version-not-found', /No matching version found for (?<name>\S+?)\.?$/],
  ['package-not-found', /^npm (?:error|ERR!) 404 .*'(?<name>@?[^'@]+)(?:@[^']*)?' (?:is not in|could not be found)/, registry],
  ['registry-refused', /^npm (?:error|ERR!) code (?:E401|E403|ENEEDAUTH)/, registryLogin],
  ['registry-certificate', /^npm (?:error|ERR!) code (?:\w*SELF_SIGNED\w*|UNABLE_TO_(?:GET_ISSUER|VERIFY)\w*)/],
  ['download-failed', /^npm (?:error|ERR!) code (?:ENOTFOUND|EAI_AGAIN|ECONN(?:REFUSED|RESET)|ETIMEDOUT|ENETUNREACH)/, fetching],
  ['cache-not-writable', /^npm (?:error|ERR!) (?:Your cache folder contains root-owned files|.*EACCES: .*[\\/]_(?:npx|cacache))/],
  ['npx-cache-damaged', /^npm (?:error|ERR!) (?:code ENOTEMPTY|enoent .*[\\/]_npx[\\/].*package\.json)/],
  ['project-in-the-way', /^npm (?:error|ERR!) code (?:EOVERRIDE|EBADDEVENGINES|EDUPLICATEWORKSPACE)/],
  ['package-has-no-program', /^npm (?:error|ERR!) could not determine executable to run/],
  ['wrong-platform', /^npm (?:error|ERR!) code EBADPLATFORM/],
  ['dependencies-conflict', /^npm (?:error|ERR!) code ERESOLVE/],
  ['build-failed', /^(?:npm (?:error|ERR!) )?gyp ERR! /],
  ['program-not-found', /^npm (?:error|ERR!) syscall spawn (?<program>git)$/],
  ['package-without-shebang', /[\\/]\.bin[\\/](?<program>[\w.-]+): (?:line )?\d+: (?:[Ss]yntax error|(?:import|const|use strict): )/],

  // Node
  ['node-too-old', /^ReferenceError: (?:File|crypto) is not defined/, since(20)],
  ['node-too-old', /^ReferenceError: WebSocket is not defined/, since(22)],
  ['node-too-old', /^SyntaxError: (?:Unexpected token 'with'|Invalid regular expression flags)/, since(20)],
  ['node-too-old', /^SyntaxError: The requested module 'node:[\w/]+' does not provide an export/, since(22)],
  ['node-too-old', /^TypeError: .*\.(?:toSorted|toReversed|toSpliced|canParse) is not a function/, since(20)],
  ['node-too-old', /(?:Cannot find module '|No such built-in module: )node:/, since(22)],
  ['node-too-old', /\[ERR_REQUIRE_ESM\]|Unknown file extension "\.ts"/, since(22)],
  ['node-too-old', /(?:requires?|needs|upgrade to|use) Node(?:\.js)? (?:version )?(?:>= ?)?v?(?<needs>\d\d)\b/i],
  ['node-too-old', /Node(?:\.js)? (?:version )?(?:>= ?)?v?(?<needs>\d\d)[\d.x+]* (?:or \w+ )?(?:is )?required/i],
  ['node-too-old', /^npx: installed \d+ in|^ERROR: You must supply a command|is known not to run on Node/, since(18)],
  // The MCP library needs Node 18, and on an older one fails in whatever way it happens to.
  ['node-too-old', /^(?:Reference|Syntax|Type)Error: /, since(18)],
  ['built-for-other-node', /NODE_MODULE_VERSION \d+|Could not locate the bindings file/],
  ['module-not-found', /Cannot find (?:module|package) '(?<name>[^']+)'/, modules],

  // uv, pipx and Python
  ['python-sdk-too-new', /No module named 'mcp\.server\.fastmcp'/],
  ['python-sdk-too-new', /'Server' object has no attribute '(?:list_(?:tools|prompts|resources)|call_tool)'/],
  ['python-sdk-too-new', /cannot import name '(?:McpError|FastMCP)' from 'mcp\b/],
  ['program-not-in-package', /executable (?:named )?`(?<program>[^`]+)` (?:is not provided by|was not found in) package `(?<name>[^`]+)`/],
  ['program-not-in-package', /'(?<program>[^']+)' executable script not found in package '(?<name>[^']+)'/],
  ['package-has-no-program', /^Package `[^`]+` does not provide any executables/],
  ['python-too-old', /(?:does not satisfy|requires) Python ?>=(?<needs>\d+\.\d+)/],
  ['python-too-old', /requires a different Python: \S+ not in '.*>=(?<needs>\d+\.\d+)/],
  ['python-too-old', /^TypeError: unsupported operand type\(s\) for \|: 'type' and '(?:NoneType|type)'/, { params: { needs: '3.10' } }],
  ['python-too-new', /PyO3's maximum supported version \((?<version>\d+\.\d+)\)/],
  ['python-library-changed', /FastMCP(?:\.__init__)?\(\) got an unexpected keyword argument '(?<name>\w+)'/],
  ['version-not-installed', /No interpreter found for (?<version>Python \S+)/, shim('uv')],
  ['version-not-found', /there is no version of (?<name>\S+)/],
  ['registry-refused', /index URL .* could not be queried|HTTP status client error \(40[13] /, registryLogin],
  ['package-not-found', /Because (?<name>\S+) was not found in the (?:package registry|provided package)/, registry],
  ['package-not-found', /No matching distribution found for (?<name>\S+)/, registry],
  ['registry-certificate', /invalid peer certificate: UnknownIssuer/],
  ['download-failed', /Failed to (?:fetch:|download) `?https?:/, fetching],
  ['cache-not-writable', /[Ff]ailed to initialize cache at /],
  ['wrong-platform', /has no wheels with a matching platform tag|doesn't have a source distribution or wheel for the current platform/],
  ['dependencies-conflict', /No solution found when resolving/],
  ['program-not-found', /Git executable not found/, { params: { program: 'git' } }],
  ['build-failed', /Failed to build `|Failed building wheel for /],
  ['script-not-found', /^error: Failed to spawn: `(?<path>[^`]+)`/],
  ['path-not-found', /^error: (?:No such file or directory|The system cannot find the \w+ specified)/],
  ['path-not-found', /^error: Project directory `(?<path>[^`]+)` does not exist/],
  ['interpreter-not-found', /: (?:exec: )?(?<interpreter>\/.*\/python[\d.]*): (?:not found|No such file)/],
  ['module-not-found', /No module named '?(?<name>[\w.-]+)/, modules],

  // Docker and Podman
  ['container-wants-terminal', /the input device is not a TTY|cannot attach stdin to a TTY-enabled container/],
  ['docker-denied', /permission denied while trying to connect to the docker/i],
  ['docker-not-running', /Cannot connect to (?:the Docker daemon|Podman)|failed to connect to the docker API/i, daemon],
  ['docker-not-running', /error during connect:.*docker|Docker Desktop is not running/i, daemon],
  ['container-name-taken', /container name "\/?(?<name>[^"]+)" is already in use/],
  ['container-not-running', /No such container: |[Cc]ontainer \S+ is not running/],
  ['image-not-found', /pull access denied for (?<image>[^\s,]+)/],
  ['image-not-found', /manifest for (?<image>\S+) not found/],
  ['image-not-found', /failed to resolve reference "(?<image>[^"]+)".*not found/],
  ['image-name-invalid', /invalid reference format/],
  ['registry-refused', /Error response from daemon: .*(?:denied: denied|unauthorized|error from registry: denied)/],
  ['wrong-platform', /no matching manifest for \S+ in the manifest list|[Ee]xec format error/],
  ['path-not-found', /bind source path does not exist: (?<path>.+?)\.?$/],
  ['program-not-found', /^docker: unknown command: (?<program>docker \w+)/],
  ['program-not-found', /exec: "(?<program>docker-credential-[\w-]+)": executable file not found/],

  // Tools that a wrapper script takes its keys from
  ['tool-signed-out', /^Vault is locked\./, login('Bitwarden', 'BW_SESSION')],
  ['tool-signed-out', /not currently signed in.*op signin|No accounts configured for use with 1Password/, login('1Password', 'OP_SERVICE_ACCOUNT_TOKEN OP_ACCOUNT OP_SESSION_*')],
  ['tool-signed-out', /Unable to locate credentials|Could not load credentials from any providers/, login('AWS', 'AWS_PROFILE AWS_REGION AWS_ACCESS_KEY_ID AWS_SECRET_ACCESS_KEY AWS_SESSION_TOKEN')],
  ['tool-signed-out', /default credentials were not found|Could not load the default credentials/, login('Google Cloud', 'GOOGLE_APPLICATION_CREDENTIALS')],
  ['tool-signed-out', /please run: +gh auth login/, login('GitHub CLI', 'GH_TOKEN GITHUB_TOKEN')],
  ['tool-signed-out', /Permission denied \(publickey/, login('SSH', 'SSH_AUTH_SOCK')],

  // Any program
  ['waits-for-sign-in', /Please authorize this client by visiting|Waiting for authorization|OAuth callback server running/, { waits: true }],
  ['port-in-use', /EADDRINUSE|address already in use|port is already allocated/i],
  ['no-space', /\bENOSPC: no space|No space left on device/],
  ['no-display', /Missing X server|cannot open display|no display name/i, display],
  ['windows-line-ends', /\benv: [‘'"]?[\w.-]+\\r[’'"]?: No such file/],
  ['program-not-found', /\benv: [‘'"]?(?<program>[\w.-]+)[’'"]?: No such file/, atEnd],
  ['program-not-found', /: (?<program>[\w.-]+): (?:command )?not found$/, atEnd],
  ['program-not-found', /^'(?<program>[\w.-]+)' is not recognized as an internal/, atEnd],
  ['program-not-found', /^Error: spawn(?:Sync)? (?<program>[\w.-]+) ENOENT/],
];
