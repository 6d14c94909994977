import { expect, test } from 'vitest';
import { describeProblem } from '../../../electron/core/contract/describe.ts';
import { describeAdvice } from '../../../electron/core/contract/explain.ts';
import { KNOWN_MESSAGES } from '../../../electron/core/features/diagnosis/rules/known-messages.ts';

/** A line for each row, with the row's code and what it reads from the line. */
// biome-ignore format: one message to a row.
const SAMPLES: [code: string, line: string, ...read: string[]][] = [
  ['version-not-chosen', 'mise ERROR No version is set for shim: node', 'node'],
  ['version-not-chosen', 'mise ERROR npx is not a valid shim. This likely means you uninstalled a tool', 'npx'],
  ['version-not-chosen', 'mise ERROR Tool not installed for shim: node', 'node'],
  ['version-not-chosen', 'No version is set for command node', 'node'],
  ['version-not-chosen', 'Volta error: Node is not available.'],
  ['version-not-chosen', 'pyenv: uvx: command not found', 'uvx'],
  ['version-not-installed', "pyenv: version `3.6.1' is not installed (set by /work/.python-version)", '3.6.1'],
  ['version-not-installed', 'N/A: version "v20" is not yet installed.', 'v20'],
  ['version-not-installed', 'error: Requested version v20.x.x is not currently installed', 'v20.x.x'],
  ['version-not-installed', 'mise ERROR Failed to install core:node@18.1.0: offline mode is enabled', 'node@18.1.0'],
  ['mise-untrusted', 'mise ERROR Config files in ~/app/mise.toml are not trusted.', '~/app/mise.toml'],

  ['package-name-invalid', 'npm error Invalid package name "@shelf" of package "@shelf@latest": name can only contain URL-friendly characters.', '@shelf@latest'],
  ['version-not-found', 'npm error notarget No matching version found for shelf@9.', 'shelf@9'],
  ['package-not-found', "npm error 404  '@acme/shelf@*' is not in this registry.", '@acme/shelf'],
  ['registry-refused', 'npm error code E401'],
  ['registry-certificate', 'npm error code SELF_SIGNED_CERT_IN_CHAIN'],
  ['download-failed', 'npm ERR! code EAI_AGAIN'],
  ['cache-not-writable', 'npm error Your cache folder contains root-owned files, due to a bug in'],
  ['npx-cache-damaged', 'npm error code ENOTEMPTY'],
  ['project-in-the-way', 'npm error code EOVERRIDE'],
  ['package-has-no-program', 'npm error could not determine executable to run'],
  ['wrong-platform', 'npm error code EBADPLATFORM'],
  ['dependencies-conflict', 'npm error code ERESOLVE'],
  ['build-failed', 'npm error gyp ERR! find VS'],
  ['program-not-found', 'npm error syscall spawn git', 'git'],
  ['package-without-shebang', '/home/me/.npm/_npx/0a/node_modules/.bin/shelf: 1: Syntax error: "(" unexpected', 'shelf'],

  ['node-too-old', 'ReferenceError: File is not defined'],
  ['node-too-old', 'ReferenceError: WebSocket is not defined'],
  ['node-too-old', "SyntaxError: Unexpected token 'with'"],
  ['node-too-old', "SyntaxError: The requested module 'node:util' does not provide an export named 'styleText'"],
  ['node-too-old', 'TypeError: names.toSorted is not a function'],
  ['node-too-old', 'Error [ERR_UNKNOWN_BUILTIN_MODULE]: No such built-in module: node:sqlite'],
  ['node-too-old', 'TypeError [ERR_UNKNOWN_FILE_EXTENSION]: Unknown file extension ".ts" for /srv/index.ts'],
  ['node-too-old', 'Playwright requires Node.js 18 or higher.', '18'],
  ['node-too-old', 'Node.js 22 or later is required', '22'],
  ['node-too-old', 'npx: installed 4 in 0.633s'],
  ['node-too-old', 'ReferenceError: TransformStream is not defined'],
  ['built-for-other-node', 'NODE_MODULE_VERSION 127. This version of Node.js requires'],
  ['module-not-found', "Error [ERR_MODULE_NOT_FOUND]: Cannot find package 'zod' imported from /srv/index.js", 'zod'],

  ['python-sdk-too-new', "ModuleNotFoundError: No module named 'mcp.server.fastmcp'"],
  ['python-sdk-too-new', "AttributeError: 'Server' object has no attribute 'list_tools'"],
  ['python-sdk-too-new', "ImportError: cannot import name 'McpError' from 'mcp.shared.exceptions'"],
  ['program-not-in-package', 'An executable named `rack-server` is not provided by package `rack`.', 'rack-server', 'rack'],
  ['program-not-in-package', "'rack-server' executable script not found in package 'rack'.", 'rack-server', 'rack'],
  ['package-has-no-program', 'Package `library` does not provide any executables.'],
  ['python-too-old', '  ╰─▶ Because the current Python version (3.9.6) does not satisfy Python>=3.10 and', '3.10'],
  ['python-too-old', "ERROR: Package 'shelf' requires a different Python: 3.9.6 not in '>=3.10'", '3.10'],
  ['python-too-old', "TypeError: unsupported operand type(s) for |: 'type' and 'NoneType'"],
  // github.com/kagisearch/kagimcp/issues/16
  ['python-too-new', "error: the configured Python interpreter version (3.14) is newer than PyO3's maximum supported version (3.13)", '3.13'],
  // github.com/haris-musa/excel-mcp-server/issues/76
  ['python-library-changed', "TypeError: FastMCP.__init__() got an unexpected keyword argument 'version'", 'version'],
  ['version-not-installed', 'error: No interpreter found for Python 3.8 in managed installations or search path', 'Python 3.8'],
  ['version-not-found', '  ╰─▶ Because there is no version of shelf==9 and you require shelf==9, we can', 'shelf==9'],
  ['registry-refused', '      hint: An index URL (https://pypi.example/simple) could not be queried due to a lack of valid authentication'],
  ['package-not-found', '  ╰─▶ Because shelf was not found in the package registry and you require shelf,', 'shelf'],
  ['package-not-found', 'ERROR: No matching distribution found for shelf', 'shelf'],
  ['registry-certificate', '  Caused by: invalid peer certificate: UnknownIssuer'],
  ['download-failed', 'error: Failed to fetch: `https://pypi.org/simple/shelf/`'],
  ['cache-not-writable', 'error: Failed to initialize cache at `/home/me/.cache/uv`'],
  ['wrong-platform', '  ╰─▶ Because pywin32==308 has no wheels with a matching platform tag'],
  ['dependencies-conflict', '  × No solution found when resolving tool dependencies:'],
  ['program-not-found', '  ╰─▶ Git executable not found. Ensure that Git is installed and available.'],
  ['build-failed', '  × Failed to build `pydantic-core==2.33.2`'],
  ['script-not-found', 'error: Failed to spawn: `forecast.py`', 'forecast.py'],
  ['path-not-found', 'error: No such file or directory (os error 2)'],
  ['path-not-found', 'error: Project directory `/path/to/x` does not exist', '/path/to/x'],
  ['interpreter-not-found', '/srv/bin/shelf: 2: exec: /srv/my env/bin/python3: not found', '/srv/my env/bin/python3'],
  ['module-not-found', "ModuleNotFoundError: No module named 'httpx'", 'httpx'],

  ['container-wants-terminal', 'the input device is not a TTY'],
  ['docker-denied', 'docker: permission denied while trying to connect to the Docker daemon socket at unix:///var/run/docker.sock'],
  ['docker-not-running', 'docker: Cannot connect to the Docker daemon at unix:///var/run/docker.sock. Is the docker daemon running?.'],
  ['docker-not-running', 'Docker Desktop is not running'],
  ['container-name-taken', 'docker: Error response from daemon: Conflict. The container name "/shelf" is already in use by container "c52c".', 'shelf'],
  ['container-not-running', 'Error response from daemon: No such container: shelf'],
  ['image-not-found', 'docker: Error response from daemon: pull access denied for mcp/shelf, repository does not exist', 'mcp/shelf'],
  ['image-not-found', 'docker: Error response from daemon: manifest for mcp/shelf:9 not found: manifest unknown.', 'mcp/shelf:9'],
  ['image-not-found', 'docker: Error response from daemon: failed to resolve reference "ghcr.io/a/b:9": ghcr.io/a/b:9: not found', 'ghcr.io/a/b:9'],
  ['image-name-invalid', 'docker: invalid reference format'],
  ['registry-refused', 'docker: Error response from daemon: Head "https://ghcr.io/v2/a/b/manifests/latest": denied: denied.'],
  ['wrong-platform', 'docker: no matching manifest for linux/arm64/v8 in the manifest list entries.'],
  ['path-not-found', 'docker: Error response from daemon: invalid mount config: bind source path does not exist: /no/x.', '/no/x'],
  // github.com/docker/cli/issues/6145
  ['program-not-found', 'docker: unknown command: docker mcp', 'docker mcp'],
  ['program-not-found', 'docker: error getting credentials - err: exec: "docker-credential-desktop": executable file not found in $PATH', 'docker-credential-desktop'],

  ['tool-signed-out', 'Vault is locked.'],
  // 1Password's `op`, Google's libraries for Python and Node, and `gh`, as public projects quote them.
  ['tool-signed-out', '[ERROR] 2024/04/01 21:22:29 You are not currently signed in. Please run `op signin --help` for instructions'],
  ['tool-signed-out', 'No accounts configured for use with 1Password CLI.'],
  ['tool-signed-out', 'google.auth.exceptions.DefaultCredentialsError: Your default credentials were not found. To set up'],
  ['tool-signed-out', 'Error: Could not load the default credentials. Browse to'],
  ['tool-signed-out', 'To get started with GitHub CLI, please run:  gh auth login'],
  ['tool-signed-out', 'botocore.exceptions.NoCredentialsError: Unable to locate credentials'],
  ['tool-signed-out', 'me@host: Permission denied (publickey).'],

  ['waits-for-sign-in', '[7] Please authorize this client by visiting:'],
  ['port-in-use', 'Error: listen EADDRINUSE: address already in use :::3000'],
  ['no-space', 'npm error nospc ENOSPC: no space left on device, write'],
  ['no-display', 'Missing X server or $DISPLAY'],
  ['windows-line-ends', '/usr/bin/env: ‘node\\r’: No such file or directory'],
  ['program-not-found', '/usr/bin/env: ‘bun’: No such file or directory', 'bun'],
  ['program-not-found', 'sh: 1: tsx: not found', 'tsx'],
  ['program-not-found', "'npx' is not recognized as an internal or external command,", 'npx'],
  ['program-not-found', 'Error: spawn uvx ENOENT', 'uvx'],
];

const rowOf = (code: string, line: string) => KNOWN_MESSAGES.find(([own, says]) => own === code && says.test(line));

/** What a row's inquiry adds to its params. */
const INQUIRED = { node: '/n', version: '16', folder: '/f', command: 'c', path: '/p', programs: '' };

test.for(SAMPLES)('%s: %s', ([code, line, ...read]) => {
  const [, says, { params } = {}] = rowOf(code, line);
  const { groups = {} } = says.exec(line);
  expect(Object.values(groups)).toEqual(read);
  const found = { code, severity: 'error', params: { ...INQUIRED, variables: '', count: 0, ...params, ...groups } };
  expect(`${describeProblem(found)} ${describeAdvice(found)}`).not.toMatch(/undefined|[{}]/);
});

test('every row has a sample', () => {
  const sampled = new Set(SAMPLES.map(([code, line]) => rowOf(code, line)));
  expect(KNOWN_MESSAGES.filter((row) => !sampled.has(row))).toEqual([]);
});
