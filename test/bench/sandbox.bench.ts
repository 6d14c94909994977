import { patchbay } from '../support/app.ts';
import { byNpx, realServers } from '../support/servers.ts';
import { interleave, type Row } from './measure.ts';
import { leave, openThread, userWith } from './sharing-users.ts';

/** A new Codex waits for its one required server, from the thread's start until that has listed its tools. */
async function start(how: string, serversIn: typeof realServers, target: number): Promise<Row> {
  const sums = { value: 0, floor: 0 };
  for (const name of Object.keys(serversIn(''))) {
    const only = (home: string) => ({ [name]: serversIn(home)[name] });
    const users = [userWith(only, { required: true }), userWith(only, { required: true })];
    const { code, stderr } = await patchbay(users[0], ['sandbox', name, 'on']);
    if (code !== 0) throw new Error(stderr);
    const [value, floor] = users.map((user) => async () => {
      const thread = await openThread(user);
      await leave(thread);
      return thread.ms;
    });
    const medians = await interleave({ rounds: 5 }, { value, floor });
    sums.value += medians.value;
    sums.floor += medians.floor;
  }
  return { name: `Sandbox: six starts by ${how}`, unit: 'ms', ...sums, floorName: 'unconfined', target };
}

/** Started by `node`, a server boots so quickly that Codex's own sandbox, with no rule of ours, uses up the margin. */
export async function measure(): Promise<Row[]> {
  return [await start('npx', byNpx, 1.15), await start('node', realServers, Infinity)];
}
