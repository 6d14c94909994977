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
  test('after a stop, and other servers keep theirs', async ({ bench, expect, onTestFinished }) => {
    const bystanders = startBystander(bench.user, onTestFinished);
    const [a, b] = [fixture('family', 'polite'), fixture('family')];
    const supervisor = bench.supervise({ a, b, c: fixture('launcher') }, { timings });
    await Promise.all(['a', 'b', 'c'].map(supervisor.check));
    await expect.poll(() => sleepers(bench.user)).toHaveLength(8);

    supervisor.set({ a: { ...a, enabled: false }, b });
    await expect.poll(() => supervisor.state('a')).toBe('stopped');
    expect(sleepers(bench.user)).toHaveLength(4);
    expect((await supervisor.call('b', 'echo', { message: 'here' })).content[0].text).toBe('here');

    await supervisor.dispose();
    expect(processesOf(bench.user)).toEqual(bystanders);
  });

  test('after a crash or a failed start', async ({ bench, expect }) => {
    const leaving = (then) => ({
      command: 'sh',
      args: ['-c', `sleep 600 & ${then}`, ...Object.values(fixture()).flat()],
    });
    const supervisor = bench.supervise(
      { crashes: leaving('exec "$0" "$1" <&0'), fails: leaving('exit 1') },
      { timings },
    );
    expect((await supervisor.check('fails')).problems[0].code).toBe('exited');
    expect(processesOf(bench.user)).toEqual([]);
    await expect(supervisor.call('crashes', 'crash')).rejects.toMatchObject({ problem: { code: 'exited' } });
    await expect.poll(() => processesOf(bench.user)).toEqual([]);
  });

  test('after disposing during a start', async ({ bench, expect }) => {
    const supervisor = bench.supervise({ a: bench.recorded('a', 'hang') }, { mayStart: true });
    await expect.poll(() => bench.launches('a')).toHaveLength(1);
    await supervisor.dispose();
    expect(processesOf(bench.user)).toEqual([]);
    expect(bench.launches('a')).toHaveLength(1);
  });

  test('and a server first gets the end of its stdin', async ({ bench, expect }) => {
    const a = { command: 'sh', args: ['-c', '"$0" "$1"; echo $? > ended', ...Object.values(fixture()).flat()] };
    const supervisor = bench.supervise({ a }, { timings: { closeMs: 20_000 } });
    await supervisor.check('a');
    await supervisor.dispose();
    expect(bench.user.read('ended')).toBe('0\n');
  });

  test.for(['SIGINT', 'SIGKILL'])('after %s to Patchbay’s group', async (signal, { bench, expect, onTestFinished }) => {
    const bystanders = startBystander(bench.user, onTestFinished);
    const servers = JSON.stringify(asServers({ a: fixture('family'), b: fixture() }));
    const patchbay = spawn(process.execPath, ['--import', 'tsx', host, servers], {
      env: bench.user.env,
      detached: true,
      stdio: ['ignore', 'pipe', 'inherit'],
    });
    onTestFinished(() => patchbay.kill('SIGKILL'));
    await once(patchbay.stdout, 'data');
    await expect.poll(() => sleepers(bench.user)).toHaveLength(4);
    process.kill(-patchbay.pid, signal);
    await expect.poll(() => processesOf(bench.user)).toEqual(bystanders);
  });
});
