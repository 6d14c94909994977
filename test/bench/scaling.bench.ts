import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { loadConfig } from '../../electron/core/config/load.ts';
import { sourceOf } from '../../electron/core/config/source.ts';
import { diffLines } from '../../electron/core/config/toml/diff.ts';
import { maskToml } from '../../electron/core/config/toml/mask.ts';
import { applyEdits } from '../../electron/core/config/toml/splice.ts';
import { applySafeFixes } from '../../electron/core/features/doctor/safe-fixes.ts';
import { interleave, type Row } from './measure.ts';
import { benchUser, serverName } from './users.ts';

/** With fewer, fixed costs would hide a square. */
const SERVERS = 100;
/** Ten times, and room for the garbage collector and the processor's caches. */
const TARGET = 15;

let texts = 0;

/** No two are the same, so that no cache answers. */
function configOf(servers: number, line = '') {
  const table = (_, index) =>
    `# Server ${index}\n[mcp_servers.${serverName(index)}]\ncommand = "node"\nargs = ["--token", "secret-${index}"]\n${line}\n`;
  return `${Array.from({ length: servers }, table).join('')}# ${texts++}\n`;
}

export async function measure(): Promise<Row[]> {
  const user = benchUser('');
  const view = { codexHome: user.codexHome, systemFolder: user.root };
  const reader = (text) => (file) => sourceOf(file, file === user.configFile ? Buffer.from(text) : null);
  const off = (_, index) => ({ op: 'set', path: ['mcp_servers', serverName(index), 'enabled'], value: false });
  const added = (_, index) => ({
    op: 'set',
    path: ['mcp_servers', `new-${index}`],
    value: { command: 'node', args: [`${index}.js`], env: { LEVEL: 'debug' } },
  });
  const jobs = {
    Read: (servers) => loadConfig(view, reader(configOf(servers))),
    'Edit one': (servers) => applyEdits(configOf(servers), [off(null, 7)]),
    'Edit all': (servers) => applyEdits(configOf(servers), Array.from({ length: servers }, off)),
    'Add as many': (servers) => applyEdits(configOf(servers), Array.from({ length: servers }, added)),
    'Repair all': (servers) => applySafeFixes({ view, read: reader(configOf(servers, 'disabled = true')) }),
    'Diff all': (servers) =>
      diffLines(configOf(servers), configOf(servers, 'enabled = false\n'), { showSecrets: false }),
    Mask: (servers) => maskToml(configOf(servers)),
  };

  async function row(name: string, unit: string, cost: (servers: number) => number): Promise<Row> {
    const probes = { floor: async () => cost(SERVERS), value: async () => cost(10 * SERVERS) };
    const costs = await interleave({ rounds: 11, warmUps: 2 }, probes);
    return {
      name: `${name}, ${10 * SERVERS} servers`,
      unit,
      ...costs,
      floorName: `${SERVERS} servers`,
      target: TARGET,
    };
  }

  const rows: Row[] = [];
  for (const [name, job] of Object.entries(jobs)) {
    rows.push(
      await row(name, 'ms', (servers) => {
        // The small one runs ten times, so that both sides meet as many collections and interruptions.
        const runs = (10 * SERVERS) / servers;
        const startedAt = performance.now();
        for (let run = 0; run < runs; run++) job(servers);
        return (performance.now() - startedAt) / runs;
      }),
    );
  }

  setFlagsFromString('--expose-gc');
  const collectGarbage = runInNewContext('gc');
  function heap() {
    // Pushes large texts out of the parser's cache.
    for (let text = 0; text < 10; text++) jobs.Read(0);
    collectGarbage();
    return process.memoryUsage().heapUsed;
  }
  const memory = await row('Heap of a config', 'kB', (servers) => {
    const before = heap();
    const configs = Array.from({ length: 5 }, () => jobs.Read(servers));
    return (heap() - before) / configs.length / 1000;
  });
  return [...rows, memory];
}
