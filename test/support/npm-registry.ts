import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { Scratch } from './scratch.ts';

const program = readFileSync(join(import.meta.dirname, '../fixtures/servers/published.js'), 'utf8');

/** The settings of a server that the real npx fetches and runs. */
export const npx = (...args: string[]) => ({ command: 'npx', args: ['-y', ...args], startup_timeout_sec: 120 });

/** Serves `files` by path on loopback, with the caching that the public registries allow, and notes each request. */
export async function serveFiles(files: Map<string, { type: string; body: string | Buffer }>, token?: string) {
  const requests: string[] = [];
  const server = createServer(({ url, headers: { authorization } }, response) => {
    requests.push(url);
    if (token && authorization !== `Bearer ${token}`) return void response.writeHead(401).end();
    const file = files.get(decodeURIComponent(url));
    const { type, body } = file ?? { type: 'application/json', body: '{"error":"Not found"}' };
    const headers = { 'content-type': type, ...(file && { 'cache-control': 'public, max-age=300' }) };
    response.writeHead(file ? 200 : 404, headers).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const stop = () => void server.close().closeAllConnections();
  onTestFinished(stop);
  return { address: `http://127.0.0.1:${server.address().port}`, requests, stop };
}

/** An npm registry, which is the user's own unless `isDefault` is false. With a `token` it is private. */
export async function startNpmRegistry(user: Scratch, { isDefault = true, token = '' } = {}) {
  const files = new Map();
  const served = await serveFiles(files, token);
  const cache = join(user.home, 'elsewhere');
  if (isDefault) user.write('.npmrc', `registry=${served.address}\ncache=${cache}\naudit=false\nupdate-notifier=false`);

  /** `release` is described in the package's program. */
  function publish(name: string, version: string, release: object, tag = 'latest') {
    const manifest = { name, version, type: 'module', bin: { [name.replace(/.*\//, '')]: 'bin.js' } };
    const folder = join(user.root, 'published');
    user.write(join(folder, 'package/package.json'), JSON.stringify(manifest));
    user.write(join(folder, 'package/release.json'), JSON.stringify(release));
    user.write(join(folder, 'package/bin.js'), `#!/usr/bin/env node\n${program}`);
    const body = execFileSync('tar', ['czf', '-', 'package'], { cwd: folder });
    const path = `/${name}/-/${version}.tgz`;
    const integrity = `sha512-${createHash('sha512').update(body).digest('base64')}`;
    const listing = JSON.parse(files.get(`/${name}`)?.body ?? JSON.stringify({ name, 'dist-tags': {}, versions: {} }));
    listing['dist-tags'][tag] = version;
    listing.versions[version] = { ...manifest, dist: { tarball: served.address + path, integrity } };
    files.set(path, { type: 'application/octet-stream', body });
    files.set(`/${name}`, { type: 'application/json', body: JSON.stringify(listing) });
  }
  return { ...served, publish };
}
