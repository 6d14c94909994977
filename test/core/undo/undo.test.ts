import { expect, test } from 'vitest';
import { codexGet } from '../../support/codex.ts';
import { editing, server } from './setup.ts';

const tool = (name, enabled, more = {}) => ({ server: 'a', tool: name, enabled, ...more });
const limit = (name, more = {}) => ({ server: 'a', tool: name, limit: '50', enforce: true, ...more });

test('a comment that was typed into an approval’s table outlives the approval', async () => {
  const { user, app, byHand, original } = editing(server('a'));
  await app.ok('tools.approval', { server: 'a', tool: 'x', mode: 'approve' });
  byHand((text) => text.replace('approval_mode = "approve"', '# agreed with Sam\n$& # for now'));
  await app.ok('history.undo');
  expect(user.read().replace(/\n+/g, '\n')).toBe(`${original}# agreed with Sam\n# for now\n`.replace(/\n+/g, '\n'));
});

test('a tool’s comment waits in its list while the tool is on', async () => {
  const { user, app, original } = editing(`${server('a')}disabled_tools = [\n  "x", # slow\n  "y", # deletes\n]\n`);
  await app.ok('tools.switch', tool('y', true));
  expect(user.read()).toBe(original.replace('"y",', '# "y",'));
  await app.ok('tools.switch', tool('y', false));
  expect(user.read()).toBe(original);
});

test('swapping sets gives each comment back to its own tool', async () => {
  const { user, app, original } = editing(`${server('a')}disabled_tools = [\n  "tool_0", # slow\n]\n`);
  await app.ok('servers.check', {});
  await app.ok('sets.save', { name: 'first' });
  await app.ok('tools.switch', tool('tool_1', false));
  await app.ok('tools.switch', tool('tool_0', true));
  await app.ok('sets.save', { name: 'second' });
  await app.ok('sets.apply', { name: 'first' });
  expect(user.read()).toBe(original);
  await app.ok('sets.apply', { name: 'second' });
  expect(user.read()).toBe(original.replace('"tool_0", # slow\n', '# "tool_0", # slow\n  "tool_1",\n'));
});

test('enforcement stays for later limits, goes with the last, and returns with the first', async () => {
  const { user, app, original } = editing(server('a'));
  const first = await app.ok('tools.limit', limit('x'));
  await app.ok('tools.limit', limit('y'));
  const undone = await app.ok('history.undo', { entry: first.entry });
  expect(undone.notes).toMatchObject([{ code: 'enforcement-kept' }]);
  expect(user.read()).toMatch(/omit_tools_from = \["code_mode"\]\s+\[mcp_servers.a.tools.y\]\n[^[]*$/);
  await app.ok('history.undo');
  expect(user.read()).toBe(original);
  await app.ok('history.undo', { entry: undone.entry });
  expect(user.read()).toMatch(/omit_tools_from.*tools\.x/s);
});

test('enforcement stays for a project’s limit too', async () => {
  const { user, app, original } = editing(server('a'));
  const { entry } = await app.ok('tools.limit', limit('x'));
  await app.ok('tools.limit', limit('y', { scope: 'project' }));
  await app.ok('history.undo', { entry });
  expect(user.read()).toBe(`${original}omit_tools_from = ["code_mode"]\n`);
});

test('a tool comes back on although new tools have since been made to stay off', async () => {
  const { user, app } = editing(server('a'));
  await app.ok('servers.check', {});
  const { entry } = await app.ok('tools.switch', tool('tool_0', false));
  await app.ok('tools.listMode', { server: 'a', mode: 'allow' });
  expect((await app.ok('history.undo', { entry })).kind).toBe('applied');
  expect((await codexGet(user, 'a')).enabled_tools.sort()).toEqual(['tool_0', 'tool_1', 'tool_2']);
});

test('a project’s first switch is undone without switching on what its list inherited', async () => {
  const { user, app, file } = editing(`${server('a')}disabled_tools = ["x"]\n`);
  const { entry } = await app.ok('tools.switch', tool('y', false, { scope: 'project' }));
  await app.ok('tools.switch', tool('z', false, { scope: 'project' }));
  await app.ok('history.undo', { entry });
  expect(user.read(file)).toContain('disabled_tools = ["z", "x"]');
});

test('an undo follows a server that was renamed by hand, and refuses where it cannot tell which that is', async () => {
  const { user, app, byHand, original } = editing(server('a'));
  await app.ok('tools.switch', tool('x', false));
  byHand((text) => text.replace('servers.a]', 'servers.b]').replace('"node"', '"bun"'));
  expect((await app.refused('history.undo')).code).toBe('undo-conflict');
  byHand((text) => text.replace('"bun"', '"node"'));
  await app.ok('history.undo');
  expect(user.read()).toBe(original.replace('servers.a]', 'servers.b]'));
});

test('the last edit is the last one that was not taken back by hand', async () => {
  const { user, app, byHand, original } = editing(server('a') + server('b'));
  await app.ok('servers.switch', { server: 'a', enabled: false });
  const { entry } = await app.ok('tools.switch', tool('x', false));
  await app.ok('servers.switch', { server: 'b', enabled: false });
  byHand((text) => text.replace(/disabled_tools.*\n/, '').replace(/\[mcp_servers.b\].*/s, ''));
  expect((await app.ok('history.undo', { entry })).kind).toBe('unchanged');
  expect((await app.ok('history.undo')).change).toMatchObject({ key: 'change.server-off', params: { server: 'a' } });
  expect(user.read()).toBe(original.replace(server('b'), ''));
  expect((await app.refused('history.undo')).code).toBe('nothing-to-undo');
});
