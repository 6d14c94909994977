import type { ReactNode } from 'react';
import { describeProblem } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { useReply } from '../../store/reply.ts';
import { useConfigRevision } from '../../store/revision.ts';
import { Card } from '../../ui/card.tsx';

/** The allowlist in `file` may object to the server, or only to its being shared. */
export function BlockedCard({ server, file }: { server: string; file: string }): ReactNode {
  const reply = useReply('diagnosis.problems', { server }, useConfigRevision(server));
  const [cause] = reply?.ok ? reply.value : [];
  return (
    <Card tone="neutral" title={t('state.blocked')}>
      <p>{cause ? describeProblem(cause) : t('blocked', { file })}</p>
    </Card>
  );
}
