import { spokenLanguage, t } from '../../../electron/core/contract/messages/index.ts';
import { client } from '../../store/client.ts';
import { useSnapshot } from '../../store/snapshot.ts';
import { openAdd } from '../import/open.tsx';
import type { Advice } from './item.ts';
import { useLoaded } from './loaded.ts';

/** Offers the servers that other apps have and Codex has not. Undefined while they are looked for. */
export function useOtherApps(isWanted: boolean): Advice[] | undefined {
  const known = useSnapshot(({ servers }) => servers.map(({ id }) => id).join());
  const reply = useLoaded(async () => (isWanted ? client.call('import.lacking', {}) : null), `${isWanted} ${known}`);
  if (!isWanted) return [];
  if (reply === undefined) return undefined;
  if (!reply?.ok || reply.value.length === 0) return [];
  const count = reply.value.reduce((sum, one) => sum + one.count, 0);
  const clients = new Intl.ListFormat(spokenLanguage()).format(reply.value.map((one) => t(`client.${one.client}`)));
  return [
    {
      topic: { advice: 'other-apps' },
      title: t('overview.apps', { count, clients }),
      reason: t('overview.apps.why'),
      action: { label: t('overview.apps.review'), run: () => openAdd({ tab: 'apps' }) },
    },
  ];
}
