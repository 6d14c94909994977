import type { ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import type { Fields } from '../../../electron/core/contract/test-calls.ts';
import { useReply } from '../../store/reply.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Refusal } from '../../ui/problem-details.tsx';
import { TestDialog } from './test-dialog.tsx';

export function ToolDialog({ server, tool, args: given }: { server: string; tool: string; args?: Fields }): ReactNode {
  const reply = useReply('test-calls.form', { server, tool });
  const title = t('test-calls.test-tool', { tool });
  if (!reply) return null;
  if (!reply.ok) {
    return (
      <Dialog title={title}>
        <Refusal title={t('test-calls.not-loaded')} problem={reply.problem} />
      </Dialog>
    );
  }
  return (
    <TestDialog
      given={given}
      subject={{
        ...reply.value,
        server,
        kind: 'tool',
        name: tool,
        title,
        order: (args) => ({ kind: 'tool', name: tool, args }),
      }}
    />
  );
}
