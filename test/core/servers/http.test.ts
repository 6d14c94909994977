import { describe } from 'vitest';
import { createAuthority } from '../../fixtures/servers/authority.ts';
import { startHttpFixture } from '../../fixtures/servers/http.js';
import { startAppServer } from '../../support/codex.ts';
import { closedOrigin } from '../../support/ports.ts';
import { processesOf } from '../../support/processes.ts';
import { serversToml } from '../../support/servers.ts';
import { test } from './supervise.ts';

async function serve({ onTestFinished }, tls?) {
  const web = await startHttpFixture(tls);
  onTestFinished(web.close);
  return web;
}

/** Whether the server starts with these variables, in Codex and in Patchbay. */
async function startsIn(harness, a, env) {
  harness.user.write(harness.user.configFile, serversToml({ a: { ...a, required: true } }));
  const codex = await startAppServer(harness.user, { env });
  const [{ error }, { status }] = await Promise.all([
    codex.request('thread/start', { cwd: harness.user.home }),
    harness.supervise({ a }, { env }).check('a'),
  ]);
  await codex.close();
  return { codex: !error, patchbay: status === 'ready' };
}

describe.concurrent('an HTTP server', () => {
  test('keeps its session, gets a new one when it expires, and is told of the end', async ({
    harness,
    expect,
    onTestFinished,
  }) => {
    const web = await serve({ onTestFinished });
    const supervisor = harness.supervise({ a: { url: `${web.origin}/session` } });
    expect((await supervisor.call('a', 'echo', { message: 'é' })).content[0].text).toBe('é');
    expect(web.requests.at(-1).headers['mcp-protocol-version']).toBe('2025-06-18');
    web.sessions.clear();
    await expect(supervisor.call('a', 'echo')).rejects.toMatchObject({ problem: { code: 'session-expired' } });
    await supervisor.call('a', 'echo');
    await supervisor.dispose();
    expect(web.requests.filter(({ message }) => message?.method === 'tools/call')).toHaveLength(3);
    expect(web.requests.at(-1)).toMatchObject({
      method: 'DELETE',
      headers: { 'mcp-session-id': [...web.sessions][0] },
    });
  });

  test('is told of a call that timed out, and never gets a call twice', async ({ harness, expect, onTestFinished }) => {
    const web = await serve({ onTestFinished });
    const supervisor = harness.supervise({
      a: { url: `${web.origin}/events`, tool_timeout_sec: 0.2 },
      b: { url: `${web.origin}/flaky/tools` },
    });
    await expect(supervisor.call('a', 'wait', { ms: 60_000 })).rejects.toMatchObject({
      problem: { code: 'request-timeout' },
    });
    await expect.poll(() => web.requests.map(({ message }) => message?.method)).toContain('notifications/cancelled');
    await expect(supervisor.call('b', 'echo')).rejects.toMatchObject({ problem: { evidence: { httpStatus: 503 } } });
  });

  test('needs a sign-in only if no token is configured', async ({ harness, expect, onTestFinished }) => {
    const url = `${(await serve({ onTestFinished })).origin}/token/right`;
    const supervisor = harness.supervise(
      { a: { url }, b: { url, bearer_token_env_var: 'T' } },
      { env: { T: 'hunter' } },
    );
    expect((await supervisor.check('a')).status).toBe('needs-auth');
    expect(await supervisor.check('b')).toMatchObject({
      status: 'failed',
      problems: [{ code: 'token-rejected', evidence: { httpStatus: 401, excerpt: 'Rejected ••••••' } }],
    });
  });

  test('cannot send its headers to another origin', async ({ harness, expect, onTestFinished }) => {
    const [web, other] = [await serve({ onTestFinished }), await serve({ onTestFinished })];
    const supervisor = harness.supervise({ a: { url: `${web.origin}/redirect/307?to=${other.origin}/mcp` } });
    expect((await supervisor.check('a')).problems[0].code).toBe('redirect-refused');
    expect(other.requests).toEqual([]);
  });

  test('fails when its headers helper hangs, and the helper is ended', async ({ harness, expect, onTestFinished }) => {
    const { origin } = await serve({ onTestFinished });
    const a = { url: `${origin}/mcp`, http_headers_helper: 'sleep 600', startup_timeout_sec: 0.5 };
    expect((await harness.supervise({ a }).check('a')).status).toBe('failed');
    expect(processesOf(harness.user)).toEqual([]);
  });

  test.for([
    ['HTTP_PROXY', {}, true],
    ['ALL_PROXY', {}, true],
    ['HTTP_PROXY', { NO_PROXY: '*' }, true],
    ['HTTPS_PROXY', {}, false],
    ['http_proxy', { NO_PROXY: '127.0.0.1' }, false],
    ['http_proxy', { no_proxy: 'example.test, 127.0.0.0/8' }, false],
  ])('is reached through %s with %j: %s', async ([variable, more, starts], { harness, expect, onTestFinished }) => {
    // The fixture answers a proxy's requests as its own, while nothing listens at the server's address.
    const [proxy, gone] = [await serve({ onTestFinished }), await closedOrigin()];
    const outcome = await startsIn(harness, { url: `${gone}/mcp` }, { [variable]: proxy.origin, ...more });
    expect(outcome).toEqual({ codex: starts, patchbay: starts });
  });

  test.for([
    ['CODEX_CA_CERTIFICATE', true],
    ['SSL_CERT_FILE', true],
    ['SSL_CERT_DIR', true],
    ['NODE_EXTRA_CA_CERTS', false],
  ])('is trusted through %s: %s', async ([variable, starts], { harness, expect, onTestFinished }) => {
    const { authority, folder, certify } = createAuthority(harness.user);
    const web = await serve({ onTestFinished }, certify('web'));
    const env = { [variable]: variable === 'SSL_CERT_DIR' ? folder : authority };
    const outcome = await startsIn(harness, { url: `${web.origin}/mcp` }, env);
    expect(outcome).toEqual({ codex: starts, patchbay: starts });
  });
});
