import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { run } from '../support/codex.ts';
import { openApp } from '../support/desktop.ts';
import type { Scratch } from '../support/scratch.ts';
import { realServers, serversToml } from '../support/servers.ts';
import { interleave, type Row } from './measure.ts';
import { peer, peerPath, recentNode } from './peers.ts';
import { benchUser, cli, program } from './users.ts';

const { everything, memory } = realServers('');

type Call = { server: string; tool: string; args: Record<string, string>; answer: string };

const echo: Call = { server: 'everything', tool: 'echo', args: { message: 'hello' }, answer: 'Echo: hello' };
/**
 * `server-everything` asks a client that offers roots for them after 350 ms, and waits for the answer even once its
 * stdin is closed. Inspector offers roots, and gives a server 2 s to exit. This server exits at once.
 */
const search: Call = { server: 'memory', tool: 'search_nodes', args: { query: 'hello' }, answer: 'entities' };

const bare = [
  program('bare-call.mjs'),
  JSON.stringify(everything),
  JSON.stringify({ name: 'echo', arguments: echo.args }),
];

/** A run that does not print the tool's answer is no measurement. */
async function timeCall(user: Scratch, { answer }: Call, words: string[], env = {}) {
  const startedAt = performance.now();
  const { stdout, stderr } = await run(user, recentNode, words, { env });
  if (!stdout.includes(answer)) throw new Error(`${words.join(' ')} did not call the tool:\n${stdout}${stderr}`);
  return performance.now() - startedAt;
}

const timeOwn = (user: Scratch, call: Call) =>
  timeCall(user, call, [cli, 'call', call.server, call.tool, '--args', JSON.stringify(call.args)]);

async function againstFloor(user: Scratch): Promise<Row> {
  const medians = await interleave(
    { rounds: 101 },
    { value: () => timeOwn(user, echo), floor: () => timeCall(user, echo, bare) },
  );
  return { name: 'Cold `call`', unit: 'ms', ...medians, floorName: 'bare script', target: 1.2 };
}

async function againstPeers(user: Scratch, call: Call, name: string): Promise<Row[]> {
  const [mcporter, inspector] = [peer('mcporter'), peer('inspector')];
  const file = user.write('peers.json', JSON.stringify({ mcpServers: { everything, memory }, imports: [] }));
  const timePeer = (...words: string[]) => timeCall(user, call, words, { PATH: peerPath });
  const pairs = Object.entries(call.args).map((pair) => pair.join('='));
  const order = ['--server', call.server, '--method', 'tools/call', '--tool-name', call.tool, '--tool-arg', ...pairs];
  const medians = await interleave(
    { rounds: 7 },
    {
      value: () => timeOwn(user, call),
      mcporter: () => timePeer(mcporter.script, '--config', file, 'call', `${call.server}.${call.tool}`, ...pairs),
      inspector: () => timePeer(inspector.script, '--cli', '--config', file, ...order),
    },
  );
  const row = { name, unit: 'ms', value: medians.value, target: 1 };
  return [
    { ...row, floor: medians.mcporter, floorName: `mcporter ${mcporter.version}` },
    { ...row, floor: medians.inspector, floorName: `Inspector CLI ${inspector.version}` },
  ];
}

/** In the page: from the request until the report and the result's text are in. Each call has new arguments to remember. */
const timeInPage = `(async () => {
  const began = performance.now();
  const order = { kind: 'tool', name: 'echo', args: { message: 'hello ' + Math.round(began) } };
  await patchbay.call('test-calls.run', { run: 'timed', server: 'everything', order });
  const { value } = await patchbay.call('test-calls.piece', { run: 'timed', part: 0, page: 0 });
  if (!value.text.startsWith('Echo: hello')) throw new Error(value.text);
  return performance.now() - began;
})()`;

async function warm(user: Scratch): Promise<Row> {
  const { app, page } = await openApp(user);
  const script = spawn(process.execPath, [...bare, 'stay'], { stdio: ['pipe', 'pipe', 'inherit'] });
  const times = createInterface({ input: script.stdout })[Symbol.asyncIterator]();
  try {
    const { value, floor } = await interleave(
      { rounds: 51, warmUps: 3 },
      {
        value: () => page.evaluate<number>(timeInPage),
        async floor() {
          script.stdin.write('\n');
          return Number((await times.next()).value);
        },
      },
    );
    const name = 'Added to a call on a running server';
    return { name, unit: 'ms', value: value - floor, floor: 10, floorName: 'budget', target: 1 };
  } finally {
    script.stdin.end();
    await app.close();
  }
}

export async function measure(): Promise<Row[]> {
  const user = benchUser(serversToml({ everything, memory }));
  return [
    await againstFloor(user),
    ...(await againstPeers(user, search, 'Cold `call`, a server that exits promptly')),
    ...(await againstPeers(user, echo, 'Cold `call`, a server that lingers')),
    await warm(user),
  ];
}
