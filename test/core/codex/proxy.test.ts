import { expect, onTestFinished, test } from 'vitest';
import { connectProxy } from '../../../electron/core/codex/socket.ts';
import { codexBinary } from '../../support/codex.ts';
import { startDaemon } from '../../support/daemon.ts';
import { processesOf } from '../../support/processes.ts';
import { scratch } from '../../support/scratch.ts';

test('the way that Windows takes reaches the daemon, leaves no process, and knows a stale socket', async () => {
  const user = scratch('');
  const daemon = await startDaemon(user);
  onTestFinished(daemon.stop);
  const codex = { program: codexBinary, codexHome: user.codexHome, folder: user.home, env: user.env };
  const { id } = await daemon.openThread();

  const rpc = await connectProxy(codex);
  expect(await rpc.request('thread/loaded/list', {})).toMatchObject({ data: [id] });
  rpc.close();
  await rpc.closed;
  await expect.poll(() => processesOf(user).filter(({ command }) => command.includes('proxy'))).toEqual([]);

  await daemon.kill('SIGKILL');
  expect(await connectProxy(codex)).toBeNull();
  const failing = user.write('codex', '#!/bin/sh\necho "unknown command" >&2\n', 0o755);
  await expect(connectProxy({ ...codex, program: failing })).rejects.toThrow('unknown command');
});
