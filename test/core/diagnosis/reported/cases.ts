import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, expect, test } from 'vitest';
import which from 'which';
import { describeProblem } from '../../../../electron/core/contract/describe.ts';
import { describeAdvice, keysAskedFor } from '../../../../electron/core/contract/explain.ts';
import { startHttpFixture } from '../../../fixtures/servers/http.js';
import { openApp, patchbay } from '../../../support/app.ts';
import { codexGet } from '../../../support/codex.ts';
import { createScratch, type Scratch, scratch } from '../../../support/scratch.ts';
import { serversToml, stdioFixture } from '../../../support/servers.ts';
import { setUp } from '../../sign-in/signing-in.ts';
import { diagnose } from '../faults/play.ts';
import { listen, npmrc, serveRegistry } from './registry.ts';
import { dockerStandIn, type Programs, pathWith, SERVE, script } from './stand-ins.ts';

const node = process.execPath;
const SERVER = `import(${JSON.stringify(stdioFixture)});\n`;
const SHEBANG = '#!/usr/bin/env node\n';
const FILE_STORE = 'mcp_oauth_credentials_store = "file"\n';
const npx = (...args: string[]) => ({ command: 'npx', args: ['-y', ...args] });

function link(user: Scratch, file: string, target: string) {
  mkdirSync(dirname(join(user.home, file)), { recursive: true });
  symlinkSync(target, join(user.home, file));
}

async function npmCases(programs: Programs) {
  const user = createScratch();
  const registry = await serveRegistry(user, {
    shelf: { 'index.js': SHEBANG + SERVER },
    damaged: { 'index.js': `${SHEBANG}import './part.js';`, 'part.js': SERVER },
    patched: { 'index.js': SHEBANG + SERVER, 'package.json': '{ "scripts": { "postinstall": "patch-it" } }' },
    bare: { 'index.js': `const greet = () => {};\n${SERVER}` },
    modern: { 'index.js': `${SHEBANG}new TransformStream();\n${SERVER}` },
  });
  user.write('.npmrc', npmrc(registry));
  link(user, '.nvm/versions/node/v22.1.0/bin/node', node);
  link(user, '.nvm/versions/node/v22.1.0/bin/npx', which.sync('npx'));
  script(user, '.nvm/versions/node/v9.11.2/bin/node', 'exit 1');

  await promisify(execFile)('npx', ['-y', '--package=damaged', '--', 'true'], { env: user.env, cwd: user.home });
  const cache = join(user.home, '.npm/_npx');
  const damaged = join(cache, readdirSync(cache)[0]);
  rmSync(join(damaged, 'node_modules/damaged/part.js'));
  user.write('clone/package.json', '{}');
  const cloned = user.write('clone/dist/index.mjs', "import 'zod';");
  const oldNode = programs.oldNode(user);

  const fault = diagnose('reported of npm and Node', user, [
    ['stray-at', npx('@shelf@latest'), 'package-name-invalid', 'rename-package'],
    ['joined', npx('shelf healthy'), 'arguments-joined', 'split-argument'],
    ['install-script', npx('patched'), 'npx-said-nothing'],
    ['cloned', { command: node, args: [cloned] }, 'dependencies-missing'],
    ['damaged-cache', npx('damaged'), 'npx-cache-damaged', 'clear-cache'],
    ['no-shebang', npx('bare', 'healthy'), 'package-without-shebang', 'use-interpreter'],
    ['old-node', { ...npx('modern'), env: { PATH: pathWith(oldNode, node) } }, 'node-too-old', 'use-version'],
  ]);
  test('names the Node that ran and the folder that is damaged', async () => {
    const [old] = (await fault('old-node')).problems;
    expect(`${describeProblem(old)}. ${describeAdvice(old)}`).toMatch(/^Node 16\.\d+\.\d+ is too old/);
    expect(old.params).toMatchObject({ node: oldNode, path: expect.stringContaining('.nvm/versions/node/v22.1.0') });
    expect((await fault('damaged-cache')).problems[0]).toMatchObject({ params: { folder: damaged } });
  });
}

function pythonCases(programs: Programs) {
  const user = createScratch();
  const uv = programs.uv(user);
  const main = user.write('srv/x/main.py', 'import shelf\nshelf.main()\n');
  const python = programs.python(user, dirname(main));
  const orphan = programs.orphan(user);
  const uvx = (...args: string[]) => ({ command: 'uvx', args });
  const fault = diagnose(
    'reported of uv and Python',
    user,
    [
      ['sdk-2', uvx('shelf'), 'python-sdk-too-new', 'older-sdk'],
      ['other-program', uvx('--from', 'rack', 'rack-server'), 'program-not-in-package', 'run-program'],
      ['other-than-package', uvx('rack'), 'program-not-in-package', 'run-program'],
      ['no-script', { command: 'uv', args: ['run', 'forecast.py'] }, 'script-not-found'],
      ['no-folder', { command: 'uv', args: ['--directory', '/path/to/x', 'run', 'forecast.py'] }, 'path-not-found'],
      ['venv', { command: 'python3', args: [main] }, 'venv-not-used', 'use-venv'],
      ['pipx', { command: orphan }, 'interpreter-not-found'],
    ],
    { env: { PATH: pathWith(uv, python) } },
  );
  test('names the script, the folder and the Python that are missing', async () => {
    const cause = async (name: string) => (await fault(name)).problems[0];
    expect(describeProblem(await cause('no-script'))).toBe('Script not found: forecast.py');
    expect(describeProblem(await cause('no-folder'))).toBe('File or folder not found: /path/to/x');
    expect(describeProblem(await cause('pipx'))).toMatch(/^Its Python is gone: .*pipx\/venvs\/rack\/bin\/python$/);
    expect(describeAdvice(await cause('pipx'))).toMatch(/pipx reinstall rack$/);
  });
}

/** The faults of the entry itself, which a wrapper around its command must not hide. */
export function entryFaults(user: Scratch, programs: Programs) {
  const inHome = (file: string) => join(user.home, file);
  const server = user.write('s.mjs', SERVER);
  const spaced = user.write('My Tools/s.mjs', SERVER);
  link(user, '.local/share/mise/installs/node/22.1.0/bin/node', node);
  const shim = programs.miseShim(user);
  // As under nvm, the program finds its Node on `PATH`.
  user.write('versions/v22.1.0/bin/tool', `#!/usr/bin/env own-node\n${SERVER}`, 0o755);
  script(user, 'versions/v9.11.2/bin/tool', 'exit 1');
  link(user, 'versions/v22.1.0/bin/own-node', node);
  const docker = dockerStandIn(user);
  const run = (...args: string[]) => ({ command: docker, args: ['run', ...args] });
  const vault = `[ "$(printenv BW_SESSION)" ] || { echo 'Vault is locked.' >&2; exit 1; }\n${SERVE}`;
  const bashOnly = user.write('bash-only.sh', `source /dev/null || exit\n${SERVE}\n`, 0o755);
  const usage = `[ "$1" != stdio ] || ${SERVE}\nprintf 'Usage:\\n  shelf [command]\\n\\nCommands:\\n  stdio    Serve on stdin\\n  help     Show this\\n'`;
  return [
    ['mise', { command: 'node', args: [server], env: { PATH: dirname(shim) } }, 'version-not-chosen', 'use-version'],
    ['updated', { command: inHome('versions/v20.3.0/bin/tool') }, 'command-moved', 'follow-move'],
    ['cmd', { command: 'cmd', args: ['/c', 'node', server] }, 'windows-command', 'plain-command'],
    ['drive', { command: 'C:\\Program Files\\nodejs\\node.exe', args: [server] }, 'windows-command', 'plain-command'],
    ['terminal', run('-it', '--rm', 'shelf'), 'container-wants-terminal', 'keep-stdin'],
    ['vault', { command: script(user, 'vault.sh', vault) }, 'tool-signed-out', 'pass-variables'],
    ['spaced', { command: `node ${spaced}` }, 'arguments-in-command', 'split-command'],
    ['tilde', { command: 'node ~/s.mjs' }, 'arguments-in-command', 'split-command'],
    ['subcommand', { command: script(user, 'shelf', usage) }, 'printed-usage', 'add-argument'],
    ['in-container', run('-i', 'crm'), 'variable-not-in-container', 'pass-variables'],
    ...(process.platform === 'linux' ? [['bash', { command: bashOnly }, 'no-shebang', 'use-interpreter']] : []),
  ];
}

export const SESSION = { BW_SESSION: 'hunter2', CRM_TOKEN: 'hunter3' };

function entryCases(programs: Programs) {
  const user = createScratch();
  const faults = entryFaults(user, programs);
  const run = (...args: string[]) => ({ command: dockerStandIn(user), args: ['run', ...args] });
  const help = `printf 'Usage: shelf FOLDER\\n'; for n in $(seq 40); do echo "  --option-$n  Fails if invalid"; done`;
  const progress = `for n in $(seq 900); do printf 'Downloading part %s\\r' $n; done >&2; printf 'Error: Bad sum\\r' >&2; exit 1`;
  const newest = `[ "$2" != 3.13 ] || ${SERVE}\necho "  × Failed to build\n  PyO3's maximum supported version (3.13)" >&2; exit 1`;
  const wrapper = `test -n "$CRM_TOKEN" || { echo 'No luck today' >&2; exit 1; }\n${SERVE}`;
  const fault = diagnose(
    'reported of entries',
    user,
    [
      ...faults,
      ['no-token', { command: programs.sentry(user) }, 'token-needed'],
      ['usage', { command: script(user, 'usage', help) }, 'printed-usage'],
      ['wrapper', { command: script(user, 'wrapper', wrapper) }, 'exited', 'pass-variables'],
      ['detached', run('-d', '-i', 'shelf'), 'container-detached', 'keep-stdin'],
      ['named', run('-i', '--name', 'shelf', 'shelf'), 'container-name-taken', 'remove-name'],
      [
        'quoted',
        { command: node, args: [`"${join(user.home, 'My Tools/s.mjs')}"`] },
        'quotes-in-argument',
        'remove-quotes',
      ],
      ['progress', { command: script(user, 'progress', progress) }, 'exited'],
      [
        'new-python',
        { command: script(user, 'newest/uvx', newest), args: ['shelf'] },
        'python-too-new',
        'older-python',
      ],
      ['one-line', { command: `cmd /c node ${join(user.home, 's.mjs')}` }, 'windows-command', 'plain-command'],
      ['windows-file', { command: 'cmd', args: ['/c', 'node', 'Q:\\mcp\\s.js'] }, 'windows-command'],
      [
        'crlf',
        { command: user.write('crlf.js', `#!/usr/bin/env node\r\n${SERVER}`, 0o755) },
        'windows-line-ends',
        'use-interpreter',
      ],
    ],
    { env: SESSION },
  );
  test('shows the error above a long help text, and the beginning of a usage', async () => {
    const [token] = (await fault('no-token')).problems;
    expect(describeAdvice(token)).toContain('“No access token was provided.”');
    expect(token.evidence.stderr[0]).toBe('Error: No access token was provided.');
    expect(keysAskedFor(token)).toEqual(['SENTRY_ACCESS_TOKEN']);
    expect((await fault('usage')).problems[0].evidence.excerpt).toMatch(/^Usage: shelf FOLDER\n {2}--option-1 /);
    expect(describeProblem((await fault('progress')).problems[0])).toBe('Stopped with “Bad sum”');
    expect(describeProblem((await fault('wrapper')).problems[0])).toBe('Stopped with “No luck today”');
  });
}

async function waitingCases(programs: Programs) {
  const firewalled = createScratch();
  const proxy = await serveRegistry(firewalled, { shelf: { 'index.js': SHEBANG + SERVER } });
  firewalled.write('.npmrc', npmrc(await listen(() => {})));
  const behindProxy = { ...npx('shelf'), command: programs.npxBehindProxy(firewalled), ...programs.patience };
  diagnose('reported behind a proxy', firewalled, [['proxy', behindProxy, 'proxy-not-passed', 'pass-variables']], {
    waits: true,
    env: { HTTP_PROXY: proxy },
  });

  const serving = createScratch();
  const onPort = `[ "$2" != stdio ] || ${SERVE}\necho 'Uvicorn running on http://127.0.0.1:8000' >&2; exec sleep 600`;
  const sse = { command: script(serving, 'sse', onPort), args: ['--transport', 'sse'], startup_timeout_sec: 5 };
  diagnose('reported on a port', serving, [['sse', sse, 'listens-on-port', 'use-stdio']], { waits: true });

  const web = await startHttpFixture();
  afterAll(web.close);
  const url = `${web.origin}/token/right`;
  const remote = diagnose(
    'reported of remote servers',
    createScratch(),
    [
      ['headers', { url, headers: { Authorization: 'Bearer right' } }, 'headers-ignored', 'send-headers'],
      ['headers-by-name', { url, headers: { Authorization: 'Bearer $TOKEN' } }, 'headers-ignored', 'send-headers'],
    ],
    { waits: true, env: { TOKEN: 'right' } },
  );
  test('headers that Codex ignores are no reason to sign in', async () => {
    expect((await remote('headers')).status).toBe('failed');
  });
}

/** These fixes end with the user: one signs in, and one gives a token. */
function casesWithTheUser(programs: Programs) {
  const check = async (app) => (await app.ok('servers.check')).servers[0];

  test('a bridge that waits for a sign-in gives way to its remote address', async () => {
    const { user, app, provider, signIn, configure } = await setUp({ top: FILE_STORE, keychain: false });
    const env = { BROWSER: '/bin/true' };
    const docs = { command: programs.mcpRemote(user), args: [provider.url], env, ...programs.patience };
    configure(FILE_STORE + serversToml({ docs }));
    expect((await check(app)).problems).toMatchObject([{ code: 'waits-for-sign-in', fixes: [{ id: 'use-url' }] }]);
    await app.ok('diagnosis.fix', { server: 'docs', fix: 'use-url' });
    expect((await codexGet(user, 'docs')).transport).toMatchObject({ url: provider.url });
    await signIn();
    expect((await check(app)).status).toBe('ready');
  }, 120_000);

  test('a server that stops for a token starts with the one that the printed command takes', async () => {
    const user = scratch();
    user.write(user.configFile, serversToml({ sentry: { command: programs.sentry(user) } }));
    expect((await patchbay(user, ['check'])).stdout).toContain('patchbay set-secret sentry SENTRY_ACCESS_TOKEN');
    const app = openApp(user);
    await app.ok('secrets.set', { server: 'sentry', name: 'SENTRY_ACCESS_TOKEN', value: 'hunter2' });
    expect((await check(app)).status).toBe('ready');
  });
}

/** Failures that people have reported of their servers. Each gets its cause and, where there is one, a fix that works. */
export async function reportedFailures(programs: Programs) {
  await waitingCases(programs);
  await npmCases(programs);
  pythonCases(programs);
  entryCases(programs);
  casesWithTheUser(programs);
}
