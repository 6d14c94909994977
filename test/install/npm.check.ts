import { join } from 'node:path';
import { quote } from 'shell-quote';
import { describe, expect, test } from 'vitest';
import { version } from '../../package.json' with { type: 'json' };
import { codexGet } from '../support/codex.ts';
import { startKeychain } from '../support/keychain.ts';
import { startProvider } from '../support/provider.ts';
import { scratch } from '../support/scratch.ts';
import { fixtureToml, serversToml } from '../support/servers.ts';
import { installed, pageOf, quitLater, withCommand } from './installed.ts';
import { signIn } from './sign-in.ts';

describe.each([
  ['the tarball', installed('tarball/bin/patchbay')],
  ['a git URL', installed('git/node_modules/.bin/patchbay')],
])('installed from %s', (_, program) => {
  test('the command checks and switches a server, and signs in', async () => {
    const provider = await startProvider();
    const user = scratch(fixtureToml('one') + serversToml({ docs: { url: provider.url } }));
    const keychain = await startKeychain(user);
    const patchbay = withCommand(user, program);
    expect((await patchbay(['--version'])).stdout).toBe(`${version}\n`);
    expect(await patchbay(['check', 'one'])).toMatchObject({ code: 0, stdout: expect.stringContaining('ready') });
    await patchbay(['disable', 'one']);
    expect((await codexGet(user, 'one')).enabled).toBe(false);

    await signIn(user, program, 'docs');
    expect(await keychain.count()).toBe(1);
  });

  test('`open` opens the window, and returns', async () => {
    const user = scratch(fixtureToml('one') + fixtureToml('two'));
    const patchbay = withCommand(user, program);
    const electron = quote([process.env.ELECTRON_PROGRAM]);
    user.write('electron', `#!/bin/sh\nexec ${electron} --remote-debugging-port=0 "$@"`, 0o755);
    quitLater(user);
    const opened = await patchbay(['open', 'two'], { ELECTRON_OVERRIDE_DIST_PATH: user.home });
    expect(opened).toEqual({ code: 0, stdout: '', stderr: '' });
    const page = await pageOf(() => user.read(join(user.env.PATCHBAY_HOME, 'start.log')));
    await page.getByRole('heading', { name: 'two' }).waitFor();
  });
});
