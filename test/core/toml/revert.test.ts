import { expect, test } from 'vitest';
import { revertText } from '../../../electron/core/config/toml/revert.ts';
import { applyEdits } from '../../../electron/core/config/toml/splice.ts';
import { remove, rename, set } from './edits.ts';

function revertAfter(before: string, ours, theirs) {
  const after = applyEdits(before, [ours]);
  return revertText({ before, after }, applyEdits(after, [theirs]));
}

const SERVERS = 'k = 1\n\n# on a\n[a]\ncommand = \'a\' # c\n\n[b]\ncommand = "b"\n';

test.each([
  ['a removed table, with its comments', SERVERS, remove('a'), set('b.x', 1n)],
  ['a spelling, next to their line', 'a = 6_000\nb = 1\n', set('a', 1n), set('b', 2n)],
  ['a key on the line that they changed', 't = { a = 1, b = 1 }\n', set('t.a', 2n), set('t.b', 2n)],
  ['a rename', SERVERS, rename('a', 'z'), set('k', 2n)],
  ['one name of a new list', '[s]\n', set('s.disabled_tools', ['a']), set('s.x', 1n)],
])('takes back %s', (_name, before, ours, theirs) => {
  expect(revertAfter(before, ours, theirs)).toEqual({ text: applyEdits(before, [theirs]) });
});

test.each([
  ['', set('disabled_tools', ['a']), set('disabled_tools', ['a', 'b']), 'disabled_tools = ["b"]\n'],
  ['', set('disabled_tools', ['a', 'b']), set('disabled_tools', ['a']), ''],
  ['disabled_tools = ["a"]\n', remove('disabled_tools'), set('disabled_tools', ['b']), 'disabled_tools = ["a", "b"]\n'],
  [
    'enabled_tools = ["a", "b"]',
    set('enabled_tools', ['a']),
    set('enabled_tools', ['a', 'c']),
    'enabled_tools = ["a", "b", "c"]',
  ],
  ['k = 1\n', set('tools.t.x', 1n), set('tools.u.x', 2n), 'k = 1\n\n[tools.u]\nx = 2\n'],
  ['a = 1\n', set('a', 2n), set('a', 1n), 'a = 1\n'],
  [SERVERS, set('b.enabled', false), remove('b'), applyEdits(SERVERS, [remove('b')])],
])('merges by value in %j', (before, ours, theirs, text) => {
  expect(revertAfter(before, ours, theirs)).toEqual({ text });
});

test.each([
  ['t.a', 't.a = 1\n', set('t.a', 2n), set('t.a', 3n)],
  ['args', 'args = ["a"]\n', set('args', ['a', 'b']), set('args', ['a', 'b', 'c'])],
  ['enabled_tools', '', set('enabled_tools', ['a']), set('enabled_tools', ['a', 'b'])],
  ['n', SERVERS, set('n', { command: 'n' }), set('n.enabled', false)],
  ['a', SERVERS, remove('a'), set('a.url', 'u')],
  ['a', SERVERS, set('a.command', 'x'), remove('a')],
])('reports a conflict at %s', (path, before, ours, theirs) => {
  expect(revertAfter(before, ours, theirs)).toEqual({ conflict: path.split('.') });
});

test('keeps a comment that they put on the changed line', () => {
  expect(revertText({ before: 'a = 1\n', after: 'a = 2\n' }, 'a = 2 # theirs\n')).toEqual({ text: 'a = 1 # theirs\n' });
});

test('takes back a repair only line by line', () => {
  const repair = { before: 'a = oops\nb = 1\n', after: 'a = "oops"\nb = 1\n' };
  expect(revertText(repair, repair.after)).toEqual({ text: repair.before });
  expect(revertText(repair, 'a = "oops"\nb = 2\n')).toEqual({ text: 'a = oops\nb = 2\n' });
  expect(revertText(repair, 'a = "other"\nb = 1\n')).toEqual({ conflict: [] });
});

test('leaves a file alone that has been broken since', () => {
  expect(revertText({ before: 'a = 1\n', after: 'a = 2\n' }, 'a = 2\nb =\n')).toEqual({ conflict: [] });
});
