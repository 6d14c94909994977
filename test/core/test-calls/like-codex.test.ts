import { expect, test } from 'vitest';
import { openApp, patchbay } from '../../support/app.ts';
import { directCall, outputText, scriptCall } from '../../support/mock-model.ts';
import { useCodex } from '../model/oracle.ts';
import { callsServer } from './fixture.ts';

const codex = useCodex();

const withoutTime = (text: string) => text.replace(/(?<=Wall time:? )[\d.]+/, '');

test.for([
  [
    'a direct call',
    directCall,
    {},
    { omit_tools_from: ['code_mode'], tools: { mirror: { output_token_limit: 100 } } },
    444,
  ],
  ['a call from a script', scriptCall, { tool_output_token_limit: 100 }, {}, 393],
])('`call` predicts what the model gets of %s', async ([, modelCall, config, settings, lastWhole]) => {
  const thread = await codex.open({ ...config, mcp_servers: { a: callsServer(settings) } });
  const calls = [lastWhole, lastWhole + 1, 20_000].map((bytes) => ({
    result: JSON.stringify({ content: [{ type: 'text', text: '0123456789'.repeat(2000).slice(0, bytes) }] }),
  }));
  const [{ outputs }, ...runs] = await Promise.all([
    thread.turn(calls.map((args) => modelCall('a', 'mirror', args))),
    ...calls.map((args) =>
      patchbay(codex.user, ['call', 'a', 'mirror', '--args', JSON.stringify(args), '--as-model', '--json']),
    ),
  ]);
  expect(runs.map(({ json }) => withoutTime(json.seen))).toEqual(outputs.map(outputText).map(withoutTime));
  expect(runs.map(({ json }) => json.truncated)).toEqual([false, true, true]);
});

test('a result is invalid exactly where Codex rejects it', async () => {
  const blocks = [
    { type: 'text' },
    { type: 'text', text: 'a', annotations: { audience: ['nobody'] } },
    { type: 'text', text: 'a', annotations: { lastModified: 'x' } },
    { type: 'image', data: 'x' },
    { type: 'audio', data: 'x', mimeType: 'audio/wav' },
    { type: 'video' },
    { type: 'resource_link', uri: 'a' },
    { type: 'resource_link', uri: 'a', name: 'b', size: 1.5 },
    { type: 'resource', resource: { uri: 'a' } },
    { type: 'resource', resource: { uri: 'a', blob: 'x' } },
  ];
  const results = [
    ...[5, {}, { other: 1 }, { isError: true }, { isError: null }, { _meta: {} }, { structuredContent: null }],
    ...[{ content: null }, { content: null, isError: false }, { content: 'x' }, { content: [], isError: 'no' }],
    ...blocks.map((block) => ({ content: [block] })),
  ].map((result) => JSON.stringify(result));
  const link = (members) => `{"content":[{"type":"resource_link","uri":"a","name":"a",${members}}]}`;
  results.push(
    ...[
      '"content":[]',
      '"structuredContent":1,"structuredContent":1',
      '"structuredContent":{"a":1,"a":2.0}',
      '"a":1,"a":1',
      '"resultType":"complete","resultType":"complete"',
      '"_meta":1.5',
    ].map((members) => `{"content":[],${members}}`),
    ...[
      '"uri":"a"',
      '"size":1.0',
      '"size":-1',
      '"size":9007199254740993',
      '"title":1',
      '"description":1',
      '"mimeType":1',
      '"icons":[{}]',
      '"_meta":1',
      '"annotations":1.5',
      '"annotations":{"priority":0.5}',
      '"annotations":{"priority":{}}',
      '"annotations":{"lastModified":"x","lastModified":"x"}',
    ].map(link),
  );
  const thread = await codex.open({ mcp_servers: { a: callsServer() } });
  const app = openApp(codex.user);
  for (const result of results) {
    const args = { raw: `"result":${result}` };
    const expected = await thread.call('a', 'mirror', args).then(
      () => undefined,
      ({ message }) => message.endsWith('Unexpected response type') && 'result-invalid',
    );
    const reply = await app.call('test-calls.run', {
      run: 'r',
      server: 'a',
      order: { kind: 'tool', name: 'mirror', args },
    });
    expect(reply.problem?.code, result).toBe(expected);
  }
});
