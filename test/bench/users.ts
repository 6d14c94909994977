import { join } from 'node:path';
import { codexBinary, run } from '../support/codex.ts';
import { createScratch, type Scratch } from '../support/scratch.ts';

export const program = (name: string) => join(import.meta.dirname, 'programs', name);
export const cli = join(import.meta.dirname, '../../dist/node/patchbay.cjs');

/** A scratch user who is removed when the benchmark ends. */
export function benchUser(config: string) {
  const user = createScratch(config);
  user.env.PATCHBAY_CODEX = codexBinary;
  process.once('exit', user.remove);
  return user;
}

export const serverName = (index: number) => `server-${String(index).padStart(3, '0')}`;

export function userWithServers(servers: number, tools: number) {
  const args = JSON.stringify([program('catalogue-server.mjs'), String(tools)]);
  const table = (_, index: number) =>
    `# Server number ${index}\n[mcp_servers.${serverName(index)}]\ncommand = "node"\nargs = ${args}\n`;
  return benchUser(Array.from({ length: servers }, table).join('\n'));
}

/** The milliseconds that a run of Node takes. A run that fails is no measurement. */
export async function timeNode(user: Scratch, ...args: string[]) {
  const startedAt = performance.now();
  const { code, stdout, stderr } = await run(user, process.execPath, args);
  if (code !== 0) throw new Error(`node ${args.join(' ')} exited with ${code}:\n${stdout}${stderr}`);
  return performance.now() - startedAt;
}
