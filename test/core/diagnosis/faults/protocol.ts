import { expect, test } from 'vitest';
import { describeProblem } from '../../../../electron/core/contract/describe.ts';
import { createScratch } from '../../../support/scratch.ts';
import { fixture } from '../../../support/servers.ts';
import { diagnose } from './play.ts';

const tool = (name, fields = {}) => ({ name, inputSchema: { type: 'object' }, ...fields });
const offer = (...tools) => fixture('offer', JSON.stringify(tools));
const answer = (method, reply) => fixture('answer', JSON.stringify({ [method]: reply }));
const within = (seconds, settings) => ({ ...settings, startup_timeout_sec: seconds });
const wordy = { type: 'object', properties: { text: { type: 'string', description: 'word '.repeat(1100) } } };

const toolFault = diagnose('answers and tools', createScratch(), [
  ['no-list', answer('tools/list', { error: { code: -32601, message: 'No' } }), 'no-tool-list'],
  ['refused', answer('initialize', { error: { code: -32603, message: 'No' } }), 'server-error'],
  ['odd-discovery', answer('server/discover', { result: { status: 'ok' } }), 'reply-invalid', 'skip-discovery'],
  [
    'no-discovery',
    answer('server/discover', { error: { code: -32021, message: 'No' } }),
    'discovery-refused',
    'skip-discovery',
  ],
  ['crashes-on-discovery', fixture('crash-on', 'server/discover'), 'first-launch-exits', 'skip-discovery'],
  ['binary-stderr', fixture('binary-stderr'), 'stderr-not-utf8'],
  ['faulty-tool', offer({ name: 'a' }), 'tool-invalid'],
  ['duplicate', offer(tool('a'), tool('a')), 'tools-duplicate'],
  ['hidden', offer(tool('a', { inputSchema: { required: true } }), tool('b')), 'tools-hidden'],
  ['app-only', offer(tool('a', { _meta: { ui: { visibility: ['app'] } } })), 'tools-app-only'],
  ['n', offer(tool('a.b'), tool('a-b'), tool('c-d')), 'tools-renamed'],
  ['stripped', offer(tool('a', { inputSchema: wordy })), 'tools-stripped', 'keep-descriptions'],
]);

test('names the tools that are affected, and no others', async () => {
  expect((await toolFault('hidden')).problems[0].evidence.excerpt).toBe('a');
  expect((await toolFault('n')).problems[0].evidence.excerpt).toMatch(/^a\.b → a_b_950de2d3b119\na-b → a_b_\w{12}$/);
});

const lateFault = diagnose(
  'lost time',
  createScratch(),
  [
    ['ignores-discovery', fixture('ignore', 'server/discover'), 'discovery-ignored', 'skip-discovery'],
    ['late-for-noise', fixture('no-newline'), 'stdout-noise'],
    ['late-for-bom', fixture('bom'), 'stdout-noise'],
    ['fails-for-noise', within(5, fixture('no-newline')), 'stdout-noise', 'raise-timeout'],
    ['launched-twice', within(10, fixture('slow', 5100)), 'launched-twice', 'raise-timeout'],
    ['hangs', within(1, { command: 'sleep', args: ['600'] }), 'startup-timeout'],
    ['stuck', within(2, { command: 'sh', args: ['-c', 'echo Error: No database; sleep 600'] }), 'startup-timeout'],
    [
      'listens',
      within(2, { command: 'sh', args: ['-c', 'echo Server listening on port 3001; sleep 600'] }),
      'listens-on-port',
    ],
  ],
  { waits: true },
);

test('shows where the time went', async () => {
  const steps = async (name) =>
    (await lateFault(name)).problems[0].evidence.timeline.map(({ name, answered }) => [name, answered]);
  expect(await steps('ignores-discovery')).toEqual([
    ['discover', false],
    ['initialize', true],
    ['list', true],
  ]);
  expect(await steps('hangs')).toEqual([
    ['discover', false],
    ['relaunch', false],
  ]);
});

test('an error that a server printed before it fell silent leads', async () => {
  expect(describeProblem((await lateFault('stuck')).problems[0])).toBe('No answer after “No database”');
});
