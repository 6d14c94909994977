import { readdirSync, readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { tokensIn } from '../../../electron/core/codex/model/tokens.ts';
import { openApp, patchbay } from '../../support/app.ts';
import { startAppServer } from '../../support/codex.ts';
import { directCall, outputText } from '../../support/mock-model.ts';
import { daysAgo } from './recorded.ts';
import { answer, DIRECT, KEY, ofTokens, userWithTurns } from './turns.ts';

const PATIENCE = { timeout: 30_000 };
const filesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));

test('real turns give exactly their figures, for the server that each folder had', async () => {
  const { user, shop, blog, outputs } = await userWithTurns();
  const activity = async (...args: string[]) => (await patchbay(user, ['activity', '--json', ...args])).json;
  const seen = outputs.map((output) => tokensIn(outputText(output)));

  const all = await activity();
  expect(all.totals).toMatchObject({ calls: 8, failures: 1, declines: 1, scriptCalls: 3, cutCalls: 1 });
  expect(all.records).toMatchObject({ skipped: 0, unrecordedThreads: 0 });
  expect(all.projects).toEqual([
    { folder: shop.folder, calls: 5 },
    { folder: blog.folder, calls: 3 },
  ]);
  // Codex rewrites the marker in a cut output after it has recorded it, which changes its size by a few bytes.
  const read = { name: 'read', calls: 4, failures: 1, typicalTokens: 100, largestTokens: 50_000, totalTokens: 52_106 };
  expect(all.servers).toMatchObject([
    {
      name: 'kit',
      calls: 5,
      failures: 1,
      tools: [
        { ...read, cutCalls: 1, scriptCalls: 1, modelTokens: expect.closeTo(seen[0] + seen[1] + seen[2], -1) },
        { name: 'write', calls: 1, failures: 0, declines: 1, largestTokens: 0 },
        { name: 'idle', calls: 0 },
      ],
    },
    { name: 'db', file: blog.file, calls: 2, totalTokens: 50, modelTokens: 0 },
    { name: 'db', file: shop.file, calls: 1, totalTokens: 10, modelTokens: seen[4] },
  ]);
  expect((await activity('db', '--in', shop.folder)).servers).toMatchObject([{ file: shop.file, calls: 1 }]);
  expect((await activity('kti')).error.code).toMatch(/^unknown-server/);
  expect((await patchbay(user, ['activity', '--since', 'soon'])).code).toBe(2);
  expect((await patchbay(user, ['activity', 'kit'])).stdout).toMatch(
    /read +4 +1 +0 .* 100 +50000 +52106.*Not called: idle/s,
  );

  const app = openApp(user);
  const [failed] = await app.ok('activity.calls', { since: 0, failedOnly: true });
  const detail = await app.ok('activity.call', failed.place);
  expect(detail).toMatchObject({ output: 'Bad ••••••', args: expect.stringContaining('"password": "••••••"') });
  expect(detail.reusable).toEqual({ path: 'a.txt' });
  const index = filesIn(join(user.env.PATCHBAY_HOME, 'activity')).map((file) => readFileSync(file, 'utf8'));
  expect(index.join() + JSON.stringify(detail)).not.toMatch(new RegExp(`${KEY}|hunter2|wordword`));

  await app.ok('definitions.rename', { server: 'kit', name: 'box' });
  await app.ok('definitions.duplicate', { server: 'box', name: 'kit' });
  const counts = (await app.ok('activity.report', { since: 0 })).servers.map(({ name, calls }) => `${name} ${calls}`);
  expect(counts).toEqual(['box 5', 'db 2', 'db 1', 'kit 0']);
});

test('a thread that is forked, archived, resumed and compressed counts each call once', async () => {
  const { user, daemon, inShop, shop } = await userWithTurns();
  const app = openApp(user);
  const totals = async () => {
    await expect.poll(async () => (await app.ok('activity.catchUp')).progress, PATIENCE).toBe(null);
    return (await app.ok('activity.report', { since: 0 })).totals;
  };
  expect((await totals()).calls).toBe(8);

  const fork = await daemon.openThread({ ...DIRECT, threadId: inShop.id, cwd: shop.folder }, 'thread/fork');
  const picture = { content: [{ type: 'image', mimeType: 'image/png', data: 'A'.repeat(200_000) }] };
  await fork.turn([directCall('kit', 'read', answer('', picture))]);
  await daemon.request('thread/archive', { threadId: inShop.id });
  expect((await totals()).calls).toBe(9);
  expect((await app.ok('activity.calls', { since: 0 }))[0].tokens).toBeLessThan(20);
  await daemon.request('thread/unarchive', { threadId: inShop.id });
  const resumed = await daemon.openThread(
    { model: DIRECT.model, threadId: inShop.id, cwd: shop.folder },
    'thread/resume',
  );
  await resumed.turn([directCall('kit', 'read', ofTokens(7))]);
  const before = await totals();
  expect(before.calls).toBe(10);

  await daemon.stop();
  const threads = () => filesIn(join(user.codexHome, 'sessions'));
  for (const file of threads()) utimesSync(file, new Date(daysAgo(20)), new Date(daysAgo(20)));
  user.write(user.configFile, `${user.read()}[features]\nlocal_thread_store_compression = true\n`);
  onTestFinished((await startAppServer(user)).close);
  await expect.poll(() => threads().every((file) => file.endsWith('.jsonl.zst')), PATIENCE).toBe(true);
  expect(await totals()).toEqual(before);
  const [latest] = await app.ok('activity.calls', { since: 0 });
  expect((await app.ok('activity.call', latest.place)).output).toBe('word'.repeat(7));
});
