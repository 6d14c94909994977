import { expect, test } from 'vitest';
import { openApp, patchbay } from '../support/app.ts';
import { toml } from '../support/layers.ts';
import { toolSearch } from '../support/mock-model.ts';
import { scratch } from '../support/scratch.ts';
import { realServers, serversToml } from '../support/servers.ts';
import { offering, tool } from './context-servers.ts';
import { lineOf, lookedUp, lookUp, toolsOf, useCodex } from './model/oracle.ts';

const codex = useCodex();
const namespaceOf = (server: string) => `mcp__${server.replaceAll('-', '_')}`;
const tokensOf = (value) => Buffer.byteLength(typeof value === 'string' ? value : JSON.stringify(value)) / 4;

test('the figures for six real servers are within 5% of what Codex sends, on each of its routes', async () => {
  const { user } = codex;
  const mcp_servers = realServers(user.home);
  const names = Object.keys(mcp_servers);
  user.write(user.configFile, toml({ mcp_servers }));
  const { json: checked } = await patchbay(user, ['check', '--json']);
  const everyTool = checked.servers.flatMap(({ tools }) => tools.map(({ name }) => name)).join(' ');
  const routes = [
    { config: {}, calls: names.map((name) => lookUp(namespaceOf(name))) },
    { config: { model: 'gpt-5.5' }, calls: [toolSearch(everyTool)] },
    { config: { model: 'unknown' }, calls: [] },
  ];

  for (const { config, calls } of routes) {
    const { requests, outputs } = await (await codex.open({ ...config, mcp_servers })).turn(calls);
    const { json } = await patchbay(user, ['context', '--json']);
    expect(json.model).toBe(requests[0].model);
    for (const [index, server] of names.entries()) {
      const named = ({ name }) => name === namespaceOf(server);
      const line = lineOf(requests[0], namespaceOf(server));
      const sent = {
        upFront: tokensOf(line ? `${line}\n` : toolsOf(requests[0]).find(named)),
        whenLoaded: line ? tokensOf(config.model ? outputs[0].tools.find(named) : lookedUp(outputs[index])) : 0,
      };
      const { cost } = json.servers.find(({ name }) => name === server);
      for (const [part, tokens] of Object.entries(sent)) {
        const where = `${server} ${part} on ${json.model}`;
        expect(Math.abs(cost[part] - Math.ceil(tokens)), where).toBeLessThanOrEqual(0.05 * tokens);
      }
    }
  }
});

test('the overview ranks, follows switches and catalogues, and names duplicates and what it cannot count', async () => {
  const user = scratch();
  const long = tool('long', { description: 'word '.repeat(400) });
  user.write(
    user.configFile,
    serversToml({
      a: offering(user, 'a', [tool('search')]),
      b: offering(user, 'b', [tool('search'), long]),
      never: { command: 'never', enabled: false },
    }),
  );
  const app = openApp(user);
  await app.ok('servers.check');
  const first = await app.ok('context.overview');
  expect(first.servers.map(({ name }) => name)).toEqual(['b', 'a', 'never']);
  expect(first.servers[2].cost).toBeNull();
  expect(first.overlaps).toEqual([{ servers: ['a', 'b'], tools: ['search'] }]);
  expect((await app.ok('context.tools', { server: 'b' })).map(({ name }) => name)).toEqual(['long', 'search']);
  const { stdout } = await patchbay(user, ['context']);
  expect(stdout).toMatch(/^b +on +\d+ +\d+ +░{30}$/m);
  expect(stdout).toContain('Offered by a, b: search');
  expect(stdout).toContain('not counted: never');

  await app.ok('tools.switch', { server: 'b', tool: 'search', enabled: false });
  const second = await app.ok('context.overview');
  expect(second.overlaps).toEqual([]);
  expect(second.total.whenLoaded).toBeLessThan(first.total.whenLoaded);

  offering(user, 'a', [tool('search'), long]);
  await app.ok('servers.check', { names: ['a'] });
  await app.ok('servers.switch', { server: 'b', enabled: false });
  const third = await app.ok('context.overview');
  expect(third.servers[0]).toEqual({ name: 'a', enabled: true, cost: third.total });
  expect(third.overlaps).toEqual([]);
  expect((await app.refused('context.tools', { server: 'never' })).code).toBe('no-catalogue');
});
