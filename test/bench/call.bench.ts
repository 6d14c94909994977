import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { run } from '../support/codex.ts';
import { openApp } from '../support/desktop.ts';
import type { Scratch } from '../support/scratch.ts';
import { realServers, serversToml } from '../support/servers.ts';
import { interleave, type Row } from './measure.ts';
import { peer, peerPath, recentNode } from './peers.ts';
import { benchUser, cli, program } from './users.ts';

const args = { message: 'hello' };
const { everything } = realServers('');
const bare = [program('bare-call.mjs'), JSON.stringify(everything), JSON.stringify({ name: 'echo', arguments: args })];

/** A run that does not print the tool's answer is no measurement. */
async function timeCall(user: Scratch, words: string[], env = {}) {
  const startedAt = performance.now();
  const { stdout, stderr } = await run(user, recentNode, words, { env });
  if (!stdout.includes('Echo: hello')) throw new Error(`${words.join(' ')} did not call the tool:\n${stdout}${stderr}`);
  return performance.now() - startedAt;
}

async function cold(user: Scratch): Promise<Row[]> {
  const [mcporter, inspector] = [peer('mcporter'), peer('inspector')];
  const config = ['--config', user.write('peers.json', JSON.stringify({ mcpServers: { everything }, imports: [] }))];
  const timePeer = (...words: string[]) => timeCall(user, words, { PATH: peerPath });
  const echo = ['--method', 'tools/call', '--tool-name', 'echo', '--tool-arg', 'message=hello'];
  const call = [cli, 'call', 'everything', 'echo', '--args', JSON.stringify(args)];
  const value = () => timeCall(user, call);
  const near = await interleave({ rounds: 41 }, { value, floor: () => timeCall(user, bare) });
  const far = await interleave(
    { rounds: 7 },
    {
      value,
      mcporter: () => timePeer(mcporter.script, ...config, 'call', 'everything.echo', 'message=hello'),
      inspector: () => timePeer(inspector.script, '--cli', ...config, '--server', 'everything', ...echo),
    },
  );
  const row = { name: 'Cold `call`', unit: 'ms', value: far.value };
  return [
    { ...row, ...near, floorName: 'bare script', target: 1.2 },
    { ...row, floor: far.mcporter, floorName: `mcporter ${mcporter.version}`, target: 1 },
    { ...row, floor: far.inspector, floorName: `Inspector CLI ${inspector.version}`, target: 1 },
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
  const user = benchUser(serversToml({ everything }));
  return [...(await cold(user)), await warm(user)];
}
