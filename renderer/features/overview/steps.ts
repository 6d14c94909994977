import { useEffect } from 'react';
import { create } from 'zustand';
import type { Result } from '../../../electron/core/contract/commands/index.ts';
import { spokenLanguage, t } from '../../../electron/core/contract/messages/index.ts';
import type { Snapshot } from '../../../electron/core/contract/snapshot.ts';
import { someNames } from '../../../electron/core/contract/some-names.ts';
import { isFailing, isWorking } from '../../../electron/core/contract/standing.ts';
import { client } from '../../store/client.ts';
import { useSnapshot } from '../../store/snapshot.ts';
import { run } from '../../store/status.ts';
import { openAdd } from '../import/open.tsx';
import type { Item } from './item.ts';

/** The user has yet to get servers, or to check them for the first time. */
export function isBeginning({ config, servers, firstRun }: Snapshot): boolean {
  return config.problems.length === 0 && (firstRun || servers.length === 0);
}

function addFirst({ file, exists }: Snapshot['config']): Item {
  const state = exists ? 'no-servers' : 'no-config';
  return {
    id: 'add',
    title: t(`overview.${state}`),
    reason: t(`overview.${state}.why`, { file }),
    action: { label: t('overview.add'), run: () => openAdd() },
  };
}

/** Leads from no servers, through their check, to all being well. */
export function nextStep({ config, servers, firstRun, view }: Snapshot, hasNeeds: boolean): Item | undefined {
  if (config.problems.length > 0) return undefined;
  if (servers.length === 0) return addFirst(config);
  const id = 'check';
  const on = servers.filter(({ enabled }) => enabled);
  const untried = on.filter(({ result }) => !result);
  const count = untried.length;
  const names = someNames(untried.map(({ name }) => name));
  if (untried.some(({ state }) => state === 'starting'))
    return { id, tone: 'busy', title: t('overview.checking', { count }), reason: names, action: checking() };
  if (count > 0) {
    const title = t(firstRun ? 'overview.found' : 'overview.untried', { count, names });
    const reason = `${t(view.held && !firstRun ? 'window.held' : 'overview.consent')} ${t('overview.consent.why')}`;
    return { id, title, reason, action: checking() };
  }
  if (hasNeeds) {
    const title = t('overview.partly', { count: on.filter(isWorking).length, total: on.length });
    return { id, tone: 'neutral', title, reason: t('overview.partly.why'), isSequel: true };
  }
  const doubtful = on.filter((server) => !isWorking(server) && !isFailing(server)).map(({ name }) => name);
  const title = t('overview.well');
  if (doubtful.length > 0)
    return { id, tone: 'neutral', title, reason: t('overview.well.unknown', { names: someNames(doubtful) }) };
  return { id, tone: 'good', title, reason: t('overview.well.why', { count: on.length }) };
}

function checking(): Item['action'] {
  return { label: t('overview.check'), run: () => run('servers.check', {}) };
}

/** Looked for once, at the beginning. The offer outlasts the first check, until the user has taken it up or declined. */
const useOffer = create<{ clients?: Result<'import.find'>['clients']; isSettled?: boolean }>(() => ({}));

async function findOtherApps(): Promise<void> {
  if (useOffer.getState().clients) return;
  const reply = await client.call('import.find', {});
  if (reply.ok) useOffer.setState({ clients: reply.value.clients });
}

export function useOtherApps(begins: boolean): Item | undefined {
  const { clients = [], isSettled } = useOffer();
  const isEmpty = useSnapshot(({ servers }) => servers.length === 0);
  useEffect(() => void (begins && findOtherApps()), [begins]);
  if (clients.length === 0 || (isSettled && !(begins && isEmpty))) return undefined;
  const count = clients.reduce((sum, one) => sum + one.count, 0);
  const names = new Intl.ListFormat(spokenLanguage()).format(clients.map((one) => t(`client.${one.client}`)));
  const settle = (): void => useOffer.setState({ isSettled: true });
  function choose(): void {
    settle();
    openAdd({ tab: 'apps' });
  }
  return {
    id: 'other-apps',
    title: t('overview.apps', { count, clients: names }),
    reason: t('overview.apps.why'),
    action: { label: t('overview.apps.review'), run: choose },
    dismiss: begins ? undefined : { label: t('overview.dismiss'), run: settle },
  };
}
