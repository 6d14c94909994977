import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { stringify } from 'smol-toml';

const root = fileURLToPath(new URL('../..', import.meta.url));

export const stdioFixture = join(root, 'test/fixtures/servers/stdio.js');

/** The settings that run the fixture server. Its behaviours are listed in the fixture. */
export const fixture = (...args: (string | number)[]) => ({
  command: process.execPath,
  args: [stdioFixture, ...args.map(String)],
});

/** For the top of a config. Without it, a loaded machine earns any optional server the warning that it starts late. */
export const PATIENT = 'mcp_optional_startup_grace_ms = 0\n\n';

/** A config with these servers, given as settings by name. */
export const serversToml = (servers: Record<string, object>) => `${stringify({ mcp_servers: servers })}\n`;

/** The table of one fixture server: `fixtureToml('broken', ['exit'], { required: true })`. */
export const fixtureToml = (name: string, args: (string | number)[] = [], settings: object = {}) =>
  serversToml({ [name]: { ...fixture(...args), ...settings } });

function installed(name: string, ...args: string[]) {
  const folder = join(root, 'node_modules', name);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return { command: process.execPath, args: [join(folder, Object.values<string>(bin)[0]), ...args] };
}

/** Six real servers that list their tools offline. The file server is given `folder`. */
export const realServers = (folder: string) => ({
  everything: installed('@modelcontextprotocol/server-everything'),
  filesystem: installed('@modelcontextprotocol/server-filesystem', folder),
  memory: installed('@modelcontextprotocol/server-memory'),
  'sequential-thinking': installed('@modelcontextprotocol/server-sequential-thinking'),
  playwright: installed('@playwright/mcp'),
  context7: installed('@upstash/context7-mcp'),
});

export const realServersToml = (folder: string) => serversToml(realServers(folder));

/** `npx` at its quickest: it finds each program installed, and so asks no registry and reads no package tree. */
export function byNpx(folder: string) {
  const entries = Object.entries(realServers(folder)).map(
    ([
      name,
      {
        args: [script, ...args],
      },
    ]) => {
      const [installedAt] = /.*node_modules\/@[^/]+\/[^/]+/.exec(script);
      const [program] = Object.keys(JSON.parse(readFileSync(join(installedAt, 'package.json'), 'utf8')).bin);
      return [name, { command: 'npx', args: ['--offline', '--no-update-notifier', '-y', program, ...args] }];
    },
  );
  return Object.fromEntries(entries);
}
