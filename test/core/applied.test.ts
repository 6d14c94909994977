import { once } from 'node:events';
import { createServer } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { openApp, patchbay } from '../support/app.ts';
import { codexBinary } from '../support/codex.ts';
import { startDaemon } from '../support/daemon.ts';
import { project } from '../support/layers.ts';
import { directCall, outputText, script, scriptCall } from '../support/mock-model.ts';
import { processesOf } from '../support/processes.ts';
import { scratch } from '../support/scratch.ts';
import { fixtureToml } from '../support/servers.ts';
import { watch } from '../support/watching.ts';

async function withThread(config) {
  const user = scratch(config);
  const daemon = await startDaemon(user);
  onTestFinished(daemon.stop);
  const thread = await daemon.openThread();
  await thread.call('kit', 'echo', { message: 'awake' });
  const copies = () =>
    processesOf(user)
      .filter(({ command }) => command.includes('stdio.js'))
      .map(({ pid }) => pid);
  return { user, thread, copies };
}

test('an open thread loses a tool that is switched off, with no restart', async () => {
  const { user, thread, copies } = await withThread(fixtureToml('kit'));
  const offered = async () =>
    outputText((await thread.turn([script('text(ALL_TOOLS.map(({ name }) => name))')])).outputs[0]);
  const before = copies();
  expect(await offered()).toContain('mcp__kit__echo');
  const { json } = await patchbay(user, ['disable', 'kit', 'echo', '--json']);
  expect(json).toMatchObject({ outcome: 'applied', delivery: 'reloaded', verified: true });
  const after = await offered();
  expect(after).toContain('mcp__kit__');
  expect(after).not.toContain('mcp__kit__echo');
  expect(copies()).toEqual(before);
});

test('a limit set with the defaults cuts a large result on the default model, as predicted', async () => {
  const { user, thread } = await withThread(fixtureToml('kit'));
  const args = { message: 'x'.repeat(5000) };
  const predicted = async () =>
    (await patchbay(user, ['call', 'kit', 'echo', '--args', JSON.stringify(args), '--json'])).json.truncated;
  await patchbay(user, ['limit', 'kit', 'echo', '100', '--no-enforce']);
  expect(outputText((await thread.turn([scriptCall('kit', 'echo', args)])).outputs[0])).toContain(args.message);
  expect(await predicted()).toBe(false);

  await patchbay(user, ['limit', 'kit', 'echo', '100']);
  const { outputs } = await thread.turn([directCall('kit', 'echo', args), scriptCall('kit', 'echo', args)]);
  expect(outputText(outputs[0])).toMatch(/x…\d+ tokens truncated…x/);
  expect(outputs.map(outputText).join()).not.toContain('x'.repeat(500));
  expect(await predicted()).toBe(true);
});

test('a server that crashed in Codex is shown as failed, and comes back', async () => {
  const { user, thread, copies } = await withThread(fixtureToml('kit'));
  const status = async () => (await patchbay(user, ['status', '--json'])).json.servers[0].threads;
  expect(await status()).toEqual([{ thread: thread.id, folder: user.home, status: 'connected' }]);
  process.kill(copies()[0], 'SIGKILL');
  await expect.poll(status).toMatchObject([{ status: 'failed' }]);
  expect(copies()).toEqual([]);
  expect((await patchbay(user, ['reload'])).code).toBe(0);
  expect((await thread.call('kit', 'echo', { message: 'back' })).content[0].text).toBe('back');
  expect(await status()).toMatchObject([{ status: 'connected' }]);
});

test('without a daemon the CLI says to restart, and confirms only when asked', async () => {
  const user = scratch(fixtureToml('kit'));
  const { json } = await patchbay(user, ['disable', 'kit', '--json']);
  expect(json).toMatchObject({
    delivery: 'no-daemon',
    verified: false,
    message: expect.stringContaining('restart Codex'),
  });
  expect((await patchbay(user, ['limit', 'kit', 'echo', '50', '--verify', '--json'])).json).toMatchObject({
    outcome: 'applied',
    verified: true,
  });
  expect(await patchbay(user, ['reload'])).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('can reach no open Codex'),
  });
  expect(processesOf(user)).toEqual([]);
});

test('the window confirms in the background, trusts nothing by it, and Codex makes no connection', async () => {
  let connections = 0;
  const proxy = createServer((socket) => {
    connections++;
    socket.destroy();
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void proxy.close());
  await once(proxy, 'listening');
  const address = `http://127.0.0.1:${proxy.address().port}`;
  const env = Object.fromEntries(['HTTP_PROXY', 'HTTPS_PROXY', 'ALL_PROXY'].map((name) => [name, address]));

  const user = scratch('sandbox_mode = "workspace-write"\n[mcp_servers.web]\nurl = "http://127.0.0.1:0/mcp"\n');
  const { app, sees } = await watch(user, { env });
  const outcomes = [];
  app.subscribe((event) => event.type === 'outcome' && outcomes.push(event.outcome));
  for (const profile of ['work', null]) {
    await app.ok('projects.choose', { project: project(user, 'app', '').folder, profile });
    await sees(({ verdict }) => verdict.kind).toBe('will-start');
  }
  expect((await app.ok('tools.switch', { server: 'web', tool: 'x', enabled: false })).delivery).toBe('pending');
  await expect.poll(() => outcomes.at(-1)).toMatchObject({ kind: 'applied', delivery: 'no-daemon', verified: true });
  expect(connections).toBe(0);
  expect(user.read()).not.toContain('trust_level');
});

test('a value that Codex reads otherwise is saved but not applied', async () => {
  const user = scratch(fixtureToml('kit'));
  const wrapper = user.write(
    'bin/codex',
    `#!/bin/sh\nexec "${codexBinary}" -c mcp_servers.kit.enabled=true "$@"\n`,
    0o755,
  );
  const app = openApp(user, { verify: true, env: { PATCHBAY_CODEX: wrapper } });
  expect(await app.ok('servers.switch', { server: 'kit', enabled: false })).toMatchObject({
    kind: 'not-applied',
    obstacle: { code: 'codex-reads-otherwise', params: { key: 'mcp_servers.kit.enabled', layer: 'sessionFlags' } },
  });
});

test('where Codex loads what Patchbay would reject, Codex wins and the disagreement is reported', async () => {
  // Codex also takes an enum as a table with one key, a spelling that Patchbay does not know.
  const user = scratch(
    `${fixtureToml('kit')}[mcp_servers.odd]\ncommand = "x"\ndefault_tools_approval_mode = { auto = {} }\n`,
  );
  const { code, json, stderr } = await patchbay(user, ['list', '--json']);
  expect([code, json.map(({ name }) => name)]).toEqual([0, ['kit']]);
  expect(stderr).toContain('Patchbay follows your Codex');
  expect((await patchbay(user, ['check', '--json'])).json).toMatchObject({
    codexWillStart: true,
    problems: [{ code: 'codex-disagrees' }],
  });
  expect((await patchbay(user, ['disable', 'kit'])).code).toBe(0);
});
