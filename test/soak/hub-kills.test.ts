import { mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { signalProcess } from '../../electron/core/system/process-tree.ts';
import { backgroundOf, instantUser, makeLaunchersWait, PATIENCE, server, serversOf } from '../core/launcher/clients.ts';
import { startAppServer } from '../support/codex.ts';
import { processesOf } from '../support/processes.ts';
import { isFullSize, timeout } from './size.ts';

const KILLS = isFullSize ? 200 : 5;

function isRunning(pid: number) {
  try {
    return !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

test(
  `calling threads outlive ${KILLS} kills of the background process, and each gets only its own replies`,
  async () => {
    const user = await instantUser({ own: server(), common: server('modern') });
    await user.app.ok('launcher.switch', { server: 'common', enabled: true, pinned: true });
    makeLaunchersWait(user);
    const codex = await startAppServer(user);
    onTestFinished(codex.close);
    const callers = [];
    for (const name of ['a', 'b']) {
      const cwd = join(user.home, name);
      mkdirSync(cwd);
      const threadId = (await codex.request('thread/start', { cwd, ephemeral: true })).result.thread.id;
      callers.push({ threadId, server: 'own' }, { threadId, server: 'common' });
    }

    let calls = 0;
    const wrong = [];
    async function call(caller) {
      const text = `call ${++calls}`;
      const params = { ...caller, tool: 'echo', arguments: { text, ms: calls % 4 } };
      const { result, error } = await codex.request('mcpServer/tool/call', params);
      if (result && result.content[0].text !== text) wrong.push([text, result]);
      return error?.message ?? 'answered';
    }
    const nextCalls = () => Promise.all(callers.map(call));
    const allAnswered = callers.map(() => 'answered');
    expect(await nextCalls()).toEqual(allAnswered);

    /** Kills the hub that is there at that moment, or the next one. */
    async function killAfter(ms: number) {
      await sleep(ms);
      await expect.poll(() => backgroundOf(user), PATIENCE).not.toEqual([]);
      const pids = backgroundOf(user).filter(({ pid }) => signalProcess(pid, 'SIGKILL'));
      await expect.poll(() => pids.some(({ pid }) => isRunning(pid)), PATIENCE).toBe(false);
    }

    const failures = new Set<string>();
    const moments = fc.sample(fc.noBias(fc.nat(400)), { seed: 15, numRuns: KILLS });
    while (moments.length > 0) {
      let isCalling = true;
      // A call that the hub had read but not yet noted waits for Codex's timeout, so these are not awaited.
      for (const caller of callers) {
        void (async () => {
          while (isCalling) failures.add(await call(caller));
        })();
      }
      // Two of every five kills come while the threads are still recovering.
      for (const ms of moments.splice(0, moments.length % 5 === 0 ? 3 : 1)) await killAfter(ms);
      isCalling = false;
      expect(await nextCalls()).toEqual(allAnswered);
    }
    expect(wrong).toEqual([]);
    expect([...failures].filter((outcome) => !/^answered$|ended during this request|timed out/.test(outcome))).toEqual(
      [],
    );

    await codex.close();
    await expect.poll(() => serversOf(user).length, PATIENCE).toBe(1);
    const { hubPid } = await user.report();
    await expect.poll(async () => (await user.report()).clients, PATIENCE).toBe(0);
    process.kill(hubPid, 'SIGKILL');
    await expect.poll(() => processesOf(user), PATIENCE).toEqual([]);
  },
  timeout,
);
