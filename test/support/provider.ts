import { generateKeyPairSync } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import Provider from 'oidc-provider';
import MemoryAdapter from 'oidc-provider/lib/adapters/memory_adapter.js';
import { onTestFinished } from 'vitest';
import { healthyMethods, reply } from '../fixtures/servers/methods.js';

const SCOPES = ['read', 'write'];
const signingKey = generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({ format: 'jwk' });

/** Codex names this document as its client id. The provider knows it already, and so fetches nothing. */
export const CODEX_DOCUMENT = 'https://chatgpt.com/oauth/codex/client.json';

/** A client that was registered beforehand. Any port of the callback is accepted, as for every native client. */
export const registered = (client_id: string, callback: string, client_secret?: string) => ({
  client_id,
  client_secret,
  application_type: 'native',
  redirect_uris: [callback],
  grant_types: ['authorization_code', 'refresh_token'],
  token_endpoint_auth_method: client_secret ? 'client_secret_basic' : 'none',
});

/** Follows a sign-in link as a browser would, up to the provider's redirect to the callback, and returns that. */
export async function authorize(link: string) {
  const cookies = new Map();
  let address = new URL(link);
  while (address.origin === new URL(link).origin) {
    const response = await fetch(address, {
      redirect: 'manual',
      headers: { cookie: [...cookies.values()].join('; ') },
    });
    for (const cookie of response.headers.getSetCookie()) cookies.set(cookie.split('=')[0], cookie.split(';')[0]);
    if (!response.headers.has('location')) throw new Error(await response.text());
    address = new URL(response.headers.get('location'), address);
  }
  return address;
}

/** The whole browser step. */
export const browse = async (link: string) => void (await (await fetch(await authorize(link))).text());

/**
 * An OAuth provider that rotates refresh tokens, and the MCP server that it protects. Using a refresh token twice
 * revokes the sign-in. The server is at `url` and at any path below it; `/open` needs no token. `settings` can be
 * changed while it runs.
 */
export async function startProvider({ registration = 'dynamic' as 'dynamic' | 'document' | 'none' } = {}) {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const origin = `http://127.0.0.1:${server.address().port}`;
  const settings = { lifetime: 3600, consents: true, answersTokenRequests: true };
  /** Every token that was issued, every token request, and every request to the MCP server. */
  const seen = { tokens: [] as string[], grants: [], requests: [] };

  const provider = new Provider(origin, {
    adapter: class extends MemoryAdapter {},
    clients: registration === 'document' ? [registered(CODEX_DOCUMENT, 'http://127.0.0.1/callback')] : [],
    clientDefaults: { id_token_signed_response_alg: 'ES256' },
    discovery: { client_id_metadata_document_supported: registration === 'document' },
    scopes: ['offline_access', ...SCOPES],
    jwks: { keys: [signingKey] },
    cookies: { keys: ['cookie key'] },
    features: {
      devInteractions: { enabled: false },
      registration: { enabled: registration === 'dynamic' },
      resourceIndicators: {
        useGrantedResource: () => true,
        getResourceServerInfo: (_context, audience) => ({ audience, scope: SCOPES.join(' ') }),
      },
    },
    findAccount: (_context, accountId) => ({ accountId, claims: () => ({ sub: accountId }) }),
    issueRefreshToken: () => true,
    expiresWithSession: () => false,
    rotateRefreshToken: true,
    clockTolerance: 0,
    ttl: { AccessToken: () => settings.lifetime, RefreshToken: 3600, Grant: 3600, Interaction: 600, Session: 600 },
    renderError: (context, error) => void Object.assign(context, { body: error }),
  });
  const grantIds = new Set<string>();
  provider.on('grant.success', ({ body, oidc: { params, client } }) => {
    seen.tokens.push(body.access_token, body.refresh_token);
    seen.grants.push({ type: params.grant_type, client: client.clientId, resource: params.resource });
  });
  provider.on('grant.error', (_context, { error }) => seen.grants.push({ error }));

  async function consent(request, response) {
    if (!settings.consents) return provider.interactionFinished(request, response, { error: 'access_denied' });
    const { params } = await provider.interactionDetails(request, response);
    const grant = new provider.Grant({ accountId: 'ada', clientId: params.client_id });
    grant.addOIDCScope(params.scope);
    for (const resource of [params.resource].flat()) grant.addResourceScope(resource, params.scope);
    const grantId = await grant.save();
    grantIds.add(grantId);
    return provider.interactionFinished(request, response, { login: { accountId: 'ada' }, consent: { grantId } });
  }

  const sendJson = (response, body) =>
    response.writeHead(200, { 'content-type': 'application/json' }).end(JSON.stringify(body));

  async function serve(request, response) {
    const { url: path, headers, method } = request;
    const token = headers.authorization?.replace('Bearer ', '');
    seen.requests.push({ path, token, headers });
    const found = token && (await provider.AccessToken.find(token));
    if (path !== '/open' && !found) {
      const challenge = `Bearer resource_metadata="${origin}/.well-known/oauth-protected-resource${path}"`;
      // Some servers quote what they reject.
      return response.writeHead(401, { 'www-authenticate': challenge }).end(`Rejected ${token}`);
    }
    if (method !== 'POST') return response.writeHead(405).end();
    const message = await json(request);
    return message.id === undefined
      ? response.writeHead(202).end()
      : sendJson(response, await reply(healthyMethods, message));
  }

  const callback = provider.callback();
  server.on('request', (request, response) => {
    const [, path] = /^\/\.well-known\/oauth-protected-resource(\/mcp.*)/.exec(request.url) ?? [];
    if (path)
      return sendJson(response, { resource: origin + path, authorization_servers: [origin], scopes_supported: SCOPES });
    if (/^\/(mcp|open)/.test(request.url)) return serve(request, response);
    if (request.url.startsWith('/interaction/')) return consent(request, response);
    if (request.url === '/token' && !settings.answersTokenRequests) return response.writeHead(503).end();
    // The library grants `offline_access` only with this, and Codex asks for that scope again at every refresh.
    if (request.url.startsWith('/auth?')) request.url += '&prompt=consent';
    return callback(request, response);
  });

  const eachGrant = (act) => Promise.all([...grantIds].map(act));
  return {
    origin,
    url: `${origin}/mcp`,
    settings,
    seen,
    register: (client) => new MemoryAdapter('Client').upsert(client.client_id, client),
    /** Ends the access tokens before their time. The refresh tokens stay good. */
    dropAccessTokens: () => Promise.all(seen.tokens.map((token) => new MemoryAdapter('AccessToken').destroy(token))),
    /** Ends every sign-in, as a user can on the provider's site. */
    revoke: () => eachGrant((grantId) => provider.AccessToken.revokeByGrantId(grantId)),
  };
}
