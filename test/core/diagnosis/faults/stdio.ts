import { symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import which from 'which';
import { describeAdvice } from '../../../../electron/core/contract/explain.ts';
import { closedPort } from '../../../support/ports.ts';
import { createScratch } from '../../../support/scratch.ts';
import { fixture, stdioFixture } from '../../../support/servers.ts';
import { listen } from '../reported/registry.ts';
import { diagnose, saying } from './play.ts';

const node = process.execPath;
const SERVER = `import(${JSON.stringify(stdioFixture)});\n`;

const registry = await listen((request, response) => {
  const versions = { '1.0.0': { name: 'real-mcp', version: '1.0.0', dist: {} } };
  response.writeHead(request.url === '/real-mcp' ? 200 : 404, { 'content-type': 'application/json' });
  response.end(JSON.stringify({ name: 'real-mcp', 'dist-tags': { latest: '1.0.0' }, versions }));
});
const openPort = new URL(registry).port;

const npx = (spec, port = openPort) => ({
  command: 'npx',
  args: ['-y', `--registry=http://127.0.0.1:${port}`, '--fetch-retries=0', '--no-update-notifier', spec],
});

const paths = createScratch();
const inHome = (file) => join(paths.home, file);
paths.write('tools/server.js', SERVER);
paths.write('tools/run', `#!/bin/sh\nexec "${node}" "${stdioFixture}"\n`, 0o755);
paths.write('tools/bare.sh', `exec "${node}" "${stdioFixture}"\n`, 0o755);
paths.write('tools/orphan', '#!/no/such/python\n', 0o755);
paths.write('project/mcp/index.js', SERVER);
paths.write('stranger/mcp/other.js', SERVER);
paths.write('.local/bin/installed-mcp', paths.read('tools/run'), 0o755);
// As under nvm: a script and its interpreter, both of which only the login shell finds.
paths.write('nvm/shell-mcp', `#!/usr/bin/env shell-node\n${SERVER}`, 0o755);
symlinkSync(node, inHome('nvm/shell-node'));
paths.write('.profile', 'export PATH="$HOME/nvm:$PATH"');
paths.write('.nvm/versions/node/v22.1.0/bin/managed-mcp', paths.read('tools/run'), 0o755);
paths.write('fnm/v22.1.0/bin/pnpx', paths.read('tools/run'), 0o755);
paths.write('fnm_multishells/.keep', '');
symlinkSync(inHome('fnm/v22.1.0'), inHome('fnm_multishells/20_2000'));
const trust = (folder, level) => `[projects."${inHome(folder)}"]\ntrust_level = "${level}"\n\n`;

const pathFault = diagnose(
  'commands and paths',
  paths,
  [
    ['command', { command: 'no-such-command' }, 'command-not-found'],
    ['path-with-space', { command: '/no such/program' }, 'command-not-found'],
    ['cwd', { ...fixture(), cwd: '/no/such/folder' }, 'cwd-not-found', 'remove-cwd'],
    ['script', { command: node, args: ['/no/such/server.js'] }, 'script-not-found'],
    ['folder', { command: 'ls', args: ['/no/such/folder'] }, 'path-not-found'],
    [
      'arguments',
      { command: `MODE=a node "${stdioFixture}"`, args: ['healthy'] },
      'arguments-in-command',
      'split-command',
    ],
    ['shell-line', { command: 'cd tools && exec ./run' }, 'arguments-in-command', 'run-in-shell'],
    ['joined', { command: node, args: [`${stdioFixture} healthy`] }, 'arguments-joined', 'split-argument'],
    ['tilde-command', { command: '~/tools/run' }, 'not-expanded', 'expand'],
    ['tilde-cwd', { ...fixture(), cwd: '~/tools' }, 'not-expanded', 'expand'],
    ['home-in-args', { command: node, args: ['$HOME/tools/server.js'] }, 'not-expanded', 'expand'],
    ['path-in-path', { command: 'node', args: [stdioFixture], env: { PATH: '/opt:$PATH' } }, 'not-expanded', 'expand'],
    [
      'path-replaced',
      { command: 'node', args: [stdioFixture], env: { PATH: '/opt' } },
      'path-replaced',
      'absolute-path',
    ],
    ['shell-only', { command: 'shell-mcp' }, 'only-on-shell-path', 'absolute-path'],
    ['interpreter-shell-only', { command: inHome('nvm/shell-mcp') }, 'only-on-shell-path', 'absolute-path'],
    ['installed', { command: 'installed-mcp' }, 'not-on-path', 'absolute-path'],
    ['managed', { command: 'managed-mcp' }, 'not-on-path', 'absolute-path'],
    ['closed-terminal', { command: inHome('fnm_multishells/10_1000/bin/pnpx') }, 'command-moved', 'follow-move'],
    ['wrapped', { command: 'sh', args: ['-c', 'no-such-program'] }, 'program-not-found'],
    ['not-executable', { command: inHome('tools/server.js') }, 'not-executable', 'use-interpreter'],
    ['no-interpreter', { command: inHome('tools/orphan') }, 'interpreter-not-found'],
    ...(process.platform === 'linux'
      ? [['no-shebang', { command: inHome('tools/bare.sh') }, 'no-shebang', 'use-interpreter']]
      : []),
    ['relative', { command: node, args: ['mcp/index.js'] }, 'script-not-found', 'set-cwd'],
    ['relative-cwd', { command: node, args: ['index.js'], cwd: 'mcp' }, 'cwd-not-found', 'set-cwd'],
    ['relative-untrusted', { command: node, args: ['mcp/other.js'] }, 'script-not-found'],
    ['one-folder', { command: './tools/run' }, 'one-folder-only', 'set-cwd'],
    ['invalid name', fixture(), 'name-invalid'],
  ],
  {
    config: trust('project', 'trusted') + trust('stranger', 'untrusted'),
    env: { PATH: `${inHome('fnm_multishells/20_2000/bin')}:${process.env.PATH}` },
  },
);

test('a relative path is explained with the folder that was tried', async () => {
  expect(describeAdvice((await pathFault('relative')).problems[0])).toContain(`This check ran in ${paths.home}.`);
});

test('a path that fnm made for one terminal gives way to one that lasts', async () => {
  expect((await pathFault('closed-terminal')).problems[0].params.path).toBe(inHome('fnm/v22.1.0/bin/pnpx'));
});

const runners = createScratch();
runners.write('.profile', 'PATH=/usr/bin:/bin');
const docker = which.sync('docker', { nothrow: true });
// Like Docker, it gives the server no stdin without -i, and finds its daemon through DOCKER_HOST.
const standIn = runners.write(
  'stand-in/docker',
  `#!/bin/sh
[ "$DOCKER_HOST" ] || { echo 'docker: Cannot connect to the Docker daemon. Is the docker daemon running?' >&2; exit 125; }
[ "$2" = -i ] || exec </dev/null
exec "${node}" "${stdioFixture}"\n`,
  0o755,
);
const DOCKER_HOST = `unix://${runners.root}/docker.sock`;

const runnerFault = diagnose(
  'runners and runtimes',
  runners,
  [
    ['no-runner', { command: 'uvx' }, 'runner-missing'],
    ['no-package', npx('@nobody/no-such-mcp'), 'package-not-found'],
    ['no-version', npx('real-mcp@9.9.9'), 'version-not-found'],
    ['no-registry', npx('real-mcp', await closedPort()), 'download-failed'],
    [
      'no-daemon',
      { command: docker ?? standIn, args: ['run', '-i', 'image'], env: { DOCKER_HOST: docker ? DOCKER_HOST : '' } },
      'docker-not-running',
    ],
    ['other-daemon', { command: standIn, args: ['run', '-i', 'image'] }, 'docker-not-running', 'pass-variables'],
    [
      'no-stdin',
      { command: standIn, args: ['run', 'image'], env: { DOCKER_HOST } },
      'container-without-stdin',
      'keep-stdin',
    ],
    [
      'no-image',
      saying(
        "docker: Error response from daemon: pull access denied for a/b, repository does not exist or may require 'docker login'",
      ),
      'image-not-found',
    ],
    [
      'no-uv-package',
      saying('╰─▶ Because mcp-nope was not found in the package registry and you require mcp-nope'),
      'package-not-found',
    ],
    [
      'no-access',
      saying('docker: permission denied while trying to connect to the Docker daemon socket'),
      'docker-denied',
    ],
    ['no-display', saying('Missing X server or $DISPLAY'), 'no-display'],
    [
      'no-module',
      { command: node, args: [runners.write('needy.js', "require('no-such-module')")] },
      'module-not-found',
    ],
    [
      'port',
      { command: node, args: ['-e', `require('net').createServer().listen(${openPort}, '127.0.0.1')`] },
      'port-in-use',
    ],
  ],
  { env: { DOCKER_HOST, PATH: `${dirname(node)}:/usr/bin:/bin` } },
);

test('a named cause keeps the exit code and stderr', async () => {
  expect((await runnerFault('no-package')).problems[0]).toMatchObject({
    params: { name: '@nobody/no-such-mcp' },
    evidence: { exitCode: 1, stderr: expect.arrayContaining([expect.stringContaining('E404')]) },
  });
});

const variables = createScratch();
variables.write('.profile', 'export SHELL_TOKEN=hunter2');
variables.write('.codex/.env', 'DOTENV_TOKEN=hunter2');
const placeholder = (name) => `\${${name}}`;

const variableFault = diagnose(
  'variables',
  variables,
  [
    ['not-passed', { ...fixture('needs', 'CRM_TOKEN'), env_vars: ['OTHER'] }, 'variable-not-passed', 'pass-variables'],
    ['in-dotenv', fixture('needs', 'DOTENV_TOKEN'), 'variable-not-passed', 'pass-variables'],
    [
      'by-shell',
      { command: 'sh', args: ['-uc', ': $CRM_TOKEN; exec "$0" "$1"', node, stdioFixture] },
      'variable-not-passed',
      'pass-variables',
    ],
    ['unset', fixture('needs', 'NO_TOKEN'), 'variable-unset'],
    ['shell-only', fixture('needs', 'SHELL_TOKEN'), 'variable-unset'],
    ['empty', { ...fixture('needs', 'NO_TOKEN'), env: { NO_TOKEN: '' } }, 'variable-empty'],
    [
      'placeholder',
      { ...fixture('needs', 'CRM_TOKEN'), env: { CRM_TOKEN: placeholder('CRM_TOKEN') } },
      'not-expanded',
      'expand',
    ],
    ['other-placeholder', { ...fixture('needs', 'A_KEY'), env: { A_KEY: placeholder('CRM_TOKEN') } }, 'not-expanded'],
    [
      'remote',
      { ...fixture(), env_vars: [{ name: 'CRM_TOKEN', source: 'remote' }] },
      'variable-remote',
      'local-variables',
    ],
    ['two', saying('Please set SLACK_BOT_TOKEN and SLACK_TEAM_ID environment variables'), 'variable-unset'],
    ['required', saying('Error: BRAVE_API_KEY environment variable is required'), 'variable-unset'],
    ['missing', saying('Missing required environment variable: PG_URL'), 'variable-unset'],
    ['python', saying(`  File "<frozen os>", line 679, in __getitem__\nKeyError: 'PG_URL'`), 'variable-unset'],
    ['dictionary', saying(`  File "<string>", line 1, in <module>\nKeyError: 'MAX_ROWS'`), 'exited'],
    ['undeclared', saying('ReferenceError: MAX_RETRIES is not defined'), 'exited'],
    ['carried-on', saying('Missing SLACK_TOKEN, slack integration disabled\nBye'), 'exited'],
    ['fell-back', saying('No module named uvloop, using asyncio\nZeroDivisionError: division by zero'), 'exited'],
    ['failed-later', saying('Missing SLACK_TOKEN\nTypeError: x is null'), 'exited'],
    ['failed-last', saying('No module named uvloop\nError: PG_URL is not set\nFailed to start'), 'variable-unset'],
    ['mentioned', saying('Using CRM_TOKEN, but the database is missing'), 'exited'],
    ['optional', saying('Warning: CRM_TOKEN is not set\nOut of memory'), 'exited'],
    ['given', saying('CRM_TOKEN is required', { env_vars: ['CRM_TOKEN'] }), 'exited'],
    ['password', saying('Wrong DB_PASSWORD', { env: { DB_PASSWORD: 'pa$SWORD%d%' } }), 'exited'],
    ['beside-the-point', saying('Out of memory', { env: { DATA: '~/data' } }), 'exited'],
  ],
  { env: { CRM_TOKEN: 'hunter2' } },
);

test('says which variables are wanted and where it looked', async () => {
  const advice = async (name) => describeAdvice((await variableFault(name)).problems[0]);
  expect(await advice('unset')).toContain('in its own variables, in your terminal’s and in Codex’s .env file');
  expect(await advice('shell-only')).toContain('A new terminal has it');
  expect((await variableFault('two')).problems[0].params.variables).toBe('SLACK_BOT_TOKEN, SLACK_TEAM_ID');
  expect((await variableFault('beside-the-point')).problems).toMatchObject([
    { evidence: { exitCode: 1, stderr: ['Out of memory'] } },
    { code: 'not-expanded', severity: 'warning' },
  ]);
});
