import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { electronFlags } from '../../build/electron-runtime.ts';
import { version } from '../../package.json' with { type: 'json' };
import { attach, endBackground, makeLaunchersWait, server } from '../core/launcher/clients.ts';
import { codexAuth } from '../core/sign-in/signing-in.ts';
import { codexGet, run } from '../support/codex.ts';
import { frameOf } from '../support/desktop.ts';
import { startKeychain } from '../support/keychain.ts';
import { browse, startProvider } from '../support/provider.ts';
import { type Scratch, scratch } from '../support/scratch.ts';
import { fixture, fixtureToml, serversToml } from '../support/servers.ts';
import { installed, pageOf, quitLater, withCommand } from './installed.ts';
import { signIn } from './sign-in.ts';

const program = installed('archive/patchbay');

/** Playwright's own launcher needs Node's inspector, which the fuses switch off. */
async function openPackaged(user: Scratch) {
  const app = spawn(program, [...electronFlags, '--remote-debugging-port=0'], { cwd: user.home, env: user.env });
  const exited = once(app, 'exit');
  const quit = () => app.kill() && exited;
  onTestFinished(async () => void (await quit()));
  let said = '';
  app.stderr.on('data', (chunk) => (said += chunk));
  const page = await pageOf(() => said);
  await frameOf(page).button('Check all').waitFor();
  async function call(name: string, input = {}) {
    const reply = await page.evaluate(([name, input]) => patchbay.call(name, input), [name, input]);
    expect(reply).toMatchObject({ ok: true });
    return reply.value;
  }
  return { page, call, quit, ...frameOf(page) };
}

test('the window checks servers, switches one, and follows a link and the command', async () => {
  const user = scratch(serversToml({ one: fixture(), broken: { ...fixture('exit'), required: true }, two: fixture() }));
  const patchbay = withCommand(user, program);
  const { page, button, toggle } = await openPackaged(user);
  await button('Check all').click();
  await page.getByText('Codex will not start').first().waitFor();
  await toggle('broken').click();
  await page.getByText('Codex will start').first().waitFor();
  expect((await codexGet(user, 'broken')).enabled).toBe(false);

  expect(await patchbay(['open', 'two'])).toEqual({ code: 0, stdout: '', stderr: '' });
  await page.getByRole('heading', { name: 'two' }).waitFor();
  await patchbay([...electronFlags, 'patchbay://servers/one']);
  await page.getByRole('heading', { name: 'one' }).waitFor();
});

test('the window and the command sign in, and Codex sees it', async () => {
  const provider = await startProvider();
  const user = scratch(serversToml({ docs: { url: provider.url }, wiki: { url: `${provider.url}/wiki` } }));
  const keychain = await startKeychain(user);
  withCommand(user, program);
  const { call } = await openPackaged(user);
  await browse((await call('sign-in.begin', { server: 'docs' })).link);
  await call('sign-in.wait', { server: 'docs' });
  await signIn(user, program, 'wiki');
  expect(await keychain.count()).toBe(2);
  expect(await codexAuth(user)).toEqual({ docs: 'o_auth', wiki: 'o_auth' });
});

test('it shares a server, which still starts without the app, and one command ends all sharing', async () => {
  const config = serversToml({ one: server() });
  const user = scratch(config);
  const patchbay = withCommand(user, program);
  const { call, quit } = await openPackaged(user);
  await call('launcher.switch', { server: 'one', enabled: true });
  makeLaunchersWait(user);
  const clients = [await attach(user), await attach(user)];
  const [first, second] = await Promise.all(clients.map((client) => client.about()));
  expect(second.pid).toBe(first.pid);

  await quit();
  expect(user.read()).not.toContain(installed());
  expect((await clients[0].about()).pid).toBe(first.pid);
  await endBackground(user);
  const direct = await attach(user);
  expect((await direct.about()).pid).toBe(direct.child.pid);
  expect((await patchbay(['unshare-all'])).code).toBe(0);
  expect(user.read()).toBe(config);
});

test('the deb’s command works through a link, and opens the window', async () => {
  const user = scratch(fixtureToml('one'));
  const link = join(user.root, 'patchbay-link');
  symlinkSync(installed('deb/opt/Patchbay/patchbay'), link);
  const patchbay = withCommand(user, link);
  expect((await patchbay(['--version'])).stdout).toBe(`${version}\n`);
  expect((await patchbay(['disable', 'nobody'])).code).toBe(1);
  quitLater(user);
  expect((await patchbay(['open'])).code).toBe(0);
  // Chromium makes this folder for the window's session.
  await expect.poll(() => existsSync(join(user.env.PATCHBAY_HOME, 'electron/Code Cache'))).toBe(true);
  expect(JSON.parse((await patchbay(['check', '--json'])).stdout).codexWillStart).toBe(true);
});

test('the deb has icons, and a desktop entry that takes links', () => {
  const entry = readFileSync(installed('deb/usr/share/applications/patchbay.desktop'), 'utf8').split('\n');
  const expected = ['Exec=/opt/Patchbay/patchbay %U', 'Icon=patchbay', 'MimeType=x-scheme-handler/patchbay;'];
  expect(entry).toEqual(expect.arrayContaining(expected));
  expect(existsSync(installed('deb/usr/share/icons/hicolor/512x512/apps/patchbay.png'))).toBe(true);
});

test('the fuses keep NODE_OPTIONS from loading code into the app', async () => {
  const user = scratch('');
  const mark = user.write('mark.cjs', `require('node:fs').writeFileSync(__filename + '.ran', '')`);
  withCommand(user, program);
  user.env.NODE_OPTIONS = `--require ${mark}`;
  await openPackaged(user);
  await run(user, program, ['list']);
  expect(existsSync(`${mark}.ran`)).toBe(false);
});
