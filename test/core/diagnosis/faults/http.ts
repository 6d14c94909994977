import { afterAll, expect, test } from 'vitest';
import { describeAdvice } from '../../../../electron/core/contract/explain.ts';
import { createAuthority } from '../../../fixtures/servers/authority.ts';
import { startHttpFixture } from '../../../fixtures/servers/http.js';
import { closedOrigin } from '../../../support/ports.ts';
import { createScratch } from '../../../support/scratch.ts';
import { diagnose } from './play.ts';

async function serve(tls?) {
  const web = await startHttpFixture(tls);
  afterAll(web.close);
  return web;
}

const [user, strangers] = [createScratch(), createScratch()];
const { authority, certify } = createAuthority(user);
const [web, elsewhere, expired, misnamed, untrusted, gone] = await Promise.all([
  serve(),
  serve(),
  serve(certify('expired', { days: -1 })),
  serve(certify('misnamed', { address: '127.0.0.2' })),
  serve(createAuthority(strangers).certify('web')),
  closedOrigin(),
]);
const at = (path, settings = {}) => ({ url: `${web.origin}/${path}`, ...settings });
const KEY = 'sk-1a2b3c4d5e6f7g8h9i0j';
const placeholder = (name) => `\${${name}}`;
// No name server is asked about a label of over 63 letters.
const NO_HOST = `${'x'.repeat(64)}.invalid`;

const fault = diagnose(
  'HTTP',
  user,
  [
    ['dns', { url: `http://${NO_HOST}/mcp` }, 'host-not-found'],
    ['refused', { url: `${gone}/mcp` }, 'connection-refused'],
    ['dropped', at('drop'), 'connection-dropped'],
    ['untrusted', { url: `${untrusted.origin}/mcp` }, 'certificate-untrusted'],
    ['expired', { url: `${expired.origin}/mcp` }, 'certificate-expired'],
    ['misnamed', { url: `${misnamed.origin}/mcp` }, 'certificate-wrong-host'],
    ['no-tls', { url: `${web.origin.replace('http', 'https')}/mcp` }, 'no-tls', 'use-url'],
    ['no-scheme', { url: `${web.origin.replace('http://', '')}/mcp` }, 'url-invalid', 'use-url'],
    ['moved', at('redirect/301'), 'redirect-drops-request', 'use-url'],
    ['moved-with-key', at(`redirect/302?to=/mcp?key=${KEY}`), 'redirect-drops-request', 'use-url'],
    ['moved-away', at(`redirect/307?to=${elsewhere.origin}/mcp`), 'redirect-refused', 'trust-url'],
    ['moved-to-plain-http', at(`redirect/307?to=http://${NO_HOST}/mcp`), 'redirect-refused'],
    ['loop', at('loop'), 'redirect-loop'],
    ['html', at('html'), 'html-page'],
    ['sse', at('sse'), 'sse-only', 'use-url'],
    ['sse-only', at('sse/only'), 'sse-only'],
    ['wrong-path', at(''), 'wrong-path', 'use-url'],
    ['not-found', at('status/404'), 'http-status'],
    ['token-unset', at('mcp', { bearer_token_env_var: 'UNSET' }), 'token-unset'],
    ['token-wrong', at('token/other', { bearer_token_env_var: 'TOKEN' }), 'token-rejected'],
    ['token-as-name', at('mcp', { bearer_token_env_var: KEY }), 'token-as-name'],
    ['token-with-scheme', at('token/right', { bearer_token_env_var: 'WHOLE' }), 'token-has-scheme'],
    ['token-with-dollar', at('token/right', { bearer_token_env_var: '$TOKEN' }), 'not-expanded', 'expand'],
    [
      'token-placeholder',
      at('token/right', { http_headers: { Authorization: `Bearer ${placeholder('TOKEN')}` } }),
      'not-expanded',
      'expand',
    ],
    [
      'header-placeholder',
      at('header/right', { http_headers: { 'X-Key': placeholder('TOKEN') } }),
      'not-expanded',
      'expand',
    ],
    ['header-needed', at('header/right', { env_http_headers: { 'X-Key': 'UNSET' } }), 'header-left-out'],
    ['header-unneeded', at('mcp', { env_http_headers: { 'X-Key': 'UNSET' } }), 'header-left-out'],
    ['header-invalid', at('mcp', { http_headers: { 'X Key': 'a' } }), 'header-invalid'],
    ['sign-in', at('token/right', { env_http_headers: { Authorization: 'UNSET' } }), 'sign-in-needed'],
  ],
  { waits: true, env: { CODEX_CA_CERTIFICATE: authority, TOKEN: 'right', WHOLE: 'Bearer right' } },
);

test('a header that is left out is an error only where the request is refused, and no problem holds a key', async () => {
  expect(await fault('header-needed')).toMatchObject({
    status: 'failed',
    problems: [{ evidence: { httpStatus: 403 } }],
  });
  expect(await fault('header-unneeded')).toMatchObject({ status: 'ready', problems: [{ severity: 'warning' }] });
  expect(await fault('sign-in')).toMatchObject({ status: 'needs-auth', problems: [{}, { code: 'header-left-out' }] });
  expect(describeAdvice((await fault('token-wrong')).problems[0])).toContain('signing in does not help');
  expect(JSON.stringify([await fault('token-as-name'), await fault('moved-with-key')])).not.toContain(KEY);
  expect(web.requests.map(({ url }) => url)).toContain(`/mcp?key=${KEY}`);
});

diagnose('a proxy that is down', strangers, [['down', at('mcp'), 'proxy-unreachable']], {
  waits: true,
  env: { HTTP_PROXY: gone },
});

// The fixture answers a proxy's requests as its own.
diagnose(
  'a proxy',
  createScratch(),
  [
    ['in-the-way', at('status/502'), 'proxy-for-loopback'],
    ['in-the-middle', at('mcp'), 'proxy-for-loopback'],
    ['wants-a-password', { url: `http://${NO_HOST}/status/407` }, 'proxy-refused'],
  ],
  { waits: true, env: { http_proxy: elsewhere.origin } },
);
