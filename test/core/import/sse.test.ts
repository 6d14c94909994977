// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the bridge expands these.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { answered, importer } from './importer.ts';

test('an SSE server gets its direct address or the bridge', async () => {
  const text = 'claude mcp add -t sse shelf http://127.0.0.1:9/mcp/sse -H "X-Team: red"';
  expect(await answered(text, 'direct')).toEqual({ url: 'http://127.0.0.1:9/mcp', http_headers: { 'X-Team': 'red' } });
  expect(await answered(text, 'mcp-remote')).toEqual({
    command: 'npx',
    args: '-y mcp-remote http://127.0.0.1:9/mcp/sse --transport sse-only --allow-http --header X-Team:${SHELF_X_TEAM}'.split(
      ' ',
    ),
    env: { SHELF_X_TEAM: 'red' },
  });
});

test.each([
  ['/sse', /^\/(?:sse|mcp)$/, 'direct'],
  ['/sse', /./, 'mcp-remote'],
  ['/sse', /^\/sse$/, 'mcp-remote'],
  ['/events', /^\/events$/, 'mcp-remote'],
])('%s on a host that wants a sign-in at %s is reached by %s', async (path, guarded, way) => {
  const server = createServer(({ url = '' }, response) => {
    const isGuarded = guarded.test(url);
    response.writeHead(isGuarded ? 401 : 404, isGuarded ? { 'www-authenticate': 'Bearer' } : {}).end();
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  const { app } = importer();
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`;
  const { id: batch } = await app.ok('import.text', { text: JSON.stringify({ type: 'sse', url }) });
  expect(await app.ok('import.connection', { batch, id: 0 })).toBe(way);
});
