import type { ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { ServerSummary } from '../../../electron/core/contract/snapshot.ts';
import { chooseTab } from '../../store/view.ts';
import { Button } from '../../ui/button.tsx';

/** A thread's first request waits this long for a server that is not required, and then goes without its tools. */
const SLOW_MS = 1000;

export function SharingOffer({ server }: { server: ServerSummary }): ReactNode {
  const { enabled, shared, instant, transport, layer, result } = server;
  const isPossible = transport === 'stdio' && layer.kind === 'user' && layer.file.startsWith('/');
  if (!enabled || shared || instant || server.ofDesktopApp || !isPossible || (result?.startupMs ?? 0) < SLOW_MS)
    return null;
  return (
    <Button look="link" onClick={() => chooseTab('sharing')}>
      {t('launcher.offer')}
    </Button>
  );
}
