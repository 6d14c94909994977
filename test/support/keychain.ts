import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { promisify } from 'node:util';
import { expect, onTestFinished } from 'vitest';
import { BUS_CONFIG } from '../../build/display.ts';
import type { Scratch } from './scratch.ts';

const SECRETS = 'org.freedesktop.secrets';

function start(program: string, args: string[], env: object) {
  const child = spawn(program, args, { env, stdio: ['pipe', 'pipe', 'ignore'] });
  const exited = once(child, 'exit');
  onTestFinished(async () => {
    child.kill();
    await exited;
  });
  return child;
}

/** Gives the user a session bus on which nothing starts by itself, so there is no keychain and no unlock prompt. */
export async function startBus(user: Scratch) {
  const bus = start('dbus-daemon', [BUS_CONFIG, '--print-address'], user.env);
  user.env.DBUS_SESSION_BUS_ADDRESS = String(await once(bus.stdout, 'data')).trim();
}

/** Gives the user a real, unlocked Secret Service, on the bus that the user has or on a new one. */
export async function startKeychain(user: Scratch) {
  if (!user.env.DBUS_SESSION_BUS_ADDRESS) await startBus(user);
  const run = async (program: string, ...args: string[]) =>
    (await promisify(execFile)(program, args, { env: user.env, cwd: import.meta.dirname })).stdout;
  const service = ['--session', '-d', SECRETS, '-o', '/org/freedesktop/secrets', '-m'];
  const ask = (method: string, argument: string) =>
    run('gdbus', 'call', ...service, `org.freedesktop.Secret.Service.${method}`, argument);

  start('gnome-keyring-daemon', ['--foreground', '--unlock', '--components=secrets'], user.env).stdin.end('password');
  await run('gdbus', 'wait', '--session', '--timeout', '30', SECRETS);
  return {
    lock: () => ask('Lock', "[objectpath '/org/freedesktop/secrets/collection/login']"),
    /** How many sign-ins it holds, locked or not. */
    count: async () => (await ask('SearchItems', "{'service': 'Codex MCP Credentials'}")).split('/login/').length - 1,
    /** Gives a function that returns all that it has been asked since. */
    async watch() {
      let asked = '';
      start('dbus-monitor', ["type='method_call'"], user.env).stdout.on('data', (chunk) => {
        asked += chunk;
      });
      await expect.poll(() => asked).toContain('NameLost');
      return () => asked;
    },
    /** Replaces the text of a sign-in's item. */
    write: (key: string, text: string) =>
      run(
        process.execPath,
        '--eval',
        `new (require('@napi-rs/keyring').Entry)('Codex MCP Credentials', process.argv[1]).setPassword(process.argv[2])`,
        key,
        text,
      ),
  };
}
