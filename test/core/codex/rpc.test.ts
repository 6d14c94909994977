import { expect, test } from 'vitest';
import { runtimeStatuses } from '../../../electron/core/codex/daemon.ts';
import { openRpc } from '../../../electron/core/codex/rpc.ts';

/** The far end answers each method with its entry in `replies`, or not at all. */
async function talkTo(replies: object) {
  const sent = [];
  let receive: (text: string) => void;
  const all = { initialize: { result: { userAgent: 'codex/1.2.3-beta (Linux)' } }, ...replies };
  const send = (text) => {
    const { id, method } = JSON.parse(text);
    sent.push(method);
    if (all[method]) receive(JSON.stringify({ id, ...all[method] }));
  };
  const channel = { send, onText: (listener) => (receive = listener), ended: new Promise(() => {}), close() {} };
  return { rpc: await openRpc(channel, 20), sent, receive };
}

test('never replies to a request from Codex, nor takes it for a reply', async () => {
  const { rpc, sent, receive } = await talkTo({});
  const asked = rpc.request('slow');
  receive('A banner');
  receive(JSON.stringify({ id: 1, method: 'mcpServer/elicitation/request', params: {} }));
  await expect(asked).rejects.toMatchObject({ kind: 'silent' });
  expect(sent).toEqual(['initialize', 'initialized', 'slow']);
  expect(rpc.version).toBe('1.2.3-beta');
});

test.each([
  ['a server about which Codex stays silent is starting', undefined, ['starting']],
  ['a thread that closes meanwhile is left out', { error: { message: 'thread not found: T' } }, []],
])('%s', async (_title, reply, expected) => {
  const { rpc } = await talkTo({
    'thread/loaded/list': { result: { data: ['T'] } },
    'thread/read': { result: { thread: { cwd: '/project' } } },
    'mcpServerStatus/list': reply,
  });
  expect((await runtimeStatuses(rpc, ['a'])).get('a').map(({ status }) => status)).toEqual(expected);
});
