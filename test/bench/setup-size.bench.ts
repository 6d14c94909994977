import { stringify } from 'smol-toml';
import { project, trusting } from '../support/layers.ts';
import { interleave, type Row } from './measure.ts';
import { benchUser, cli, serverName, timeNode } from './users.ts';

const times = <T>(count: number, make: (index: number) => T) =>
  Array.from({ length: count }, (_, index) => make(index));
const servers = (count: number, entry: object) =>
  Object.fromEntries(times(count, (index) => [serverName(index), entry]));

/** `scale` times a usual set-up: 20 servers, 100 projects, 2 profiles and 50 skills, and 10 servers to import. */
function userAt(scale: number) {
  const user = benchUser('');
  const folders = times(100 * scale, (index) => {
    for (const folder of ['src/parts', 'test', 'docs']) user.write(`work/${index}/${folder}/file`, '');
    const override = `[mcp_servers.${serverName(index % (20 * scale))}]\ntool_timeout_sec = 60\n`;
    return project(user, `work/${index}`, override).folder;
  });
  const defined = servers(20 * scale, { command: 'node', args: ['server.js'] });
  user.write(user.configFile, `${stringify({ mcp_servers: defined })}\n${trusting(...folders)}`);
  const switched = stringify({ mcp_servers: servers(20 * scale, { enabled: false }) });
  times(2 * scale, (index) => user.write(`.codex/profile-${index}.config.toml`, switched));
  times(50 * scale, (index) =>
    user.write(`.agents/skills/${index}/SKILL.md`, `---\nname: s${index}\ndescription: d\n---\n`),
  );
  const imported = times(10 * scale, (index) => [`new-${index}`, { command: 'node', args: [`${index}.js`] }]);
  user.write('mcp.json', JSON.stringify({ mcpServers: Object.fromEntries(imported) }));
  return user;
}

const COMMANDS = {
  add: ['add', 'new', '--yes', '--', 'node', 'new.js'],
  import: ['import', 'mcp.json', '--yes'],
  rename: ['rename', serverName(0), 'new', '--yes'],
  remove: ['remove', serverName(0), '--yes'],
};

export async function measure(): Promise<Row[]> {
  const [usual, large] = [userAt(1), userAt(10)];
  const rows: Row[] = [];
  async function compare(name: string, words: string[], timed: 'edit' | 'undo') {
    const probe = (user) => async () => {
      const edit = await timeNode(user, cli, ...words);
      return { edit, undo: await timeNode(user, cli, 'undo') }[timed];
    };
    const { floor, value } = await interleave({ rounds: 3 }, { floor: probe(usual), value: probe(large) });
    rows.push({
      name: `\`${name}\`, ten times a usual set-up`,
      unit: 'ms',
      value,
      floor,
      floorName: 'usual',
      target: 12,
    });
  }
  for (const [name, words] of Object.entries(COMMANDS)) await compare(name, words, 'edit');
  await compare('undo', COMMANDS.remove, 'undo');
  return rows;
}
