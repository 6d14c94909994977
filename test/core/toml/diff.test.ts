import { applyPatch } from 'diff';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diffLines } from '../../../electron/core/config/toml/diff.ts';
import { maskToml } from '../../../electron/core/config/toml/mask.ts';
import { MASK } from '../../../electron/core/contract/mask.ts';

const hidden = { showSecrets: false };

test('a diff has three lines of context, and no BOM or CR', () => {
  const text = (value) => `\uFEFFa = ${value}\r\n${[...'bcdefgh'].map((key) => `${key} = 0\r\n`).join('')}i = ${value}`;
  expect(diffLines(text(1), text(2), hidden).join('|')).toBe(
    '@@ -1,4 +1,4 @@|-a = 1|+a = 2| b = 0| c = 0| d = 0|@@ -6,4 +6,4 @@| f = 0| g = 0| h = 0|-i = 1|+i = 2',
  );
  expect(diffLines('', 'a = 1\n', hidden)).toEqual(['@@ -0,0 +1,1 @@', '+a = 1']);
  expect(diffLines(text(1), text(1), hidden)).toEqual([]);
});

test('a diff applies as a patch', () => {
  const texts = fc.array(fc.constantFrom('a\n', 'b\n', 'c\n'), { minLength: 1, maxLength: 40, size: 'max' });
  fc.assert(
    fc.property(texts, texts, (...lines) => {
      const [before, after] = lines.map((text) => text.join(''));
      expect(applyPatch(before, `${diffLines(before, after, hidden).join('\n')}\n`)).toBe(after);
    }),
    { seed: 1 },
  );
});

test('a changed secret shows as a changed line', () => {
  const texts = ['one', 'two'].map((secret) => `[env]\nA = "same"\nB = "${secret}"\n`);
  expect(diffLines(...texts, hidden).slice(2)).toEqual([` A = "${MASK}"`, `-B = "${MASK}"`, `+B = "${MASK}"`]);
  expect(diffLines(...texts, { showSecrets: true }).slice(2)).toEqual([' A = "same"', '-B = "one"', '+B = "two"']);
});

test('context is masked if either side holds it secret', () => {
  expect(diffLines('[evn]\nA = "x"\n', '[env]\nA = "x"\n', hidden).at(-1)).toBe(` A = "${MASK}"`);
});

test.each([
  '[mcp_servers.a.env]\r\nMODE = "S3CR3T" # the mode, was "S3CR3T"\r\n',
  '[mcp_servers.tools]\n"env".MODE = \'S3CR3T\'\nhttp_headers = { A = "S3CR3T", B = "S3CR3T" }',
  'env = {\n  # which mode\n  A = """\nS3CR3T\n\nS3CR3T""",\n}\ncwd = "/srv"',
  'env = { A = S3CR3T }',
  '[model_providers.p]\nexperimental_bearer_token = "S3CR3T"\noauth = { client_secret = "S3CR3T", client_id = "id" }',
  '[shell_environment_policy]\ninherit = "all"\nset = { A = "S3CR3T" }',
  'args = [\n  "--api-key", # ours\n  "S3CR3T",\n  "--token=S3CR3T",\n  "--port", "80",\n]',
  'args = ["-c", "run --password S3CR3T --fast"]',
  'args = ["{\\"token\\":\\"S3CR3T\\"}"]',
  'url = "https://me:S3CR3T@example.com/mcp?api_key=S3CR3T&v=1"',
  'command = "run --token S3CR3T"',
  '# [mcp_servers.old.env]\n# see [docs] {\n\n#   MODE = "S3CR3T"\n## PEM = """\n# S3CR3T\n# """',
  '[mcp_servers.a.env]\n# don’t set this\n# [docs](here)\n# MODE = "S3CR3T"\n[tui]',
  '# args = ["--token", "S3CR3T"]\n# export API_KEY=S3CR3T\n# password: S3CR3T',
  'args = ["a"\n[mcp_servers.a.env]\nMODE = "S3CR3T\nOTHER = S3CR3T S3CR3T',
  'cwd = """\n[mcp_servers.my server.env\nPEM = """\nS3CR3T\n"""',
  '{ "mcpServers": { "a": {\n  "args": ["--token", "S3CR3T"],\n  "env": { "MODE": "S3CR3T" }\n} } }',
])('masks the secrets of %j, and nothing else', (text) => {
  expect(maskToml(text)).toBe(text.replaceAll('S3CR3T', MASK));
});

test('names, numbers and choices are no secrets', () => {
  const text = [
    'mcp_oauth_credentials_store = "file"',
    'tool_output_token_limit = 6_000',
    '[model_providers.p]',
    'env_key = "API_KEY"',
    'requires_openai_auth = true',
    '[mcp_servers.env]',
    'url = "https://example.com/mcp"',
    'auth = "oauth"',
    'bearer_token_env_var = "TOKEN"',
    'env_http_headers = { Authorization = "TOKEN" }',
    'env_vars = ["API_KEY", { name = "SECRET" }]',
    'tools.env = { approval_mode = "auto", output_token_limit = 5 }',
    '[shell_environment_policy.filters]',
    'API_KEY = "exclude"',
  ].join('\n');
  expect(maskToml(text)).toBe(text);
});
