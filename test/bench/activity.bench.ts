import { execFileSync } from 'node:child_process';
import { appendFileSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createApp } from '../../electron/core/app.ts';
import { callLine, daysAgo, outputLine, turnLine, writeThread } from '../core/activity/recorded.ts';
import { interleave, type Row } from './measure.ts';
import { recentNode } from './peers.ts';
import { cli, program, serverName, timeRun, userWithServers } from './users.ts';

const prose = readFileSync(join(import.meta.dirname, '../../docs/contributing/codex.md'), 'utf8').repeat(8);
/** The sizes of a turn's other records, such as messages, reasoning and the output of commands. */
const OTHER_SIZES = [200, 300, 300, 500, 600, 900, 1500, 2500, 4000, 12_000];
const RESULT_SIZES = [200, 800, 2000, 4000, 13_000];

type Shape = { name: string; files: number; fileBytes: number; calls: number };

function generate(user, { files, fileBytes, calls }: Shape) {
  const others = OTHER_SIZES.map((size, index) => {
    const line = outputLine('call_shell', daysAgo(1), prose.slice(0, size));
    return index % 3 ? line.replace('function_call_output', 'message') : line;
  }).join('');
  return Array.from({ length: files }, (_, file) => {
    const at = daysAgo((365 * (files - file)) / files);
    const cwd = join(user.home, 'work', String(file % 100));
    const made = Array.from({ length: calls }, (_, index) => {
      const [id, text] = [`call_${file}_${index}`, prose.slice(0, RESULT_SIZES[index % RESULT_SIZES.length])];
      return (
        turnLine(cwd, at) +
        callLine(serverName(file % 20), `tool_${index % 15}`, { id, at, text }) +
        outputLine(id, at, text)
      );
    }).join('');
    const filling = others.repeat(Math.max(0, Math.round((fileBytes - made.length - 20_000) / others.length)));
    return writeThread(user, [made, filling], { at, cwd, base_instructions: { text: prose.slice(0, 20_000) } });
  });
}

/** From a new call's record to the figures that the page asks for. */
async function timeInApp(user, addCall: () => void) {
  const app = createApp({ env: user.env });
  const { updated } = await interleave(
    { rounds: 5 },
    {
      async updated() {
        addCall();
        const startedAt = performance.now();
        while ((await app.call('activity.catchUp', {})).value.progress !== null);
        await app.call('activity.report', { since: daysAgo(30) });
        return performance.now() - startedAt;
      },
    },
  );
  await app.dispose();
  return updated;
}

async function rowsFor(shape: Shape, hasTargets: boolean): Promise<Row[]> {
  const user = userWithServers(20, 15);
  const files = generate(user, shape);
  const probeFile = join(user.root, 'probe.json');
  const activity = () =>
    timeRun(user, [recentNode, '-r', program('load-probe.cjs'), cli, 'activity'], { PROBE_FILE: probeFile });
  const { grep, first } = await interleave(
    { rounds: 3, warmUps: 0 },
    {
      grep: () => timeRun(user, ['grep', '-rc', 'McpToolCall', join(user.codexHome, 'sessions')]),
      first() {
        rmSync(join(user.env.PATCHBAY_HOME, 'activity'), { recursive: true, force: true });
        return activity();
      },
    },
  );
  const { mebibytes, stallMs } = JSON.parse(user.read(probeFile));
  const { later, node } = await interleave(
    { rounds: 5 },
    {
      node: () => timeRun(user, [recentNode, '-e', '0']),
      later() {
        appendFileSync(files.at(-1), callLine(serverName(0), 'tool_0'));
        return timeRun(user, [recentNode, cli, 'activity']);
      },
    },
  );
  const inApp = await timeInApp(user, () => appendFileSync(files.at(-1), callLine(serverName(0), 'tool_0')));
  const counted = execFileSync(recentNode, [cli, 'activity', '--since', 'all', '--json'], {
    cwd: user.home,
    env: user.env,
  });
  if (JSON.parse(counted).totals.calls !== shape.files * shape.calls + 12) throw new Error('Calls were miscounted.');
  user.remove();
  const row = (name: string, value: number, unit: string, floor: number, floorName = 'budget', target = 1) => ({
    name: `\`activity\`, ${shape.name}: ${name}`,
    ...{ value, unit, floor, floorName, target: hasTargets ? target : Infinity },
  });
  return [
    row('first reading', first, 'ms', grep, '`grep -c`', 2),
    row('its memory', mebibytes, 'MiB', 150),
    row('its longest stall', stallMs, 'ms', 100),
    row('later, with one new call, in a running core', inApp, 'ms', 200),
    row('later, with one new call, as a new command, over `node -e 0`', later - node, 'ms', 200),
  ];
}

export async function measure(): Promise<Row[]> {
  return [
    ...(await rowsFor({ name: '2 GB with 25,000 calls', files: 5000, fileBytes: 400_000, calls: 5 }, true)),
    ...(await rowsFor({ name: 'dense, 500 MB with 50,000 calls', files: 500, fileBytes: 0, calls: 100 }, false)),
  ];
}
