import { describe, expect, test } from 'vitest';
import { applyEdits } from '../../../electron/core/config/toml/splice.ts';
import { copy, remove, rename, set } from './edits.ts';

/** Each example is a name, a text, the edits and the text that they must give. */
function examples(title: string, rows: [string, string, unknown, string][]) {
  describe(title, () => {
    test.each(rows)('%s', (_name, before, edits, after) => {
      expect(applyEdits(before, [edits].flat())).toBe(after);
    });
  });
}

const A = '[mcp_servers.a]\ncommand = "a"\n';
const B = '[mcp_servers.b]\ncommand = "b"\n';
const limit = set('mcp_servers.a.tools.t.output_token_limit', 6000n);

examples('an existing key', [
  ['keeps its spacing and comment', 'a  =  true  # why\n', set('a', false), 'a  =  false  # why\n'],
  ['is left alone if equal', 'a = 6_000\nb = "\\x41"', [set('a', 6000n), set('b', 'A')], 'a = 6_000\nb = "\\x41"'],
  ['keeps single quotes', "a = 'x'\n", set('a', 'C:\\y'), "a = 'C:\\y'\n"],
  ['drops single quotes that cannot hold it', "a = 'x'\n", set('a', "it's"), 'a = "it\'s"\n'],
  ['keeps triple quotes', 'a = """\nx\n"""\n', set('a', 'y\n"z"\n'), 'a = """\ny\n\\"z\\"\n"""\n'],
  ['keeps a leading line end of the value', "a = '''x'''\n", set('a', '\ny'), "a = '''\n\ny'''\n"],
  ['tells floats from integers', 'a = 1\nb = 2.0\n', [set('a', 1), set('b', 2n)], 'a = 1.0\nb = 2\n'],
  ['keeps BOM and line ends', '\uFEFFa = 1\r\nb = 2\nc = 3', set('b', 5n), '\uFEFFa = 1\r\nb = 5\nc = 3'],
  [
    'is not looked for in strings',
    's = """\n[t]\nk = 1\n# """\n[t]\nk = 1\n',
    set('t.k', 2n),
    's = """\n[t]\nk = 1\n# """\n[t]\nk = 2\n',
  ],
  ['is not looked for in arrays', 's = [\n["t"]\n]\n[t]\nk = 1\n', set('t.k', 2n), 's = [\n["t"]\n]\n[t]\nk = 2\n'],
  ['may change its type', '[t]\nk.a = 1\nz = 1\n', set('t.k', 'x'), '[t]\nz = 1\nk = "x"\n'],
]);

examples('a new key', [
  ['starts an empty file', '', set('mcp_servers.a.command', 'a'), A],
  ['follows its neighbour', "[t]\r\n\ta='x'\r\n", set('t.b', 'y'), "[t]\r\n\ta='x'\r\n\tb='y'\r\n"],
  ['follows the file in an empty table', '[s]\n  a=1\n[t]\n', set('t.b', 2n), '[s]\n  a=1\n[t]\n  b=2\n'],
  ['adds no final line end', '[t]\na = 1', set('t.b', 2n), '[t]\na = 1\nb = 2'],
  ['stays above the next comment', '[t]\na = 1\n# on u\n[u]\n', set('t.b', 2n), '[t]\na = 1\nb = 2\n# on u\n[u]\n'],
  ['joins its dotted keys', '"t".a = 1\nu = 1\n', set('t.b', 2n), '"t".a = 1\n"t".b = 2\nu = 1\n'],
  ['joins an inline table', 't = {a=1,b=2} # c\n', set('t.c', 3n), 't = {a=1,b=2,c=3} # c\n'],
  ['fills an empty inline table', 't = {}\n', set('t.a', 1n), 't = { a = 1 }\n'],
  ['gets a line of a multi-line table', 't = {\n  a = 1 # c\n}\n', set('t.b', 2n), 't = {\n  a = 1, # c\n  b = 2\n}\n'],
  [
    'is quoted where needed',
    '[t]\n',
    [set(['t', 'a.b'], 1n), set('t.__proto__', 2n)],
    '[t]\n"a.b" = 1\n__proto__ = 2\n',
  ],
  ['gives an implicit table a header', '# c\n[t.u]\n', set('t.a', 1n), '[t]\na = 1\n\n# c\n[t.u]\n'],
  ['goes below the heading', `# mine\n\n# on a\n${A}`, set('k', 1n), `# mine\n\nk = 1\n\n# on a\n${A}`],
  ['goes above the first table’s comment', `# on a\n${A}`, set('k', 1n), `k = 1\n\n# on a\n${A}`],
  ['stays below a directive', `#:schema s.json\n${A}`, set('k', 1n), `#:schema s.json\nk = 1\n${A}`],
  [
    'breaks a long list',
    '',
    set('k', ['a'.repeat(50), 'b'.repeat(50)]),
    `k = [\n  "${'a'.repeat(50)}",\n  "${'b'.repeat(50)}",\n]\n`,
  ],
]);

examples('a new table', [
  [
    'follows the last table of its server',
    `${A}\n[mcp_servers.a.env]\nK = "v"\n# L = "w"\n\n# on b\n${B}`,
    limit,
    `${A}\n[mcp_servers.a.env]\nK = "v"\n# L = "w"\n\n[mcp_servers.a.tools.t]\noutput_token_limit = 6000\n\n# on b\n${B}`,
  ],
  [
    'leaves commented-out keys with their table',
    `${A}\n# cwd = "/"\n\n# Other things\n\n[tui]\n`,
    limit,
    `${A}\n# cwd = "/"\n\n[mcp_servers.a.tools.t]\noutput_token_limit = 6000\n\n# Other things\n\n[tui]\n`,
  ],
  [
    'is dotted like the other tools',
    `${A}tools.u.x = 1\n`,
    limit,
    `${A}tools.u.x = 1\ntools.t.output_token_limit = 6000\n`,
  ],
  [
    'is inline like the other tools',
    `${A}[mcp_servers.a.tools]\nu = { x = 1 }\n`,
    limit,
    `${A}[mcp_servers.a.tools]\nu = { x = 1 }\nt = { output_token_limit = 6000 }\n`,
  ],
  [
    'stays within braces',
    'mcp_servers.a = {}\n',
    limit,
    'mcp_servers.a = { tools = { t = { output_token_limit = 6000 } } }\n',
  ],
  [
    'follows the last server',
    `${A}\n\n# ui\n[tui]\n`,
    set('mcp_servers.b', { command: 'b' }),
    `${A}\n\n${B}\n\n# ui\n[tui]\n`,
  ],
  ['ends a file without servers', 'k = 1\n\n# end\n', set('mcp_servers.b', { command: 'b' }), `k = 1\n\n# end\n\n${B}`],
  [
    'writes env as Codex does by default',
    A,
    set('mcp_servers.b', { env: { K: 'v' }, command: 'b' }),
    `${A}\n${B}\n[mcp_servers.b.env]\nK = "v"\n`,
  ],
  [
    'writes env inline where the file does',
    `${A}env = { K = "v" }\n`,
    set('mcp_servers.b', { command: 'b', env: { L: 'w' } }),
    `${A}env = { K = "v" }\n\n${B}env = { L = "w" }\n`,
  ],
  [
    'is an inline server among inline servers',
    '[mcp_servers]\na = { command = "a" }\n',
    set('mcp_servers.b', { command: 'b' }),
    '[mcp_servers]\na = { command = "a" }\nb = { command = "b" }\n',
  ],
]);

const LINES = 'k = [\n  "a", # on a\n  # "x",\n  "b" # on b\n]\n';
const VARIABLES = '# on a\n[[v]]\nname = "a"\n\n# on b\n[[v]]\nname = "b" # b\n';

examples('an array', [
  ['gains a line', LINES, set('k', ['a', 'b', 'c']), 'k = [\n  "a", # on a\n  # "x",\n  "b", # on b\n  "c"\n]\n'],
  ['loses its first line', LINES, set('k', ['b']), 'k = [\n  # "x",\n  "b" # on b\n]\n'],
  ['loses its last line', LINES, set('k', ['a']), 'k = [\n  "a" # on a\n  # "x",\n]\n'],
  ['changes one item', LINES, set('k', ['c', 'b']), LINES.replace('"a"', '"c"')],
  ['keeps padding and quotes', "k = [ 'a', 'b' ]\n", set('k', ['x', 'b', 'c']), "k = [ 'x', 'b', 'c' ]\n"],
  ['keeps wrapped lines', 'k = [1, 2,\n     3, 4]\n', set('k', [1n, 2n, 4n]), 'k = [1, 2,\n     4]\n'],
  ['keeps leading commas', 'k = [ 1\n    , 2\n    , 3\n    ]\n', set('k', [1n, 3n]), 'k = [ 1\n    , 3\n    ]\n'],
  ['is emptied', 'k = ["a", "b"] # c\n', set('k', []), 'k = [] # c\n'],
  [
    'of headers gains one',
    VARIABLES,
    set('v', [{ name: 'a' }, { name: 'b' }, { name: 'c' }]),
    `${VARIABLES}\n[[v]]\nname = "c"\n`,
  ],
  ['of headers loses one', VARIABLES, set('v', [{ name: 'a' }]), '# on a\n[[v]]\nname = "a"\n'],
  ['of headers changes in place', VARIABLES, set('v', [{ name: 'a' }, { name: 'b', s: 'r' }]), `${VARIABLES}s = "r"\n`],
  [
    'of headers becomes a key to hold a string',
    '[t]\n\n[[t.v]]\nn = 1\n',
    set('t.v', [{ n: 1n }, 'b']),
    '[t]\nv = [{ n = 1 }, "b"]\n',
  ],
]);

examples('a table over a table', [
  [
    'changes what differs',
    '[t]\na = 0x1 # a\nb = 2 # b\nc = 3 # c\n',
    set('t', { d: 5n, c: 4n, a: 1n }),
    '[t]\na = 0x1 # a\nc = 4 # c\nd = 5\n',
  ],
  ['stays when it is emptied', '[t]\ne.a = 1\n', set('t.e', {}), '[t]\n\n[t.e]\n'],
]);

examples('removing', [
  ['a key leaves the comments above', '[t]\n# a = 0\na = 1 # c\nb = 2\n', remove('t.a'), '[t]\n# a = 0\nb = 2\n'],
  ['nothing changes nothing', 'a = 1', [remove('b.c'), remove('a.b')], 'a = 1'],
  [
    'a table takes all its parts',
    `# mine\n\n[mcp_servers.a.env]\n\n${B}\n# on a\n${A}# cwd = "/"\n\n# on tui\n[tui]\n\n[[mcp_servers.a.env_vars]]\n`,
    remove('mcp_servers.a'),
    `# mine\n\n${B}\n# on tui\n[tui]\n`,
  ],
  ['a table leaves the file’s heading', `# mine\n${A}\n${B}`, remove('mcp_servers.a'), `# mine\n\n${B}`],
  ['a table leaves the next one’s comment', `${A}# on b\n${B}`, remove('mcp_servers.a'), `# on b\n${B}`],
  [
    'a table leaves a banner',
    `k = 1\n\n# Servers\n\n${A}\n${B}`,
    remove('mcp_servers.a'),
    `k = 1\n\n# Servers\n\n${B}`,
  ],
  [
    'a table leaves commented-out tables',
    `k = 1\n\n# [x]\n# y = 1\n${A}# [z]\n\n${B}`,
    remove('mcp_servers.a'),
    `k = 1\n\n# [x]\n# y = 1\n# [z]\n\n${B}`,
  ],
  ['the last dotted key takes its parents', 'k = 1\na.b.c = 1\n', remove('a.b.c'), 'k = 1\n'],
  [
    'the last key leaves a header or braces',
    'i = { a = 1 }\n[t]\na = 1\n',
    [remove('i.a'), remove('t.a')],
    'i = {}\n[t]\n',
  ],
]);

examples('renaming', [
  [
    'reaches every header',
    '# c\n[ s . a ] # d\n[s.b]\n[s."a".env]\n[[s.a.v]]\n',
    rename('s.a', 'z'),
    '# c\n[ s . z ] # d\n[s.b]\n[s."z".env]\n[[s.z.v]]\n',
  ],
  [
    'reaches every dotted key',
    's = { a.x = 1, b = 2, a.a = 3 }\n',
    rename('s.a', 'y.z'),
    's = { "y.z".x = 1, b = 2, "y.z".a = 3 }\n',
  ],
  ['drops quotes that only the old name needed', '["a.b"]\n', rename(['a.b'], 'c'), '[c]\n'],
]);

const SOURCE = 'k = 1\n\n# on a\n[s.a] # h\nx = [\n  1, # one\n]\n[s.a.env]\nK = "v"\n\n[u]\n\n[s.a.t]\n';
const COPIED = '# on a\n[s.b] # h\nx = [\n  1, # one\n]\n[s.b.env]\nK = "v"\n\n[s.b.t]\n';

examples('copying', [
  ['keeps comments and layout', SOURCE, copy('s.b', SOURCE, 's.a'), `${SOURCE}\n${COPIED}`],
  [
    'takes the target’s line ends',
    'k = 1\r\n',
    copy('s.b', SOURCE, 's.a'),
    `k = 1\n\n${COPIED}`.replaceAll('\n', '\r\n'),
  ],
  [
    'goes by value into braces',
    's = {}\n',
    copy('s.b', SOURCE, 's.a'),
    's = { b = { x = [1], env = { K = "v" }, t = {} } }\n',
  ],
  ['goes by value from braces', '', copy('s.b', 'a = { x = 1 }', 'a'), '[s.b]\nx = 1\n'],
]);

test.each([
  ['a = ', set('a', 1n), 'Invalid TOML'],
  ['a = 1', set('a.b', 1n), 'a is not a table'],
  ['[[a]]', set('a.b', 1n), 'a is not a table'],
  ['a = 1\nb = 2', rename('a', 'b'), 'b already exists'],
  ['', copy('a', '', 'b'), 'b does not exist'],
  ['', set('a', '\uD800'), /intended values|Invalid TOML/],
])('refuses an edit of %j that would lose something', (text, edit, message) => {
  expect(() => applyEdits(text, [edit])).toThrow(message);
});
