import { type ReactNode, Suspense, useState } from 'react';
import type { CheckResult } from '../../../electron/core/contract/server-status.ts';
import type { ServerSummary } from '../../../electron/core/contract/snapshot.ts';
import { useReply } from '../../store/reply.ts';
import { useConfigRevision } from '../../store/revision.ts';
import { lazyPart } from '../../ui/lazy-part.ts';
import { SignInStatus } from '../sign-in/sign-in-status.tsx';

const cards = {
  failed: lazyPart(() => import('../diagnosis/failure-card.tsx'), 'FailureCard'),
  'needs-auth': lazyPart(() => import('../diagnosis/sign-in-card.tsx'), 'SignInCard'),
  unchecked: lazyPart(() => import('../diagnosis/unchecked-card.tsx'), 'UncheckedCard'),
  ready: lazyPart(() => import('../diagnosis/warnings.tsx'), 'Warnings'),
};

/** The sign-in, and what the last check found, when that is more than "ready". */
export function ResultCard({ server }: { server: ServerSummary }): ReactNode {
  const { name, enabled, result } = server;
  return (
    <>
      {server.transport === 'streamable_http' && <SignInStatus key={name} server={server} />}
      {enabled && result && <Diagnosed key={`${result.status} ${name}`} server={server} result={result} />}
    </>
  );
}

function Diagnosed({ server, result }: { server: ServerSummary; result: CheckResult }): ReactNode {
  const [measurements, setMeasurements] = useState(0);
  const revision = `${useConfigRevision(server.name)}:${result.at}:${measurements}`;
  const reply = useReply('diagnosis.problems', { server: server.name }, revision);
  const [cause, ...others] = reply?.ok === false ? result.problems : (reply?.value ?? []);
  const Card = cards[result.status];
  return (
    cause && (
      <Suspense>
        <Card server={server} cause={cause} others={others} onMeasured={() => setMeasurements((count) => count + 1)} />
      </Suspense>
    )
  );
}
