import { expect, test } from 'vitest';
import { codexLoads } from '../../support/codex.ts';
import { scratch } from '../../support/scratch.ts';
import { diagnose } from './in-memory.ts';

const stdio = '[mcp_servers.a]\ncommand = "x"\n';
const http = '[mcp_servers.a]\nurl = "http://127.0.0.1:9/mcp"\n';

const inServer = (head, rows) => rows.map(([code, ...texts]) => [code, ...texts.map((text) => `${head}${text}\n`)]);

/** The cause, the file, and the file after `--fix`. */
const safe = [
  ...inServer(stdio, [
    ['curly-quotes', 'args = [“-y”, ‘b’, "it’s"] # “hi”', `args = ["-y", 'b', "it’s"] # “hi”`],
    ['curly-quotes', 'cwd = "here”', 'cwd = "here"'],
    ['curly-quotes', 'cwd = “C:\\Users\\me”', "cwd = 'C:\\Users\\me'"],
    ['windows-backslashes', 'args = ["C:\\new\\dir\\", "a\\tb"]', `args = ['C:\\new\\dir\\', "a\\tb"]`],
    ['windows-backslashes', 'cwd = "\\\\host\\share"', "cwd = '\\\\host\\share'"],
    ['windows-backslashes', `cwd = "C:\\\\O'Neil\\src"`, `cwd = "C:\\\\O'Neil\\\\src"`],
    ['escapes-in-path', 'cwd = "C:\\new\\tools"', "cwd = 'C:\\new\\tools'"],
    ['escapes-in-path', 'cwd = "..\\tools"', "cwd = '..\\tools'"],
    ['unquoted-value', 'args = ["a:\\tb", 1]', 'args = ["a:\\tb", "1"]'],
    [
      'not-a-comment',
      'args = [\n  "a", // one\n  // "--write",\n  "// b"\n]',
      'args = [\n  "a", # // one\n  # // "--write",\n  "// b"\n]',
    ],
    ['bad-escape', 'args = ["^\\d+$"]', 'args = ["^\\\\d+$"]'],
    ['invisible-character', 'cwd\u00a0= "a\u00a0b"\u200b', 'cwd = "a\u00a0b"'],
    ['not-a-comment', '// off for now', '# // off for now'],
    ['colon-for-equals', '"args": ["a"],', '"args" = ["a"]'],
    ['stray-comma', 'cwd = "a", # here', 'cwd = "a" # here'],
    ['unquoted-text', 'cwd = /srv/my app # here', 'cwd = "/srv/my app" # here'],
    ['unquoted-text', 'args = [-y, "b"]', 'args = ["-y", "b"]'],
    ['unquoted-text', 'enabled = False', 'enabled = false'],
    ['unquoted-text', 'tool_timeout_sec = 2m', 'tool_timeout_sec = 120'],
    ['unclosed-bracket', 'args = ["a"\n# next\ncwd = "b"', 'args = ["a"]\n# next\ncwd = "b"'],
    ['unclosed-bracket', '[mcp_servers.a.env\nA = "1"', '[mcp_servers.a.env]\nA = "1"'],
    ['missing-comma', 'args = [\n  "a" # one\n  "b"\n]', 'args = [\n  "a", # one\n  "b"\n]'],
    ['duplicate-key', "command='x'", "# command='x'"],
    ['duplicate-table', '[mcp_servers.a]\ncwd = "b"', 'cwd = "b"\n# [mcp_servers.a]\n# cwd = "b"'],
    ['reopened-table', 'env = { A = "1" }\nenv.B = "2"', 'env = { A = "1", B = "2" }\n# env.B = "2"'],
    ['unquoted-value', 'env = { V = 1.10, ON = true }', 'env = { V = "1.10", ON = "true" }'],
    ['quoted-value', 'startup_timeout_sec = "30" # slow', 'startup_timeout_sec = 30 # slow'],
    ['wrong-value', 'env = ["A=b=c"]', 'env = { A = "b=c" }'],
    ['key-of-http', 'auth = "oauth"', '# auth = "oauth"'],
    ['disabled-ignored', 'disabled = true # later', 'enabled = false # later'],
    ['misspelt-key', 'startup_timeout_secs = 5', 'startup_timeout_sec = 5'],
    ['tool-enabled-ignored', 'tools.t.enabled = false', 'disabled_tools = ["t"]\n# tools.t.enabled = false'],
    ['list-of-tables', '[[mcp_servers.a.tools]]\nname = "t" # one', '[mcp_servers.a.tools.t]\nname = "t" # one'],
  ]),
  ...inServer(http, [
    ['bearer-token', 'bearer_token = "abc"', '\n[mcp_servers.a.http_headers]\nAuthorization = "Bearer abc"'],
    ['bearer-token', 'bearer_token = "$TOKEN"', 'bearer_token_env_var = "TOKEN"'],
    ['headers-ignored', 'headers = { A = "b" }', 'http_headers = { A = "b" }'],
  ]),
  ['command-is-list', '[mcp_servers.a]\ncommand = ["x", "y"]\nargs = ["z"]\n', `${stdio}args = ["y", "z"]\n`],
  ['dotted-name', '[mcp_servers.a.b] # c\ncommand = "x"\n', '[mcp_servers."a.b"] # c\ncommand = "x"\n'],
  ['unquoted-key', '[mcp_servers.@a/b]\ncommand = "x"\n', '[mcp_servers."@a/b"]\ncommand = "x"\n'],
  [
    'key-of-stdio',
    'mcp_servers.a = { url = "u", cwd = "d" }\n',
    '# mcp_servers.a.cwd = "d"\nmcp_servers.a = { url = "u" }\n',
  ],
  ['null-bytes', stdio + Buffer.from('cwd = "b"\r\n', 'utf16le'), `${stdio}cwd = "b"\r\n`],
  [
    'missing-comma',
    '\uFEFF[mcp_servers.a]\r\ncommand="x"\r\nargs=["a" "b"]',
    '\uFEFF[mcp_servers.a]\r\ncommand="x"\r\nargs=["a", "b"]',
  ],
];

test.for(safe)('%s is fixed unasked in %j', async ([code, text, fixed]) => {
  const found = diagnose(text);
  expect(found.problems[0].code).toBe(code);
  expect(found.fixed()).toBe(fixed);
  expect(await codexLoads(scratch(fixed))).toBe(true);
});

/** The cause, the file, and what each fix makes of it. */
const choices = [
  ...inServer(stdio, [
    ['duplicate-key', 'cwd = "a"\ncwd = "b"', 'cwd = "a"\n# cwd = "b"', '# cwd = "a"\ncwd = "b"'],
    [
      'merge-conflict',
      '<<<<<<< HEAD\ncwd = "a"\n=======\nargs = []\n>>>>>>> main',
      'cwd = "a"\n# args = []',
      '# cwd = "a"\nargs = []',
      'cwd = "a"\nargs = []',
    ],
    ['unclosed-bracket', 'env = { A = "1"\ncwd = "b"', 'env = { A = "1" }\ncwd = "b"'],
    ['unclosed-quote', 'args = ["a", "b]', 'args = ["a", "b"]'],
    ['escapes-in-path', 'args = ["a:\\tb"]', "args = ['a:\\tb']"],
    ['escapes-in-path', 'args = [".\\tools\\run.js"]', "args = ['.\\tools\\run.js']"],
    ['unquoted-text', 'env.P = my horse #1 battery', 'env.P = "my horse" #1 battery', 'env.P = "my horse #1 battery"'],
    ['unquoted-text', 'cwd = here,', 'cwd = "here"', 'cwd = "here,"'],
    ['unquoted-text', 'cwd = here;', 'cwd = "here"', 'cwd = "here;"'],
    ['unquoted-text', 'cwd = /x // the folder', 'cwd = "/x" # // the folder', 'cwd = "/x // the folder"'],
    [
      'wrong-table',
      '[mcp_servers.a.env]\nenabled = false',
      'enabled = false\n[mcp_servers.a.env]',
      '[mcp_servers.a.env]\nenabled = "false"',
      '[mcp_servers.a.env]\n# enabled = false',
    ],
    [
      'wrong-table',
      '[mcp_servers.a.env]\nurl = "u"\ndefault_tools_approval_mode = "prompt"',
      'default_tools_approval_mode = "prompt"\n[mcp_servers.a.env]\nurl = "u"',
      '[mcp_servers.a.env]\nurl = "u"\n# default_tools_approval_mode = "prompt"',
    ],
    ['wrong-value', 'enabled_tools = "*"', '# enabled_tools = "*"'],
    ['toml-syntax', 'paste this below', '# paste this below'],
    ['wrong-value', 'args = "-y b"', 'args = ["-y", "b"]', 'args = ["-y b"]', '# args = "-y b"'],
    [
      'no-transport',
      '[mcp_servers.A]\nenabled = false',
      'enabled = false\n# [mcp_servers.A]\n# enabled = false',
      '# [mcp_servers.A]\n# enabled = false',
    ],
    ['placeholder-as-text', 'env = { KEY = "$KEY" }', 'env_vars = ["KEY"]'],
    ['misspelt-key', 'tool_timeout_ms = 1500', 'tool_timeout_sec = 1.5'],
    ['unknown-tool-near', 'disabled_tools = ["writ_file", "gone"]', 'disabled_tools = ["write_file", "gone"]'],
  ]),
  ...inServer(http, [
    ['placeholder-as-text', 'http_headers = { Authorization = "Bearer $T" }', 'bearer_token_env_var = "T"'],
    [
      'bearer-token',
      'bearer_token = "env:T"',
      'bearer_token_env_var = "T"',
      '\n[mcp_servers.a.http_headers]\nAuthorization = "Bearer env:T"',
    ],
    [
      'key-of-stdio',
      'bearer_token_env_var = "T"\nenv = { T = "abc" }',
      'http_headers = { Authorization = "Bearer abc" }',
      'bearer_token_env_var = "T"\n# env = { T = "abc" }',
    ],
    ['placeholder-as-text', 'http_headers = { Key = "$T" }', 'env_http_headers = { Key = "T" }'],
  ]),
  ['no-transport', '[mcp_servers.a]\ncomand = "x"\n', stdio, '# [mcp_servers.a]\n# comand = "x"\n'],
  ['ignored-table', '[mcpServers.a]\ncommand = "x"\n', stdio, `${stdio}enabled = false\n`],
  ['unstartable-name', '[mcp_servers."é b"]\ncommand = "x"\n', '[mcp_servers.e-b]\ncommand = "x"\n'],
  ['misplaced-key', `${stdio}model = "m"\n`, `model = "m"\n\n${stdio}`, `${stdio}# model = "m"\n`],
  [
    'duplicate-table',
    `${stdio}${http}`,
    `${stdio}# [mcp_servers.a]\n# url = "http://127.0.0.1:9/mcp"\n`,
    `# [mcp_servers.a]\n# command = "x"\n${http}`,
    stdio + http.replace('.a]', '.a-2]'),
  ],
  [
    'retired-profile',
    'profile = "p"\n[profiles.p]\nmodel = "m"\n',
    'model = "m"\n\n# profile = "p"\n[profiles.p]\nmodel = "m"\n',
    '# profile = "p"\n[profiles.p]\nmodel = "m"\n',
  ],
  [
    'pasted-json',
    '{"mcpServers": {"a": {"command": "x"}}}\n',
    '# {"mcpServers": {"a": {"command": "x"}}}\n',
    `# {"mcpServers": {"a": {"command": "x"}}}\n\n${stdio}`,
  ],
];

test.for(choices)('%s needs a choice in %j', async ([code, text, ...results]) => {
  const found = diagnose(text, ['write_file']);
  expect(found.problems.map((problem) => problem.code)).toEqual([code]);
  expect(found.fixed()).toBe(text);
  expect(found.results()).toEqual([results]);
  for (const result of results) expect(await codexLoads(scratch(result))).toBe(true);
});

test('problems behind others keep their lines, and each fix changes only its own', () => {
  const lines = [
    '[mcp_servers.a]',
    'command = “x”',
    '<<<<<<< HEAD',
    'cwd = "a"',
    '=======',
    'cwd = "b"',
    '>>>>>>> main',
    '[mcp_servers.b]',
    'command = "y"',
    'env = { PORT = 8080 }',
    '[mcp_servers.a]',
    'tool_timeout_sec = -1',
    '',
  ];
  const found = diagnose(lines.join('\n'));
  expect(found.problems.map(({ code, place }) => [place.line, code])).toEqual([
    [2, 'curly-quotes'],
    [3, 'merge-conflict'],
    [10, 'unquoted-value'],
    [11, 'duplicate-table'],
    [12, 'wrong-value'],
  ]);
  expect(found.results()[2]).toEqual([lines.with(9, 'env = { PORT = "8080" }').join('\n')]);
});

test('a shell fills in its own placeholders, and prose is not a path', () => {
  const shell =
    '[mcp_servers.a]\ncommand = "/bin/sh"\nargs = ["-c", "$RUN", ".\\n"]\nenv = { PROMPT = "Q:\\n{question}\\nA:" }\n';
  expect(diagnose(`instructions = "Q:\\nA:\\n"\n${shell}`).problems).toEqual([]);
});
