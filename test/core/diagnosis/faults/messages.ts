import { createScratch } from '../../../support/scratch.ts';
import { diagnose, saying } from './play.ts';

/** As people have reported them, of programs and states that a test cannot have. */
const MESSAGES = {
  'version-not-chosen': [
    'No version is set for command node\nConsider adding one of the following versions in your config file',
    'Volta error: Node is not available.\n\nError details written to /home/me/.volta/log/volta-error.log',
    "pyenv: shelf: command not found\n\nThe `shelf' command exists in these Python versions:\n  3.11.7",
  ],
  'version-not-installed': [
    "pyenv: version `3.6.1' is not installed (set by /work/.python-version)",
    'N/A: version "v20" is not yet installed.',
    'error: Requested version v20.x.x is not currently installed',
    'mise ERROR Failed to install core:node@18.1.0: offline mode is enabled\nmise ERROR Run with --verbose',
  ],
  'built-for-other-node': [
    "Error: The module '/x/a.node'\nwas compiled against a different Node.js version using\nNODE_MODULE_VERSION 127. This version of Node.js requires",
  ],
  'build-failed': ['npm error code 1\nnpm error gyp ERR! find VS', '  × Failed to build `pydantic-core==2.14.1`'],
  'cache-not-writable': ['npm error code EACCES\nnpm error Your cache folder contains root-owned files, due to a bug'],
  'registry-certificate': [
    'npm error code UNABLE_TO_GET_ISSUER_CERT_LOCALLY',
    'error: Failed to fetch: `https://pypi.org/simple/a/`\n  Caused by: invalid peer certificate: UnknownIssuer',
  ],
  'registry-refused': ['npm error code E401\nnpm error Incorrect or missing password.'],
  'download-failed': ['error: Request failed after 3 retries\n  cause: Failed to fetch: `https://pypi.org/simple/a/`'],
  'python-sdk-too-new': [
    "AttributeError: 'Server' object has no attribute 'list_tools'",
    "ImportError: cannot import name 'McpError' from 'mcp.shared.exceptions'",
  ],
  'program-not-in-package': [
    "'a' executable script not found in package 'a'.\nAvailable executable scripts:\n    b - usage: 'pipx run --spec a b'",
  ],
  'package-has-no-program': ['npm error could not determine executable to run'],
  'wrong-platform': ['docker: no matching manifest for linux/arm64/v8 in the manifest list entries.'],
  'image-name-invalid': ["docker: invalid reference format\n\nRun 'docker run --help' for more information"],
  'container-not-running': ['Error response from daemon: No such container: shelf'],
  'path-not-found': [
    'docker: Error response from daemon: invalid mount config: bind source path does not exist: /no/x.',
  ],
  'tool-signed-out': ['botocore.exceptions.NoCredentialsError: Unable to locate credentials'],
  'nvm-is-no-program': ['bash: line 1: nvm: command not found'],
  'variable-unset': [
    'ValidationError: 1 validation error for Settings\nHA_URL\n  Field required [type=missing]',
    'Missing required environment variables:\n  - HA_URL\n  - HA_TOKEN\n\nSee the README',
  ],
  'token-needed': ['API key is required'],
  'no-space': ['npm error nospc ENOSPC: no space left on device, write'],
  exited: ['ReferenceError: TransformStream is not defined', 'npm warn EBADENGINE Unsupported engine\nError: No'],
};

diagnose(
  'known messages',
  createScratch(),
  Object.entries(MESSAGES).flatMap(([code, all]) =>
    all.map((words, index) => [`${code}-${index}`, saying(words), code]),
  ),
);
