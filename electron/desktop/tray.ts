import { app, dialog, Menu, type MenuItemConstructorOptions, Notification, Tray } from 'electron';
import type { Client } from '../core/contract/client.ts';
import {
  describeChange,
  describeOutcome,
  describePlacedProblem,
  describeProblem,
  describeServer,
  describeToolCount,
  type Tone,
} from '../core/contract/describe.ts';
import { t } from '../core/contract/messages/index.ts';
import { isQuestion, withConsent } from '../core/contract/questions.ts';
import { switchScope } from '../core/contract/scopes.ts';
import type { ServerSummary, Snapshot } from '../core/contract/snapshot.ts';
import { describeStanding } from '../core/contract/standing.ts';
import { askNatively } from './ask.ts';
import { builtFile } from './built-file.ts';
import { dismiss, followMissed, type Missed, missedNotices } from './missed.ts';
import { notify } from './notify.ts';
import { menuText } from './one-line.ts';
import { followSnapshots } from './snapshots.ts';
import { setItems } from './tray-sets.ts';
import { signInItems } from './tray-sign-in.ts';
import { followUnreviewed } from './unreviewed.ts';
import type { ShowWindow } from './window.ts';

/** Building a long menu blocks this process, so it waits until the window has shown the change. */
const REDRAW_DELAY_MS = 250;
/** More servers than this would push Quit off a small screen, so they get a submenu. */
const MOST_INLINE = 20;

function icon(tone: Tone): string {
  return builtFile('icons', process.platform === 'darwin' ? `${tone}Template.png` : `${tone}.png`);
}

/** Nothing tells an app that its tray menu is about to open, so an age in it would go stale. */
function describeWithoutAge(server: ServerSummary): string {
  const { text, tone } = describeServer(server);
  const isPast = tone === 'good' && server.state !== 'ready';
  return isPast ? t('tray.was-ready', { tools: describeToolCount(server.tools ?? { on: 0, total: 0 }) }) : text;
}

function missedItems(notice: Missed): MenuItemConstructorOptions[] {
  function click(): void {
    dismiss(notice);
    notice.onClick();
  }
  const details = notice.lines.map((line) => ({ label: menuText(line), enabled: false }));
  return [{ label: menuText(notice.title), click }, ...details, { type: 'separator' }];
}

export function showTray(client: Client, show: ShowWindow): void {
  const tray = new Tray(icon('neutral')).on('click', () => process.platform !== 'darwin' && show());
  const unreviewed = followUnreviewed(client, drawSoon);
  let latest: Snapshot;
  let drawn: string | undefined;
  let timer: NodeJS.Timeout | undefined;

  function tell(title: string, detail: string, server?: string): void {
    if (Notification.isSupported()) notify({ title, lines: [detail] }, () => show(server));
    else void dialog.showMessageBox({ message: title, detail });
  }

  async function switchServer(server: string, enabled: boolean): Promise<void> {
    const scope = switchScope(latest);
    const reply = await withConsent(
      (consent) => client.call('servers.switch', { server, enabled, scope, ...consent }),
      askNatively,
    );
    redraw();
    const title = t(enabled ? 'tray.not-turned-on' : 'tray.not-turned-off', { server });
    if (!reply.ok)
      return isQuestion(reply.problem) ? undefined : tell(title, describePlacedProblem(reply.problem), server);
    const { value: outcome } = reply;
    if ('obstacle' in outcome) tell(title, describeOutcome(outcome), server);
    else if (outcome.notes.length > 0)
      tell(describeChange(outcome.change), outcome.notes.map(describeProblem).join(' '), server);
  }

  async function checkAll(): Promise<void> {
    const reply = await client.call('servers.check', {});
    if (!reply.ok) tell(t('tray.not-checked'), describePlacedProblem(reply.problem));
  }

  async function restartInCodex(): Promise<void> {
    const reply = await client.call('daemon.reload', {});
    if (reply.ok) tell(t('tray.reloaded'), t('tray.reloaded.next'));
    else tell(t('tray.not-reloaded'), describePlacedProblem(reply.problem));
  }

  function serverItem(server: ServerSummary): MenuItemConstructorOptions {
    return {
      type: 'checkbox',
      label: menuText(t('tray.server', { server: server.name, state: describeWithoutAge(server) })),
      checked: server.enabled,
      enabled: server.blockedBy === null && !server.ofDesktopApp,
      click: () => switchServer(server.name, !server.enabled),
    };
  }

  async function draw(): Promise<void> {
    timer = undefined;
    const waiting = await unreviewed();
    const sets = await setItems(client, () => switchScope(latest), tell, redraw);
    const { text: verdict, tone } = describeStanding(latest, waiting);
    const faults = latest.config.problems.slice(0, 1).map(describePlacedProblem);
    const { project, profile } = latest.view;
    // The window, which may be closed, decides what is in view.
    const view = [project && t('tray.project', project), profile && t('tray.profile', { profile })];
    if (project || profile) view.push(t('scope.holds', { audience: t(`audience.${switchScope(latest)}`) }));
    const servers = latest.servers.map(serverItem);
    const missed = missedNotices();
    const template: MenuItemConstructorOptions[] = [
      ...missed.flatMap(missedItems),
      ...[verdict, ...view, ...faults].flatMap((text) => (text ? { label: menuText(text), enabled: false } : [])),
      { type: 'separator' },
      ...(servers.length > MOST_INLINE
        ? [{ label: t('tray.servers', { count: servers.length }), submenu: servers }]
        : servers),
      { type: 'separator' },
      ...sets,
      ...signInItems(latest, client, show),
      { label: t('tray.check-all'), click: checkAll },
      ...(latest.daemon ? [{ label: t('window.runtime.restart'), click: restartInCodex }] : []),
      { label: t('tray.open'), click: () => show() },
      { label: t('menu.quit'), click: () => app.quit() },
    ];
    const content = JSON.stringify([tone, template]);
    if (content === drawn || tray.isDestroyed()) return;
    drawn = content;
    tray.setImage(icon(tone));
    if (process.platform === 'darwin') tray.setTitle(missed.length > 0 ? String(missed.length) : '');
    tray.setToolTip(t('tray.tooltip', { verdict }));
    tray.setContextMenu(Menu.buildFromTemplate(template));
  }

  function drawSoon(): void {
    if (latest && !timer) timer = setTimeout(draw, REDRAW_DELAY_MS);
  }

  /** A checkbox has flipped itself, whatever came of the edit. */
  function redraw(): void {
    drawn = undefined;
    drawSoon();
  }

  followMissed(redraw);
  app.once('will-quit', () => tray.destroy());
  void followSnapshots(client, (snapshot) => {
    latest = snapshot;
    drawSoon();
  });
}
