import type { MenuItemConstructorOptions } from 'electron';
import type { Client } from '../core/contract/client.ts';
import { describeProblem } from '../core/contract/describe.ts';
import { t } from '../core/contract/messages/index.ts';
import { describeSignInDelivery } from '../core/contract/sign-in.ts';
import type { Snapshot } from '../core/contract/snapshot.ts';
import { notify } from './notify.ts';
import { menuText } from './one-line.ts';
import type { ShowWindow } from './window.ts';

/** Opens the window with the sign-in dialog. */
export async function showSignIn(client: Client, show: ShowWindow, server: string): Promise<void> {
  await client.call('sign-in.invite', { server });
  show(server);
}

async function signOut(client: Client, show: ShowWindow, server: string): Promise<void> {
  const reply = await client.call('sign-in.signOut', { server });
  const notice = reply.ok
    ? {
        title: t('sign-in.done.sign-out', { server }),
        lines: [describeSignInDelivery({ ...reply.value, done: 'sign-out' })],
      }
    : { title: t('sign-in.notification.not-signed-out', { server }), lines: [describeProblem(reply.problem)] };
  notify(notice, () => show(server));
}

export function signInItems({ servers }: Snapshot, client: Client, show: ShowWindow): MenuItemConstructorOptions[] {
  const item = (key: 'sign-in' | 'again' | 'sign-out', server: string): MenuItemConstructorOptions => ({
    label: menuText(t(`sign-in.tray.${key}`, { server })),
    click: () => (key === 'sign-out' ? signOut : showSignIn)(client, show, server),
  });
  const waiting = servers.filter(({ enabled, result }) => enabled && result?.status === 'needs-auth');
  const submenu = servers.flatMap(({ name, result }) =>
    result?.signedIn ? [item('again', name), item('sign-out', name)] : [],
  );
  return [
    ...waiting.map(({ name }) => item('sign-in', name)),
    ...(submenu.length > 0 ? [{ label: t('sign-in.tray.signed-in'), submenu }] : []),
  ];
}
