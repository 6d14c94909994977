import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { fileURLToPath } from 'node:url';
import { describe } from 'vitest';
import { processesOf } from '../../support/processes.ts';
import { fixture } from '../../support/servers.ts';
import { asServers, test } from './supervise.ts';

const host = fileURLToPath(new URL('../../fixtures/servers/host.ts', import.meta.url));
const timings = { terminateMs: 200 };
const sleepers = (user) => processesOf(user).filter(({ command }) => command === 'sleep 600');

/** A process of the same user that looks like the servers' own children. */
function startBystander(user, onTestFinished) {
  const bystander = spawn('sleep', ['601'], { env: user.env });
  onTestFinished(() => bystander.kill());
  return [{ pid: bystander.pid, command: 'sleep 601' }];
}

describe.concurrent('no process is left', () => {
  test('after a stop, and other servers keep theirs', async ({ harness, expect, onTestFinished }) => {
    const bystanders = startBystander(harness.user, onTestFinished);
    const [a, b] = [fixture('family', 'polite'), fixture('family')];
    const supervisor = harness.supervise({ a, b, c: fixture('launcher') }, { timings });
    await Promise.all(['a', 'b', 'c'].map(supervisor.check));
    await expect.poll(() => sleepers(harness.user)).toHaveLength(8);

    supervisor.set({ a: { ...a, enabled: false }, b });
    await expect.poll(() => supervisor.state('a')).toBe('stopped');
    expect(sleepers(harness.user)).toHaveLength(4);
    expect((await supervisor.call('b', 'echo', { message: 'here' })).content[0].text).toBe('here');

    await supervisor.dispose();
    expect(processesOf(harness.user)).toEqual(bystanders);
  });

  test('after a crash or a failed start', async ({ harness, expect }) => {
    const leaving = (then) => ({
      command: 'sh',
      args: ['-c', `sleep 600 & ${then}`, ...Object.values(fixture()).flat()],
      startup_timeout_sec: 6,
      tool_timeout_sec: 2,
    });
    const supervisor = harness.supervise(
      { crashes: leaving('exec "$0" "$1" <&0'), fails: leaving('echo No luck >&2; exit 1') },
      { timings },
    );
    expect((await supervisor.check('fails')).problems[0]).toMatchObject({
      code: 'exited',
      evidence: { exitCode: 1, stderr: ['No luck'] },
    });
    expect(processesOf(harness.user)).toEqual([]);
    // The child that holds stdout might yet answer.
    await expect(supervisor.call('crashes', 'crash')).rejects.toMatchObject({
      problem: { code: 'request-timeout', evidence: { exitCode: expect.any(Number) } },
    });
    await expect.poll(() => processesOf(harness.user)).toEqual([]);
  });

  test('after disposing during a start', async ({ harness, expect }) => {
    const supervisor = harness.supervise({ a: harness.recorded('a', 'hang') }, { mayStart: true });
    await expect.poll(() => harness.launches('a')).toHaveLength(1);
    await supervisor.dispose();
    expect(processesOf(harness.user)).toEqual([]);
    expect(harness.launches('a')).toHaveLength(1);
  });

  test('and a server first gets the end of its stdin', async ({ harness, expect }) => {
    const a = { command: 'sh', args: ['-c', '"$0" "$1"; echo $? > ended', ...Object.values(fixture()).flat()] };
    const supervisor = harness.supervise({ a }, { timings: { closeMs: 20_000 } });
    await supervisor.check('a');
    await supervisor.dispose();
    expect(harness.user.read('ended')).toBe('0\n');
  });

  test.for(['SIGINT', 'SIGKILL'])(
    'after %s to Patchbay’s group',
    async (signal, { harness, expect, onTestFinished }) => {
      const bystanders = startBystander(harness.user, onTestFinished);
      const servers = JSON.stringify(asServers({ a: fixture('family'), b: fixture() }));
      const patchbay = spawn(process.execPath, ['--import', 'tsx', host, servers], {
        env: harness.user.env,
        detached: true,
        stdio: ['ignore', 'pipe', 'inherit'],
      });
      onTestFinished(() => patchbay.kill('SIGKILL'));
      await once(patchbay.stdout, 'data');
      await expect.poll(() => sleepers(harness.user)).toHaveLength(4);
      process.kill(-patchbay.pid, signal);
      await expect.poll(() => processesOf(harness.user)).toEqual(bystanders);
    },
  );
});
