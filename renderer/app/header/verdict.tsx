import type { ReactNode } from 'react';
import { useShallow } from 'zustand/shallow';
import { describeVerdictScope } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { describeStanding, type Unreviewed } from '../../../electron/core/contract/standing.ts';
import { usePendingCounts } from '../../features/changes/pending.ts';
import { useNotices } from '../../features/projects/notices.ts';
import { useSnapshot } from '../../store/snapshot.ts';
import { showServer } from '../../store/view.ts';
import { ToneMark } from '../../ui/tone-mark.tsx';

export function Verdict(): ReactNode {
  const verdict = useSnapshot((snapshot) => snapshot.verdict);
  const pending = usePendingCounts();
  const unreviewed: Unreviewed = {
    hasChanged: ({ id }) => pending.has(id),
    notices: useNotices(({ notices }) => notices.length),
    isKnown: useNotices(({ isKnown }) => isKnown),
  };
  const { text, tone } = useSnapshot(useShallow((snapshot) => describeStanding(snapshot, unreviewed)));
  return (
    <div className="verdict" data-tone={tone} title={describeVerdictScope(verdict)}>
      <div className="verdict-line">
        <ToneMark tone={tone} />
        <strong aria-live="polite">{text}</strong>
      </div>
      <div className="verdict-blockers">
        {verdict.blockedBy.map((server) => (
          <Blocker key={server} server={server} />
        ))}
      </div>
    </div>
  );
}

function Blocker({ server }: { server: string }): ReactNode {
  const label = t('window.show-blocker', { server });
  return (
    <button type="button" aria-label={label} title={label} onClick={() => showServer(server)}>
      {server}
    </button>
  );
}
