// The floor of `check`: starts the servers in its argument in parallel and lists their tools, with no library.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

async function listTools({ command, args }) {
  const child = spawn(command, args, { stdio: ['pipe', 'pipe', 'ignore'] });
  const send = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
  const params = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'bare', version: '1' } };
  send({ id: 1, method: 'initialize', params });
  for await (const line of createInterface({ input: child.stdout })) {
    const { id, result } = JSON.parse(line);
    if (id === 1) {
      send({ method: 'notifications/initialized' });
      send({ id: 2, method: 'tools/list' });
    } else if (id === 2) {
      child.kill();
      return result.tools.length;
    }
  }
  throw new Error(`${args[0]} listed no tools`);
}

console.log(await Promise.all(JSON.parse(process.argv[2]).map(listTools)));
