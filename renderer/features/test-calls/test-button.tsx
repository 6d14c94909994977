import type { ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { openDialog } from '../../store/dialog.ts';
import { Button } from '../../ui/button.tsx';
import { lazyPart } from '../../ui/lazy-part.ts';

const ToolDialog = lazyPart(() => import('./tool-dialog.tsx'), 'ToolDialog');

export function TestButton({ server, tool, disabled }: { server: string; tool: string; disabled: boolean }): ReactNode {
  return (
    <Button
      look="link"
      aria-label={t('test-calls.test-tool', { tool })}
      disabled={disabled}
      onClick={() => openDialog(<ToolDialog key={tool} server={server} tool={tool} />)}
    >
      {t('test-calls.test')}
    </Button>
  );
}
