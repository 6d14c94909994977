import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { expect } from 'vitest';
import { openApp } from '../../support/app.ts';
import { codex, codexBinary } from '../../support/codex.ts';
import { startKeychain } from '../../support/keychain.ts';
import { browse, startProvider } from '../../support/provider.ts';
import { type Scratch, scratch } from '../../support/scratch.ts';
import { serversToml } from '../../support/servers.ts';

/** A user with a provider and its server `docs`. `top` goes above the servers in the config. */
export async function setUp({
  top = '',
  settings = {},
  keychain: hasKeychain = true,
  registration = undefined,
  env = {},
} = {}) {
  const provider = await startProvider({ registration });
  const user = scratch(`${top}\n${serversToml({ docs: { url: provider.url, ...settings } })}`);
  const keychain = hasKeychain && (await startKeychain(user));
  const app = openApp(user, { env });
  /** Goes on with another config, as the next run of the CLI would. */
  function configure(config: string) {
    user.write(user.configFile, config);
    Object.assign(app, openApp(user, { env }));
  }
  async function signIn(wishes = {}, server = 'docs') {
    await browse((await app.ok('sign-in.begin', { server, ...wishes })).link);
    return app.ok('sign-in.wait', { server });
  }
  const status = (server = 'docs') => app.ok('sign-in.status', { server, thorough: true });
  return { provider, user, keychain, app, signIn, status, configure };
}

/** `codex mcp login`, with the browser step done. */
export async function signInWithCodex(user: Scratch, server = 'docs') {
  const child = spawn(codexBinary, ['mcp', 'login', '--disable', 'plugins', server], {
    cwd: user.home,
    env: { ...user.env, BROWSER: '/bin/true' },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  createInterface({ input: child.stdout }).on('line', (line) => line.startsWith('http') && browse(line));
  const [code] = await once(child, 'close');
  if (code !== 0) throw new Error(`codex mcp login exited with ${code}`);
}

/** Takes the system browser's place for a program that is given `env`. */
export function fakeBrowser(user: Scratch) {
  const links = user.write('links', '');
  const program = user.write('browser/xdg-open', `#!/bin/sh\necho "$1" > ${links}\n`, 0o755);
  async function nextLink() {
    await expect.poll(() => user.read(links)).toContain('\n');
    const link = user.read(links).trim();
    user.write(links, '');
    return link;
  }
  return { env: { PATH: `${dirname(program)}:${user.env.PATH}` }, nextLink, finish: () => nextLink().then(browse) };
}

/** What `codex mcp list` says of each server's sign-in. */
export async function codexAuth(user: Scratch, options = {}) {
  const { stdout } = await codex(user, ['mcp', 'list', '--json', '--disable', 'plugins'], options);
  return Object.fromEntries(JSON.parse(stdout).map(({ name, auth_status }) => [name, auth_status]));
}

/** The files under `folder` that hold any of the tokens. */
export function filesHolding(tokens: string[], folder: string) {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .filter((file) => tokens.some((token) => readFileSync(file).includes(token)));
}
