import { t } from '../../../electron/core/contract/messages/index.ts';
import type { Snapshot } from '../../../electron/core/contract/snapshot.ts';
import { someNames } from '../../../electron/core/contract/some-names.ts';
import { isFailing, isWorking } from '../../../electron/core/contract/standing.ts';
import { run } from '../../store/status.ts';
import { openAdd } from '../import/open.tsx';
import type { Item } from './item.ts';

/** The user has yet to get servers, or to check them for the first time. */
export function isBeginning({ config, servers, firstRun }: Snapshot): boolean {
  return config.problems.length === 0 && (servers.length === 0 || (firstRun && servers.every(({ result }) => !result)));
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

/** Leads from no servers, through their check, to all being well. `hasNeeds` is undefined while that is not known. */
export function nextStep(snapshot: Snapshot, hasNeeds: boolean | undefined): Item | undefined {
  const { config, servers, firstRun, view } = snapshot;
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
    const title = t(isBeginning(snapshot) ? 'overview.found' : 'overview.untried', { count, names });
    const reason = `${t(view.held && !firstRun ? 'window.held' : 'overview.consent')} ${t('overview.consent.why')}`;
    return { id, title, reason, action: checking() };
  }
  if (hasNeeds) {
    const title = t('overview.partly', { count: on.filter(isWorking).length, total: on.length });
    return { id, tone: 'neutral', title, reason: t('overview.partly.why'), isSequel: true };
  }
  const doubtful = on.filter((server) => !isWorking(server) && !isFailing(server)).map(({ name }) => name);
  const title = t(hasNeeds === undefined ? 'verdict.checking' : 'overview.well');
  if (doubtful.length > 0)
    return { id, tone: 'neutral', title, reason: t('overview.well.unknown', { names: someNames(doubtful) }) };
  return {
    id,
    tone: hasNeeds === undefined ? 'busy' : 'good',
    title,
    reason: t('overview.well.why', { count: on.length }),
  };
}

function checking(): Item['action'] {
  return { label: t('overview.check'), run: () => run('servers.check', {}) };
}
