import type { ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { Problem } from '../../../electron/core/contract/problem.ts';
import { isDenial } from '../../../electron/core/contract/sandbox.ts';
import { openServerDialog } from '../../store/dialog.ts';
import { Button } from '../../ui/button.tsx';
import { SandboxDialog } from './open.tsx';

type Props = { problem: Problem; show?(server: string, dialog: ReactNode): void };

/** Offers to open what a sandbox has denied. Nothing for any other problem. */
export function DenialOffer({ problem, show = openServerDialog }: Props): ReactNode {
  const server = String(problem.params.server);
  return (
    isDenial(problem) && (
      <Button onClick={() => show(server, <SandboxDialog server={server} denial={problem} />)}>
        {t('sandbox.offer')}
      </Button>
    )
  );
}
