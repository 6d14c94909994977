import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { startAppServer } from '../../support/codex.ts';
import type { Scratch } from '../../support/scratch.ts';
import { serversToml } from '../../support/servers.ts';
import { NO_MODEL } from '../launcher/no-model.ts';

const SERVER_TEXT = readFileSync(join(import.meta.dirname, '../../fixtures/sandbox/server.cjs'), 'utf8');

/** The fixture, installed in the user's home folder as a real server would be. */
export const reaching = (user: Scratch, args: string[] = [], settings = {}) => ({
  command: 'node',
  args: [user.write('tools/reaching/server.cjs', SERVER_TEXT), ...args],
  ...settings,
});

export function configure(user: Scratch, servers: Record<string, object>, more = '') {
  user.write(user.configFile, NO_MODEL + serversToml(servers) + more);
  return user.read();
}

/** The address of a web server that always gives one answer. */
export async function site(host: string, answer = host) {
  const server = createServer((_request, response) => response.end(answer)).listen(0, host);
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return `http://${host}:${(server.address() as AddressInfo).port}/`;
}

/** A thread of the real Codex. A call gives the result's text, or `DENIED` with the error. */
export async function threadIn(user: Scratch, cwd = user.home, options = {}) {
  const codex = await startAppServer(user, options);
  onTestFinished(codex.close);
  async function open(folder: string) {
    const { result: started, error } = await codex.request('thread/start', { cwd: folder, ephemeral: true });
    if (error) throw new Error(error.message);
    return async (server: string, tool: string, given = {}) => {
      const params = { threadId: started.thread.id, server, tool, arguments: given };
      const { result, error } = await codex.request('mcpServer/tool/call', params);
      if (error) throw new Error(error.message);
      return (result.isError ? 'DENIED ' : '') + result.content[0].text;
    };
  }
  return { call: await open(cwd), open, close: codex.close };
}
