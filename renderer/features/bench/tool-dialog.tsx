import type { ReactNode } from 'react';
import { t } from '../../../electron/core/contract/messages/index.ts';
import { useReply } from '../../store/reply.ts';
import { Dialog } from '../../ui/dialog.tsx';
import { Refusal } from '../../ui/problem-details.tsx';
import { BenchDialog } from './bench-dialog.tsx';

export function ToolDialog({ server, tool }: { server: string; tool: string }): ReactNode {
  const reply = useReply('bench.form', { server, tool });
  const title = t('bench.test-tool', { tool });
  if (!reply) return null;
  if (!reply.ok) {
    return (
      <Dialog title={title}>
        <Refusal title={t('bench.not-loaded')} problem={reply.problem} />
      </Dialog>
    );
  }
  return (
    <BenchDialog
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
