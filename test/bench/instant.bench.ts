import { setTimeout as sleep } from 'node:timers/promises';
import { startMockModel } from '../support/mock-model.ts';
import type { Scratch } from '../support/scratch.ts';
import { byNpx } from '../support/servers.ts';
import { interleave, type Row } from './measure.ts';
import {
  addedToCall,
  echoing,
  instantUser,
  leave,
  mcporterUsers,
  names,
  openThread,
  serve,
  timeEcho,
  userWith,
} from './sharing-users.ts';

/** In a new Codex in a new folder, from the thread's start until the model's first request names the servers. */
async function addedWait(): Promise<Row> {
  const mock = await startMockModel();
  // Left to itself, Codex goes on after a second without the servers that are not ready.
  const settings = [...mock.args.filter((word) => word !== '-c'), 'mcp_optional_startup_grace_ms = 0'];
  const setup = { model: `${settings.join('\n')}\n` };
  let folders = 0;

  async function timeRequest(user: Scratch, servers: string[]) {
    const thread = await openThread(user, `project-${++folders}`);
    const startedAt = performance.now();
    const { requests } = mock.plan(thread.threadId, []);
    void thread.request('turn/start', { threadId: thread.threadId, input: [{ type: 'text', text: 'Go.' }] });
    while (requests.length === 0) await sleep(1);
    const ms = thread.ms + performance.now() - startedAt;
    const missing = servers.find((name) => !JSON.stringify(requests[0]).includes(`mcp__${name.replace('-', '_')}`));
    if (missing) throw new Error(`The model was not told of ${missing}.`);
    await leave(thread);
    return ms;
  }

  const [instant, none] = [await instantUser(byNpx, setup), userWith(() => ({}), setup)];
  const [stop, mcporter] = [await serve(instant), await mcporterUsers(setup)];
  try {
    const { floor, value, bridge } = await interleave(
      { rounds: 11, warmUps: 2 },
      {
        floor: () => timeRequest(none, []),
        value: () => timeRequest(instant, names),
        bridge: () => timeRequest(mcporter.perServer, names),
      },
    );
    return {
      name: 'Instant: added wait, new folder',
      unit: 'ms',
      value: value - floor,
      floor: bridge - floor,
      floorName: `mcporter ${mcporter.version}, HTTP`,
      target: 0.5,
    };
  } finally {
    mock.close();
    await Promise.all([stop(), mcporter.stop()]);
  }
}

/** A later thread of one Codex starts an optional server at its first call, and so gives the server's own start. */
async function firstCall(user: Scratch): Promise<Row> {
  const users = [user, userWith(echoing)];
  const codexes = await Promise.all(users.map((one) => openThread(one)));
  await Promise.all(codexes.map(timeEcho));
  const [value, floor] = codexes.map(({ request }, index) => async () => {
    const { result } = await request('thread/start', { cwd: users[index].home, ephemeral: true });
    return timeEcho({ request, threadId: result.thread.id });
  });
  const medians = await interleave({ rounds: 7 }, { value, floor });
  await Promise.all(codexes.map(leave));
  return { name: 'Instant: first call', unit: 'ms', ...medians, floorName: 'the server’s own start', target: 1.1 };
}

export async function measure(): Promise<Row[]> {
  const wait = await addedWait();
  const user = await instantUser(echoing);
  const stop = await serve(user);
  try {
    return [wait, await firstCall(user), await addedToCall('Instant: added to a later call', user)];
  } finally {
    await stop();
  }
}
