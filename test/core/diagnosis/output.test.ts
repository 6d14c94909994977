import { expect, test } from 'vitest';
import { serverProblems } from '../../../electron/core/contract/messages/en/server-problems.ts';
import { isMessageKey } from '../../../electron/core/contract/messages/index.ts';
import { outputOf, quotesOf, statedError } from '../../../electron/core/features/diagnosis/output.ts';
import { ServerLog } from '../../../electron/core/mcp/log.ts';

function logOf(stderr: string, stdout = '') {
  const log = new ServerLog(() => {});
  log.add('stderr', 'Error: from an earlier launch');
  log.add('launch', 'shelf');
  for (const line of stdout.split('\n')) log.add('stdout', line);
  for (const line of stderr.split('\n')) log.add('stderr', line);
  return log;
}

const NOISE = 'Closing a connection\n'.repeat(100);

test.for([
  ['Error: Bad region\nUsage: shelf\n  --region  Fails if invalid\nErrors go to stderr', 'Bad region'],
  [
    'usage: shelf [-h]\nshelf: error: the following arguments are required: db',
    'shelf: error: the following arguments are required: db',
  ],
  ['Options:\n  --db  [required]\n\nMissing required argument: db', 'Missing required argument: db'],
  ["/s.js:1\nthrow new Error('No vault');\n^\n\nError: No vault\n    at x (/s.js:1:7)\n\nNode.js v22.1.0", 'No vault'],
  ['Traceback (most recent call last):\n  File "s.py", line 1\nValueError: bad port', 'ValueError: bad port'],
  ['  | ExceptionGroup: unhandled errors in a TaskGroup\n    | OSError: no device\n    +------', 'OSError: no device'],
  ['panic: nil map\n\ngoroutine 1 [running]:\nmain.main()\nexit status 2', 'panic: nil map'],
  ['npm error code EWEIRD\nnpm error Something odd\nnpm error A complete log of this run is in x', 'Something odd'],
  ['2027-01-04T10:00:00Z ERROR no database\n2027-01-04T10:00:01Z INFO 1 error, closing', 'no database'],
  ['{"level":50,"msg":"No start","err":{"message":"no database"}}\n{"level":30,"msg":"Bye"}', 'No start: no database'],
  ['\u001b[31mError:\u001b[0m\r\n  the port is closed\r', 'the port is closed'],
  ['Error: no debug symbols in the database\nFailed to start server', 'no debug symbols in the database'],
  [`${NOISE}Could not open the database\n${NOISE}`, 'Could not open the database'],
  ['Warning: failed to read the cache\nThe vault is shut.', 'The vault is shut.'],
  ['ZodError: [\n  {\n    "path": "db"\n  }\n    at parse (zod.js)', 'ZodError: [ { "path": "db" }'],
  ['[09/02/25] ERROR  Failed to run server\n      │ 341 │ try: │\n      KeyError: 7', 'KeyError: 7'],
  ['Server running on stdio', undefined],
])('finds the error in output %#', ([stderr, text]) => {
  expect(statedError(outputOf(logOf(stderr)).said, true)?.text).toBe(text);
});

test('an error on stdout counts, and is quoted wherever it stands', () => {
  const log = logOf('Bye', `${NOISE}Error: Bad region\n${NOISE}`);
  const { line, text } = statedError(outputOf(log).said, true);
  expect(text).toBe('Bad region');
  expect(quotesOf(log, line)).toEqual({
    stderr: ['Bye'],
    excerpt: expect.stringMatching(/^(.*\n){3}Error: Bad region/),
  });
});

test('every way in which a start can fail has a next step', () => {
  const noFailedStart = [
    ...['name-reserved', 'only-codex-signs-in', 'runs-remotely', 'check-stopped', 'server-stopped', 'restarting'],
    ...['request-timeout', 'request-cancelled', 'session-expired', 'tools-duplicate', 'tools-app-only'],
    ...['sign-in-needed', 'result-not-saved', 'fix-unknown', 'nothing-to-measure'],
  ];
  const without = Object.keys(serverProblems).filter((code) => !isMessageKey(`advice.${code}`));
  expect(without.sort()).toEqual(noFailedStart.sort());
});
