import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readCodexLayers, startAppServer } from '../../../electron/core/codex/app-server.ts';
import { judgeConfig } from '../../../electron/core/codex/judge.ts';
import { spawnCodex } from '../../../electron/core/codex/program.ts';
import { codexBinary } from '../../support/codex.ts';
import { processesOf } from '../../support/processes.ts';
import { scratch } from '../../support/scratch.ts';
import { fixtureToml } from '../../support/servers.ts';

const codexOf = ({ codexHome, home, env }, program = codexBinary) => ({ program, codexHome, folder: home, env });

/** A user whose traffic goes to a proxy that notes each request's first line and forwards nothing. */
async function behindProxy(config: string) {
  const requests = [];
  const proxy = createServer((socket) => {
    socket.on('error', () => {});
    socket.once('data', (data) => {
      requests.push(String(data).split('\r')[0]);
      socket.destroy();
    });
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void proxy.close());
  const user = scratch(config);
  for (const name of ['HTTP_PROXY', 'HTTPS_PROXY', 'ALL_PROXY']) {
    user.env[name] = user.env[name.toLowerCase()] = `http://127.0.0.1:${proxy.address().port}`;
  }
  return { user, requests };
}

test('reads the merged config of a folder, trusts nothing, and leaves no process', async () => {
  const user = scratch();
  const [trusted, unknown] = ['trusted', 'unknown'].map((name) => {
    user.write(`${name}/.codex/config.toml`, '[mcp_servers.a]\nenabled = false\n');
    return join(user.home, name);
  });
  const config = `${fixtureToml('a')}[projects.'${trusted}']\ntrust_level = "trusted"\n[plugins."p@m".mcp_servers.s]\nenabled = false\n`;
  user.write(user.configFile, config);
  const rpc = await startAppServer(codexOf(user));

  expect(rpc.version).toBe('0.177.4');
  const own = {
    name: { type: 'user' },
    config: {
      mcp_servers: { a: { command: process.execPath } },
      plugins: { 'p@m': { mcp_servers: { s: { enabled: false } } } },
    },
  };
  const inProject = { name: { type: 'project' }, config: { mcp_servers: { a: { enabled: false } } } };
  expect((await readCodexLayers(rpc, trusted)).slice(1, 3)).toMatchObject([inProject, own]);
  expect((await readCodexLayers(rpc, unknown))[1]).toMatchObject(own);
  expect(user.read()).toBe(config);

  user.write(user.configFile, '[mcp_servers.a]\n');
  await expect(readCodexLayers(rpc, user.home)).rejects.toThrow('invalid transport');

  rpc.close();
  await rpc.closed;
  expect(processesOf(user)).toEqual([]);
});

test('says why Codex could not be started', async () => {
  const user = scratch();
  await expect(startAppServer(codexOf(user, join(user.home, 'absent')))).rejects.toThrow('ENOENT');
  const tooOld = user.write('old', '#!/bin/sh\necho "unexpected argument" >&2\nexit 2\n', 0o755);
  await expect(startAppServer(codexOf(user, tooOld))).rejects.toMatchObject({
    kind: 'gone',
    message: 'unexpected argument',
  });
});

test('makes no connection in the time that a plain app-server takes to make one', async () => {
  const config = '[plugins."p@m"]\nenabled = true\n[mcp_servers.web]\nurl = "http://127.0.0.1:1/mcp"\n';
  const [ours, plain] = await Promise.all([behindProxy(config), behindProxy(config)]);
  expect(await judgeConfig(codexOf(ours.user))).toEqual({ kind: 'loads' });
  const rpc = await startAppServer(codexOf(ours.user));
  await readCodexLayers(rpc, ours.user.home);

  const control = spawnCodex(codexOf(plain.user), ['app-server']);
  await expect.poll(() => plain.requests).not.toEqual([]);
  control.kill('SIGKILL');
  rpc.close();
  await Promise.all([rpc.closed, once(control, 'exit')]);
  expect(ours.requests).toEqual([]);
});
