// Generates servers that are healthy but for a few faults. A behaviour is data: what to send at each step of a start.
import fc from 'fast-check';

/** Stands for the id of the request that is being answered. */
export const ID = '@ID@';

const icons = [{ src: 'data:,', mimeType: 'image/png', sizes: ['any'], theme: 'dark' }];
const serverInfo = { name: 'a', version: '1', title: 'A', description: 'A', websiteUrl: 'about:blank', icons };
const capabilities = {
  tools: { listChanged: true },
  prompts: { listChanged: true },
  resources: { subscribe: true, listChanged: true },
  logging: {},
  completions: {},
  tasks: { list: {} },
  experimental: { a: {} },
  extensions: { a: {} },
};
const tool = {
  name: 'a',
  title: 'A',
  description: 'A',
  inputSchema: { type: 'object', properties: { a: { type: 'string' } } },
  outputSchema: { type: 'object' },
  annotations: { title: 'A', readOnlyHint: true },
  execution: { taskSupport: 'optional' },
  icons,
  _meta: {},
};
const caching = { resultType: 'complete', ttlMs: 0, cacheScope: 'private' };
const result = (value) => ({ jsonrpc: '2.0', id: ID, result: value });
const refusal = (code) => ({ jsonrpc: '2.0', id: ID, error: { code, message: 'No', data: {} } });

const hello = result({ protocolVersion: '2025-06-18', capabilities, serverInfo, instructions: 'A', _meta: {} });
const listed = result({ tools: [tool], nextCursor: null, _meta: {} });
const modernList = result({ ...listed.result, ...caching });
const discovered = result({
  ...caching,
  supportedVersions: ['2026-07-28'],
  capabilities,
  instructions: 'A',
  _meta: { 'io.modelcontextprotocol/serverInfo': serverInfo },
});
const log = { jsonrpc: '2.0', method: 'notifications/message', params: { level: 'info', data: 'Hi' } };
const ping = { jsonrpc: '2.0', id: 'ping', method: 'ping' };

const pathsIn = (value, path = []) =>
  typeof value === 'object' && value !== null
    ? Object.keys(value).flatMap((key) => [[...path, key], ...pathsIn(value[key], [...path, key])])
    : [];

function withValue(message, path, value) {
  const copy = structuredClone(message);
  path.slice(0, -1).reduce((parent, key) => parent[key], copy)[path.at(-1)] = value;
  return copy;
}

const spell = (message, indent?) => JSON.stringify(message, null, indent).replace(`"${ID}"`, ID);
const oddValue = fc.constantFrom(undefined, undefined, null, null, true, 0, -1, 7, '', 'x', [], ['x'], {}, { x: 1 });

/** Each fault is a label, and the fields of a step that it replaces. */
const setting = (field, ...values) =>
  fc.constantFrom(...values).map((value) => [`${field} ${JSON.stringify(value)}`, { [field]: value }]);

const mutation = (message) =>
  fc
    .tuple(fc.constantFrom(...pathsIn(message)), oddValue)
    .map(([path, value]) => [
      `${path.join('.')} = ${JSON.stringify(value)}`,
      { text: spell(withValue(message, path, value)) },
    ]);

const valueAt = (message, path) => path.reduce((parent, key) => parent[key], message);
const withText = (message, path, text) => spell(withValue(message, path, '@TEXT@')).replace('"@TEXT@"', text);

/** Codex tells numbers apart by their spelling, and integers by whether they fit in 64 bits. */
const oddNumber = fc.constantFrom('1.5', '1.0', '1e2', '-0', ...[2n ** 53n + 1n, 2n ** 63n, 2n ** 64n].map(String));
const numbering = (message) =>
  fc
    .tuple(fc.constantFrom(...pathsIn(message)), oddNumber)
    .map(([path, number]) => [`${path.join('.')} = ${number}`, { text: withText(message, path, number) }]);

const repetition = (message) =>
  fc
    .constantFrom(...pathsIn(message).filter((path) => !Array.isArray(valueAt(message, path.slice(0, -1)))))
    .map((path) => {
      const value = spell(valueAt(message, path));
      return [`${path.join('.')} twice`, { text: withText(message, path, `${value},"${path.at(-1)}":${value}`) }];
    });

function rewriting(message) {
  const text = spell(message);
  const ways = {
    batch: `[${text}]`,
    'id as text': text.replace(ID, `"${ID}"`),
    'id as fraction': text.replace(ID, `${ID}.0`),
    'further key': text.replace('{', '{"took":1,'),
    'null error': spell({ error: null, ...message }),
    'null result': spell({ result: null, ...message }),
    'null method': text.replace('{', '{"method":null,'),
    'with method': text.replace('{', '{"method":"ping",'),
    'half a surrogate pair': text.replace(/"(A|No)"/, '"\\ud83d"'),
    'huge number': text.replace(/("_meta"|"data"):\{/, '$1:{"n":1e999},"other":{'),
    'deep nesting': text.replace(/("_meta"|"data"):\{/, `$1:{"n":${'['.repeat(150)}${']'.repeat(150)}},"other":{`),
    'not UTF-8': text.replace(/"(A|No)"/, '"\xe9"'),
    'byte order mark': `\xef\xbb\xbf${text}`,
    padded: ` \t${text} `,
    'trailing text': `${text} ok`,
    'twice on a line': text + text,
    indented: spell(message, 1),
    'cut short': text.slice(0, -1),
  };
  return fc.constantFrom(...Object.entries(ways)).map(([label, rewritten]) => [label, { text: rewritten }]);
}

const refusing = fc
  .constantFrom(-32700, -32600, -32601, -32602, -32603, -32000, -32020, -32022, 1, 2 ** 40)
  .map((code) => [`error ${code}`, { text: spell(refusal(code)) }]);

const otherMessages = [
  ...[log, ping, { ...ping, method: 'what' }, { ...log, method: 'what' }, { ...log, params: 1 }],
  ...[{ ...result({}), id: 99 }, { ...refusal(-32603), id: 99 }, { ...refusal(-32700), id: null }, { level: 'info' }],
].map((message) => spell(message));

const messageFaults = (message) => [
  { weight: 8, arbitrary: mutation(message) },
  { weight: 2, arbitrary: numbering(message) },
  { weight: 2, arbitrary: repetition(message) },
  { weight: 3, arbitrary: rewriting(message) },
  { weight: 1, arbitrary: refusing },
  { weight: 2, arbitrary: setting('before', ...otherMessages, '', 'Starting', '\xff', '[]', 'null', '{') },
];

function stdioFault(message) {
  return fc.oneof(
    ...messageFaults(message),
    setting('after', ...otherMessages, spell(message)),
    setting('end', '\r\n', '\n\n', '\r', ''),
    setting('first', 'exit 0', 'exit 1', 'exec 2>&-', 'echo Hi >/dev/stderr', "printf '\\377' >&2", 'sleep 1'),
    fc.oneof(setting('first', 'sleep 20 & exit 1'), setting('wrapperEnd', 'exit 0', 'exit 1', 'kill -9 $$')),
  );
}

const JSON_TYPE = 'application/json';
const EVENTS_TYPE = 'text/event-stream';
const status = setting('status', 200, 201, 202, 204, 206, 304, 400, 401, 404, 405, 406, 500);
const type = setting(
  'type',
  null,
  'text/plain',
  'Application/JSON',
  `${JSON_TYPE}; charset=utf-8`,
  `${JSON_TYPE}-rpc`,
  JSON_TYPE,
  EVENTS_TYPE,
);
const eventFault = fc
  .oneof(
    setting(
      'lead',
      '',
      ': hi\n',
      'event: message\n',
      'event: other\n',
      'event:\n',
      'id: 1\n',
      'retry: 10\n',
      'retry: x\n',
      'what: 1\n',
      'what\n',
      'data:\n\n',
      '\xef\xbb\xbf',
    ),
    setting('end', '\n', '', '\r\n\r\n', '\r\r', '\n\n\n'),
    setting('staysOpen', true),
  )
  .map(([label, fields]) => [`events, ${label}`, { events: true, ...fields }]);

function httpFault(message) {
  return fc.oneof(
    ...messageFaults(message),
    { weight: 2, arbitrary: status },
    { weight: 2, arbitrary: type },
    { weight: 4, arbitrary: eventFault },
    setting('session', 'a', '', 'a b', '\xe9'),
  );
}

const acknowledgement = fc
  .record({
    status: fc.constantFrom(200, 200, 200, 201, 202, 204, 400, 401, 404, 500),
    type: fc.constantFrom(null, JSON_TYPE, JSON_TYPE, EVENTS_TYPE, 'text/plain'),
    text: fc.constantFrom(
      '',
      '{}',
      'null',
      'OK',
      ...[undefined, null, 1].flatMap((id) =>
        [result({}), refusal(-32601)].map((message) => spell({ ...message, id })),
      ),
      spell(log),
    ),
    chunked: fc.boolean(),
  })
  .map((fields) => [JSON.stringify(fields), fields]);

/** One or two faults among the steps, each of which is given as its healthy fields and its faults. */
function behaviour(transport, steps) {
  const fault = fc.oneof(...Object.entries(steps).map(([method, [, faults]]) => faults.map((one) => [method, ...one])));
  return fc.oneof({ weight: 3, arbitrary: fc.tuple(fault) }, fc.tuple(fault, fault)).map((faults) => {
    const script = Object.fromEntries(Object.entries(steps).map(([method, [healthy]]) => [method, { ...healthy }]));
    for (const [method, , fields] of faults) Object.assign(script[method], fields);
    return {
      transport,
      script,
      label: `${transport}: ${faults.map(([method, label]) => `${method}: ${label}`).join('; ')}`,
    };
  });
}

const overStdio = (message) => [{ text: spell(message) }, stdioFault(message)];
const overHttp = (message, events) => [{ text: spell(message), events }, httpFault(message)];
const stdioSteps = {
  'server/discover': overStdio(refusal(-32601)),
  initialize: overStdio(hello),
  'tools/list': overStdio(listed),
};
const httpSteps = (events) => ({
  initialize: overHttp(hello, events),
  'notifications/initialized': [{ status: 202, type: null, text: '' }, acknowledgement],
  'tools/list': overHttp(listed, events),
});

const changed = (transport, steps, method, label, fields) => ({
  transport,
  label: `${transport}: ${method}: ${label}`,
  script: Object.fromEntries(
    Object.entries(steps).map(([name, [healthy]]) => [name, { ...healthy, ...(name === method && fields) }]),
  ),
});

/** What real servers do. Older releases are held to these, and not to every malformed message. */
export const commonBehaviours = [
  ...[
    {},
    { before: 'Starting' },
    { before: '' },
    { before: '{"level":"info"}' },
    { before: spell(log) },
    { end: '\r\n' },
    { first: 'exit 1' },
    { first: 'echo Hi >/dev/stderr' },
  ].map((fields) => changed('stdio', stdioSteps, 'initialize', JSON.stringify(fields), fields)),
  ...[
    {},
    { events: true },
    { session: 'a' },
    { status: 404, type: 'text/html', text: 'No' },
    { type: 'text/html' },
  ].map((fields) => changed('http', httpSteps(false), 'initialize', JSON.stringify(fields), fields)),
  ...[{ status: 204 }, { status: 200 }, { status: 200, type: JSON_TYPE, text: '{}' }].map((fields) =>
    changed('http', httpSteps(false), 'notifications/initialized', JSON.stringify(fields), fields),
  ),
];

export const behaviours = fc.oneof(
  behaviour('stdio', stdioSteps),
  behaviour('modern stdio', {
    'server/discover': overStdio(discovered),
    initialize: [{ text: spell(refusal(-32601)) }, fc.constant(['healthy', { text: spell(hello) }])],
    'tools/list': overStdio(modernList),
  }),
  behaviour('http', httpSteps(false)),
  behaviour('http with events', httpSteps(true)),
);
