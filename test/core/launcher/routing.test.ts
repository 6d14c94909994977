import fc from 'fast-check';
import { expect, test } from 'vitest';
import { replacer } from '../../../electron/core/features/launcher/frames.ts';
import { attach, hubFor, launch, PATIENCE, server, sharingUser } from './clients.ts';

async function twoClients(...args: string[]) {
  const user = await sharingUser({ one: server(...args) });
  await hubFor(user);
  const [a, b] = await Promise.all([attach(user), attach(user, { way: 'relay' })]);
  return { user, a, b };
}

const methods = (client) => client.heard.map(({ method }) => method);

test('replacing a value changes no other byte of a line', () => {
  const spaces = fc.constantFrom(undefined, 1, '\t');
  fc.assert(
    fc.property(fc.jsonValue(), fc.jsonValue(), fc.jsonValue(), spaces, (before, old, after, space) => {
      const spell = (id) =>
        JSON.stringify({ '"id': before, a: { id: before }, params: { before, id, after }, after }, null, space);
      const replaced = replacer(spell(old), 'params', 'id')('new');
      expect(replaced.replace(/"id":\s*"new"\s*,/, '')).toBe(spell('new').replace(/"id":\s*"new"\s*,/, ''));
    }),
    { seed: 6, numRuns: 500 },
  );
});

test('the handshake and the tool list are asked for once, until the list changes', async () => {
  const { user, a, b } = await twoClients();
  const late = await attach(user);
  const { heard } = await late.about();
  expect(heard.filter((method) => method !== 'server/discover')).toEqual([
    'initialize',
    'notifications/initialized',
    'tools/list',
  ]);
  await a.call('grow');
  expect((await b.request('tools/list')).result.tools.at(-1).name).toBe('grown');
  expect([a, b].map(methods)).toEqual(Array(2).fill(['notifications/tools/list_changed']));
  expect((await a.call('exact')).line).toContain('{"id":12345678901234567891,"b":1.0,"2":"\\"id\\":{"}');
});

test('a question goes to the only caller, and gets no answer when it could be another’s', async () => {
  const unanswered = { error: { code: -32603, message: expect.stringContaining('No user has answered') } };
  const { user, a, b } = await twoClients();
  const asked = a.call('ask', { text: 'for a' });
  await expect.poll(() => methods(a), PATIENCE).toEqual(['elicitation/create']);
  const { id } = a.heard.pop();
  b.send({ id, result: { action: 'accept', content: { by: 'b' } } });
  await b.about();
  a.send({ id, result: { action: 'accept', content: { by: 'a' } } });
  expect((await asked).result.structuredContent.content).toEqual({ by: 'a' });

  const hanging = b.call('hang');
  await b.about();
  expect((await a.call('ask')).result.structuredContent).toEqual(unanswered);
  // The server may well go on with a cancelled call.
  b.cancel(hanging.id);
  expect((await b.about()).heard).toContain('notifications/cancelled');
  expect((await a.call('ask')).result.structuredContent).toEqual(unanswered);
  expect([...a.heard, ...b.heard]).toEqual([]);
  expect((await user.report()).asks).toBe(true);
});

test('legacy subscriptions are each client’s own, and survive a crash', async () => {
  const { user, a, b } = await twoClients();
  const uri = 'file:///a';
  await Promise.all([a, b].map((client) => client.request('resources/subscribe', { uri })));
  await b.request('resources/unsubscribe', { uri });
  await b.call('crash');
  await b.call('touch', { uri });
  await a.about();
  expect([a, b].map(methods)).toEqual([['notifications/resources/updated'], []]);
  a.close();
  const late = await attach(user);
  await expect.poll(async () => (await late.about()).subscribed, PATIENCE).toEqual([]);
});

test('modern listeners hear under their own ids, also after a crash, and a legacy client gets its own process', async () => {
  const { user, a, b } = await twoClients('modern');
  await b.about();
  const ids = [a, b].map((client) => client.request('subscriptions/listen').id);
  await Promise.all([a.about(), b.about()]);
  await a.call('crash');
  await a.call('touch', { uri: 'x' });
  const { pid, heard } = await b.about();
  expect(heard).not.toContain('initialize');
  const updates = [a, b].map((client) => client.heard.filter(({ method }) => method.endsWith('updated')));
  expect(updates.map((all) => all.map(({ params }) => Object.values(params._meta)[0]))).toEqual(ids.map((id) => [id]));

  const legacy = launch(user);
  await legacy.initialize();
  expect((await legacy.about()).pid).not.toBe(pid);
});

test('a client that does not read, or sends nonsense, holds up nobody', async () => {
  const { a, b } = await twoClients();
  b.child.stdin.write('nonsense\n');
  await b.about();
  expect(b.heard).toMatchObject([{ id: null, error: { code: -32700 } }]);
  a.lines.pause();
  for (let count = 0; count < 8; count++) a.call('bytes', { count: 1_000_000 });
  for (let count = 0; count < 20; count++) expect((await b.call('echo', { text: 'b' })).result).toBeDefined();
});

test('20 clients make 10,000 calls among cancellations, disconnects and kills, and each gets only its own', async () => {
  const user = await sharingUser({ one: server() });
  await hubFor(user, { restartMs: Array(100).fill(0) });
  const dice = fc.sample(fc.noBias(fc.nat(999)), { seed: 6, numRuns: 10_000 });
  const tally = { answered: 0, crashed: 0, cancelled: 0, disconnected: 0, progress: 0 };

  async function work(number: number) {
    const way = number % 4 ? 'pipes' : 'relay';
    let client = await attach(user, { way });
    const texts = new Map();
    function checkHeard() {
      for (const { method, params, id, result } of client.heard.splice(0)) {
        if (method) expect(params.message).toBe(texts.get(params.progressToken));
        else throw new Error(`A reply that nobody asked for: ${id} ${JSON.stringify(result)}`);
        tally.progress++;
      }
    }
    async function callOnce(turn: number, roll: number) {
      const text = `${number}/${turn}`;
      texts.set(turn, text);
      const call = client.call('echo', { text, ms: roll % 3 }, roll % 2 ? { progressToken: turn } : {});
      const checked = call.then(({ result, error, ended }) => {
        if (result) expect(result.content[0].text).toBe(text);
        else if (!ended) expect(error.message).toMatch(/^The server ended/);
        return result ? 'answered' : ended ? 'disconnected' : 'crashed';
      });
      if (roll >= 950) client.cancel(call.id);
      const outcome = roll >= 950 ? 'cancelled' : await checked;
      tally[outcome]++;
    }
    for (let turn = 0; turn < 500; turn += 5) {
      const rolls = dice.slice(500 * number + turn, 500 * number + turn + 5);
      const calls = Promise.all(rolls.map((roll, index) => callOnce(turn + index, roll)));
      const leaves = rolls[0] < 15;
      if (leaves) client.close();
      await calls;
      checkHeard();
      if (leaves) client = await reattach(way);
      if (turn === 20 * number + 20 && number % 4 === 0) await killServer(client);
    }
  }

  /** A handshake can be in flight when the server is killed. */
  async function reattach(way: string) {
    const client = launch(user, { way });
    while ((await client.initialize()).error);
    return client;
  }

  async function killServer(client) {
    const { result } = await client.call('about');
    if (result && !killed.has(result.structuredContent.pid)) process.kill(result.structuredContent.pid, 'SIGKILL');
    killed.add(result?.structuredContent.pid);
  }

  const killed = new Set();
  await Promise.all(Array.from({ length: 20 }, (_, number) => work(number)));
  const { progress, ...outcomes } = tally;
  expect(Object.values(outcomes).reduce((sum, count) => sum + count)).toBe(10_000);
  expect(Math.min(...Object.values(tally))).toBeGreaterThan(0);
  expect(tally.answered).toBeGreaterThan(8000);
}, 60_000);
