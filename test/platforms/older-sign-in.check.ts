import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { setUp } from '../core/sign-in/signing-in.ts';
import { openApp } from '../support/app.ts';
import { startKeychain } from '../support/keychain.ts';
import { serversToml } from '../support/servers.ts';
import { olderReleases } from './releases.ts';

const docs = { server: 'docs' };
/** The oldest releases look up neither these nor the resource. */
const scopes = ['read', 'offline_access'];

describe.each(olderReleases)('Codex %s', (_version, program) => {
  const env = { PATCHBAY_CODEX: program };

  test('refreshes one server’s token without starting the others', async () => {
    const { provider, user, app, signIn, configure } = await setUp({ env });
    const marking = { command: 'touch', args: [join(user.home, 'started')] };
    const trust = `[projects.${JSON.stringify(join(user.home, 'project'))}]\ntrust_level = "trusted"\n`;
    user.write('project/.codex/config.toml', serversToml({ ofProject: marking }));
    configure(
      trust + serversToml({ before: marking, docs: { url: provider.url, oauth_resource: provider.url, scopes } }),
    );
    provider.settings.lifetime = 1;
    await signIn();
    provider.settings.lifetime = 3600;
    await expect.poll(async () => (await app.ok('sign-in.status', docs)).kind).toBe('refreshable');

    const inProject = openApp(user, { env, project: join(user.home, 'project') });
    expect((await inProject.ok('servers.check', { names: ['docs'] })).servers[0].status).toBe('ready');
    expect(provider.seen.grants.map(({ type }) => type)).toEqual(['authorization_code', 'refresh_token']);
    expect(existsSync(join(user.home, 'started'))).toBe(false);
    expect((await app.ok('sign-in.signOut', docs)).status.kind).toBe('signed-out');
  });

  test('moves a sign-in into the keychain on the word of that server’s own status', async () => {
    const { provider, user, signIn, configure } = await setUp({ env, keychain: false });
    configure(
      serversToml({ before: { command: 'true' }, docs: { url: provider.url, oauth_resource: provider.url, scopes } }),
    );
    await signIn({ useFile: true });
    const keychain = await startKeychain(user);
    const { status } = await openApp(user, { env }).ok('sign-in.moveToKeychain', docs);
    expect([status.store, await keychain.count()]).toEqual(['keychain', 1]);
    expect(existsSync(join(user.codexHome, '.credentials.json'))).toBe(false);
  });
});
