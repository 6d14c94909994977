// The floor of `call`: starts the server in its first argument and calls the tool in its second, with no library.
// With `stay` as the third, it keeps the server, and prints the time of one call for each line on its stdin.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';

const [{ command, args }, call] = process.argv.slice(2, 4).map((text) => JSON.parse(text));
const child = spawn(command, args, { stdio: ['pipe', 'pipe', 'ignore'] });
const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
const send = (message) => child.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', ...message })}\n`);
let lastId = 0;

async function request(method, params) {
  send({ id: ++lastId, method, params });
  for (;;) {
    const { id, result } = JSON.parse((await lines.next()).value);
    if (id === lastId) return result;
  }
}

const clientInfo = { name: 'bare', version: '1' };
await request('initialize', { protocolVersion: '2025-06-18', capabilities: {}, clientInfo });
send({ method: 'notifications/initialized' });
if (process.argv[4] === 'stay') {
  for await (const _ of createInterface({ input: process.stdin })) {
    const began = performance.now();
    await request('tools/call', call);
    console.log(performance.now() - began);
  }
} else console.log((await request('tools/call', call)).content[0].text);
child.kill();
