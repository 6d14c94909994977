import { expect, test } from 'vitest';
import { readMessage } from '../../../electron/core/mcp/message.ts';

test.for([
  ['a reply', { id: 1, result: { text: '\ud83d' } }, true],
  ['a notification', { method: 'notifications/message', params: { data: '\ud83d' } }, false],
  ['a request', { id: 1, method: 'ping', params: { data: '\ud83d' } }, false],
])('only an unreadable reply counts as a lost one: %s', ([, members, isReply]) => {
  expect(readMessage(JSON.stringify({ jsonrpc: '2.0', ...members }))).toMatchObject({
    flaw: { code: 'message-unreadable' },
    isReply,
  });
});
