import { expect, test } from 'vitest';
import { openApp, patchbay } from '../../support/app.ts';
import { project, toml, trusting } from '../../support/layers.ts';
import { script } from '../../support/mock-model.ts';
import { scratch } from '../../support/scratch.ts';
import { serversToml } from '../../support/servers.ts';
import { offering, tool } from '../context-servers.ts';
import { useCodex } from '../model/oracle.ts';

const codex = useCodex();
const reads = { annotations: { readOnlyHint: true } };
const TOOLS = [
  tool('read', reads),
  tool('watched', reads),
  tool('off', reads),
  tool('widget', { ...reads, _meta: { ui: { visibility: ['app'] } } }),
  tool('note', { annotations: { destructiveHint: false, openWorldHint: false } }),
  tool('silent'),
  tool('wipe', { annotations: { destructiveHint: true } }),
];
const OWN = {
  disabled_tools: ['off'],
  tools: { watched: { approval_mode: 'prompt' }, wipe: { approval_mode: 'approve' } },
};

test.each([
  [{}, {}, 'user', 'wipe:tool note:claim read:claim'],
  [{}, { default_tools_approval_mode: 'approve' }, 'user', 'wipe:tool note:server silent:server read:server'],
  [{ approval_policy: 'never' }, { default_tools_approval_mode: 'writes' }, 'refused', 'wipe:tool read:claim'],
  [
    { approval_policy: 'never', sandbox_mode: 'danger-full-access' },
    {},
    'skipped',
    'wipe:tool note:claim silent:policy read:claim watched:policy',
  ],
])('the audit lists what the real Codex runs unasked under %j and %j', async (config, settings, approvals, listed) => {
  const thread = await codex.open({
    ...config,
    mcp_servers: { a: { ...codex.mirror({ tools: TOOLS }), ...OWN, ...settings } },
  });
  const names = TOOLS.map(({ name }) => name);
  const calls = `for (const name of ${JSON.stringify(names)}) try { text(await tools["mcp__a__" + name]({})) } catch (error) { text(String(error)) }`;
  const turn = await thread.turn([script(calls)]);
  const asked = turn.approvals.map(({ _meta }) => _meta.tool_description);
  const ran = names.filter(
    (name, index) => turn.outputs[0].output[index + 1].text.includes('It ran.') && !asked.includes(`Does ${name}.`),
  );

  const app = openApp(codex.user);
  await app.ok('servers.check');
  const audit = await app.ok('safety.audit');
  const { unasked, callable } = audit.servers[0].tools;
  expect(unasked.map(({ name }) => name).sort()).toEqual(ran.sort());
  expect([audit.approvals, callable]).toEqual([approvals, 5]);
  expect(unasked.map(({ name, because }) => `${name}:${because}`).join(' ')).toBe(listed);
});

test('a list that is unknown or outdated is shown as such, and a server that is off is no concern', async () => {
  const user = scratch();
  const kit = { ...offering(user, 'kit', [...TOOLS, tool('\u001B[2Jx', reads)]), ...OWN };
  user.write(user.configFile, serversToml({ kit }));
  await patchbay(user, ['check']);
  const servers = {
    kit: { ...kit, env: { MODE: 'other' } },
    loose: { command: 'npx', args: ['-y', 'loose'], default_tools_approval_mode: 'approve' },
    parked: { command: 'uvx', args: ['parked'], enabled: false },
    pinned: { command: 'uvx', args: ['--from', 'kit[cli]==1.4', 'kit'] },
  };
  user.write(user.configFile, serversToml(servers));
  const { stdout } = await patchbay(user, ['audit']);
  expect(stdout).toMatch(/^kit +4 of 6 \(outdated\), 2 change things +All of yours +Any/m);
  expect(stdout).toMatch(/^loose +Any tool, list not known .*Not pinned$/m);
  expect(stdout).toMatch(/^pinned +Not known .*1\.4$/m);
  expect(stdout).toContain('The tools of kit, loose, pinned are not known');
  expect(stdout).toMatch(/wipe +Can destroy data.*note +Changes things.*read +Reads.*⟨U\+001B⟩/s);
  expect(await openApp(user).ok('safety.concerns')).toEqual([
    { server: 'kit', changing: 2, unpinned: null },
    { server: 'loose', changing: 0, unpinned: 'loose' },
  ]);
});

test.each(['ask', 'off'])('tools of several servers and files are restricted in one edit: %s', async (to) => {
  const user = scratch();
  const site = project(user, 'site', serversToml({ local: offering(user, 'local', TOOLS) }));
  const config = toml({ mcp_servers: { kit: { ...offering(user, 'kit', TOOLS), ...OWN } } }) + trusting(site.folder);
  user.write(user.configFile, config);
  const files = () => [user.read(), user.read('site/.codex/config.toml')];
  const before = files();
  const app = openApp(user, { project: site.folder });
  await app.ok('servers.check');
  const tools = ['kit wipe', 'local note', 'kit note'].map((pair) => ({
    server: pair.split(' ')[0],
    tool: pair.split(' ')[1],
  }));
  expect(await app.ok('safety.restrict', { tools, to, confirmed: ['tracked'] })).toMatchObject({ kind: 'applied' });
  expect(await app.ok('safety.concerns')).toEqual([]);
  expect(await app.ok('history.list')).toHaveLength(1);
  await app.ok('history.undo');
  expect(files()).toEqual(before);
});
