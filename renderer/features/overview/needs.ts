import { describePlacedProblem } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { Problem } from '../../../electron/core/contract/problem.ts';
import type { ServerSummary, Snapshot } from '../../../electron/core/contract/snapshot.ts';
import { someNames } from '../../../electron/core/contract/some-names.ts';
import { awaitsTrust, isFailing } from '../../../electron/core/contract/standing.ts';
import { useSnapshot } from '../../store/snapshot.ts';
import { showPage } from '../../store/view.ts';
import { seek } from '../../ui/sought.ts';
import { openChanges } from '../changes/changes-card.tsx';
import { usePendingCounts } from '../changes/pending.ts';
import { folderName } from '../projects/folder-name.ts';
import { describeNotice, useNotices } from '../projects/notices.ts';
import { reviewTrust } from '../projects/review-trust.tsx';
import { failureItem } from './failure.tsx';
import type { Item } from './item.ts';

function locateCodex(): void {
  showPage('settings');
  seek('codexProgram');
}

function ofCodex({ config, codex }: Snapshot): Item[] {
  const [fault] = config.problems;
  const items: Item[] = [];
  if (fault) {
    items.push({
      id: 'broken',
      tone: 'bad',
      title: t('doctor.broken'),
      reason: describePlacedProblem(fault),
      action: { label: t('overview.repair'), run: () => showPage('doctor') },
    });
  }
  if (codex === 'missing') {
    items.push({
      id: 'no-codex',
      tone: 'warning',
      title: t('overview.no-codex'),
      reason: t('overview.no-codex.why'),
      action: { label: t('overview.no-codex.locate'), run: locateCodex },
    });
  }
  return items;
}

function failures({ servers, verdict: { blockedBy } }: Snapshot): Item[] {
  const blocks = ({ name }: ServerSummary): boolean => blockedBy.includes(name);
  return servers
    .filter((server) => isFailing(server) || blocks(server))
    .sort((a, b) => Number(blocks(b)) - Number(blocks(a)))
    .flatMap(
      (server) =>
        server.result?.problems.slice(0, 1).map((cause) => failureItem({ server, cause, blocks: blocks(server) })) ??
        [],
    );
}

function untrusted(snapshot: Snapshot): Item[] {
  if (!awaitsTrust(snapshot)) return [];
  const { ignored } = snapshot;
  return [
    {
      id: 'ignored',
      tone: 'warning',
      title: t('overview.ignored', { names: someNames([...new Set(ignored.map(({ name }) => name))]) }),
      reason: t('overview.ignored.why'),
      action: { label: t('overview.review'), run: reviewTrust },
    },
  ];
}

function changed({ id, name }: ServerSummary, count: number): Item {
  return {
    id: `changes ${id}`,
    tone: 'warning',
    title: t('changes.title', { server: name, count }),
    subject: name,
    reason: t('overview.changes.why'),
    action: { label: t('overview.review'), run: () => openChanges(name) },
  };
}

function noticed(notice: Problem): Item {
  const { code, params } = notice;
  const project = folderName(String(params.folder));
  return {
    id: `${code} ${params.file}`,
    tone: 'warning',
    title: t('overview.notice', { project }),
    subject: project,
    reason: describeNotice(notice),
    action: { label: t('overview.review'), run: () => showPage('projects') },
  };
}

/** What the snapshot tells comes first, so that what is learnt later joins at the end. */
export function useNeeds(): Item[] {
  const snapshot = useSnapshot((all) => all);
  const pending = usePendingCounts();
  const notices = useNotices((state) => state.notices);
  // All else that is known is of a config that Codex no longer reads.
  if (snapshot.config.problems.length > 0) return ofCodex(snapshot);
  return [
    ...failures(snapshot),
    ...untrusted(snapshot),
    ...ofCodex(snapshot),
    ...snapshot.servers.flatMap((server) => {
      const count = pending.get(server.id);
      return server.enabled && count ? changed(server, count) : [];
    }),
    ...notices.map(noticed),
  ];
}
