import type { ReactNode } from 'react';
import { ACCESS_TOKEN } from '../../../electron/core/contract/api-keys.ts';
import { keysAskedFor } from '../../../electron/core/contract/explain.ts';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { Problem } from '../../../electron/core/contract/problem.ts';
import type { ServerSummary } from '../../../electron/core/contract/snapshot.ts';
import { useLocked } from '../../store/snapshot.ts';
import { Button } from '../../ui/button.tsx';
import { openEnterKey } from './open.tsx';

export function EnterKeyButtons({ server, problem }: { server: ServerSummary; problem: Problem }): ReactNode {
  const locked = useLocked();
  const look = problem.fixes?.length || problem.code === 'sign-in-needed' ? 'plain' : 'primary';
  return (server.plugin ? [] : keysAskedFor(problem)).map((name) => (
    <Button key={name} look={look} disabled={locked} onClick={() => openEnterKey({ server: server.name, name })}>
      {name === ACCESS_TOKEN ? t('keys.enter-token') : t('keys.enter-named', { name })}
    </Button>
  ));
}
