import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openApp } from '../../support/app.ts';
import { startAppServer } from '../../support/codex.ts';
import { project, toml, trusting } from '../../support/layers.ts';
import { server, sharingUser } from './clients.ts';

const required = { a: { ...server(), required: true } };

test('check agrees with Codex on a shared server whose words a project overrides, and names the file', async () => {
  const user = await sharingUser(required);
  const overrides = { args: { args: ['/missing.js'] }, command: { command: process.execPath }, both: server('own') };
  const projects = Object.entries(overrides).map(([name, a]) => project(user, name, toml({ mcp_servers: { a } })));
  user.write(user.configFile, user.read() + trusting(...projects.map(({ folder }) => folder)));
  const codex = await startAppServer(user);
  onTestFinished(codex.close);

  const seen = [];
  for (const { folder, file } of projects) {
    const app = openApp(user, { project: folder });
    const [{ error }, { verdict, servers }] = await Promise.all([
      codex.request('thread/start', { cwd: folder }),
      app.ok('servers.check'),
    ]);
    const causes = error ? [{ code: 'share-broken-by-override', severity: 'error', params: { file } }] : [];
    expect(servers[0].problems).toMatchObject(causes);
    expect(await app.ok('diagnosis.problems', { server: 'a' })).toMatchObject(causes);
    seen.push([error ? 'will-not-start' : 'will-start', verdict.kind]);
  }
  expect(seen).toEqual(['will-not-start', 'will-not-start', 'will-start'].map((kind) => [kind, kind]));
});

test('check says that sharing is why an allowlist blocks a server, but only if it is', async () => {
  const user = await sharingUser({ ...required, b: server('b') });
  const allowed = { a: { identity: { command: process.execPath } } };
  const file = user.write('etc/requirements.toml', toml({ mcp_servers: allowed }));
  const app = openApp(user, { systemFolder: join(user.home, 'etc') });
  const problems = [{ code: 'share-broken-by-allowlist', params: { file } }];
  expect(await app.ok('servers.check')).toMatchObject({
    verdict: { kind: 'will-start' },
    servers: [
      { status: 'disabled', problems },
      { status: 'disabled', problems: [] },
    ],
  });
  expect(await app.ok('diagnosis.problems', { server: 'a' })).toMatchObject(problems);
});
