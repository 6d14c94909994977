import { setImmediate } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { parseLimit } from '../../electron/core/config/plans/limits.ts';
import { findable, matching } from '../../electron/core/contract/matching.ts';
import { languages, speak, t } from '../../electron/core/contract/messages/index.ts';
import { createSearch } from '../../electron/core/features/servers/search.ts';
import { openApp, patchbay } from '../support/app.ts';
import { codexGet } from '../support/codex.ts';
import { scratch } from '../support/scratch.ts';
import { realServers, serversToml } from '../support/servers.ts';

test.for([
  ['get_sum', ['get-sum', 'getSummary']],
  ['getSum', ['get-sum', 'getSummary']],
  ['sum get', ['get-sum', 'getSummary']],
  ['read', ['read_file', 'list_threads']],
  ['file read', ['read_file']],
  ['CAFE', ['Café']],
  ['ещё', ['Еще раз']],
  ['numbers', ['get-sum']],
  ['umbers', []],
  ['(*', []],
])('%s finds %j', ([query, found]) => {
  const items = [
    ['list_threads'],
    ['getSummary'],
    ['get-sum', 'Adds two numbers'],
    ['read_file'],
    ['Café'],
    ['Еще раз'],
  ];
  expect(matching(items, query, ([name, about]) => findable(name, about)).map(({ item }) => item[0])).toEqual(found);
});

test('real servers’ tools are found by name and description, also once the servers have stopped', async () => {
  const user = scratch();
  const { everything, filesystem, memory } = realServers(user.home);
  user.write(user.configFile, serversToml({ everything, filesystem, memory }));
  const first = openApp(user);
  expect((await first.ok('servers.search', { query: 'get_sum' })).servers).toEqual([]);
  await first.ok('servers.check');
  expect((await first.ok('servers.search', { query: 'get_sum' })).best[0]).toMatchObject({ tool: 'get-sum' });

  const app = openApp(user);
  const search = (query) => app.ok('servers.search', { query });
  expect((await search('read file')).best[0]).toMatchObject({ server: 'filesystem', tool: 'read_file' });
  expect((await search('recursive')).servers).toMatchObject([{ name: 'filesystem' }]);
  expect((await search('memory delete')).servers[0].tools).toContain('delete_entities');
  expect((await search('memory')).servers[0]).toMatchObject({ name: 'memory', tools: [] });
  await app.ok('tools.switch', { server: 'memory', tool: 'forget_all', enabled: false });
  expect((await search('forget')).best).toMatchObject([{ server: 'memory', tool: 'forget_all' }]);
});

test('other work gets its turns while 200 servers of 100 tools are indexed, and while they are searched', async () => {
  const tools = Array.from({ length: 100 }, (_, index) => ({ name: `tool_${index}`, description: 'Reads a page.' }));
  const servers = Array.from({ length: 200 }, (_, index) => ({ name: `s${index}`, settings: { command: 'x' } }));
  const search = createSearch({ config: () => ({ servers }) }, { status: () => ({}), catalogue: () => ({ tools }) });
  // Each look at the clock takes 5 ms, however fast the machine is.
  let now = 0;
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => 5 * ++now);
  onTestFinished(() => clock.mockRestore());
  async function turnsDuring(query: string) {
    let [turns, isDone] = [0, false];
    void search(query).then(() => {
      isDone = true;
    });
    for (; !isDone; turns++) await setImmediate();
    return turns;
  }
  const indexing = await turnsDuring('');
  expect(indexing).toBeGreaterThan(50);
  expect(await turnsDuring('zebra')).toBeGreaterThan(indexing + 50);
});

test('a secret is not found', async () => {
  const app = openApp(scratch('[mcp_servers.a]\ncommand = "srv"\nargs = ["--token", "hunter2"]\n'));
  expect((await app.ok('servers.search', { query: 'srv' })).servers).toHaveLength(1);
  expect((await app.ok('servers.search', { query: 'hunter2' })).servers).toEqual([]);
});

test.for(languages)('a limit is read as it is shown in %s', async (language) => {
  await speak(language);
  onTestFinished(() => speak('en'));
  for (const value of [500, 2500, 10_000, 250_000, 1_000_000]) {
    const inPlaceholder = /\d.*?(?=\)?$)/.exec(t('limit.default', { unit: 'tokens', amount: value }))[0];
    const shown = [t('tools.number', { value }), t('activity.compact', { value }), inPlaceholder];
    expect(shown.map(parseLimit), shown.join()).toEqual([value, value, value]);
  }
  expect(['10k', '10 K', '10к', '2.5k', '2,5k', '0.07k'].map(parseLimit)).toEqual([1e4, 1e4, 1e4, 2500, 2500, 70]);
  for (const text of ['1,500k', '1.500k', '10kb', 'k', '0k', '2m', '6,5'])
    expect(() => parseLimit(text), text).toThrow();
});

test('the command takes 10k too', async () => {
  const user = scratch('[mcp_servers.a]\ncommand = "x"\n');
  expect((await patchbay(user, ['limit', 'a', 't', '10k'])).code).toBe(0);
  expect(user.read()).toContain('output_token_limit = 10000');
  expect(await codexGet(user, 'a')).toMatchObject({ name: 'a' });
});
