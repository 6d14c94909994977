import { join } from 'node:path';
import { codexBinary, run } from '../support/codex.ts';
import { plugin, project, trusting } from '../support/layers.ts';
import { createScratch, type Scratch } from '../support/scratch.ts';
import { recentNode } from './peers.ts';

export const program = (name: string) => join(import.meta.dirname, 'programs', name);
export const cli = join(import.meta.dirname, '../../dist/node/patchbay.cjs');

const users: Scratch[] = [];
process.once('exit', () => {
  for (const user of users) user.remove();
});

/** A scratch user who is removed when the benchmark ends. */
export function benchUser(config: string) {
  const user = createScratch(config);
  user.env.PATCHBAY_CODEX = codexBinary;
  users.push(user);
  return user;
}

export const serverName = (index: number) => `server-${String(index).padStart(3, '0')}`;

/** What a long-time user's Codex holds besides servers: 100 known projects and 20 plugins, each with a server that is off. */
function surroundings(user: Scratch) {
  const override = `[mcp_servers.${serverName(0)}]\ntool_timeout_sec = 60\n`;
  const projects = Array.from({ length: 100 }, (_, index) =>
    project(user, `work/${index}`, index % 4 ? undefined : override),
  );
  const plugins = Array.from({ length: 20 }, (_, index) =>
    plugin(user, `plugin-${index}`, { [`with-plugin-${index}`]: { command: 'node', enabled: false } }),
  );
  return [
    trusting(...projects.map(({ folder }) => folder)),
    ...plugins.map((id) => `[plugins."${id}"]\nenabled = true\n`),
  ];
}

export function userWithServers(servers: number, tools: number) {
  const args = JSON.stringify([program('catalogue-server.mjs'), String(tools)]);
  const table = (_, index: number) =>
    `# Server number ${index}\n[mcp_servers.${serverName(index)}]\ncommand = "node"\nargs = ${args}\n`;
  const user = benchUser('');
  user.write(user.configFile, [...Array.from({ length: servers }, table), ...surroundings(user)].join('\n'));
  return user;
}

/** The milliseconds that a run of a program takes. A run that fails is no measurement. */
export async function timeRun(user: Scratch, [command, ...args]: string[], env = {}) {
  const startedAt = performance.now();
  const { code, stdout, stderr } = await run(user, command, args, { env });
  if (code !== 0) throw new Error(`${command} ${args.join(' ')} exited with ${code}:\n${stdout}${stderr}`);
  return performance.now() - startedAt;
}

export const timeNode = (user: Scratch, ...args: string[]) => timeRun(user, [recentNode, ...args]);
