import { expect, test } from 'vitest';
import { lineOf } from '../../../electron/core/config/toml/locate.ts';

const TEXT = [
  '\uFEFFs = """',
  '[t.a]',
  '"""',
  '[t.a.env]',
  '# comment',
  '[t.a]',
  'args = [',
  '  "x"]',
  'tools = {',
  '  "u".limit = 1,',
  '}',
  '[[t.a.v]]',
  '[[t.a.v]]',
].join('\r\n');

test.each([
  ['s', 1],
  ['t', 4],
  ['t.a', 6],
  ['t.a.absent', 6],
  ['t.a.args.0', 8],
  ['t.a.tools', 9],
  ['t.a.tools.u.limit', 10],
  ['t.a.v', 12],
  ['absent', undefined],
])('%s is on line %s', (path, line) => {
  expect(lineOf(TEXT, path.split('.'))).toBe(line);
});

test('a text that does not parse has no keys', () => {
  expect(lineOf('a = 1\nb =', ['a'])).toBeUndefined();
});
