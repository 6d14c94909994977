import { expect, test } from 'vitest';
import { modelTools, serverCost, upFrontInstructions } from '../../../electron/core/codex/model/definitions.ts';
import { modelSchema } from '../../../electron/core/codex/model/schema.ts';
import { tokensIn } from '../../../electron/core/codex/model/tokens.ts';
import { lineOf, lookedUp, lookUp, toolsOf, useCodex } from './oracle.ts';

const codex = useCodex();
const object = (properties: object, rest = {}) => ({ type: 'object', properties, ...rest });
const tool = (name: string, rest = {}) => ({ name, inputSchema: {}, ...rest });
const described = (length: number) => object({ a: { type: 'string', description: 'd'.repeat(length) } });
const wide = (count: number) =>
  object(
    Object.fromEntries(
      Array.from({ length: count }, (_, index) => [`p${index}`, { type: 'string', description: 'd'.repeat(100) }]),
    ),
  );

const schemas = {
  bare: {},
  text: { type: 'string' },
  nothing: { type: 'null' },
  null_properties: { type: 'object', properties: null },
  null_description: object({ a: { type: 'string', description: null } }),
  tuple: object({ a: { type: 'array', items: [{ type: 'string' }] } }),
  required_flag: object({ a: { type: 'string', required: true } }),
  numeric_description: object({ a: { type: 'string', description: 1 } }),
  no_schema: object({ a: 'string' }),
  bad_enum: object({ a: { enum: 'x' } }),
  bad_minimum: object({ a: { type: 'array', minItems: -1 } }),
  encrypted: object({ a: { type: 'string', encrypted: true } }),
  bad_but_unused: object({}, { $defs: { unused: { type: 'string', required: true } }, definitions: 1 }),
  last_whole: described(4929),
  first_stripped: described(4930),
  wide: wide(200),
  deep: object({
    a: object({ b: object({ c: object({ d: { enum: ['e'.repeat(200)] } }), flat: { type: 'string' } }) }),
  }),
  union: object({ a: { anyOf: [{ enum: ['e'.repeat(300)] }] }, b: { type: 'string' } }),
  references: object(
    {
      a: { $ref: '#/properties/b' },
      b: { type: 'integer' },
      c: { $ref: '#/absent' },
      d: { $ref: '#/$defs/a~1b%20c', description: 'D' },
      e: { $ref: 'other.json' },
    },
    { $defs: { 'a/b c': object({ next: { $ref: '#/$defs/a~1b%20c' } }), unused: { type: 'string' } } },
  ),
  mixed: object(
    {
      z: true,
      a: { description: 'No type' },
      b: { const: 1, title: 'T', default: 1 },
      c: { type: ['string', 'null', 'other'], description: 'One\n\n two ' },
      'd-e': { type: 'object', additionalProperties: { type: 'integer' } },
      f: { allOf: [{ type: 'string' }, { anyOf: [{ type: 'number' }, { type: 'null' }] }] },
      g: { type: 'array', prefixItems: [{ type: 'number' }], minItems: 1, maxItems: 2 },
      h: { type: 'object', additionalProperties: false },
      i: { oneOf: [{ enum: ['a', 'b'] }, { minimum: 1 }] },
      constructor: { format: 'uri' },
    },
    { required: ['a'], additionalProperties: true },
  ),
};

async function definitionsSent(server: string, tools: object[], own = {}) {
  const settings = { ...codex.mirror({ tools }), ...own };
  const thread = await codex.open({ model: 'unknown', mcp_servers: { [server]: settings } });
  const [request] = (await thread.turn()).requests;
  return toolsOf(request).flatMap(({ name, tools }) => (name?.startsWith('mcp__') ? tools : []));
}

test.each([undefined, 200, 40_000])('schemas reach the model as predicted, with at most %s bytes', async (maxBytes) => {
  const tools = Object.entries(schemas).map(([name, inputSchema]) => ({ name, inputSchema }));
  const settings = maxBytes ? { tool_input_schema_max_bytes: maxBytes } : {};
  const sent = await definitionsSent('a', tools, settings);
  for (const { name, fate, tokens, lostDescriptions } of modelTools('a', tools, settings)) {
    const definition = sent.find((other) => other.name === name);
    expect(modelSchema(schemas[name], maxBytes ?? 5000)?.parameters, name).toEqual(definition?.parameters);
    expect([fate, tokens], name).toEqual(
      definition ? ['shown', tokensIn(JSON.stringify(definition))] : ['hidden-bad-schema', 0],
    );
    if (name === 'last_whole') expect(lostDescriptions).toBe(maxBytes === 200);
    if (name === 'first_stripped') expect(lostDescriptions).toBe(maxBytes !== 40_000);
  }
});

test.each([200, 40_000])(
  'a script sees declarations of the predicted size, with at most %i bytes',
  async (maxBytes) => {
    const tools = Object.entries(schemas).map(([name, schema]) => ({
      name,
      inputSchema: schema,
      outputSchema: schema,
    }));
    const instructions = ' Some\ninstructions ';
    const settings = { ...codex.mirror({ tools, instructions }), tool_input_schema_max_bytes: maxBytes };
    const thread = await codex.open({ mcp_servers: { a: settings } });
    const { outputs } = await thread.turn(tools.map(({ name }) => lookUp(`mcp__a__${name}`)));
    const sent = outputs.flatMap(lookedUp);
    for (const { name, tokens } of modelTools('a', tools, settings, thread.policy, instructions)) {
      const entry = JSON.stringify(sent.find((other) => other.name === `mcp__a__${name}`)) ?? '';
      expect.soft(tokens, entry).toBe(tokensIn(entry));
    }
  },
);

test.each(['a-b', 'mcp__a', 'n'.repeat(120)])('tools of %s are renamed and hidden as predicted', async (server) => {
  const appOnly = { _meta: { ui: { visibility: ['app'] } } };
  const tools = [
    ...[
      'plain',
      'a.b',
      'a-b',
      'é😀',
      '',
      'l'.repeat(130),
      '__proto__',
      'off-1',
      'off.1',
      'app.1',
      'twice',
      'twice',
    ].map((name) => tool(name)),
    tool('app-1', appOnly),
    tool('both', { _meta: { ui: { visibility: ['app', 'model'] } } }),
  ].map((entry, index) => ({ ...entry, description: String(index) }));
  const settings = { disabled_tools: ['off-1'] };
  const sent = await definitionsSent(server, tools, settings);
  const predicted = modelTools(server, tools, settings);
  expect(
    predicted.map(({ name, modelName, fate }) => (fate === 'shown' && name !== 'off-1' ? modelName : undefined)),
  ).toEqual(tools.map(({ description }) => sent.find((other) => other.description === description)?.name));
  expect(predicted.map(({ fate }) => fate).filter((fate) => fate !== 'shown')).toEqual([
    'hidden-duplicate',
    'hidden-app-only',
  ]);
});

test('the up-front line is the first of the instructions, cut to 250 characters', async () => {
  const all = ['\n  First <b> & é. \r\nSecond', 'a'.repeat(250), '😀'.repeat(251), ''];
  const catalogues = all.map((instructions) => ({ tools: [tool('t')], instructions }));
  const thread = await codex.open({
    mcp_servers: Object.fromEntries(catalogues.map((catalogue, index) => [`s${index}`, codex.mirror(catalogue)])),
  });
  const [request] = (await thread.turn()).requests;
  for (const [index, catalogue] of catalogues.entries()) {
    const line = lineOf(request, `mcp__s${index}`);
    expect(upFrontInstructions(catalogue.instructions)).toBe(line.replace(/^- \w+(: )?/, ''));
    expect(serverCost(`s${index}`, catalogue, {}, thread.policy).upFront).toBe(tokensIn(`${line}\n`));
  }
  expect(serverCost('s0', catalogues[0], { enabled_tools: [] }, thread.policy)).toEqual({ upFront: 0, whenLoaded: 0 });
});
