import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished } from 'vitest';

export const published = (name: string, server: object = {}, status = 'active') => ({
  server: { name, description: `About ${name}`, version: '1.2.0', ...server },
  _meta: { 'io.modelcontextprotocol.registry/official': { status, isLatest: true } },
});

export const npmPackage = (identifier: string, more: object = {}) => ({
  registryType: 'npm',
  identifier,
  version: '1.2.0',
  transport: { type: 'stdio' },
  ...more,
});

export const notesEntry = published('com.example/notes-mcp', {
  title: 'Notes',
  repository: { url: 'https://example.com/notes' },
  packages: [
    npmPackage('@example/notes', {
      environmentVariables: [
        { name: 'NOTES_KEY', description: 'From the settings page', isRequired: true, isSecret: true },
        { name: 'NOTES_LOG', choices: ['quiet', 'loud'] },
      ],
      packageArguments: [
        { type: 'named', name: '--port', format: 'number' },
        { type: 'named', name: '--read-only', format: 'boolean' },
        { type: 'positional', valueHint: 'folder', default: '/notes', isRepeated: true },
      ],
    }),
  ],
  remotes: [
    {
      type: 'streamable-http',
      url: 'http://127.0.0.1:9/{team}/mcp',
      variables: { team: { isRequired: true } },
      headers: [{ name: 'Authorization', value: 'Bearer {token}', variables: { token: { isSecret: true } } }],
    },
  ],
});

/** The registry's published API on this machine. Setting `misbehave` has it answer in another way. */
export async function startRegistry(entries: ReturnType<typeof published>[]) {
  const server = createServer((request, response) => {
    const url = new URL(request.url, registry.address);
    registry.requests.push(url);
    if (registry.misbehave) return registry.misbehave(response);
    const send = (body) => response.writeHead(body ? 200 : 404).end(JSON.stringify(body ?? { title: 'Not Found' }));
    const [, name, version] = /^\/v0\.1\/servers\/([^/]+)\/versions\/([^/]+)$/.exec(url.pathname) ?? [];
    if (name) {
      const isWanted = ({ server }) =>
        server.name === decodeURIComponent(name) && ['latest', server.version].includes(version);
      return send(entries.find(isWanted));
    }
    if (url.pathname !== '/v0.1/servers') return send(undefined);
    const { search = '', limit = 30, cursor } = Object.fromEntries(url.searchParams);
    const cursorOf = ({ server }) => `${server.name}:${server.version}`;
    const matching = entries.filter(({ server }) => server.name.toLowerCase().includes(search.toLowerCase()));
    const rest = matching.slice(matching.findIndex((entry) => cursorOf(entry) === cursor) + 1);
    const servers = rest.slice(0, Number(limit));
    const nextCursor = rest.length > servers.length ? cursorOf(servers.at(-1)) : undefined;
    send({ servers, metadata: { count: servers.length, nextCursor } });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const registry = {
    address: `http://127.0.0.1:${server.address().port}`,
    requests: [] as URL[],
    misbehave: undefined,
    stop() {
      server.close();
      server.closeAllConnections();
    },
  };
  onTestFinished(registry.stop);
  return registry;
}
