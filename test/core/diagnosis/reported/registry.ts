import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { dirname } from 'node:path';
import { afterAll } from 'vitest';
import type { Scratch } from '../../../support/scratch.ts';

export async function listen(handle) {
  const server = createServer(handle).listen(0, '127.0.0.1');
  await once(server, 'listening');
  afterAll(() => void server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

/** An npm registry with version 1.0.0 of each package, whose program is its `index.js`. It answers as a proxy too. */
export function serveRegistry(user: Scratch, packages: Record<string, Record<string, string>>) {
  const manifestOf = (name: string) => ({
    name,
    version: '1.0.0',
    type: 'module',
    bin: { [name]: 'index.js' },
    ...JSON.parse(packages[name]['package.json'] ?? '{}'),
  });
  function tarballOf(name: string) {
    const files = { ...packages[name], 'package.json': JSON.stringify(manifestOf(name)) };
    const [file] = Object.entries(files).map(([file, text]) => user.write(`sources/${name}/package/${file}`, text));
    return execFileSync('tar', ['-cz', 'package'], { cwd: dirname(dirname(file)) });
  }
  return listen((request, response) => {
    const { origin, pathname } = new URL(request.url, `http://${request.headers.host}`);
    const [, name, tarball] = pathname.split('/');
    if (!packages[name]) return response.writeHead(404).end('{}');
    if (tarball) return response.end(tarballOf(name));
    const versions = { '1.0.0': { ...manifestOf(name), dist: { tarball: `${origin}/${name}/1.tgz` } } };
    response.setHeader('content-type', 'application/json');
    return response.end(JSON.stringify({ name, 'dist-tags': { latest: '1.0.0' }, versions }));
  });
}

export const npmrc = (registry: string) => `registry=${registry}\nupdate-notifier=false\naudit=false\nfund=false\n`;
