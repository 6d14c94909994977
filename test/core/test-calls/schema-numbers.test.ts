import { expect, test } from 'vitest';
import { answerFault } from '../../../electron/core/contract/answer-faults.ts';
import { parseExact, stringifyExact } from '../../../electron/core/contract/exact-json.ts';
import { initialValue, rootShape } from '../../../electron/core/contract/schema-shape.ts';
import { openApp, patchbay } from '../../support/app.ts';
import { scratch } from '../../support/scratch.ts';
import { fixture, serversToml } from '../../support/servers.ts';

const [EXACT, ROUNDED] = ['1234567890123456789', '1234567890123456800'];
const offering = (number: string) => fixture('long-number', number.slice(-3));
const serverWith = (number: string, settings = {}) => serversToml({ a: { ...offering(number), ...settings } });

test('the form starts with a long default, and labels a long choice, as the server spelled them', async () => {
  const user = scratch(serverWith(EXACT));
  expect((await patchbay(user, ['check'])).code).toBe(0);
  const shape = rootShape((await openApp(user).ok('test-calls.form', { server: 'a', tool: 'pick' })).schema);
  expect(stringifyExact(initialValue(shape))).toBe(`{"id":${EXACT}}`);
  expect(shape.properties()[0].shape.options).toMatchObject([{ label: EXACT }]);
});

test('a long number that is one of the server’s keys is masked', async () => {
  const user = scratch(serverWith(EXACT, { env: { API_KEY: EXACT } }));
  await patchbay(user, ['check']);
  const { schema } = await openApp(user).ok('test-calls.form', { server: 'a', tool: 'pick' });
  expect(schema.properties.id).toMatchObject({ default: '••••••', enum: ['••••••'] });
});

test('a question takes the long number that it offers, and not its neighbour', async () => {
  const user = scratch(serverWith(EXACT));
  const answer = (id: string) => patchbay(user, ['call', 'a', 'pick', '--yes', '--trace', '--answer', `{"id":${id}}`]);
  const taken = await answer(EXACT);
  expect(taken).toMatchObject({ code: 0, stdout: expect.stringContaining('accept') });
  expect(taken.stderr.replace(/\s/g, '')).toContain(`"enum":[${EXACT}]`);
  expect(await answer(ROUNDED)).toMatchObject({ code: 1, stderr: expect.stringContaining(`takes only ${EXACT}`) });
});

test('a long fraction among the choices may be typed in its short spelling', () => {
  const schema = parseExact('{"properties":{"rate":{"enum":[0.10000000000000001]}}}');
  expect([0.1, 0.2].filter((rate) => !answerFault(schema, { rate }))).toEqual([0.1]);
});

test('a long number costs what any other of its length does, and is no change from an accepted rounded one', async () => {
  const user = scratch(serverWith(ROUNDED));
  async function tokens() {
    await patchbay(user, ['check']);
    return (await patchbay(user, ['tools', 'a', '--json'])).json.tools[0].tokens;
  }
  const before = await tokens();
  await patchbay(user, ['set', 'a', 'args', JSON.stringify(offering(EXACT).args)]);
  expect((await patchbay(user, ['list', '--json', '--show-secrets'])).stdout).toContain('"789"');
  expect(await tokens()).toBe(before);
  expect((await patchbay(user, ['changes', '--json'])).json.changes).toEqual([]);
});
