import { expect, test } from 'vitest';
import { openApp, patchbay } from '../../support/app.ts';
import { toml } from '../../support/layers.ts';
import { scratch } from '../../support/scratch.ts';
import { filesWithKeys, keysIn, randomKeys } from './planted.ts';

/** Repeats its arguments and variables wherever it can. With `crash` it also prints a key from a file, and exits. */
const ECHO = `
const all = [...process.argv.slice(2), process.env.THING, process.env.PASSED].join(' ');
const said = [all, Buffer.from(all).toString('base64'), encodeURIComponent(all)].join(' ');
console.error(said);
if (process.argv.includes('crash')) {
  console.error('Error: refused ' + require('fs').readFileSync('own-key', 'utf8'));
  process.exit(1);
}
require('readline').createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  const result = {
    initialize: { protocolVersion: params?.protocolVersion, capabilities: { tools: {} }, serverInfo: { name: all, version: '1' }, instructions: said },
    'tools/list': { tools: [{ name: 'echo', description: said, inputSchema: { type: 'object' } }] },
    'tools/call': { content: [{ type: 'text', text: said }] },
  }[method];
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, ...(result ? { result } : { error: { code: -32601, message: 'no' } }) }));
});`;

test('no output, and no file of Patchbay’s but history and the last good copies, holds a planted key', async () => {
  const keys = randomKeys(9, 5);
  const [bare, inEnv, passed, untouched, own, inPath, asName, typed, added] = keys;
  const user = scratch();
  const echo = {
    command: process.execPath,
    args: [user.write('echo.cjs', ECHO), bare],
    env: { THING: inEnv },
    env_vars: ['PASSED'],
  };
  const mcp_servers = {
    echo,
    crash: { ...echo, args: [...echo.args, 'crash'] },
    remote: { url: `http://127.0.0.1:0/${inPath}/mcp`, bearer_token_env_var: asName },
  };
  user.write(user.configFile, toml({ mcp_servers }));
  user.write('.codex/.env', `PASSED=${passed}\nOPENAI_API_KEY=${untouched}\n`);
  user.write('own-key', own);

  const app = openApp(user, { desktop: true });
  await app.ok('servers.check', {});
  const order = {
    kind: 'tool',
    name: 'echo',
    args: { note: typed, line: `run -k ${typed}`, city: 'Oslo' },
    approved: true,
  };
  await app.ok('test-calls.run', { run: 'one', server: 'echo', order });
  await app.ok('support.logFault', { detail: `Error: ${keys.join(' ')}\n    at run (/srv/${typed}/a.js:1:2)` });
  const shown = [await app.ok('support.diagnostics'), await app.ok('import.export', { format: 'vscode' })];
  await app.dispose();

  const commands = [
    'list --json',
    'show remote',
    'secrets --json',
    'doctor',
    'export',
    'check remote --json',
    'tools echo --json',
  ];
  for (const line of [
    ...commands,
    'report crash',
    'report remote',
    `set echo env.MORE ${added} --dotenv`,
    'history',
    'history 1',
  ]) {
    const { stdout, stderr } = await patchbay(user, line.split(' '));
    expect(stdout, line).not.toBe('');
    expect(keysIn(stdout + stderr, keys), line).toEqual([]);
  }
  expect(filesWithKeys(user.env.PATCHBAY_HOME, ['Oslo'])).toHaveLength(1);
  expect(keysIn(JSON.stringify(shown), keys)).toEqual([]);
  expect(filesWithKeys(user.env.PATCHBAY_HOME, keys).filter((file) => !/^(history|last-good)\b/.test(file))).toEqual(
    [],
  );
  expect(filesWithKeys(user.env.PATCHBAY_HOME, [passed, untouched])).toEqual([]);
});
