import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { openApp } from '../../support/app.ts';
import { scratch } from '../../support/scratch.ts';
import { serversToml } from '../../support/servers.ts';
import { callsServer } from './fixture.ts';

function openCalls(server = callsServer(), top = '') {
  const user = scratch(top + serversToml({ a: server }));
  const app = openApp(user, { desktop: true });
  const input = (name, args = {}, more = {}) => ({
    run: 'r',
    server: 'a',
    order: { kind: 'tool', name, args, ...more },
  });
  const piece = (part, more = {}) => app.ok('test-calls.piece', { run: 'r', part, page: 0, ...more });
  return {
    ...app,
    user,
    input,
    piece,
    fails: (...call) => app.refused('test-calls.run', input(...call)),
    async text(...call) {
      await app.ok('test-calls.run', input(...call));
      return (await piece(0)).text;
    },
    next: (type) => new Promise((resolve) => app.subscribe((event) => event.type === type && resolve(event[type]))),
  };
}

test('sends a tool that Codex would ask about or refuse only once it is approved', async () => {
  const calls = openCalls();
  expect((await calls.fails('write')).code).toBe('call-asks');
  expect(await calls.text('seen')).not.toContain('write');
  expect(await calls.text('write', {}, { approved: true })).toBe('written');
  expect((await openCalls(callsServer(), 'approval_policy = "never"\n').fails('write')).code).toBe('call-refused');
});

test('reports progress, and tells the server of a cancellation', async () => {
  const calls = openCalls();
  const failed = calls.fails('stall');
  expect(await calls.next('progress')).toEqual({ done: 1, total: 4, message: 'Warming up' });
  await calls.ok('test-calls.end', { run: 'r' });
  expect((await failed).code).toBe('request-cancelled');
  expect(JSON.parse(await calls.text('seen')).slice(-3)).toEqual(['stall', 'notifications/cancelled', 'seen']);
});

test.for([[[]], [['modern']]])('answers a question while the time limit stands still: %j', async ([args]) => {
  const calls = openCalls(callsServer({ tool_timeout_sec: 0.8 }, ...args));
  const answer = { action: 'accept', content: { name: 'Ada' } };
  await calls.ok('servers.check');
  // Time passes only while the question is open, however long the server takes to ask it.
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  onTestFinished(() => void vi.useRealTimers());
  const text = calls.text('ask');
  const question = await calls.next('question');
  expect(question).toMatchObject({ mode: 'form', message: 'Who goes there?', schema: { required: ['name'] } });
  await vi.advanceTimersByTimeAsync(900);
  await calls.ok('test-calls.answer', { run: 'r', question: question.id, answer });
  expect(JSON.parse(await text)).toEqual(answer);
});

test('names each fault of a call, and repeats none of the calls', async () => {
  const [hasty, legacy, modern] = [
    callsServer({ tool_timeout_sec: 0.3 }),
    callsServer(),
    callsServer({}, 'modern'),
  ].map((server) => openCalls(server));
  async function legacyFaults() {
    expect(await legacy.text('chatter')).toBe('done');
    expect(await legacy.fails('garble')).toMatchObject({
      code: 'reply-lost',
      evidence: { excerpt: expect.stringMatching(/^Working/) },
    });
    expect((await legacy.fails('large', { mebibytes: 17 })).code).toBe('reply-dropped');
    expect((await legacy.fails('mirror', { result: '{"content":[{"type":"video"}]}' })).message).toMatch(
      /no valid content\.0\.type/,
    );
    expect(JSON.parse(await legacy.text('seen')).filter((name) => /garble|large|mirror/.test(name))).toHaveLength(3);
    expect(await legacy.fails('crash')).toMatchObject({
      code: 'call-crashed',
      message: expect.stringContaining('exited with code 3 during'),
      evidence: { exitCode: 3, stderr: ['Out of cheese'] },
    });
  }
  async function otherFaults() {
    expect(await hasty.fails('stall')).toMatchObject({ code: 'call-timeout', params: { seconds: 0.3 } });
    expect((await modern.fails('insist')).code).toBe('input-endless');
    expect((await modern.fails('large', { mebibytes: 9 })).code).toBe('reply-too-large');
  }
  await Promise.all([legacyFaults(), otherFaults()]);
});

test('hands out a large result in pages that end between characters', async () => {
  const calls = openCalls();
  const text = `a${'😀'.repeat(25_000)}`;
  const content = Array.from({ length: 60 }, (_, index) => ({ type: 'text', text: index ? 'x' : text }));
  const report = await calls.ok('test-calls.run', calls.input('mirror', { result: JSON.stringify({ content }) }));
  expect(report.moreBlocks).toBe(10);
  expect(JSON.stringify(report).length).toBeLessThan(2000);
  const pieces = await Promise.all([0, 1, 2].map((page) => calls.piece(0, { page })));
  expect(pieces.map(({ text, pages }) => [text.isWellFormed(), pages])).toEqual(Array(3).fill([true, 3]));
  expect(pieces.map((piece) => piece.text).join('')).toBe(text);
});

test('keeps secrets out of results, payloads and remembered arguments', async () => {
  const calls = openCalls(callsServer({ env: { API_KEY: 'literal-hunter2' } }));
  expect(await calls.text('environment')).toBe('The key is ••••••.');
  expect((await calls.piece(0, { showSecrets: true })).text).toBe('The key is literal-hunter2.');

  const secret = { password: 'hunter3', url: 'https://me:hunter4@host/', note: 'It is literal-hunter2' };
  await calls.text('form', { title: 'Kept', tree: { label: 'x', ...secret }, long: 'y'.repeat(50_000) });
  expect((await calls.ok('test-calls.form', { server: 'a', tool: 'form' })).remembered).toEqual({
    title: 'Kept',
    tree: { label: 'x' },
  });
  const folder = join(calls.user.env.PATCHBAY_HOME, 'servers');
  const kept = readdirSync(folder).find((name) => name.endsWith('.arguments.json'));
  expect(statSync(join(folder, kept)).mode & 0o077).toBe(0);

  const sent = (await calls.ok('test-calls.log', { server: 'a' })).find(({ subject }) => subject === 'form');
  const payload = await calls.ok('test-calls.payload', { server: 'a', line: sent.id });
  expect(JSON.parse(payload).arguments.title).toBe('Kept');
  expect(payload).not.toContain('hunter');
  expect(payload.length).toBeLessThan(2000);
});

test('lists every page of resources, and starts a server only when asked to', async () => {
  const calls = openCalls();
  expect(await calls.ok('test-calls.resources', { server: 'a' })).toEqual({ kind: 'stopped' });
  expect(await calls.ok('test-calls.instructions', { server: 'a' })).toBeNull();
  expect(await calls.ok('test-calls.log', { server: 'a' })).toEqual([]);
  const { items } = await calls.ok('test-calls.resources', { server: 'a', start: true });
  expect(items.map(({ uri }) => uri)).toEqual(['note://{id}{?view}', 'note://1', 'note://2']);
});

test('keeps the protocol’s lines through a flood of stderr', async () => {
  const calls = openCalls();
  await calls.text('flood', { mebibytes: 1 });
  expect((await calls.ok('test-calls.log', { server: 'a' })).map(({ text }) => text)).toContain('initialize #1');
});
