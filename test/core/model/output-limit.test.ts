import { expect, test } from 'vitest';
import { defaultLimit, limitBinds, predictOutput } from '../../../electron/core/codex/model/output-limit.ts';
import { policyOf } from '../../../electron/core/codex/model/policy.ts';
import { directCall, outputText, script, scriptCall } from '../../support/mock-model.ts';
import { useCodex } from './oracle.ts';

const codex = useCodex();
const server = codex.mirror({ tools: [{ name: 't', inputSchema: {}, annotations: { readOnlyHint: true } }] });

const text = (value: string) => ({ type: 'text', text: value });
const filler = (bytes: number) => '0123456789'.repeat(Math.ceil(bytes / 10)).slice(0, bytes);
const sized = (bytes: number) => ({ content: [text(filler(bytes))] });
const around = (bytes: number) => [-1, 0, 1].map((step) => sized(bytes + step));
const image = {
  mimeType: 'image/png',
  type: 'image',
  data: 'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
};
const shapes = [
  { content: [] },
  ...['é', '€', '😀', 'a😀'].map((unit) => ({ content: [text(unit.repeat(500))] })),
  { content: [text(filler(101)), text(''), text(filler(500)), text('y'), text('z')] },
  { content: [text(filler(444)), text('z')] },
  { content: [text('a'), image, text(filler(900)), image] },
  { content: [text('replaced'), image], structuredContent: { z: 1.5, a: ['é\n', null] }, isError: false },
  ...[437, 438, 439, 2000].map((bytes) => ({ content: [], structuredContent: { z: filler(bytes) } })),
  { content: [text('kept')], structuredContent: null },
  {
    _meta: { a: 1 },
    isError: true,
    content: [{ annotations: { priority: 0.5, audience: ['user'] }, other: 1, ...text('a') }],
  },
  {
    content: [
      { type: 'resource', resource: { text: 'hi', uri: 'a://b', mimeType: 'text/plain' } },
      { type: 'resource_link', description: 'd', name: 'n', uri: 'a://b' },
    ],
  },
];

/** Compares each prediction with what the model got, and returns which results were cut. */
async function expectOutputs(config: object, own: object, results: object[], calls?: object[]) {
  const settings = { ...server, ...own };
  const thread = await codex.open({ ...config, mcp_servers: { a: settings } });
  const { policy } = thread;
  const call = limitBinds(settings, policy) ? directCall : scriptCall;
  const { outputs } = await thread.turn(
    calls ?? results.map((result) => call('a', 't', { result: JSON.stringify(result) })),
  );
  return outputs.map(outputText).map((seen, index) => {
    const ms = 1000 * Number(/Wall time:? ([\d.]+)/.exec(seen)?.[1] ?? 0);
    const prediction = predictOutput(results[index], 't', settings, policy, ms);
    expect(prediction).toMatchObject({ seen, truncated: /truncated…|\[omitted/.test(seen) });
    return prediction.truncated;
  });
}

const limited = (output_token_limit: number) => ({ tools: { t: { output_token_limit } } });
const direct = { omit_tools_from: ['code_mode'] };

test.each([
  ['a tool’s limit on the default model, made to bind', {}, { ...direct, ...limited(100) }, 444],
  ['a tool’s limit behind tool search', { model: 'gpt-5.5' }, limited(100), 444],
  ['the global limit on a model that counts bytes', { model: 'unknown', tool_output_token_limit: 100 }, {}, 444],
  ['the global limit on a script, which ignores the tool’s', { tool_output_token_limit: 100 }, limited(20), 393],
])('%s', async (_title, config, own, lastWhole) => {
  const cut = await expectOutputs(config, own, [...around(lastWhole), sized(50_000), ...shapes]);
  expect(cut.slice(0, 4)).toEqual([false, false, true, true]);
});

test.each([
  [{}, limited(100), 39_961, { amount: 10_000, unit: 'tokens', source: 'script' }],
  [{ tool_output_token_limit: 9000 }, {}, 39_961, { amount: 10_000, unit: 'tokens', source: 'script' }],
  [{ tool_output_token_limit: 8000 }, {}, 38_313, { amount: 8000, unit: 'tokens', source: 'global' }],
  [{}, direct, 47_964, { amount: 10_000, unit: 'tokens', source: 'model' }],
  [{ model: 'unknown' }, {}, 11_964, { amount: 10_000, unit: 'bytes', source: 'model' }],
  [
    { model: 'unknown', features: { code_mode_only: true } },
    {},
    11_913,
    { amount: 10_000, unit: 'bytes', source: 'model' },
  ],
  [{ model: 'unknown', tool_output_token_limit: 33 }, {}, 124, { amount: 33, unit: 'tokens', source: 'global' }],
  [{ model: 'unknown' }, limited(4001), 19_172, { amount: 10_000, unit: 'bytes', source: 'model' }],
])('the boundary under %j with %j', async (config, own, lastWhole, limit) => {
  expect(await expectOutputs(config, own, around(lastWhole))).toEqual([false, false, true]);
  expect(defaultLimit(own, policyOf(config, undefined))).toEqual(limit);
});

test.each([1, 9])('a limit of %i, which leaves little beside the header', async (limit) => {
  await expectOutputs({ model: 'gpt-5.5' }, limited(limit), [
    sized(100),
    { content: [], structuredContent: { z: filler(100) } },
  ]);
});

test.each([{}, { tool_output_token_limit: 100 }])('a script that prints over 1 MiB, under %j', async (config) => {
  const texts = [
    ['x', 1_048_537],
    ['x', 1_048_538],
    ['€', 400_000],
  ];
  // The script spells the text out itself: a call of that size would make Codex compact the thread.
  const calls = texts.map(([unit, count]) =>
    script(`const content = [{ type: "text", text: "${unit}".repeat(${count}) }];
      text(await tools.mcp__a__t({ result: JSON.stringify({ content }) }))`),
  );
  await expectOutputs(
    config,
    {},
    texts.map(([unit, count]) => ({ content: [text(unit.repeat(count))] })),
    calls,
  );
});

test('counts the whole of a 10 MB result', () => {
  const settings = { ...direct, ...limited(100) };
  expect(predictOutput(sized(10_000_000), 't', settings, policyOf({}, undefined))).toMatchObject({
    tokens: 2_500_000,
    limit: 100,
    truncated: true,
  });
});
