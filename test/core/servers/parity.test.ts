import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { createApp } from '../../../electron/core/app.ts';
import { startHttpFixture } from '../../fixtures/servers/http.js';
import { codexBinary, startAppServer } from '../../support/codex.ts';
import { closedOrigin } from '../../support/ports.ts';
import { processesOf } from '../../support/processes.ts';
import { createScratch } from '../../support/scratch.ts';
import { fixture, serversToml } from '../../support/servers.ts';

const [web, elsewhere, gone] = await Promise.all([startHttpFixture(), startHttpFixture(), closedOrigin()]);
afterAll(() => {
  web.close();
  elsewhere.close();
});

const helper = join(import.meta.dirname, '../../fixtures/servers/headers-helper.sh');
const env = { TOKEN: 'right', WRONG: 'wrong', EMPTY: '', NEWLINE: 'right\n' };
const tool = { name: 'a', inputSchema: { type: 'object' } };
const hello = { protocolVersion: '2025-06-18', capabilities: {}, serverInfo: { name: 'a', version: '1' } };
const offer = (...tools) => fixture('offer', JSON.stringify(tools));
const answer = (method, reply) => fixture('answer', JSON.stringify({ [method]: reply }));
const refusal = (code, data?) => ({ error: { code, message: 'No', data } });
const modern = {
  resultType: 'complete',
  supportedVersions: ['2026-07-28'],
  capabilities: {},
  ttlMs: 0,
  cacheScope: 'private',
};
const discovery = (fields) => answer('server/discover', { result: { ...modern, ...fields } });
const healthyWords = Object.values(fixture()).flat();
const inShell = (script) => ({ command: 'sh', args: ['-c', script, 'sh', ...healthyWords] });
/** Answers one method with this text after the id, for what `JSON.stringify` cannot spell. */
const spelling = (method, members) => {
  const replies = { initialize: `"result":${JSON.stringify(hello)}`, [method]: members };
  const script = `require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
    const { id, method } = JSON.parse(line);
    const members = ${JSON.stringify(replies)}[method] ?? (method === 'tools/list' ? '"result":{"tools":[]}' : '"result":{}');
    if (id !== undefined) console.log('{"jsonrpc":"2.0","id":' + id + ',' + members + '}');
  })`;
  return { command: process.execPath, args: ['-e', script] };
};
const listing = (members) => spelling('tools/list', `"result":{"tools":[],${members}}`);
const toolWith = (members) => spelling('tools/list', `"result":{"tools":[{"name":"a",${members}}]}`);
const within = (seconds, settings) => ({ ...settings, startup_timeout_sec: seconds });
const at = (path, settings = {}) => ({ url: `${web.origin}/${path}`, ...settings });
const printing = (headers) => ({ http_headers_helper: `echo '${JSON.stringify(headers)}'` });

/** Runs both Patchbay's check and Codex's `thread/start` on one config in which all these servers are required. */
async function judge(cases) {
  const user = createScratch(
    serversToml(Object.fromEntries(cases.map(([name, settings]) => [name, { ...settings, required: true }]))),
  );
  user.write('plain.txt', '#!/bin/sh\n', 0o644);
  user.write('bare.sh', `exec ${healthyWords.join(' ')}\n`, 0o755);
  user.write('orphan.sh', '#!/no/such/interpreter\n', 0o755);
  const app = createApp({ env: { ...user.env, ...env, PATCHBAY_CODEX: codexBinary } });
  const codex = await startAppServer(user, { env });
  try {
    const [thread, ours] = await Promise.all([
      codex.request('thread/start', { cwd: user.home }),
      app.call('servers.check', {}),
    ]);
    return { error: thread.error?.message, report: ours.value };
  } finally {
    await Promise.all([codex.close(), app.dispose()]);
    // Codex leaves servers that ignore the end of stdin behind.
    for (const { pid } of processesOf(user)) spawnSync('kill', ['-KILL', String(pid)]);
    user.remove();
  }
}

/** Each case is a name, settings, and the code of the problem that stops Codex, if one does. */
function agreeOn(title, cases) {
  describe.concurrent(title, () => {
    const judged = judge(cases);
    test.for(cases)('%s', async ([name, , code]) => {
      const { error = '', report } = await judged;
      const { status, problems } = report.servers.find((server) => server.name === name);
      const stopsCodex = [`initialize: ${name}: `, `; ${name}: `].some((text) => error.includes(text));
      expect(['failed', 'needs-auth'].includes(status)).toBe(stopsCodex);
      expect(stopsCodex ? problems[0].code : undefined).toBe(code);
    });
    test('the verdict', async () => {
      const { error, report } = await judged;
      expect(report.verdict.kind).toBe(error ? 'will-not-start' : 'will-start');
    });
  });
}

agreeOn('launching', [
  ['missing-command', { command: 'no-such-command' }, 'command-not-found'],
  ['empty-command', { command: '' }, 'command-not-found'],
  ['arguments-in-command', { command: 'node server.js' }, 'arguments-in-command'],
  ['path-replaced', { command: 'sh', env: { PATH: '/nowhere' } }, 'path-replaced'],
  ['missing-cwd', { ...fixture(), cwd: '/no/such/folder' }, 'cwd-not-found'],
  ['tilde-cwd', { ...fixture(), cwd: '~' }, 'not-expanded'],
  ['empty-cwd', { ...fixture(), cwd: '' }, 'cwd-not-found'],
  ['not-executable', { command: './plain.txt' }, 'not-executable'],
  ['no-shebang', { command: './bare.sh' }, process.platform === 'linux' ? 'no-shebang' : undefined],
  ['no-interpreter', { command: './orphan.sh' }, 'interpreter-not-found'],
  ['nul-argument', fixture('healthy', '\0'), 'launch-failed'],
  ['remote-variable', { ...fixture(), env_vars: [{ name: 'TOKEN', source: 'remote' }] }, 'variable-remote'],
  ['invalid name', fixture(), 'name-invalid'],
  ['codex_apps', fixture('exit')],
  ['exits', fixture('exit', 'No luck'), 'exited'],
  ['killed', fixture('signal'), 'killed'],
  ['closes-stdout', fixture('close-stdout'), 'output-closed'],
  ['writes-to-closed-stderr', fixture('binary-stderr-twice'), 'stderr-not-utf8'],
  ['zero-timeout', within(0, fixture()), 'startup-timeout'],
]);

agreeOn('servers that Codex puts up with', [
  ['healthy', fixture()],
  ['modern', fixture('modern')],
  ['launcher', fixture('launcher')],
  ['launcher-that-fails', inShell('exec 3<&0; "$@" <&3 & exit 3')],
  ['launcher-that-is-killed', inShell('exec 3<&0; "$@" <&3 & kill -9 $$')],
  ['streams-by-name', inShell('echo up >/dev/stderr && exec "$@" </dev/stdin >/dev/stdout')],
  ['blocking-streams', inShell('cat | "$@" | cat')],
  ['in-the-sandbox', { command: codexBinary, args: ['sandbox', '-P', ':read-only', '--', ...healthyWords] }],
  ['ignores-discovery', fixture('ignore', 'server/discover')],
  ['crashes-on-discovery', fixture('crash-on', 'server/discover')],
  ['empty-discovery', answer('server/discover', { result: {} })],
  ['null-id-error', fixture('null-id-error')],
  ['any-version', answer('initialize', { result: { ...hello, protocolVersion: 'banana' } })],
  ['noise', fixture('noise')],
  ['crlf', fixture('crlf')],
  ['string-ids', fixture('string-ids')],
  ['no-newline', fixture('no-newline')],
  ['bom', fixture('bom')],
  ['stderr-flood', fixture('flood', 'stderr')],
  ['binary-stderr', fixture('binary-stderr')],
  ['line-of-9-mib', fixture('long-line', 9)],
  ['no-tools', offer()],
  ['100-pages', fixture('pages', 100)],
  ['2048-tools', fixture('tools', 2048)],
  ['odd-schema', offer({ name: 'a', inputSchema: { required: true, properties: [] } })],
  ['nulls', offer({ ...tool, description: null, annotations: { readOnlyHint: null } })],
  ['duplicate-tool', offer(tool, tool)],
  ['crashes-later', fixture('crash-later', 500)],
  ['endless-timeout', within(1e9, fixture())],
]);

agreeOn('wrong answers', [
  ['initialize-refused', answer('initialize', refusal(-32603)), 'server-error'],
  ['no-server-info', answer('initialize', { result: { ...hello, serverInfo: undefined } }), 'reply-invalid'],
  ['no-server-version', answer('initialize', { result: { ...hello, serverInfo: { name: 'a' } } }), 'reply-invalid'],
  ['no-capabilities', answer('initialize', { result: { ...hello, capabilities: undefined } }), 'reply-invalid'],
  ['odd-capability', answer('initialize', { result: { ...hello, capabilities: { tools: true } } }), 'reply-invalid'],
  [
    'odd-experiment',
    answer('initialize', { result: { ...hello, capabilities: { experimental: { a: 1 } } } }),
    'reply-invalid',
  ],
  ['future-version', discovery({ supportedVersions: ['2027-01-01'] }), 'protocol-unknown'],
  ['older-version', discovery({ supportedVersions: ['2025-06-18'] })],
  ['discovery-without-ttl', discovery({ ttlMs: undefined }), 'reply-invalid'],
  ['discovery-other', answer('server/discover', { result: { status: 'ok' } }), 'reply-invalid'],
  ['discovery-null', answer('server/discover', { result: null }), 'reply-invalid'],
  ['version-refused', answer('server/discover', refusal(-32022)), 'protocol-unknown'],
  ['older-offered', answer('server/discover', refusal(-32022, { supported: ['2025-11-25'] }))],
  ['capability-refused', answer('server/discover', refusal(-32021)), 'discovery-refused'],
  ['list-refused', answer('tools/list', refusal(-32601)), 'no-tool-list'],
  ['list-empty', answer('tools/list', { result: {} }), 'reply-invalid'],
  ['list-crashes', fixture('crash-on', 'tools/list'), 'exited'],
  ['same-cursor', fixture('same-cursor', 'again'), 'cursor-repeated'],
  ['empty-cursor', fixture('same-cursor', ''), 'cursor-repeated'],
  ['101-pages', fixture('pages', 101), 'too-many-pages'],
  ['2049-tools', fixture('tools', 2049), 'too-many-tools'],
  ['tool-without-name', offer({ inputSchema: {} }), 'tool-invalid'],
  ['tool-without-schema', offer({ name: 'a' }), 'tool-invalid'],
  ['schema-not-object', offer({ name: 'a', inputSchema: [] }), 'tool-invalid'],
  ['hint-not-boolean', offer({ ...tool, annotations: { readOnlyHint: 'yes' } }), 'tool-invalid'],
  ['description-not-text', offer({ ...tool, description: 1 }), 'tool-invalid'],
  ['output-schema-not-object', offer({ ...tool, outputSchema: true }), 'tool-invalid'],
  ['icon-without-source', offer({ ...tool, icons: [{}] }), 'tool-invalid'],
  ['modern-without-discovery', { ...fixture('modern'), env: { CODEX_MCP_PROTOCOL_VERSION: '' } }, 'server-error'],
  ['modern-by-request', { ...fixture('modern'), env: { CODEX_MCP_PROTOCOL_VERSION: '2026-07-28' } }],
  ['modern-line-of-9-mib', fixture('modern-long-line', 9), 'message-too-large'],
]);

agreeOn('JSON that Codex reads otherwise than JavaScript', [
  ['id-twice', within(8, spelling('tools/list', '"\\u0069d":2,"result":{"tools":[]}')), 'message-unreadable'],
  ['result-twice', within(8, spelling('tools/list', '"result":{},"result":{"tools":[]}')), 'message-unreadable'],
  ['code-of-33-bits', within(8, answer('tools/list', refusal(2 ** 31))), 'message-unreadable'],
  ['unknown-member-twice', spelling('tools/list', '"a":1,"a":1,"result":{"tools":[],"a":1,"a":1}')],
  ['tools-twice', listing('"tools":[]'), 'reply-invalid'],
  ['name-twice', toolWith('"name":"a","inputSchema":{}'), 'tool-invalid'],
  ['twice-in-schema', toolWith('"inputSchema":{"type":"object","type":"object"}')],
  ['twice-in-text', toolWith(`"inputSchema":{},"description":${JSON.stringify('\\","name":"a\\')}`)],
  ['fraction-for-schema', toolWith('"inputSchema":1.0,"annotations":1.5')],
  ['integer-for-schema', toolWith('"inputSchema":9007199254740993'), 'tool-invalid'],
  ['fraction-for-capabilities', answer('initialize', { result: { ...hello, capabilities: 1.5 } })],
  ['fraction-for-integer', listing('"ttlMs":1000.0'), 'reply-invalid'],
  ['long-integer', listing('"ttlMs":9223372036854775807')],
  ['negative-ttl', discovery({ ttlMs: -1 }), 'reply-invalid'],
]);

agreeOn('timeouts', [
  ['child-holds-stdout', within(6, inShell('sleep 30 & read line; exit 3')), 'exited'],
  ['hangs', within(2, fixture('hang')), 'startup-timeout'],
  ['pretty-printed', within(8, fixture('pretty')), 'multi-line-json'],
  ['content-length', within(8, fixture('content-length')), 'content-length-framing'],
  ['no-newline', within(6, fixture('no-newline')), 'stdout-noise'],
  ['bom', within(8, fixture('bom'))],
  ['ignores-discovery', within(8, fixture('ignore', 'server/discover'))],
  ['slow-boot', within(10, fixture('slow', 5500))],
  ['slow-steps', within(10, fixture('slow-steps', 5500))],
  ['half-a-character', within(8, offer({ ...tool, description: '😀'.slice(0, 1) })), 'message-unreadable'],
  ['list-hangs', within(8, fixture('ignore', 'tools/list')), 'list-timeout'],
  ['slow-pages', within(8, fixture('slow-pages')), 'list-timeout'],
  ['line-of-17-mib', within(14, fixture('long-line', 17)), 'message-too-large'],
]);

agreeOn('Streamable HTTP', [
  ['open', at('mcp')],
  ['events', at('events')],
  ['session', at('session')],
  ['token', at('token/right', { bearer_token_env_var: 'TOKEN' })],
  ['token-unset', at('mcp', { bearer_token_env_var: 'UNSET' }), 'token-unset'],
  ['token-empty', at('mcp', { bearer_token_env_var: 'EMPTY' }), 'token-empty'],
  ['token-newline', at('mcp', { bearer_token_env_var: 'NEWLINE' }), 'token-invalid'],
  ['token-wrong', at('token/right', { bearer_token_env_var: 'WRONG' }), 'token-rejected'],
  ['token-in-header', at('token/right', { http_headers: { Authorization: 'Bearer right' } })],
  ['token-beats-header', at('token/right', { bearer_token_env_var: 'TOKEN', http_headers: { Authorization: 'x' } })],
  ['no-token', at('token/right'), 'sign-in-needed'],
  ['no-token-for-list', at('token-for-list'), 'sign-in-needed'],
  [
    'variable-beats-header',
    at('header/right', { env_http_headers: { 'X-Key': 'TOKEN' }, http_headers: { 'x-key': 'x' } }),
  ],
  [
    'empty-variable',
    at('header/right', { env_http_headers: { 'X-Key': 'EMPTY' }, http_headers: { 'x-key': 'right' } }),
  ],
  ['invalid-header', at('mcp', { http_headers: { 'no spaces': 'x', 'x-key': 'a\nb' } })],
  ['reserved-header', at('mcp', { http_headers: { Accept: 'text/plain', 'Content-Type': 'text/plain' } })],
  ['helper', at('header/right', { ...printing({ 'X-Key': 'right' }), http_headers: { 'x-key': 'x' } })],
  ['helper-token', at('token/right', printing({ Authorization: 'Bearer right' }))],
  ['token-beats-helper', at('token/right', { ...printing({ Authorization: 'x' }), bearer_token_env_var: 'TOKEN' })],
  [
    'header-beats-helper',
    at('token/right', { ...printing({ Authorization: 'x' }), http_headers: { Authorization: 'Bearer right' } }),
  ],
  [
    'helper-line-with-variables',
    at('mcp', { http_headers_helper: '/bin/echo {}', http_headers_helper_env_vars: ['TOKEN'] }),
    'headers-helper-failed',
  ],
  ['helper-variables', at('header/right', { http_headers_helper: helper, http_headers_helper_env_vars: ['TOKEN'] })],
  ['helper-fails', at('mcp', { http_headers_helper: 'exit 3' }), 'headers-helper-failed'],
  ['helper-number', at('mcp', printing({ 'x-key': 1 })), 'headers-helper-output'],
  ['helper-reserved', at('mcp', printing({ Host: 'x' })), 'headers-helper-reserved'],
  ['helper-redirect', at('redirect/307', printing({ 'x-key': 'x' }))],
  ['redirect-307', at('redirect/307')],
  ['redirect-308', at('redirect/308')],
  ['redirect-301', at('redirect/301'), 'redirect-drops-request'],
  ['redirect-302', at('redirect/302'), 'redirect-drops-request'],
  ['redirect-away', at(`redirect/307?to=${elsewhere.origin}/mcp`), 'redirect-refused'],
  ['redirect-loop', at('loop'), 'redirect-loop'],
  ...[403, 404, 405, 429, 500, 503].map((status) => [`status-${status}`, at(`status/${status}`), 'http-status']),
  ['receipt-204', at('receipt/204')],
  ['receipt-empty', at('receipt/200'), 'initialized-misanswered'],
  ...['', '{}', 'null', 'OK', '{"jsonrpc":"2.0","result":{}}'].map((body, index) => [
    `receipt-body-${index}`,
    at(`receipt/200?body=${encodeURIComponent(body)}`),
    'initialized-misanswered',
  ]),
  ...[200, 400, 404].map((status) => [
    `receipt-error-${status}`,
    at(
      `receipt/${status}?body=${encodeURIComponent(JSON.stringify({ jsonrpc: '2.0', id: null, ...refusal(-32601) }))}`,
    ),
  ]),
  ...['1.0', '2147483648', '1,"code":1'].map((code, index) => [
    `receipt-code-${index}`,
    at(`receipt/200?body=${encodeURIComponent(`{"jsonrpc":"2.0","id":null,"error":{"code":${code},"message":"No"}}`)}`),
    'initialized-misanswered',
  ]),
  ['flaky', at('flaky/initialize')],
  ['flaky-list', at('flaky/tools')],
  ['html', at('html'), 'html-page'],
  ['other-json', within(8, at('other-json')), 'http-not-mcp'],
  ['hangs', within(2, at('hang')), 'startup-timeout'],
  ['refused', { url: `${gone}/mcp` }, 'connection-refused'],
  ['not-a-url', { url: 'nowhere' }, 'url-invalid'],
]);
