import { useEffect } from 'react';
import { client } from '../../store/client.ts';
import { openServerDialog } from '../../store/dialog.ts';
import { lazyPart } from '../../ui/lazy-part.ts';

const SignInDialog = lazyPart(() => import('./sign-in-dialog.tsx'), 'SignInDialog');

export function openSignIn(server: string): void {
  openServerDialog(server, <SignInDialog server={server} />);
}

/** Opens the dialog when the tray or a notification has shown this server for a sign-in. */
export function useInvitation(server: string): void {
  useEffect(() => {
    async function look(): Promise<void> {
      const reply = await client.call('sign-in.takeInvitation', { server });
      if (reply.ok && reply.value) openSignIn(server);
    }
    void look();
    return client.subscribe(({ type }) => type === 'open' && look());
  }, [server]);
}
