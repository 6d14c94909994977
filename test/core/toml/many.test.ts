import { expect, test } from 'vitest';
import { applyEdits } from '../../../electron/core/config/toml/splice.ts';

const edits = [
  ['b', { command: 'b' }],
  ['c', { command: 'c', env: { K: 'v' } }],
  ['a', { command: 'changed' }],
  ['d', { url: 'u', tools: { find: { output_token_limit: 5n } } }],
  ['e', { command: 'e', env: { K: 'v' } }],
  ['e', { command: 'again', env: { K: 'v' } }],
  ['__proto__', { command: 'f' }],
].map(([name, value]) => ({ op: 'set', path: ['mcp_servers', name], value }));

test.for([
  '',
  '[mcp_servers.a]\ncommand = "a"\n\n# Mine\n[tui]\nx = 1\n',
  "[mcp_servers.z]\r\n  command='z'\r\n  env={ K='v' }\r\n[tui]\r\nx=1",
  '[mcp_servers]\na = { command = "a" } # first\n',
  'mcp_servers.a.command = "a"\n\n[tui]\n',
  'mcp_servers = { a = { command = "a" } }\n',
])('servers added to %j in one edit are written as they would be one by one', (text) => {
  expect(applyEdits(text, edits)).toBe(edits.reduce((before, edit) => applyEdits(before, [edit]), text));
});
