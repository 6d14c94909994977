import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe } from 'vitest';
import { describeEnd } from '../../../electron/core/contract/explain.ts';
import { processesOf } from '../../support/processes.ts';
import { fixture } from '../../support/servers.ts';
import { memoryIn } from '../../support/supervision.ts';
import { test } from './supervise.ts';

const TOOLS = ['echo', 'bytes', 'wait', 'fail', 'crash'];
const problem = (code) => ({ problem: { code } });

describe.concurrent('following the config', () => {
  test('a launch starts what is required, new, changed or failed', async ({ harness, expect }) => {
    const before = {
      same: fixture(),
      required: { ...fixture(), required: true },
      changed: fixture(),
      failed: fixture('exit'),
    };
    const first = harness.supervise(before);
    expect(Object.keys(before).map(first.state)).toEqual(Array(4).fill('stopped'));
    await Promise.all(Object.keys(before).map(first.check));
    await first.dispose();

    const after = { ...before, changed: fixture('modern'), new: fixture(), off: { ...fixture(), enabled: false } };
    const second = harness.supervise(after, { mayStart: true });
    const starting = Object.keys(after).filter((name) => second.state(name) === 'starting');
    expect(starting).toEqual(['required', 'changed', 'failed', 'new']);
    expect(second.status('same')).toMatchObject({ result: { status: 'ready' }, toolNames: TOOLS });
    expect(second.status('changed')).toMatchObject({ result: null, isOutdated: true });
    expect(['same', 'changed'].map(second.currentTools)).toEqual([TOOLS, null]);
    expect(second.catalogue('same')).toMatchObject({
      instructions: 'A server for tests.',
      serverInfo: { name: 'fixture' },
    });
    expect(second.catalogue('same').tools[0].annotations).toEqual({ readOnlyHint: true });
    expect(harness.supervise({ SAME: fixture() }).catalogue('SAME')).toBeNull();
  });

  test('only a change of launch settings restarts a server', async ({ harness, expect }) => {
    const a = { ...harness.recorded('a'), cwd: '.' };
    const failing = { ...fixture('exit'), required: true };
    const supervisor = harness.supervise({ a, failing }, { mayStart: true });
    await Promise.all(['a', 'failing'].map(supervisor.check));

    supervisor.set({ failing, a: { cwd: '.', ...a, disabled_tools: ['echo'], tool_timeout_sec: 5 } });
    expect(['a', 'failing'].map(supervisor.state)).toEqual(['ready', 'failed']);

    supervisor.set({ a: harness.recorded('a', 'modern') });
    await expect.poll(() => supervisor.state('a')).toBe('ready');
    expect(harness.launches('a')).toHaveLength(2);
    expect(processesOf(harness.user).map(({ pid }) => pid)).toEqual([harness.launches('a')[1].pid]);

    supervisor.set({ a }, false);
    await expect.poll(() => supervisor.state('a')).toBe('stopped');
    expect(processesOf(harness.user)).toEqual([]);
  });

  test('switching off, removing and changing the folder stop a server', async ({ harness, expect }) => {
    const [a, b] = [fixture(), fixture()];
    const supervisor = harness.supervise({ a, b }, { mayStart: true });
    await Promise.all(['a', 'b'].map(supervisor.check));
    supervisor.set({ a: { ...a, enabled: false } });
    await expect.poll(() => supervisor.status('a')).toMatchObject({ state: 'stopped', toolNames: TOOLS });
    await expect.poll(() => processesOf(harness.user)).toEqual([]);

    supervisor.set({ a });
    await expect.poll(() => supervisor.state('a')).toBe('ready');
    supervisor.set({ a }, false, { folder: harness.user.root, isProject: true });
    await expect.poll(() => supervisor.status('a')).toMatchObject({ state: 'stopped', result: null });
    supervisor.set({ a }, false);
    expect(supervisor.status('a').result.status).toBe('ready');
  });

  test('a check follows the start that replaces it, and ends when the server is removed', async ({
    harness,
    expect,
  }) => {
    const supervisor = harness.supervise({ a: harness.recorded('a', 'hang'), b: fixture('hang') }, { mayStart: true });
    const checks = Promise.all(['a', 'b'].map(supervisor.check));
    await expect.poll(() => harness.launches('a')).toHaveLength(1);
    supervisor.set({ a: fixture() });
    expect((await checks).map(({ status }) => status)).toEqual(['ready', 'unchecked']);
    expect(processesOf(harness.user)).toHaveLength(1);
  });

  test('hung servers give up their turn, and a waiting server’s clock has not started', async ({ harness, expect }) => {
    const hung = Array.from({ length: 8 }, (_, index) => [`hung-${index}`, { command: 'sleep', args: ['600'] }]);
    const servers = { ...Object.fromEntries(hung), last: fixture() };
    const began = Date.now();
    const supervisor = harness.supervise(servers, { mayStart: true, timings: { turnMs: 1000, parallelStarts: 8 } });
    const { status, at, startupMs } = await supervisor.check('last');
    expect(status).toBe('ready');
    expect(at - startupMs - began).toBeGreaterThan(950);
    expect(supervisor.state('hung-0')).toBe('starting');
  });
});

describe.concurrent('a running server', () => {
  test('is restarted after a crash with growing waits, until it is a loop', async ({ harness, expect }) => {
    const a = harness.recorded('a', 'crash-later', 200);
    const supervisor = harness.supervise({ a }, { mayStart: true, timings: { restartMs: [100, 700] } });
    await expect.poll(() => supervisor.state('a')).toBe('failed');
    expect(supervisor.status('a').result.problems).toMatchObject([
      { code: 'crash-loop', params: { count: 3 }, evidence: { exitCode: 3, stderr: ['Lost the database'] } },
    ]);
    const [, second, third, fourth] = harness.launches('a');
    expect(third.at - second.at).toBeGreaterThan(900);
    expect(fourth).toBeUndefined();
  });

  test('fails the call in flight when it crashes, and does not get it again', async ({ harness, expect }) => {
    const timings = { restartMs: [10], stableMs: 0 };
    const supervisor = harness.supervise({ a: harness.recorded('a') }, { mayStart: true, timings });
    for (const _ of [1, 2]) {
      await expect(supervisor.call('a', 'crash')).rejects.toMatchObject({ problem: { evidence: { exitCode: 2 } } });
      await expect.poll(() => supervisor.state('a')).toBe('ready');
    }
    expect(harness.messages('a').filter(({ method }) => method === 'tools/call')).toHaveLength(2);
  });

  test('stays down after a crash in the CLI', async ({ harness, expect }) => {
    const supervisor = harness.supervise({ a: fixture('crash-later') }, { mayStart: true, resident: false });
    await expect.poll(() => supervisor.status('a')).toMatchObject({ state: 'stopped', result: { status: 'ready' } });
  });

  test('is remembered after a command has used it, and so is one that failed', async ({ harness, expect }) => {
    const servers = { a: fixture(), b: { command: 'no-such-program' } };
    const command = harness.supervise(servers, { resident: false });
    expect((await command.offers('a')).tools).toHaveLength(5);
    await expect(command.offers('b')).rejects.toMatchObject({ problem: { code: 'command-not-found' } });
    await command.dispose();

    const next = harness.supervise(servers, { resident: false });
    expect(['a', 'b'].map((name) => next.status(name).result.status)).toEqual(['ready', 'failed']);
    expect(next.catalogue('a').tools).toHaveLength(5);
  });

  test('is remembered during a long call, whose end leaves a later result alone', async ({ harness, expect }) => {
    const servers = { a: fixture('modern') };
    const stored = () => harness.supervise(servers, { resident: false }).status('a').result;
    const command = harness.supervise(servers, { resident: false });
    const calling = command.call('a', 'wait', { ms: 60_000 }).catch(() => {});
    await expect.poll(stored).toMatchObject({ status: 'ready' });
    const { at } = await harness.supervise(servers, { resident: false }).check('a');
    await Promise.all([command.dispose(), calling]);
    expect(stored().at).toBe(at);
  });

  test('stops when idle, but not during a call, and starts again when needed', async ({ harness, expect }) => {
    const supervisor = harness.supervise({ a: fixture('modern') }, { timings: { idleMs: 200 } });
    expect(await supervisor.call('a', 'wait', { ms: 600 })).toEqual({ content: [{ type: 'text', text: 'done' }] });
    await expect.poll(() => supervisor.status('a')).toMatchObject({ state: 'stopped', result: { status: 'ready' } });
    expect(processesOf(harness.user)).toEqual([]);
    expect((await supervisor.call('a', 'bytes', { count: 3e6 })).content[0].text).toHaveLength(3e6);
  });

  test('is told when a call times out or is cancelled, and stays usable', async ({ harness, expect }) => {
    const a = harness.recorded('a');
    const supervisor = harness.supervise({ a: { ...a, tool_timeout_sec: 0.1 } });
    await expect(supervisor.call('a', 'wait', { ms: 60_000 })).rejects.toMatchObject(problem('request-timeout'));
    supervisor.set({ a });
    const sent = (method) => harness.messages('a').filter((message) => message.method === method);
    const cancel = new AbortController();
    const cancelled = supervisor.call('a', 'wait', { ms: 60_000 }, { signal: cancel.signal });
    await expect.poll(() => sent('tools/call')).toHaveLength(2);
    cancel.abort();
    await expect(cancelled).rejects.toMatchObject(problem('request-cancelled'));
    await expect(supervisor.call('a', 'unknown')).rejects.toMatchObject(problem('server-error'));

    const cancelledIds = sent('notifications/cancelled').map(({ params }) => params.requestId);
    expect(cancelledIds).toEqual(
      sent('tools/call')
        .slice(0, 2)
        .map(({ id }) => id),
    );
    expect(harness.launches('a')).toHaveLength(1);
  });

  test.for([
    ['ping', { result: {} }],
    ['elicitation/create', { result: { action: 'decline' } }],
    ['sampling/createMessage', { error: { code: -32601 } }],
  ])('gets an answer to %s', async ([method, answer], { harness, expect }) => {
    const { structuredContent } = await harness.supervise({ a: fixture('ask', method) }).call('a', 'echo');
    expect(structuredContent).toMatchObject(answer);
  });
});

describe.concurrent('a failure', () => {
  test('carries the exit code and the last of stderr', async ({ harness, expect }) => {
    const { problems } = await harness.supervise({ a: fixture('exit', 'No key') }).check('a');
    expect(problems[0].evidence).toMatchObject({ exitCode: 1, stderr: ['No key'] });
    expect(describeEnd(problems[0])).toMatch(/^Exited with code 1 after \d+\.\d s$/);
  });

  test.for([
    [{ command: './server' }, true],
    [{ command: 'node', cwd: 'tools' }, true],
    [{ command: 'node', args: ['dist/server.js'] }, true],
    [{ command: 'server' }, false],
    [{ command: '~/server' }, false],
    [{ command: './server', cwd: '/' }, false],
    [{ command: 'false', args: ['owner/image'] }, false],
  ])('of %j depends on the project: %s', async ([settings, depends], { harness, expect }) => {
    const supervisor = harness.supervise({ a: settings });
    expect(await supervisor.check('a')).toMatchObject({ status: 'failed', dependsOnProject: depends });
    supervisor.set({ a: settings }, false, { isProject: true });
    expect(await supervisor.check('a')).toMatchObject({ status: 'failed', dependsOnProject: false });
  });

  test('is not claimed for a server that only Codex can reach', async ({ harness, expect }) => {
    const servers = { a: { url: 'unused', auth: 'chatgpt' }, b: { command: 'unused', environment_id: 'cloud' } };
    const results = await Promise.all(['a', 'b'].map(harness.supervise(servers).check));
    expect(results.map(({ status }) => status)).toEqual(['unchecked', 'unchecked']);
  });

  test('to save the result does not fail the check', async ({ harness, expect }) => {
    const supervisor = harness.supervise({ a: fixture() }, { memory: memoryIn(harness.user.write('a-file', '')) });
    expect((await supervisor.check('a')).status).toBe('ready');
    expect(supervisor.catalogue('a').tools).toHaveLength(5);
    expect(supervisor.log('a').at(-1).text).toMatch(/^The result could not be saved/);
  });
});

describe.concurrent('what a server says', () => {
  test('is masked and free of escapes in the log, in problems and on disk', async ({ harness, expect }) => {
    const secrets = { env: { API_KEY: 'literal-hunter2' }, env_vars: ['MY_TOKEN'] };
    const servers = { a: { ...fixture('leak'), ...secrets }, b: { ...fixture('leak', 'exit'), ...secrets } };
    const supervisor = harness.supervise(servers, { env: { MY_TOKEN: 'passed-hunter2' } });
    const results = await Promise.all(['a', 'b'].map(supervisor.check));
    const folder = join(harness.user.env.PATCHBAY_HOME, 'servers');
    const stored = readdirSync(folder).map((file) => harness.user.read(join(folder, file)));
    for (const place of [results, stored, supervisor.log('b'), supervisor.catalogue('a')]) {
      expect(JSON.stringify(place)).toContain('••••••');
      expect(JSON.stringify(place)).not.toMatch(/hunter2|u001b|\[31m/);
    }
  });

  test('is masked also where the launch itself fails', async ({ harness, expect }) => {
    const settings = { command: 'node', args: ['swordfish'], cwd: 'swordfish', env: { PASSWORD: 'swordfish' } };
    const supervisor = harness.supervise({ a: settings });
    const { problems } = await supervisor.check('a');
    expect(problems[0].code).toBe('cwd-not-found');
    expect(supervisor.log('a')[0]).toMatchObject({ kind: 'launch', text: 'node ••••••' });
  });

  test.for([[['flood', 'stderr']], [['flood', 'stdout']], [['endless-line']]])(
    'is kept within bounds: %j',
    async ([args], { harness, expect }) => {
      const supervisor = harness.supervise({ a: fixture(...args) });
      expect((await supervisor.check('a')).status).toBe('ready');
      const lines = supervisor.log('a');
      expect(JSON.stringify(lines).length).toBeLessThan(100_000);
      expect(supervisor.log('a', lines.at(-2).id)).toEqual(lines.slice(-1));
    },
  );
});
