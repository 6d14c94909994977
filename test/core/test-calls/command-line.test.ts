import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { quote } from 'shell-quote';
import { expect, test } from 'vitest';
import { cliProgram, patchbay } from '../../support/app.ts';
import { scratch } from '../../support/scratch.ts';
import { serversToml } from '../../support/servers.ts';
import { callsServer, HOSTILE_MARKUP } from './fixture.ts';

const config = serversToml({ a: callsServer({ env: { API_KEY: 'literal-hunter2' } }), m: callsServer({}, 'modern') });

function runAll(...commands: string[][]) {
  const user = scratch(config);
  return Promise.all(commands.map((args) => patchbay(user, args)));
}

/** Runs the CLI on a terminal, and types each answer once its prompt has appeared. */
async function onTerminal(args: string[], dialogue: [prompt: string, answer: string][]) {
  const { env, home } = scratch(config);
  const command = [process.execPath, cliProgram, ...args];
  const wrapped =
    process.platform === 'darwin' ? ['-q', '/dev/null', ...command] : ['-qec', quote(command), '/dev/null'];
  const child = spawn('script', wrapped, { env, cwd: home });
  let screen = '';
  let seen = 0;
  child.stdout.on('data', (chunk) => {
    screen += chunk;
    if (dialogue.length === 0 || !screen.includes(dialogue[0][0], seen)) return;
    seen = screen.length;
    child.stdin.write(`${dialogue.shift()[1]}\r`);
  });
  const [code] = await once(child, 'close');
  return { code, screen };
}

test('sends and prints long numbers exactly', async () => {
  const numbers = '[1234567890123456789,-0.12345678901234567890123,1e400]';
  const args = ['call', 'a', 'form', '--args', `{"rawEcho":true,"ids":${numbers}}`];
  const [text, json, prompt] = await runAll(
    [...args, '--trace'],
    [...args, '--json'],
    ['prompts', 'a', 'greet', '--args', '{"who":1234567890123456789}'],
  );
  for (const printed of [text.stdout, text.stderr, json.stdout]) expect(printed.replace(/\s/g, '')).toContain(numbers);
  expect(prompt.stdout).toContain('Hello, 1234567890123456789');
});

test('shows the data of an error, without secrets', async () => {
  const raw = '"error":{"code":-32602,"message":"Bad","data":{"id":1234567890123456789,"used":"literal-hunter2"}}';
  const [{ code, json, stderr }] = await runAll(['call', 'a', 'form', '--json', '--args', JSON.stringify({ raw })]);
  expect([code, json.error.code]).toEqual([1, 'server-error']);
  expect(json.error.excerpt).toBe('{\n  "id": 1234567890123456789,\n  "used": "••••••"\n}');
  expect(stderr).toContain('"id": 1234567890123456789');
});

test('does not send an answer that the question rules out', async () => {
  const runs = await runAll(
    ['call', 'a', 'ask', '--answer', '{"age":3}'],
    ['call', 'm', 'ask', '--answer', '{"name":"Ada","team":"green"}'],
  );
  expect(runs).toMatchObject([
    { code: 1, stdout: '', stderr: expect.stringContaining('“name” is required') },
    { code: 1, stdout: '', stderr: expect.stringContaining('“team” takes only "red", "blue"') },
  ]);
});

test('lists and fetches resources, prompts and instructions', async () => {
  const [resources, resource, prompts, prompt, instructions] = await runAll(
    ['resources', 'a'],
    ['resources', 'm', 'note://7'],
    ['prompts', 'a', '--json'],
    ['prompts', 'a', 'greet', '--args', '{"who":7}'],
    ['instructions', 'a', '--json'],
  );
  expect(resources.stdout).toMatch(/note:\/\/\{id\}.*\nnote:\/\/1 +first +text\/plain\nnote:\/\/2/);
  expect(resource.stdout).toBe('Text of note://7\n');
  expect(prompts.json).toMatchObject([{ name: 'greet', arguments: [{ name: 'who', required: true }] }]);
  expect(prompt.stdout).toBe('user:\nHello, 7\n');
  expect(instructions.json).toMatchObject({
    upFront: 'Use me for tests.',
    opening: instructions.json.instructions.slice(0, 512),
  });
});

test('without a terminal, runs the named tool and answers only with --answer', async () => {
  const [write, declined, answered] = await runAll(
    ['call', 'a', 'write'],
    ['call', 'a', 'ask', '--args', '{"url":"https://example.test/in"}'],
    ['call', 'm', 'ask', '--answer', '{"name":"Ada"}'],
  );
  expect(write).toMatchObject({ code: 0, stdout: 'written\n' });
  expect(declined).toMatchObject({
    stdout: '{"action":"decline"}\n',
    stderr: expect.stringContaining('https://example.test/in'),
  });
  expect(JSON.parse(answered.stdout)).toEqual({ action: 'accept', content: { name: 'Ada' } });
});

test('on a terminal, asks before a risky tool and puts the server’s questions', async () => {
  const [no, yes, form] = await Promise.all([
    onTerminal(['call', 'a', 'write'], [['Run it?', 'n']]),
    onTerminal(['call', 'a', 'write'], [['Run it?', 'y']]),
    onTerminal(
      ['call', 'm', 'ask'],
      [
        ['Answer it?', 'y'],
        ['name:', 'Ada'],
        ['age [7]:', ''],
        ['(optional):', 'green'],
        ['(optional):', 'red'],
      ],
    ),
  ]);
  expect(no).toMatchObject({ code: 1, screen: expect.not.stringContaining('written') });
  expect(yes).toMatchObject({ code: 0, screen: expect.stringContaining('written') });
  expect(form.screen).toContain('{"action":"accept","content":{"name":"Ada","age":7,"team":"red"}}');
});

test('traces on stderr, and lets no escape or secret through', async () => {
  const runs = await runAll(
    ['call', 'a', 'hostile', '--trace'],
    ['call', 'a', 'environment', '--trace'],
    ['prompts', 'a'],
    ['instructions', 'a'],
  );
  expect(runs[0].stderr).toMatch(
    /launch.*→ +initialize #1.*→ +tools\/call #3 +\{"name":"hostile".*← +tools\/call #3 \(\d+ ms\)/s,
  );
  for (const { stdout, stderr } of runs) {
    expect(stdout).toContain(stdout.startsWith('The key') ? '••••••' : HOSTILE_MARKUP);
    expect(stdout + stderr).not.toMatch(/(?!\n)\p{Cc}|hunter2/u);
  }
});
