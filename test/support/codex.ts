import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Scratch } from './scratch.ts';

const platformPackage = `@openai/codex-${process.platform}-${process.arch}/package.json`;
const vendor = join(dirname(createRequire(import.meta.url).resolve(platformPackage)), 'vendor');

/** The real Codex, the oracle for every claim about it. */
export const codexBinary = join(
  vendor,
  readdirSync(vendor)[0],
  'bin',
  process.platform === 'win32' ? 'codex.exe' : 'codex',
);

/** Runs a program as the scratch user. */
export function run(user: Scratch, program: string, args: string[], { cwd = user.home, env = {} } = {}) {
  return new Promise<{ code: number; stdout: string; stderr: string }>((done) => {
    const options = { cwd, env: { ...user.env, ...env }, maxBuffer: 1 << 28 };
    const child = execFile(program, args, options, (_error, stdout, stderr) =>
      done({ code: child.exitCode ?? -1, stdout, stderr }),
    );
    child.stdin.end();
  });
}

export const codex = (user: Scratch, args: string[], options = {}) => run(user, codexBinary, args, options);

export async function codexLoads(user: Scratch, options = {}) {
  return (await codex(user, ['app-server', '--print-startup-config'], options)).code === 0;
}

export async function codexGet(user: Scratch, server: string, options = {}) {
  const { code, stdout, stderr } = await codex(user, ['mcp', 'get', '--json', '--', server], options);
  if (code !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}

/** A private app-server. `request` resolves to the whole reply, so that a test can look at its `error`. */
export async function startAppServer(user: Scratch, { cwd = user.home, env = {}, program = codexBinary } = {}) {
  const child = spawn(program, ['app-server', '--disable', 'plugins'], {
    cwd,
    env: { ...user.env, ...env },
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  const closed = once(child, 'exit');
  const pending = new Map();
  const notifications = [];
  createInterface({ input: child.stdout }).on('line', (line) => {
    const message = JSON.parse(line);
    if (message.method) notifications.push(message);
    else pending.get(message.id)(message);
  });
  const send = (message) => child.stdin.write(`${JSON.stringify(message)}\n`);
  const request = (method: string, params?: object) =>
    new Promise((reply) => {
      const id = pending.size;
      pending.set(id, reply);
      send({ id, method, params });
    });
  await request('initialize', { clientInfo: { name: 'patchbay-tests', version: '0' } });
  send({ method: 'initialized' });
  return {
    request,
    send,
    notifications,
    async close() {
      child.stdin.end();
      await closed;
    },
  };
}
