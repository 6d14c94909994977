import { expect, onTestFinished } from 'vitest';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { tool } from '../../core/context-servers.ts';
import { attach, endBackground, makeLaunchersWait, server } from '../../core/launcher/clients.ts';
import { startDaemon } from '../../support/daemon.ts';
import type { launch } from '../../support/desktop.ts';
import { npx, startNpmRegistry } from '../../support/npm-registry.ts';
import { browse, startProvider } from '../../support/provider.ts';
import type { Scratch } from '../../support/scratch.ts';
import { fixture, serversToml } from '../../support/servers.ts';
import { stepsIn } from './tour-steps.ts';

type Opened = Awaited<ReturnType<typeof launch>>;

/** Every way that a sign-in can go. The user has no keychain. */
export async function* signInStops({ page }: Opened, user: Scratch) {
  const { call, see, click, press, show, type, stop } = stepsIn(page);
  const [provider, closed] = await Promise.all([startProvider(), startProvider({ registration: 'none' })]);
  const servers = serversToml({
    closed: { url: closed.url },
    docs: { url: provider.url },
    registered: { url: closed.url, oauth: { client_id: 'mine' } },
  });
  async function begin(server: string) {
    await show(server);
    await press(t('sign-in.sign-in'), '.card');
  }
  const inBrowser = async () => browse(await page.getByLabel(t('sign-in.link'), { exact: true }).inputValue());

  user.write(user.configFile, servers);
  await see('[data-server=docs]');
  await call('servers.check');
  yield stop('no keychain', 'dialog .card', () => begin('docs'));

  user.write(user.configFile, `mcp_oauth_credentials_store = "file"\n${servers}${serversToml({ last: fixture() })}`);
  await see('[data-server=last]');
  await call('servers.check');
  yield stop(
    'pasted address',
    '.sign-in-problem',
    () => begin('docs'),
    () => click('.sign-in-elsewhere summary'),
    () => type('[name=address]', provider.url),
    () => press(t('sign-in.finish')),
  );
  provider.settings.consents = false;
  yield stop('consent refused', 'dialog .card', () => begin('docs'), inBrowser);
  yield stop('callback address', '.sign-in-field', () => begin('registered'));
  yield stop('no registration', '.sign-in-field', () => begin('closed'));

  provider.settings.consents = true;
  await browse((await call('sign-in.begin', { server: 'docs' })).value.link);
  await call('sign-in.wait', { server: 'docs' });
  await see('[data-server=docs][data-tone=good]');
  yield stop('signed in', '.sign-in-status p.muted', () => show('docs'));
  yield stop('sign-in done', '.sign-in-headline [data-tone=good]', () => press(t('sign-in.sign-in-again')), inBrowser);
}

/** What shows only while Codex runs, or while a shared server has clients. */
export async function* runningStops({ page }: Opened, user: Scratch) {
  const { call, see, press, show, stop } = stepsIn(page);
  onTestFinished(() => endBackground(user));
  user.write(user.configFile, serversToml({ kit: fixture(), notes: server() }));
  await see('[data-server=notes]');
  await call('servers.check');
  await call('launcher.switch', { server: 'notes', enabled: true });
  makeLaunchersWait(user);
  const [client] = await Promise.all([attach(user, { name: 'notes' }), attach(user, { name: 'notes' })]);
  await client.call('crash');
  await client.call('echo', { text: 'hello' });
  yield stop(
    'clients',
    '.sharing-copy .quote',
    () => show('notes', 'settings'),
    () =>
      page
        .locator('.sharing-copy')
        .last()
        .evaluate((last) => last.scrollIntoView()),
  );

  const daemon = await startDaemon(user);
  onTestFinished(daemon.stop);
  yield stop('no open thread', '.runtime-states p[data-tone=neutral]', () => show('kit'));
  const [thread, without] = await Promise.all([
    daemon.openThread(),
    daemon.openThread({ config: { 'mcp_servers.kit.enabled': false } }),
  ]);
  await thread.call('kit', 'echo', { message: 'awake' });
  await expect
    .poll(() => Promise.all([thread.status('kit'), without.status('kit')]))
    .toEqual(['connected', 'disabled']);
  yield stop('open threads', '.runtime-states p + p', () => press(t('window.runtime.ask')));
}

export async function* stopsWithoutCodex({ page }: Opened, user: Scratch) {
  const { call, see, read, press, show, visit, stop } = stepsIn(page);
  user.write(user.configFile, serversToml({ docs: { url: (await startProvider()).url }, kit: fixture() }));
  await see('[data-server=kit]');
  await call('servers.check');
  await call('servers.switch', { server: 'kit', enabled: false });
  yield stop(
    'Codex not found',
    '.overview-rows',
    () => visit(t('window.page.overview')),
    () => read(t('overview.no-codex')),
  );
  yield stop(
    'sign-in without Codex',
    'dialog .card',
    () => show('docs'),
    () => press(t('sign-in.sign-in'), '.card'),
  );
  yield stop(
    'settings without Codex',
    'main form .setting',
    () => visit(t('window.page.settings')),
    () => read(t('settings.paths.missing')),
  );
}

/** Servers whose package has a newer version, has none that is pinned, or is gone. */
export async function* updateStops({ page }: Opened, user: Scratch) {
  const { see, press, visit, stop } = stepsIn(page);
  const { publish } = await startNpmRegistry(user);
  publish('notes', '1.2.0', { tools: [tool('find')] });
  publish('notes', '1.4.0', { tools: [tool('save', { annotations: { readOnlyHint: true } })] });
  user.write(user.configFile, serversToml({ gone: npx('gone@1.0.0'), loose: npx('notes'), notes: npx('notes@1.2.0') }));
  await see('[data-server=notes]');
  await visit(t('window.page.safety'));
  await press(t('updates.look'));
  yield stop('newer versions', '.update-look summary');
  yield stop('update', '.update-facts', () => press(`${t('updates.try')}: notes`));
}
