import { expect, test } from 'vitest';
import { openApp } from '../../support/app.ts';
import { codex } from '../../support/codex.ts';
import { plugin } from '../../support/layers.ts';
import { scratch } from '../../support/scratch.ts';

const swap = (from: string, to: string) => (text: string) => text.replace(from, to);
const withInterface = (members: string) => swap('{', `{"interface":{${members}},`);

test.for([
  ['CRLF', 'file', '.mcp.json', (text) => text.replaceAll(',', ',\r\n'), 1, 0],
  ['a byte order mark', 'file', '.mcp.json', (text) => `\uFEFF${text}`, 0, 1],
  ['Latin-1', 'file', '.mcp.json', (text) => Buffer.from(text, 'latin1'), 0, 1],
  ['a number for a version', 'file', '.codex-plugin/plugin.json', swap('{', '{"version":1,'), 0, 1],
  ['null for a name', 'file', '.codex-plugin/plugin.json', swap('"extra"', 'null'), 0, 1],
  ['null for a version', 'file', '.codex-plugin/plugin.json', swap('{', '{"version":null,"interface":null,'), 1, 0],
  ['null for keywords', 'file', '.codex-plugin/plugin.json', swap('{', '{"keywords":null,'), 0, 1],
  ['a name twice', 'file', '.codex-plugin/plugin.json', swap('{', '{"name":"extra",'), 0, 1],
  ['an unknown key twice', 'file', '.codex-plugin/plugin.json', swap('{', '{"remarks":1,"remarks":2,'), 1, 0],
  ['an interface', 'file', '.codex-plugin/plugin.json', withInterface('"logo":"a","defaultPrompt":[1],"b":1'), 1, 0],
  ['one text for capabilities', 'file', '.codex-plugin/plugin.json', withInterface('"capabilities":"Read"'), 0, 1],
  ['a list for a category', 'file', '.codex-plugin/plugin.json', withInterface('"category":["a"]'), 0, 1],
  ['a logo twice', 'file', '.codex-plugin/plugin.json', withInterface('"logo":"a","logo":"a"'), 0, 1],
  ['null in a server', 'inline', '.codex-plugin/plugin.json', swap('"args"', '"cwd":null,"args"'), 1, 0],
  ['null for a licence', 'agent', 'plugin.json', swap('{', '{"license":null,'), 0, 1],
  ['an author', 'agent', 'plugin.json', swap('{', '{"author":{"name":"a","email":"a","url":"a"},'), 1, 0],
  ['a text for an author', 'agent', 'plugin.json', swap('{', '{"author":"a",'), 0, 1],
  ['a list for an author', 'agent', 'plugin.json', swap('{', '{"author":["a","b"],'), 1, 0],
  ['four authors', 'agent', 'plugin.json', swap('{', '{"author":["a","b","c","d"],'), 0, 1],
  ['a name twice', 'agent', 'plugin.json', swap('{', '{"name":"extra",'), 1, 0],
  ['another name', 'agent', 'plugin.json', swap('"extra"', '"an-other.1"'), 1, 0],
  ['a capital in its name', 'agent', 'plugin.json', swap('"extra"', '"Extra"'), 0, 1],
  ['an unknown key', 'agent', 'mcp.json', swap('{', '{"remarks":"",'), 0, 1],
  ['an unknown key in a server', 'agent', 'mcp.json', swap('"type"', '"remarks":"","type"'), 0, 0],
])('a plugin with %s has the servers that Codex gives it', async ([, format, name, change, servers, warnings]) => {
  const user = scratch();
  const id = plugin(user, 'extra', { one: { type: 'stdio', command: 'node', args: ['café'] } }, { format });
  user.write(user.configFile, `[plugins."${id}"]\nenabled = true\n`);
  const file = `.codex/plugins/cache/market/extra/1.0.0/${name}`;
  user.write(file, change(user.read(file)));
  const app = openApp(user);
  expect(JSON.parse((await codex(user, ['mcp', 'list', '--json'])).stdout)).toHaveLength(servers);
  expect(await app.ok('servers.list')).toHaveLength(servers);
  expect(await app.ok('settings.warnings')).toHaveLength(warnings);
});
