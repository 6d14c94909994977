import { type ReactNode, Suspense } from 'react';
import { describeProblem } from '../../../electron/core/contract/describe.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { ServerSummary } from '../../../electron/core/contract/snapshot.ts';
import { useReply } from '../../store/reply.ts';
import { useConfigRevision } from '../../store/snapshot.ts';
import { Card } from '../../ui/card.tsx';
import { lazyPart } from '../../ui/lazy-part.ts';
import { SignInStatus } from '../sign-in/sign-in-status.tsx';
import type { CardProps } from './card-props.ts';
import { useProblems } from './problems.ts';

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

function UncheckedCard({ cause }: CardProps): ReactNode {
  return (
    <Card tone="neutral" title={t('state.unchecked')}>
      <p>{describeProblem(cause)}</p>
    </Card>
  );
}

const cards = {
  failed: lazyPart(() => import('./failure-card.tsx'), 'FailureCard'),
  'needs-auth': lazyPart(() => import('./sign-in-card.tsx'), 'SignInCard'),
  unchecked: UncheckedCard,
  ready: lazyPart(() => import('./warnings.tsx'), 'Warnings'),
};

/** The sign-in, and what the last check found, when that is more than "ready". */
export function ResultCard({ server }: { server: ServerSummary }): ReactNode {
  const { enabled, result, state } = server;
  return (
    <>
      {server.transport === 'streamable_http' && <SignInStatus server={server} />}
      {enabled && (result || state === 'starting') && <Diagnosed key={result?.status} server={server} />}
    </>
  );
}

function Diagnosed({ server }: { server: ServerSummary }): ReactNode {
  const [cause, ...others] = useProblems(server);
  const Card = cards[server.result?.status ?? 'ready'];
  return (
    cause && (
      <Suspense>
        <Card server={server} cause={cause} others={others} />
      </Suspense>
    )
  );
}
