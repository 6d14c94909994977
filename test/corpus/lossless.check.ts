import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openApp } from '../support/app.ts';
import { codex, codexGet } from '../support/codex.ts';
import { expectLosslessEdits } from '../support/edit-round.ts';
import { scratch } from '../support/scratch.ts';

// Other people's configs name real programs and hosts, so nothing here may start or contact a server.
const folder = process.env.CORPUS;

test.for(readdirSync(folder).filter((name) => name.endsWith('.toml')))('%s', async (name) => {
  const bytes = readFileSync(join(folder, name));
  const user = scratch(bytes);
  const { stdout } = await codex(user, ['app-server', '--print-startup-config']);
  if (JSON.parse(stdout).error) {
    expect((await openApp(user).ok('servers.check', { names: [] })).verdict.kind).toBe('will-not-start');
    return;
  }
  const app = openApp(user);
  const servers = await app.ok('servers.list', { showSecrets: true });
  expect(await app.ok('settings.warnings')).toEqual([]);
  for (const server of servers) {
    expect(JSON.parse(JSON.stringify(server))).toMatchObject(await codexGet(user, server.name));
    await expectLosslessEdits(scratch(bytes), server.name);
  }
});
