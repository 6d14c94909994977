import { type ReactNode, useEffect, useState } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { client } from '../../store/client.ts';
import { Badge } from '../../ui/badge.tsx';
import { useSafetyRevision } from './audit.ts';

/** Long enough for the launch, or a run of clicks, to be over. */
const QUIET_MS = 1500;

export function SafetyCount(): ReactNode {
  const revision = useSafetyRevision();
  const [count, setCount] = useState(0);
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new revision means "ask again".
  useEffect(() => {
    const timer = setTimeout(async () => {
      const reply = await client.call('safety.concerns', {});
      setCount(reply.ok ? reply.value.length : 0);
    }, QUIET_MS);
    return () => clearTimeout(timer);
  }, [revision]);
  return count > 0 && <Badge title={t('safety.count', { count })}>{String(count)}</Badge>;
}
