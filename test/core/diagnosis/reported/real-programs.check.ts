import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, rmSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createScratch, type Scratch } from '../../../support/scratch.ts';
import { stdioFixture } from '../../../support/servers.ts';
import { diagnose } from '../faults/play.ts';
import { reportedFailures } from './cases.ts';
import { pathWith } from './stand-ins.ts';

const installed = (path: string) => join(process.env.REAL_PROGRAMS, path);
const [python, uv] = [installed('tools/bin/python3'), installed('tools/bin/uv')];

const SERVING = `import os\ndef main(): os.execv("${process.execPath}", ["node", "${stdioFixture}"])\n`;

function run(user: Scratch, program: string, ...args: string[]) {
  return execFileSync(program, args, { env: user.env, cwd: user.home, encoding: 'utf8', stdio: 'pipe' }).trim();
}

function wheel(user: Scratch, name: string, version: string, files: object, { program = '', metadata = '' } = {}) {
  const about = `${name}-${version}.dist-info`;
  const all = {
    ...files,
    [`${about}/METADATA`]: `Metadata-Version: 2.1\nName: ${name}\nVersion: ${version}\n${metadata}`,
    [`${about}/WHEEL`]: 'Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n',
    [`${about}/RECORD`]: '',
    [`${about}/entry_points.txt`]: program && `[console_scripts]\n${program} = ${name}:main\n`,
  };
  const folder = join(user.home, 'sources', about);
  for (const [file, text] of Object.entries(all)) user.write(join(folder, file), text);
  const archive = user.write(`wheels/${name}-${version}-py3-none-any.whl`, '');
  execFileSync(
    python,
    ['-m', 'zipfile', '-c', archive, about, ...Object.keys(files).map((file) => file.split('/')[0])],
    { cwd: folder },
  );
}

function offerWheels(user: Scratch) {
  wheel(user, 'mcp', '1.0', { 'mcp/server/fastmcp.py': '' });
  wheel(user, 'mcp', '2.0', { 'mcp/server/mcpserver.py': '' });
  const shelf = { 'shelf.py': `import mcp.server.fastmcp\n${SERVING}` };
  wheel(user, 'shelf', '1.0', shelf, { program: 'shelf', metadata: 'Requires-Dist: mcp\n' });
  wheel(user, 'rack', '1.0', { 'rack.py': SERVING }, { program: 'rack-mcp' });
  wheel(user, 'recent', '1.0', { 'recent.py': SERVING }, { program: 'recent', metadata: 'Requires-Python: >=3.12\n' });
  wheel(user, 'library', '1.0', { 'library.py': '' });
  wheel(user, 'torn', '1.0', { 'torn.py': '' }, { metadata: 'Requires-Dist: mcp>9\n' });
  user.write('.config/uv/uv.toml', `no-index = true\nfind-links = ["${user.home}/wheels"]\npython-downloads = "never"`);
  user.write('.config/pip/pip.conf', `[global]\nno-index = true\nfind-links = ${user.home}/wheels\n`);
  return uv;
}

await reportedFailures({
  oldNode: () => installed('old/bin/node'),
  miseShim(user) {
    run(user, installed('tools/bin/mise'), 'reshim');
    return join(user.home, '.local/share/mise/shims/node');
  },
  uv: offerWheels,
  python(user, folder) {
    run(user, python, '-m', 'venv', '--without-pip', join(folder, '.venv'));
    const packages = run(user, join(folder, '.venv/bin/python'), '-c', 'import site; print(site.getsitepackages()[0])');
    user.write(join(packages, 'shelf.py'), SERVING);
    return python;
  },
  orphan(user) {
    // pipx wants to fetch pip, and Python comes with its wheel.
    const bundled = run(user, python, '-c', 'import ensurepip; print(ensurepip.__path__[0] + "/_bundled")');
    cpSync(bundled, join(user.home, 'wheels'), { recursive: true });
    run(user, installed('tools/bin/pipx'), 'install', 'rack');
    const link = join(user.home, '.local/share/pipx/venvs/rack/bin/python');
    rmSync(link);
    symlinkSync('/opt/python3.9/bin/python', link);
    return join(user.home, '.local/bin/rack-mcp');
  },
  sentry: () => installed('node_modules/.bin/sentry-mcp'),
  mcpRemote: () => installed('node_modules/.bin/mcp-remote'),
  npxBehindProxy: () => 'npx',
  patience: { startup_timeout_sec: 21 },
});

const user = createScratch();
offerWheels(user);
mkdirSync(join(user.home, '.nvm/versions/node/v22.1.0/bin'), { recursive: true });
symlinkSync(process.execPath, join(user.home, '.nvm/versions/node/v22.1.0/bin/node'));
const overriding = user.write('project/package.json', '{ "devEngines": { "runtime": { "name": "bun" } } }');
const untrusted = user.write('stranger/mise.toml', '[env]\nA = "1"\n');
const uvx = (...args: string[]) => ({ command: 'uvx', args });
const onOldNode = (server: string) => ({
  command: installed('old/bin/node'),
  args: [join(import.meta.dirname, '../../../../node_modules', server)],
});

diagnose(
  'their relatives',
  user,
  [
    ['context7', onOldNode('@upstash/context7-mcp/dist/index.js'), 'node-too-old', 'use-version'],
    ['playwright', onOldNode('@playwright/mcp/cli.js'), 'node-too-old', 'use-version'],
    ['old-python', uvx('--python', installed('old/bin/python3'), 'recent'), 'python-too-old', 'newer-python'],
    ['no-python', uvx('--python', '3.8', 'recent'), 'version-not-installed'],
    ['no-package', uvx('nothing'), 'package-not-found'],
    ['no-version', uvx('shelf@9'), 'version-not-found'],
    ['library', uvx('library'), 'package-has-no-program'],
    ['conflict', uvx('torn'), 'dependencies-conflict'],
    ['cache', uvx('--cache-dir', join(overriding, 'cache'), 'shelf'), 'cache-not-writable'],
    ['no-project', { command: 'uv', args: ['run', '--project', '/path/to/x', 'shelf'] }, 'path-not-found'],
    ['dev-engines', { command: 'npx', args: ['-y', 'shelf'], cwd: dirname(overriding) }, 'project-in-the-way'],
    ['untrusted', { command: 'mise', args: ['exec', '--', 'node'], cwd: dirname(untrusted) }, 'mise-untrusted'],
  ],
  { env: { PATH: pathWith(uv, process.execPath) } },
);
