import { expect, onTestFinished, test } from 'vitest';
import { bundledModels } from '../../../electron/core/codex/model/models.ts';
import { policyOf, routeOf } from '../../../electron/core/codex/model/policy.ts';
import { codex as runCodex } from '../../support/codex.ts';
import { startDaemon } from '../../support/daemon.ts';
import { scratch } from '../../support/scratch.ts';
import { serversToml } from '../../support/servers.ts';
import { lineOf, sectionOf, toolsOf, useCodex } from './oracle.ts';

const codex = useCodex();
const server = codex.mirror({ tools: [{ name: 't', inputSchema: {} }] });

async function expectRoute(config: object, omit_tools_from: string[] = []) {
  const settings = { ...server, omit_tools_from };
  const thread = await codex.open({ ...config, mcp_servers: { a: settings } });
  const [request] = (await thread.turn()).requests;
  const has = (wanted) => toolsOf(request).some(({ name, type }) => (name ?? type) === wanted);
  const seen = {
    'up-front': has('mcp__a'),
    'script-up-front': sectionOf(request, 'mcp__a'),
    [has('tool_search') ? 'search' : 'script']: lineOf(request, 'mcp__a'),
  };
  const route =
    Object.keys(seen)
      .filter((name) => seen[name])
      .join() || 'hidden';
  const { policy } = thread;
  expect(
    [policy.model, policy.scripts !== 'never', routeOf(settings, policy)],
    `omitted from ${omit_tools_from}`,
  ).toEqual([request.model, has('exec'), route]);
}

const bundled = async () => JSON.parse((await runCodex(codex.user, ['debug', 'models', '--bundled'])).stdout).models;

test('knows every bundled model, and the default', async () => {
  const catalog = await bundled();
  expect(bundledModels.map(({ slug }) => slug).sort()).toEqual(catalog.map(({ slug }) => slug).sort());
  for (const config of [{}, ...catalog.map(({ slug }) => ({ model: slug }))]) {
    expect(policyOf(config, undefined)).toEqual(policyOf(config, undefined, catalog));
  }
});

test.each([{}, { model: 'gpt-5.5' }, { model: 'unknown' }])('every omit_tools_from under %j', async (config) => {
  const surfaces = ['direct', 'deferred', 'code_mode'];
  for (let set = 0; set < 8; set++)
    await expectRoute(
      config,
      surfaces.filter((_, bit) => set & (1 << bit)),
    );
});

test.each([
  ...['gpt-5.5-mini', 'openai/gpt-6-luna', 'a/b/gpt-5.5', 'a.b/gpt-5.5', 'gpt-6', 'GPT-5.5'].map((model) => ({
    model,
  })),
  { features: { code_mode: false, code_mode_only: false } },
  { model: 'gpt-5.5', features: { code_mode_only: true } },
  { model: 'gpt-5.5', features: { code_mode: { enabled: true } } },
  { model: 'unknown', features: { code_mode_only: true } },
  { model: 'unknown', features: { code_mode: true } },
])('the route under %j', (config) => expectRoute(config));

test('a catalog of the user’s own replaces the bundled one', async () => {
  const [first] = await bundled();
  const models = [
    { ...first, slug: 'second', priority: 2 },
    { ...first, slug: 'unlisted', priority: 0, visibility: 'hide' },
    { ...first, slug: 'own', priority: 1, tool_mode: 'direct', supports_search_tool: false },
  ];
  const user = scratch();
  const file = user.write('models.json', JSON.stringify({ models }));
  user.write(user.configFile, `model_catalog_json = '${file}'\n${serversToml({ a: server })}`);
  const daemon = await startDaemon(user);
  onTestFinished(daemon.stop);
  for (const config of [{}, { model: first.slug }]) {
    const [request] = (await (await daemon.openThread({ config })).turn()).requests;
    const policy = policyOf(config, undefined, models);
    expect(toolsOf(request).map(({ name }) => name)).toContain('mcp__a');
    expect([policy.model, routeOf(server, policy)]).toEqual([request.model, 'up-front']);
  }
});
