import { expect } from 'vitest';
import { serverCost } from '../../../electron/core/codex/model/definitions.ts';
import { tokensIn } from '../../../electron/core/codex/model/tokens.ts';
import { toolSearch } from '../../support/mock-model.ts';
import { realServers } from '../../support/servers.ts';
import { test } from '../servers/supervise.ts';
import { lineOf, lookedUp, lookUp, sectionOf, toolsOf, useCodex } from './oracle.ts';

const codex = useCodex();
const namespaceOf = (server: string) => `mcp__${server.replaceAll('-', '_')}`;
const sizeOf = (value) => (value ? tokensIn(typeof value === 'string' ? value : JSON.stringify(value)) : 0);

const ROUTES = [
  [{}, {}],
  [{}, { omit_tools_from: ['code_mode'] }],
  [{}, { omit_tools_from: ['deferred'] }],
  [{ model: 'gpt-5.5' }, {}],
  [{ model: 'gpt-5.5', features: { code_mode: true } }, {}],
  [{ model: 'unknown' }, {}],
  [{ model: 'unknown' }, { disabled_tools: ['echo', 'read_file', 'browser_click'] }],
  [{ model: 'unknown', features: { code_mode: true } }, {}],
];

test('the cost of six real servers is what Codex sends, on every route', async ({ harness }) => {
  const servers = realServers(codex.user.home);
  const names = Object.keys(servers);
  const supervisor = harness.supervise(servers);
  await Promise.all(names.map(supervisor.check));
  const catalogues = names.map((name) => supervisor.catalogue(name));
  const everyTool = catalogues.flatMap(({ tools }) => tools.map(({ name }) => name)).join(' ');

  for (const [config, own] of ROUTES) {
    const mcp_servers = Object.fromEntries(names.map((name) => [name, { ...servers[name], ...own }]));
    const { turn, policy } = await codex.open({ ...config, mcp_servers });
    const isScript = policy.scripts === 'always';
    const search = policy.defers ? [toolSearch(everyTool)] : [];
    const { requests, outputs } = await turn(isScript ? names.map((name) => lookUp(namespaceOf(name))) : search);

    for (const [index, server] of names.entries()) {
      const namespace = namespaceOf(server);
      const named = ({ name }) => name === namespace;
      const line = lineOf(requests[0], namespace);
      const upFront = sizeOf(
        line ? `${line}\n` : (toolsOf(requests[0]).find(named) ?? sectionOf(requests[0], namespace)),
      );
      const whenLoaded = sizeOf(line && (isScript ? lookedUp(outputs[index]) : outputs[0].tools.find(named)));
      const where = JSON.stringify({ server, config, own });
      expect(upFront, where).toBeGreaterThan(0);
      expect(serverCost(server, catalogues[index], own, policy), where).toEqual({ upFront, whenLoaded });
    }
  }
});
